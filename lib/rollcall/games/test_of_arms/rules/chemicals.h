#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Chemical strikes: drifting clouds, or the original's map-wide rule.
namespace rollcall::test_of_arms {

/// Lands a chemical mission, with those that make one strike with it.
void land_chemicals(Play& play, MissionId first, Seq cause);

/// Whether a cloud ages in the present player turn's drift.
bool ages_now(const Board& board, CloudId id);
/// Returns whether any of it is left.
bool age_cloud(Play& play, CloudId id);

/// The clouds that a group has just entered from outside attack it, oldest first.
void step_into_clouds(Play& play, const Units& group, Hex from, Seq cause);

/// Whether a unit in this hex is degraded by a cloud with these markers; by that cloud; by any.
bool is_degraded_by(const Rules& rules, const Row& markers, Hex hex);
bool near_cloud(const Board& board, CloudId id, Hex hex);
bool near_a_cloud(const Board& board, Hex hex);

/// How many of a cloud's markers are kept, by the reading on the map's edge.
int markers_kept(const Battle& battle, const Row& markers);

}  // namespace rollcall::test_of_arms
