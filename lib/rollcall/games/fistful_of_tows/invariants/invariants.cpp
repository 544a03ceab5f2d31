#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {

std::vector<Claim> claims_about(const Battle& battle) {
  std::vector<Claim> all;
  for (const auto add :
       {add_fire_claims, add_loss_claims, add_quality_claims, add_transport_claims, add_movement_claims,
        add_overwatch_claims, add_turn_claims, add_victory_claims, add_artillery_claims, add_ambush_claims,
        add_reserve_claims, add_weapon_claims, add_save_claims}) {
    add(battle, all);
  }
  return all;
}

}  // namespace rollcall::fistful_of_tows
