#pragma once

#include <optional>
#include <span>
#include <vector>

#include "rollcall/engine/scenario.h"

namespace rollcall {

/// A game as it was played, which is what the shrinker takes and gives.
struct Case {
  SharedSetup setup;
  Position opening;
  std::vector<Event> events;

  /// Batteries and aircraft too.
  std::size_t units() const { return setup->frame().pieces.size(); }
  /// Passes are not orders.
  std::size_t orders() const;
  Log log() const { return {header_of(*setup, opening), events}; }
};

/// The faces of one roll, which go with it when other things change.
struct PinnedRoll {
  Word purpose{};
  NameKey who{};
  Faces faces;
};

/// An order with its own dice.
struct PinnedOrder {
  Clock clock;
  Order order;
  std::vector<PinnedRoll> rolls;
};

/// The orders and dice of a game, in a form that bears editing, and playing from another position.
struct Plan {
  SharedSetup setup;  ///< whose pieces the orders name
  std::vector<PinnedOrder> orders;
  std::vector<PinnedRoll> other_rolls;  ///< those that phases bring, in order
  std::optional<Clock> last_pass;       ///< The latest phase to be played to its end.
};

Plan plan_of(const SharedSetup& setup, std::span<const Event> events);

/// Plays a plan from a scenario's opening. Pieces are matched by name; an order that is refused, or too late, or
/// that names a piece that is gone, is left out. A roll with no faces pinned to it, or every roll if `other_dice` is
/// given, is made from a seed. All faces count as thrown, so the case stands without one.
Case play_plan(const Scenario& scenario, const Plan& plan, std::optional<Seed> other_dice = {});

}  // namespace rollcall
