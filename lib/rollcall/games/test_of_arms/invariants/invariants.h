#pragma once

#include <vector>

#include "rollcall/engine/invariant.h"
#include "rollcall/games/test_of_arms/model/battle.h"

namespace rollcall::test_of_arms {

/// The game's invariants, and whether the battle's rules claim each. The battle must outlive them.
std::vector<Claim> claims_about(const Battle& battle);

// Each of these adds those of one subject.
void add_stack_claims(const Battle& battle, std::vector<Claim>& claims);
void add_area_claims(const Battle& battle, std::vector<Claim>& claims);
void add_cloud_claims(const Battle& battle, std::vector<Claim>& claims);
void add_fire_claims(const Battle& battle, std::vector<Claim>& claims);
void add_result_claims(const Battle& battle, std::vector<Claim>& claims);
void add_plot_claims(const Battle& battle, std::vector<Claim>& claims);
void add_landing_claims(const Battle& battle, std::vector<Claim>& claims);
void add_battery_claims(const Battle& battle, std::vector<Claim>& claims);
void add_move_claims(const Battle& battle, std::vector<Claim>& claims);
void add_turn_claims(const Battle& battle, std::vector<Claim>& claims);

}  // namespace rollcall::test_of_arms
