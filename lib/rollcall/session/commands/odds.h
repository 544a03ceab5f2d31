#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "rollcall/session/open_scenario.h"
#include "rollcall/study/odds/odds.h"

namespace rollcall {

struct OddsRequest {
  ScenarioFiles source;  ///< Its file may be a log, if `at` says which event is meant.
  std::optional<Seq> at;
  bool given = false;                    ///< Keep the thrown faces.
  RuleOptions against;                   ///< A second rule set, to set beside the first.
  std::optional<std::uint64_t> samples;  ///< For an estimate in place of the exact odds.
  Seed seed{};                           ///< of the samples
};

struct OddsResult {
  struct UnderRules {
    std::string heading;  ///< It tells these rules from the first.
    std::shared_ptr<const Scenario> scenario;
    std::optional<ExactOdds> exact;
    std::optional<Estimate> estimate;  ///< With both, it serves for the pieces that are `not_exact`.
  };

  std::string subject;              ///< `after the orders`
  std::vector<UnderRules> answers;  ///< one or two
  Seed seed{};
};

OrRefusal<OddsResult> answer(Host& host, const OddsRequest& request);

}  // namespace rollcall
