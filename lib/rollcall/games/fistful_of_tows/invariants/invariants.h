#pragma once

#include <vector>

#include "rollcall/engine/invariant.h"
#include "rollcall/games/fistful_of_tows/model/battle.h"

namespace rollcall::fistful_of_tows {

/// The game's invariants. The battle must outlive them.
std::vector<Claim> claims_about(const Battle& battle);

// Each of these adds those of one subject, and has a file.
void add_fire_claims(const Battle& battle, std::vector<Claim>& all);
void add_loss_claims(const Battle& battle, std::vector<Claim>& all);
void add_quality_claims(const Battle& battle, std::vector<Claim>& all);
void add_transport_claims(const Battle& battle, std::vector<Claim>& all);
void add_movement_claims(const Battle& battle, std::vector<Claim>& all);
void add_overwatch_claims(const Battle& battle, std::vector<Claim>& all);
void add_turn_claims(const Battle& battle, std::vector<Claim>& all);
void add_victory_claims(const Battle& battle, std::vector<Claim>& all);
void add_artillery_claims(const Battle& battle, std::vector<Claim>& all);
void add_ambush_claims(const Battle& battle, std::vector<Claim>& all);
void add_reserve_claims(const Battle& battle, std::vector<Claim>& all);
void add_weapon_claims(const Battle& battle, std::vector<Claim>& all);
void add_save_claims(const Battle& battle, std::vector<Claim>& all);

}  // namespace rollcall::fistful_of_tows
