#pragma once

#include <optional>
#include <string>

#include "rollcall/engine/invariant.h"
#include "rollcall/games/test_of_arms/model/board.h"
#include "rollcall/games/test_of_arms/model/catalogue.h"
#include "rollcall/games/test_of_arms/model/words.h"

/// What a log's events are, as the invariants read them.
namespace rollcall::test_of_arms {

/// An invariant of one battle.
class Check : public Invariant {
 public:
  explicit Check(const Battle& battle) : battle_(battle), rules_(battle.rules) {}

  /// Most remember nothing from one order to the next.
  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}

 protected:
  Board board_of(const Watch& watch) const { return {battle_, watch.position()}; }

  /// At a phase, or at the change that ends the game: whether a player turn has just been played to its end.
  bool player_turn_is_over(const Watch& watch) const {
    return watch.event().seq != next(Seq{}) && battle_.calendar.ends_player_turn(watch.position().clock);
  }
  /// Whether this episode can hold what happens as a player turn ends.
  bool may_end_player_turn(const Watch& watch) const {
    const Clock clock = watch.position().clock;
    const bool runs_by_itself = clock.phase == phase::drift || clock.phase == phase::artillery;
    return battle_.calendar.ends_player_turn(clock) &&
           (watch.given() != nullptr ? watch.given()->order.is_pass() : runs_by_itself);
  }

  const Battle& battle_;
  const Rules& rules_;
};

/// Numbers the player turns, never with 0.
inline int player_turn_of(Clock clock) { return (2 * clock.turn) + static_cast<int>(clock.side); }

/// Whether the present episode is this phase playing itself out. A game that was over before it began plays none.
inline bool is_running_phase(const Watch& watch, PhaseId phase) {
  const Phase* begun = watch.episode().front().get<Phase>();
  return begun != nullptr && begun->clock.phase == phase && (watch.episode().size() > 1 || !is_over(watch.position()));
}

/// The order of the present episode, if it has this verb.
inline const Order* order_to(const Watch& watch, Word verb) {
  return watch.given() != nullptr && watch.given()->order.verb == verb ? &watch.given()->order : nullptr;
}

inline bool by_umpire(const Watch& watch) { return watch.authority() == Authority::umpire; }

/// Whether a ruling settles an attack, with a roll or without.
inline bool is_attack(const Ruling& ruling) {
  return ruling.actor && (meaning<Result>(ruling.outcome) || ruling.outcome == "no effect"_word);
}
inline bool is_attack_on_unit(const Ruling& ruling) { return is<Unit>(ruling.subject) && is_attack(ruling); }
inline bool is_direct_fire(const Ruling& ruling) { return is<Unit>(ruling.actor) && is_attack_on_unit(ruling); }

/// The odds for which the players vouch in the present episode.
inline std::optional<Ratio> vouched_odds(const Watch& watch) {
  return watch.authority() == Authority::players ? watch.given()->order.argument<Ratio>(2) : std::nullopt;
}

/// The number after a keyword of the present order, such as `drm`; 0 if there is none.
inline int vouched_number(const Watch& watch, Word keyword) {
  if (watch.authority() != Authority::players) return 0;
  const Order& order = watch.given()->order;
  const auto place = std::ranges::find(order.arguments, Value(keyword)) - order.arguments.begin();
  return order.argument<int>(static_cast<std::size_t>(place) + 1).value_or(0);
}

/// Who fire in an order, and the counter that they name: a passenger stands for its vehicle.
struct Shot {
  Units firers;
  UnitId named;

  /// The first in scenario order, whose attack it is said to be.
  UnitId leader() const { return *std::ranges::min_element(firers); }
};
inline std::optional<Shot> shot_in(const Board& board, const Order& order) {
  if (order.verb != "fire"_word || order.actors.empty()) return std::nullopt;
  const std::optional<UnitId> target = if_a<Unit>(order.argument<Entity>(0));
  if (!target || !std::ranges::all_of(order.actors, is<Unit>)) return std::nullopt;
  Shot shot{.named = board.carrier(*target).value_or(*target)};
  for (const Entity actor : order.actors) shot.firers.push_back(as<Unit>(actor));
  return shot;
}

/// Those who make a direct attack, in scenario order: all who are ordered to, if its actor is among them.
inline Units firers_of(const Board& board, const Ruling& attack, const Watch& watch) {
  const UnitId actor = as<Unit>(attack.actor);
  std::optional<Shot> shot = watch.given() != nullptr ? shot_in(board, watch.given()->order) : std::nullopt;
  if (!shot || !holds(shot->firers, actor)) return {actor};
  std::ranges::sort(shot->firers);
  return shot->firers;
}

/// The mission that a change makes public, as happens when it lands.
inline std::optional<MissionId> landing_in(const Change& change) {
  if (!change.sets(mission::secret) || change.to(mission::secret)) return std::nullopt;
  return as<Mission>(change.entity);
}

/// The ruling that causes the present event, or null.
inline const Ruling* causing_ruling(const Watch& watch) {
  const Event* cause = cause_of(watch.episode(), watch.event());
  return cause != nullptr ? cause->get<Ruling>() : nullptr;
}

/// The face of the one die on which the present ruling rests; none if there is not just one.
inline std::optional<int> face_rolled(const Watch& watch) {
  const Roll* roll = roll_of(watch.episode(), watch.event());
  return roll != nullptr && roll->faces.size() == 1 ? std::optional<int>(roll->faces.front().value) : std::nullopt;
}

/// Whether the present episode has so far brought a battery a P or an X, or is the umpire's.
inline bool may_cancel(const Watch& watch, Entity guns) {
  if (by_umpire(watch)) return true;
  return is<Battery>(guns) && std::ranges::any_of(watch.episode(), [&](const Event& event) {
           const Ruling* ruling = event.get<Ruling>();
           return event.seq < watch.event().seq && ruling != nullptr && ruling->subject == guns &&
                  (ruling->outcome == "pin"_word || ruling->outcome == "kill"_word);
         });
}

}  // namespace rollcall::test_of_arms
