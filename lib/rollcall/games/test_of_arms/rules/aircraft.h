#pragma once

#include <optional>

#include "rollcall/games/test_of_arms/rules/play.h"

/// Aircraft: their flights, and the bombs, chemical bombs and flares that they drop.
namespace rollcall::test_of_arms {

Verdict judge_flight(const Board& board, const Order& order, const Refuse& refuse);
void resolve_flight(Play& play, const Order& order);
/// The line that an aircraft is flying in this player turn.
std::optional<Row> flight_of(const Board& board, Entity plane);

/// Whether aircraft carry this store under the rules in play.
Verdict judge_store(const Rules& rules, Munition store, const Refuse& refuse);
Verdict judge_drop(const Board& board, AircraftId plane, Hex hex, const Refuse& refuse);
/// Spends a bomb factor. Returns the cause of the mission.
Seq plot_drop(Play& play, AircraftId plane, Munition munition);

Cited<Ratio> odds_of_bomb(const Rules& rules);
Number markers_of_chemical_bomb(const Rules& rules);
void lay_flare(Play& play, MissionId id, Seq cause);

}  // namespace rollcall::test_of_arms
