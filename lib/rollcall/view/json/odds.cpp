#include "rollcall/view/json/odds.h"

#include "rollcall/view/text/odds.h"

namespace rollcall {
namespace {

Node exact_odds_data(const ExactOdds& odds, const Frame& frame) {
  Node data = Node::Table{{"exact", true}, {"units", odds_data(frame, odds.status_odds)}};
  if (!odds.before_checks.empty()) data["before_checks"] = odds_data(frame, odds.before_checks);
  if (!odds.still_to_come.empty()) data["still_to_come"] = odds.still_to_come;
  for (const ExactOdds::SkippableOrder& order : odds.skippable)
    data["skipped"].push(Node::Table{{"line", order.line->origin.line}, {"chance", order.skipped.fraction}});
  return data;
}

Node sampled_odds_data(const Estimate& estimate, const Frame& frame, Seed seed) {
  return Node::Table{{"exact", false},
                     {"estimate", true},
                     {"samples", estimate.samples},
                     {"seed", static_cast<std::uint64_t>(seed)},
                     {"units", estimate_data(frame, estimate)}};
}

Node under_rules_data(const OddsResult::UnderRules& under, Seed seed) {
  const Frame& frame = under.scenario->setup->frame();
  const auto* exact = std::get_if<ExactOdds>(&under.odds);
  Node data = exact != nullptr ? exact_odds_data(*exact, frame)
                               : sampled_odds_data(std::get<Estimate>(under.odds), frame, seed);
  data["rules"] = under.heading;
  return data;
}

}  // namespace

Node odds_data(const OddsResult& result) {
  Node data = under_rules_data(result.answers.front(), result.seed);
  if (result.answers.size() > 1) data["against"] = under_rules_data(result.answers.back(), result.seed);
  return data;
}

}  // namespace rollcall
