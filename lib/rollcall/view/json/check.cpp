#include "rollcall/view/json/check.h"

#include "rollcall/study/search/reach.h"
#include "rollcall/view/json/claim_warnings.h"
#include "rollcall/view/text/check.h"

namespace rollcall {
namespace {

std::string_view outcome_key(const Coverage::InvariantUse& use) {
  if (use.games_broken > 0) return "broken";
  if (use.games == 0) return "not-checked";
  return use.premises == 0 ? "untested" : "held";
}

Node coverage_data(const Coverage& coverage, const RandomGames& series) {
  Node data = Node::Table{{"games", coverage.games()},  {"orders", coverage.orders()}, {"events", coverage.events()},
                          {"violations", Node::list()}, {"coverage", Node::table()},   {"refusals", Node::table()},
                          {"values", Node::table()},    {"invariants", Node::table()}};
  for (const RuleId rule : rules_in_play(coverage)) {
    data["coverage"][rule_of(coverage, rule).id] = coverage.times_reached(rule);
    data["refusals"][rule_of(coverage, rule).id] = coverage.use_of(rule).refusals;
  }
  for (const ValueUse& use : value_uses(coverage)) data["values"][use.path] = use.count;
  for (const Coverage::InvariantUse& use : coverage.invariants()) {
    data["invariants"][use.name] = Node::Table{{"result", outcome_key(use)},
                                               {"games", use.games},
                                               {"premises", use.premises},
                                               {"games_broken", use.games_broken}};
  }
  const Unreached unreached(coverage, series);
  data["never_reached"] = Node::List(unreached.in_force.begin(), unreached.in_force.end());
  data["switched_off"] = Node::List(unreached.switched_off.begin(), unreached.switched_off.end());
  return data;
}

}  // namespace

Node counterexample_data(const Counterexample& found) {
  return Node::Table{{"invariant", found.violation.invariant}, {"units", found.game.units()},
                     {"orders", found.game.orders()},          {"seq", static_cast<std::uint32_t>(found.violation.seq)},
                     {"what", found.violation.what},           {"claimed", found.claimed},
                     {"scenario", scenario_text(found)},       {"factors", found.factors}};
}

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
