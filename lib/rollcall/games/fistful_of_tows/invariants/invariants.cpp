#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {

std::vector<Claim> claims(const Battle& battle) {
  std::vector<Claim> all;
  for (const auto add : {add_fire_claims, add_loss_claims, add_movement_claims, add_turn_claims, add_artillery_claims,
                         add_hiding_claims}) {
    add(battle, all);
  }
  return all;
}

}  // namespace rollcall::fistful_of_tows
