#pragma once

#include <cstdint>
#include <memory>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/invariant.h"

namespace rollcall {

struct Violation {
  std::string invariant;
  Seq seq{};  ///< `Seq{}` for the opening position
  std::string what;
};

/// How an invariant fared.
struct InvariantResult {
  const Claim* claim = nullptr;
  std::uint64_t premises = 0;  ///< How often it had something to judge.
  std::uint64_t breaches = 0;
};

/// Folds a game's events into a position of its own, and shows each to the invariants that are claimed.
class InvariantChecker final : public Listener, private Watch {
 public:
  /// Of each invariant's breaches, so many are kept; the rest are only counted.
  static constexpr std::uint64_t most_kept = 20;

  /// Checks the opening position at once. The claims must outlive it.
  InvariantChecker(std::span<const Claim> claims, Position opening);
  /// With no game until `restore` gives it one.
  explicit InvariantChecker(std::span<const Claim> claims);
  InvariantChecker(const InvariantChecker&) = delete;
  InvariantChecker& operator=(const InvariantChecker&) = delete;

  void hear(std::span<const Event> events) override;

  /// From now on the positions may be such as the rules would never give.
  void distrust() { follows_rules_ = false; }

  /// Between orders: appends what the invariants remember.
  void save(std::string& memory);
  /// Goes on from there, in place of its own game. Breaches are forgotten, but not the count of premises.
  void restore(const Position& position, std::string_view memory);

  using Watch::position;
  std::span<const Violation> violations() const { return violations_; }
  std::span<const InvariantResult> results() const { return results_; }

 private:
  struct Watcher {
    Invariant* invariant;
    InvariantResult* trial;
  };
  using Watchers = std::vector<Watcher>;

  template <class Call>
  void show(const Watchers& watchers, Call call);
  void show(const Event& event);
  void report(Seq seq, std::string what) override;

  Position folded_;
  std::vector<std::unique_ptr<Invariant>> invariants_;
  std::vector<InvariantResult> results_;
  Watchers all_, on_phase_, on_order_, on_roll_, on_ruling_, on_change_, on_settled_;
  InvariantResult* trial_ = nullptr;
  std::vector<Violation> violations_;
};

}  // namespace rollcall
