#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

struct Procedure {
  Word verb;
  Verdict (*judge)(const Board&, const Order&, const Refuse&);
  void (*resolve)(const Play&, const Order&);
};

constexpr std::array procedures{
    Procedure{"move"_word, judge_move, move},
    Procedure{"fire"_word, judge_fire, fire},
    Procedure{"overwatch"_word, judge_overwatch, go_on_overwatch},
    Procedure{"face"_word, judge_face, face},
    Procedure{"mount"_word, judge_mount, mount},
    Procedure{"dismount"_word, judge_dismount, dismount},
    Procedure{"call"_word, judge_call, call},
    Procedure{"place"_word, judge_umpire, umpire_place},
    Procedure{"set"_word, judge_umpire, umpire_set},
};

const Procedure& procedure_for(const Order& order) {
  const auto* found = std::ranges::find(procedures, order.verb, &Procedure::verb);
  if (found == procedures.end()) throw Bug("an order has a verb that A Fistful of TOWs lacks");
  return *found;
}

}  // namespace

Verdict judge(const Board& board, const Order& order, const Refuse& refuse) {
  return procedure_for(order).judge(board, order, refuse);
}

void resolve(const Play& play, const Order& order) { procedure_for(order).resolve(play, order); }

Verdict judge_moment(const Board& board, const Order& order, PhaseId phase, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  const Side side = board.battle.side(actor);
  if (board.active() == side && board.phase() == phase) return std::nullopt;
  return refuse("turn.sequence"_rule, "{} can do that only in {}'s {} phase, and this is {}'s {} phase",
                board.name(actor), board.name(side), phase::all[index(phase)], board.name(board.active()),
                phase::all[index(board.phase())]);
}

Verdict judge_presence(const Board& board, Entity piece, RuleId rule, const Refuse& refuse) {
  if (is<Stand>(piece) ? board.destroyed(as<Stand>(piece)) : board.destroyed(as<Battery>(piece))) {
    return refuse(grounds::dead_stay_dead, "{} has been destroyed", board.name(piece));
  }
  if (!is<Stand>(piece)) return refuse(rule, "{} is a battery, and is not on the table", board.name(piece));
  if (board.in_reserve(as<Stand>(piece))) {
    return refuse("reserves"_rule, "{} is in reserve until its move phase of turn {}", board.name(piece),
                  board.get(stand::arrives, as<Stand>(piece)));
  }
  return std::nullopt;
}

NextStep open_phase(const Play& play) {
  if (play.phase() == phase::artillery && land_next_mission(play)) return Step{};
  if (play.phase() == phase::move) bring_on_reserves(play);
  return std::nullopt;
}

NextStep close_phase(const Play& play, Step step) {
  play.set(half_turn::mover, {}, std::nullopt, play.episode());
  return check_next_stand(play, step);
}

void end_half_turn(const Play& play) {
  // Ruled whether or not there is anything to clear, so that it says nothing about hidden stands.
  const Seq over = play.rule({.rule = "turn.sequence"_rule, .outcome = "half-turn over"_word}, play.episode());
  for (const StandId stand : play.position.all<Stand>()) {
    if (play.destroyed(stand)) continue;
    play.set(stand::fired, stand, false, over);
    play.set(stand::moved, stand, {}, over);
    play.set(stand::transferred, stand, false, over);
    if (play.battle[stand].side == play.active()) {
      play.set(stand::halted, stand, false, over);
    } else if (play.get(stand::overwatch, stand)) {
      lapse_overwatch(play, stand);
    }
  }
}

}  // namespace rollcall::fistful_of_tows
