#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/audit/user_invariants.h"
#include "rollcall/study/prove/explorer.h"
#include "rollcall/study/prove/openings.h"
#include "rollcall/study/search/counterexample.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall {

struct ProofProgress {
  std::uint64_t openings = 0;
  std::uint64_t positions = 0;  ///< in which a game waits or has ended; one counts twice if it has two memories
  std::uint64_t steps = 0;      ///< orders and passes, once for each fall of their dice
  std::uint64_t bytes = 0;
  /// Every game with up to so many orders has been played, with any passes. None until that holds for 0.
  std::optional<int> depth;
};

struct ProofOptions {
  std::optional<Length> grid;
  std::uint64_t most_bytes = UINT64_MAX;
  Workers workers;
  std::function<void(const ProofProgress&)> progress;
  /// Once the search has ended, hears of each position that it reached.
  std::function<void(const Position&)> reached;
};

struct Proof {
  enum class Result : std::uint8_t { proved, broken, unfinished };
  enum class End : std::uint8_t { no_more_positions, all_found, stopped, no_room };
  struct Subject {
    std::string invariant;
    std::uint64_t premises = 0;
  };

  End end{};
  ProofProgress size;
  std::vector<Subject> subjects;
  std::vector<std::string> unprovable;  ///< Promised invariants that do not say what they remember, and were left out.
  /// For each invariant that is broken, a game with the fewest orders and, among those, the fewest pieces.
  std::vector<Counterexample> found;
  OrdersLeftOut left_out;
  bool has_sampled_faces = false;

  Result result() const {
    if (!found.empty()) return Result::broken;
    return end == End::no_more_positions ? Result::proved : Result::unfinished;
  }
};

constexpr auto names_of(Proof::Result /*tag*/) { return names("proved", "broken", "unfinished"); }

/// Plays every order and every fall of the dice from each opening, the games with the fewest orders first.
///
/// It checks the invariants that are asked for, until all are broken; or, if none is, those that the rules promise,
/// until any is. Unless the workers are stopped, the result is the same however many they are. Throws `InputError`.
Proof prove(std::span<const ProofOpenings> openings, const UserInvariants& asked_for, const ProofOptions& options = {});

}  // namespace rollcall
