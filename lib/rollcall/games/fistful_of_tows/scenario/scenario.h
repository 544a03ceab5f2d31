#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/games/fistful_of_tows/model/board.h"

/// Scenario files, both ways. `Setup` and `Game` say what each of these must do.
namespace rollcall::fistful_of_tows {

/// The point that an entry gave, which is a problem if it is off the table.
Point on_table(const Battle& battle, const Entry& entry, Point point);
/// Adds the pieces to the frame, which the battle does not yet point to.
Battle read_battle(const Entry& scenario, const RuleSet& values, Frame& frame);
void read_position(const Battle& battle, const Entry& scenario, Position& position);
/// Refuses passengers that the rules would never have let ride as they do.
Verdict judge_passengers(const Battle& battle, const Entry& scenario, const Refuse& refuse);
void remark_on_battle(const Battle& battle, const Entry& scenario, std::vector<Problem>& remarks);

std::vector<Override> overrides_in(const Battle& battle);
Node write_battle(const Battle& battle);
Node all_factors(const Battle& battle, Entity piece);
void write_position(const Board& board, Node& scenario);

Node generate_scenario(Choices& choices, const RuleSet& values);
std::vector<Node> simpler_scenarios(const Node& scenario);
void offer_for_scenarios(const RuleSet& values, ScenarioForm& form);

}  // namespace rollcall::fistful_of_tows
