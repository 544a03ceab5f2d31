#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {

Verdict judge_overwatch(const Board& board, const Order& order, const Refuse& refuse) {
  if (auto refusal = judge_moment(board, order, phase::orders, refuse)) return refusal;
  if (auto refusal = judge_presence(board, order.actors.front(), "overwatch.fire"_rule, refuse)) return refusal;
  const StandId stand = actor_of(order);
  if (board.mounted(stand)) {
    return refuse("move.transport"_rule, "{} is a passenger, and cannot go on overwatch", board.name(stand));
  }
  if (*board.rules.overwatch_cost == OverwatchCost::stood_still && board.has_moved(stand)) {
    return refuse("overwatch.cost"_rule, "{} has moved in this half-turn, and so cannot go on overwatch",
                  board.name(stand));
  }
  return std::nullopt;
}

void go_on_overwatch(const Play& play, const Order& order) {
  const StandId stand = actor_of(order);
  Ruling ruling{.rule = "overwatch.cost"_rule, .actor = stand, .subject = stand, .outcome = "overwatch"_word};
  ruling.fact(ruling.rule, "cost"_word, {}, play.rules.overwatch_cost.source);
  play.set(stand::overwatch, stand, true, play.rule(std::move(ruling), play.episode()));
}

Verdict judge_overwatch_cost(const Board& board, StandId stand, const Refuse& refuse) {
  if (board.get(stand::halted, stand)) {
    return refuse("overwatch.cost"_rule, "{} was on overwatch, and gives up this move for it", board.name(stand));
  }
  // A house rule may have overwatch placed before the move; the stand must then still stand still.
  if (*board.rules.overwatch_cost == OverwatchCost::stood_still && board.get(stand::overwatch, stand) &&
      board.battle.precedes(phase::orders, phase::move)) {
    return refuse("overwatch.cost"_rule, "{} has gone on overwatch in this half-turn, and so cannot move",
                  board.name(stand));
  }
  return std::nullopt;
}

void lapse_overwatch(const Play& play, StandId stand) {
  const bool pays_now = *play.rules.overwatch_cost == OverwatchCost::next_move;
  Ruling ruling{.rule = "overwatch.fire"_rule, .subject = stand, .outcome = "lapses"_word};
  ruling.assuming(ruling.rule, "one half-turn only"_word, Standing::interpretation);
  if (pays_now) ruling.fact("overwatch.cost"_rule, "halted"_word, {}, play.rules.overwatch_cost.source);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::overwatch, stand, false, cause);
  if (pays_now) play.set(stand::halted, stand, true, cause);
}

}  // namespace rollcall::fistful_of_tows
