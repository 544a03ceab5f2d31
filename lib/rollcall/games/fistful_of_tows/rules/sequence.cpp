#include "rollcall/games/fistful_of_tows/rules/sequence.h"

#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/rules/artillery.h"
#include "rollcall/games/fistful_of_tows/rules/fire.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"
#include "rollcall/games/fistful_of_tows/rules/quality_check.h"
#include "rollcall/games/fistful_of_tows/rules/reserves.h"
#include "rollcall/games/fistful_of_tows/rules/transport.h"
#include "rollcall/games/fistful_of_tows/rules/umpire.h"

namespace rollcall::fistful_of_tows {
namespace {

// Rule turn.sequence: A turn is a half-turn for each side. In it the active side calls artillery and moves, the other
// side's stands on overwatch fire, the active side fires, the other side returns fire, and the active side places
// overwatch. Stands fire only at the enemy.
bool side_may_fire(bool is_active_side, PhaseId now) {
  if (is_active_side) return now == phase::fire;
  return is_overwatch_time(now) || now == phase::return_fire;
}

struct VerbHandler {
  Word verb;
  Verdict (*judge)(const Board&, const Order&, const Refuse&);
  void (*resolve)(const Play&, const Order&);
};

constexpr std::array verb_handlers{
    VerbHandler{"move"_word, judge_move, resolve_move},
    VerbHandler{"fire"_word, judge_fire, resolve_fire},
    VerbHandler{"overwatch"_word, judge_overwatch, resolve_overwatch},
    VerbHandler{"face"_word, judge_face, resolve_face},
    VerbHandler{"mount"_word, judge_mount, resolve_mount},
    VerbHandler{"dismount"_word, judge_dismount, resolve_dismount},
    VerbHandler{"call"_word, judge_call, resolve_call},
    VerbHandler{"place"_word, judge_umpire, resolve_umpire_place},
    VerbHandler{"set"_word, judge_umpire, resolve_umpire_set},
};

const VerbHandler& handler_for(const Order& order) {
  const auto found = std::ranges::find(verb_handlers, order.verb, &VerbHandler::verb);
  if (found == verb_handlers.end()) throw Bug("an order has a verb that A Fistful of TOWs lacks");
  return *found;
}

}  // namespace

Verdict judge_phase(const Board& board, const Order& order, PhaseId phase, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  const Side side = board.battle.side(actor);
  if (board.active_side() == side && board.phase() == phase) return std::nullopt;
  return refuse("turn.sequence"_rule, "{} can do that only in {}'s {} phase, and this is {}'s {} phase",
                board.name(actor), board.name(side), phase::all[index(phase)], board.name(board.active_side()),
                phase::all[index(board.phase())]);
}

Verdict judge_firing_phase(const Board& board, Entity firer, const Refuse& refuse) {
  if (side_may_fire(board.battle.side(firer) == board.active_side(), board.phase())) return std::nullopt;
  return refuse("turn.sequence"_rule, "{} cannot fire in {}'s {} phase", board.name(firer),
                board.name(board.active_side()), phase::all[index(board.phase())]);
}

Verdict judge_by_verb(const Board& board, const Order& order, const Refuse& refuse) {
  return handler_for(order).judge(board, order, refuse);
}

void resolve_by_verb(const Play& play, const Order& order) { handler_for(order).resolve(play, order); }

NextStep begin_phase(const Play& play) {
  if (play.phase() == phase::artillery && land_next_mission(play)) return Step{};
  if (play.phase() == phase::move) bring_on_reserves(play);
  return std::nullopt;
}

NextStep finish_phase(const Play& play, Step step) {
  play.set(half_turn::mover, {}, std::nullopt, play.episode());
  return make_next_quality_check(play, step);
}

void finish_half_turn(const Play& play) {
  // Ruled whether or not there is anything to clear, so that it says nothing about hidden stands.
  const Seq over = play.rule({.rule = "turn.sequence"_rule, .outcome = "half-turn over"_word}, play.episode());
  for (const StandId stand : play.position.all<Stand>()) {
    if (!play.takes_up(stand) || play.destroyed(stand)) continue;
    play.set(stand::fired, stand, false, over);
    play.set(stand::moved, stand, {}, over);
    play.set(stand::transferred, stand, false, over);
    if (play.battle[stand].side == play.active_side()) {
      play.set(stand::halted, stand, false, over);
    } else if (play.get(stand::overwatch, stand)) {
      lapse_overwatch(play, stand);
    }
  }
}

}  // namespace rollcall::fistful_of_tows
