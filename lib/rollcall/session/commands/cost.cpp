#include "rollcall/session/commands/cost.h"

namespace rollcall {

CostResult answer(Host& host, const CostRequest& request) {
  const Scenario scenario = open_scenario(host, request.scenario);
  return {scenario.setup->frame(), scenario.setup->bill(), scenario.refusal};
}

}  // namespace rollcall
