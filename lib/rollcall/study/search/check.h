#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "rollcall/study/search/counterexample.h"
#include "rollcall/study/search/random_games.h"

namespace rollcall {

/// rollcall itself failed in one of the random games.
class FaultyGame : public Bug {
 public:
  FaultyGame(std::uint64_t number, const std::string& what) : Bug(what), number_(number) {}
  std::uint64_t number() const { return number_; }

 private:
  std::uint64_t number_;
};

struct CheckOptions {
  std::uint64_t first_game = 0;
  std::uint64_t games = 0;
  bool keep_going = false;  ///< after it has found what it was after
  Workers workers;
  /// Told, from any thread, how many games have been played.
  std::function<void(std::uint64_t games)> progress;
};

/// An invariant that was broken, and the first few games that broke it.
struct BrokenInvariant {
  std::string invariant;
  std::vector<std::uint64_t> games;
};

struct CheckedGames {
  Coverage coverage;
  std::vector<BrokenInvariant> broken;  ///< those asked for first
};

/// Plays random games, in batches of fixed sizes, until all the invariants asked for are broken or, if none is
/// asked for, any is. Unless the workers are stopped, the result is the same however many they are.
CheckedGames check_games(const RandomGames& series, const UserInvariants& asked_for, const CheckOptions& options);

/// The smallest game to be made from those that broke an invariant. Rules that the user fixed stay fixed.
Counterexample shrink_finding(const RandomGames& series, const UserInvariants& asked_for, const BrokenInvariant& broken,
                              ShrinkOptions options);

}  // namespace rollcall
