#include "rollcall/games/fistful_of_tows/rules/overwatch.h"

#include <utility>

#include "rollcall/games/fistful_of_tows/rules/eligibility.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/sequence.h"

namespace rollcall::fistful_of_tows {

// Rule overwatch.fire: Only a stand on overwatch may fire ahead of the active side: at any target in the overwatch
// phase, or during the move phase at the stand that has just moved or dismounted. Its overwatch lapses when that enemy
// half-turn is over.
Verdict judge_overwatch_firer(const Board& board, StandId firer, const Refuse& refuse) {
  if (!is_overwatch_time(board.phase()) || board.get(stand::overwatch, firer)) return std::nullopt;
  return refuse("overwatch.fire"_rule, "{} is not on overwatch, and must wait for return-fire", board.name(firer));
}

Verdict judge_overwatch_target(const Board& board, StandId firer, StandId target, const Refuse& refuse) {
  if (board.phase() != phase::move) return std::nullopt;
  // A passenger moves when its carrier does.
  if (board.get(half_turn::mover) == board.get(stand::carrier, target).value_or(target)) return std::nullopt;
  return refuse("overwatch.fire"_rule,
                "in the move phase {} can fire only at a stand that has just moved, and {} has not", board.name(firer),
                board.name(target));
}

namespace {

enum class MoveLost : std::uint8_t { none, in_this_half_turn, in_its_next_half_turn };

// Rule overwatch.cost: Going on overwatch costs a stand a move; the reading says which move, if any.
MoveLost move_lost_to_overwatch(const Rules& rules) {
  switch (*rules.overwatch_cost) {
    case OverwatchCost::stood_still: return MoveLost::in_this_half_turn;
    case OverwatchCost::next_move: return MoveLost::in_its_next_half_turn;
    case OverwatchCost::free: break;
  }
  return MoveLost::none;
}

}  // namespace

Verdict judge_overwatch(const Board& board, const Order& order, const Refuse& refuse) {
  if (auto refusal = judge_phase(board, order, phase::orders, refuse)) return refusal;
  if (auto refusal = judge_stand_in_play(board, order.actors.front(), "overwatch.fire"_rule, refuse)) return refusal;
  const StandId stand = actor_of(order);
  if (board.mounted(stand)) {
    return refuse("move.transport"_rule, "{} is a passenger, and cannot go on overwatch", board.name(stand));
  }
  if (move_lost_to_overwatch(board.rules) == MoveLost::in_this_half_turn && has_moved(board, stand)) {
    return refuse("overwatch.cost"_rule, "{} has moved in this half-turn, and so cannot go on overwatch",
                  board.name(stand));
  }
  return std::nullopt;
}

Verdict judge_move_after_overwatch(const Board& board, StandId stand, const Refuse& refuse) {
  if (board.get(stand::halted, stand)) {
    return refuse("overwatch.cost"_rule, "{} was on overwatch, and gives up this move for it", board.name(stand));
  }
  // A house rule may have overwatch placed before the move; the stand must then still stand still.
  if (move_lost_to_overwatch(board.rules) == MoveLost::in_this_half_turn && board.get(stand::overwatch, stand) &&
      board.battle.precedes(phase::orders, phase::move)) {
    return refuse("overwatch.cost"_rule, "{} has gone on overwatch in this half-turn, and so cannot move",
                  board.name(stand));
  }
  return std::nullopt;
}

void resolve_overwatch(const Play& play, const Order& order) {
  const StandId stand = actor_of(order);
  Ruling ruling{.rule = "overwatch.cost"_rule, .actor = stand, .subject = stand, .outcome = "overwatch"_word};
  ruling.fact(ruling.rule, "cost"_word, {}, play.rules.overwatch_cost.source);
  play.set(stand::overwatch, stand, true, play.rule(std::move(ruling), play.episode()));
}

void end_fire_at_last_mover(const Play& play, StandId actor) {
  if (!play.hidden(actor)) play.set(half_turn::mover, {}, std::nullopt, play.episode());
}

void lapse_overwatch(const Play& play, StandId stand) {
  const bool halts = move_lost_to_overwatch(play.rules) == MoveLost::in_its_next_half_turn;
  Ruling ruling{.rule = "overwatch.fire"_rule, .subject = stand, .outcome = "lapses"_word};
  ruling.assuming(ruling.rule, "one half-turn only"_word, Standing::interpretation);
  if (halts) ruling.fact("overwatch.cost"_rule, "halted"_word, {}, play.rules.overwatch_cost.source);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::overwatch, stand, false, cause);
  if (halts) play.set(stand::halted, stand, true, cause);
}

}  // namespace rollcall::fistful_of_tows
