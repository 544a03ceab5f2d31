#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// Smoke, illumination and flares: laying them and lifting them.
namespace rollcall::test_of_arms {

struct LitArea {
  Hex centre;
  Number radius;
};

void lay_smoke(Play& play, MissionId id, Seq cause);
void lay_illumination(Play& play, MissionId id, Seq cause);
/// Lays the light of a mission, under the rule for its munition.
void light_up(Play& play, MissionId id, RuleId rule, LitArea area, Seq cause);

/// Lifts the active side's smoke, illumination and flares.
void lift_smoke_and_light(Play& play);

}  // namespace rollcall::test_of_arms
