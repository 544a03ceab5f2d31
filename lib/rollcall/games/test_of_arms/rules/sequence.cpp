#include "rollcall/games/test_of_arms/rules/sequence.h"

#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/artillery.h"
#include "rollcall/games/test_of_arms/rules/batteries.h"
#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/fire.h"
#include "rollcall/games/test_of_arms/rules/movement.h"
#include "rollcall/games/test_of_arms/rules/plotting.h"
#include "rollcall/games/test_of_arms/rules/results.h"
#include "rollcall/games/test_of_arms/rules/smoke_and_light.h"
#include "rollcall/games/test_of_arms/rules/transport.h"
#include "rollcall/games/test_of_arms/rules/umpire.h"

namespace rollcall::test_of_arms {
namespace {

struct OrderHandler {
  Verdict (*judge)(const Board&, const Order&, const Refuse&);
  void (*resolve)(Play&, const Order&);
};

OrderHandler handler_for(Word verb) {
  if (verb == "move"_word) return {judge_move, resolve_move};
  if (verb == "fire"_word) return {judge_fire, resolve_fire};
  if (verb == "mount"_word) return {judge_mount, resolve_mount};
  if (verb == "dismount"_word) return {judge_dismount, resolve_dismount};
  if (verb == "fly"_word) return {judge_flight, resolve_flight};
  if (meaning<Munition>(verb)) return {judge_mission, resolve_mission};
  return {judge_umpire, resolve_umpire};
}

/// Smoke and light are lifted, and then clouds age, oldest first and one to a step. A step is a row of clouds, plus 1.
NextStep drift(Play& play, Step step) {
  std::size_t row = 0;
  if (step == Step{}) {
    lift_smoke_and_light(play);
  } else {
    row = index(step) - 1;
    if (age_cloud(play, CloudId(row))) ++row;
  }
  while (row < play.all<Cloud>().size() && !ages_now(play, CloudId(row))) ++row;
  return row < play.all<Cloud>().size() ? NextStep(static_cast<Step>(row + 1)) : std::nullopt;
}

}  // namespace

Verdict judge_by_verb(const Board& board, const Order& order, const Refuse& refuse) {
  return handler_for(order.verb).judge(board, order, refuse);
}

void resolve_by_verb(Play& play, const Order& order) { handler_for(order.verb).resolve(play, order); }

// Rule turn.sequence: A game turn is a player turn for each side, played phase by phase. In drift the active side's
// smoke and light are lifted and then clouds age, oldest first; in artillery its missions land in the order plotted.
// Those two take no orders.
NextStep begin_phase(Play& play, Step step) {
  // A scenario may start in the middle of a phase, which then begins again: so nothing is cleared here.
  if (play.phase() == phase::drift) return drift(play, step);
  if (play.phase() == phase::artillery && land_next_mission(play)) return static_cast<Step>(index(step) + 1);
  return std::nullopt;
}

void finish_phase(Play& play) {
  play.remove_all<Mover>(play.episode());
  play.remove_all<Exposure>(play.episode());
}

void finish_player_turn(Play& play) {
  recover_from_pins(play);
  recover_from_suppression(play);
  const Seq end = play.episode();
  for (const UnitId id : play.all<Unit>()) {
    play.set(unit::fired, id, false, end);
    play.set(unit::moved, id, 0, end);
    play.set(unit::halted, id, false, end);
  }
  for (const MissionId id : play.all<Mission>()) play.set(mission::fresh, id, false, end);
  play.remove_all<Flight>(end);
}

}  // namespace rollcall::test_of_arms
