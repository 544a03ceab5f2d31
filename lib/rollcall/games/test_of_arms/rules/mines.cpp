#include "rollcall/games/test_of_arms/rules/mines.h"

#include <optional>

#include "rollcall/games/test_of_arms/rules/stacks.h"

namespace rollcall::test_of_arms {
namespace {

// Rule artillery.fascam: FASCAM mines a hex for good. Mines attack any unit that enters, on a fixed column and before
// any cloud, and it moves no more in that phase.
Cited<Ratio> odds_of_mines(const Rules& rules) { return rules.artillery.mines; }

}  // namespace

void lay_mines(Play& play, MissionId id, Seq cause) {
  const Hex hex = play.get(mission::at, id);
  const Seq laid = play.rule({"artillery.fascam"_rule, id, {}, "laid"_word}, cause);
  if (!play.mined(hex)) play.create<Minefield>({{minefield::at, hex}}, laid);
}

void step_into_mines(Play& play, const Units& group, Seq cause) {
  const std::optional<Id<Minefield>> mines = play.marker_in(minefield::at, play.at(group.front()));
  if (!mines) return;
  const Seq met = play.rule({"artillery.fascam"_rule, *mines, group.front(), "halted"_word}, cause);
  for (const UnitId mover : group) play.set(unit::halted, mover, true, met);
  const auto find_column = [&](Attack& attack, UnitId /*victim*/) {
    attack.at_fixed_odds(play.rules(), "artillery.fascam"_rule, odds_of_mines(play.rules()));
  };
  attack_each(play, {"artillery.fascam"_rule, *mines, "mines"_word, find_column}, group, met);
}

Verdict judge_not_halted(const Board& board, UnitId mover, const Refuse& refuse) {
  if (!board.get(unit::halted, mover)) return std::nullopt;
  return refuse("artillery.fascam"_rule, "{} has entered mines, and moves no more in this phase", board.name(mover));
}

}  // namespace rollcall::test_of_arms
