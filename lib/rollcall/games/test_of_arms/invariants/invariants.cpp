#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {

std::vector<Claim> claims_about(const Battle& battle) {
  std::vector<Claim> claims;
  for (const auto add : {add_move_claims, add_stack_claims, add_cloud_claims, add_area_claims, add_fire_claims,
                         add_result_claims, add_plot_claims, add_landing_claims, add_battery_claims, add_turn_claims}) {
    add(battle, claims);
  }
  return claims;
}

}  // namespace rollcall::test_of_arms
