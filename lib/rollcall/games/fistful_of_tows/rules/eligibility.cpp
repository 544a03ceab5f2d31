#include "rollcall/games/fistful_of_tows/rules/eligibility.h"

namespace rollcall::fistful_of_tows {

Verdict judge_stand_in_play(const Board& board, Entity piece, RuleId rule, const Refuse& refuse) {
  if (board.destroyed(piece)) return refuse(grounds::dead_stay_dead, "{} has been destroyed", board.name(piece));
  if (!is<Stand>(piece)) return refuse(rule, "{} is a battery, and is not on the table", board.name(piece));
  if (board.in_reserve(as<Stand>(piece))) {
    return refuse("reserves"_rule, "{} is in reserve until its move phase of turn {}", board.name(piece),
                  board.get(stand::arrives, as<Stand>(piece)));
  }
  return std::nullopt;
}

Verdict judge_has_point(const Board& board, StandId stand, RuleId rule, const Refuse& refuse) {
  if (board.has_point(stand)) return std::nullopt;
  return refuse(rule, "{} has no `at`, so there is nothing to measure from", board.name(stand));
}

Verdict judge_point_on_table(const Board& board, Point point, RuleId rule, const Refuse& refuse) {
  if (board.battle.table.holds(point)) return std::nullopt;
  return refuse(rule, "{} is off the table, which runs from 0,0 to {}", point, board.battle.table.to);
}

}  // namespace rollcall::fistful_of_tows
