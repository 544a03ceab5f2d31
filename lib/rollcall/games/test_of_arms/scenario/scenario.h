#pragma once

#include <vector>

#include "rollcall/dice/choices.h"
#include "rollcall/engine/game.h"
#include "rollcall/games/test_of_arms/model/board.h"
#include "rollcall/input/text_file.h"

/// Scenario files: the battle, which is fixed, and the position in it.
namespace rollcall::test_of_arms {

/// Adds the pieces to the frame.
Battle read_battle(const Entry& scenario, const RuleSet& rules, Frame& frame);
Node write_battle(const Battle& battle);
Node all_factors(const Battle& battle, Entity piece);
/// Where a unit differs from its `[type]`. Its platoon, and equipment that its type lacks, are the unit's own.
std::vector<Override> overrides_in(const Battle& battle);
/// Points out factors that do nothing as they stand, and salvoes that escape a budget.
void remark_on_battle(const Entry& scenario, const Battle& battle, Remarks& remarks);

void read_board(const Entry& scenario, const Battle& battle, const Frame& frame, Position& position);
void write_board(const Board& board, Node& scenario);

/// Whether the rules forbid a scenario: its sights, its budgets, or a mission that it has already plotted.
Verdict judge_battle(const Entry& scenario, const Battle& battle, const Setup& setup);

/// All that a player who came upon this position would object to.
std::vector<Flaw> flaws_on(const Board& board, const Rulebook& book);
/// A small, crowded scenario. It does not look at terrain, or count a stack: `flaws_on` does.
Node generate_scenario(Choices& choices, const RuleSet& rules);
/// Scenarios that are each one step simpler, the biggest step first.
std::vector<Node> simpler_scenarios(const Node& scenario);
void offer_for_scenarios(const RuleSet& values, ScenarioForm& form);

/// A table with a key for each side, such as `[budget]`.
BySide<Entry> entries_by_side(const Entry& table, const BySide<std::string>& sides);
/// A table with a count for each kind of shell, such as a battery's `salvoes`.
By<Munition, int> read_salvoes(const Entry& table);
Node write_salvoes(const By<Munition, int>& salvoes);

}  // namespace rollcall::test_of_arms
