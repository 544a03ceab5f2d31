#include "rollcall/view/json/check.h"

#include "rollcall/view/text/check.h"
#include "rollcall/view/text/claim_warnings.h"

namespace rollcall {

Node check_data(const CheckResult& result) {
  Node data = coverage_data(result.coverage, result.series);
  if (!result.claim_warnings.empty()) data["claims"] = claim_warnings_data(result.claim_warnings);
  Node& violations = data["violations"] = Node::list();
  for (std::size_t number = 0; number < result.found.size(); ++number)
    violations.push(counterexample_data(result.found[number]))["game"] = result.found_in[number];
  data["seed"] = static_cast<std::uint64_t>(result.series.seed());
  data["next_game"] = result.next_game;
  data["interrupted"] = result.interrupted;
  return data;
}

Node shrink_data(const ShrinkResult& result) {
  Node data = Node::Table{{"violations", Node::list()}};
  for (const Counterexample& example : result.found) data["violations"].push(counterexample_data(example));
  if (!result.claim_warnings.empty()) data["claims"] = claim_warnings_data(result.claim_warnings);
  return data;
}

}  // namespace rollcall
