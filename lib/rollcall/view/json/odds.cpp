#include "rollcall/view/json/odds.h"

#include "rollcall/study/odds/statistics.h"

namespace rollcall {
namespace {

Node exact_odds_data(const ExactOdds& odds, const Frame& frame) {
  Node data = Node::Table{{"exact", true}, {"units", odds_data(frame, odds.status_odds)}};
  if (!odds.before_checks.empty()) data["before_checks"] = odds_data(frame, odds.before_checks);
  for (const auto& [unit, field, outcomes] : odds.fields) {
    for (const auto& [value, chance] : outcomes)
      data["fields"][frame.pieces[unit].name][field][value] = chance.fraction;
  }
  if (!odds.still_to_come.empty()) data["still_to_come"] = odds.still_to_come;
  for (const ExactOdds::SkippableOrder& order : odds.skippable)
    data["skipped"].push(Node::Table{{"line", order.line->origin.line},
                                     {"chance", order.skipped ? Node(order.skipped->fraction) : Node()}});
  return data;
}

/// `{ID: {STATUS: {count, share, low, high}}}`.
Node estimate_data(const Frame& frame, const Estimate& estimate) {
  const Statuses& statuses = estimate.statuses;
  Node::Table units;
  for (const Piece& piece : frame.pieces) {
    Node shares = Node::table();
    for (const Status status : statuses.all()) {
      const std::uint64_t count = estimate.counts[frame.pieces.place_of(piece)][index(status)];
      if (count == 0) continue;
      const Interval interval = wilson_interval(count, estimate.samples);
      shares[statuses[status]] = Node::Table{{"count", count},
                                             {"share", Node::real(estimate.share(count))},
                                             {"low", Node::real(interval.low)},
                                             {"high", Node::real(interval.high)}};
    }
    units.push_back({piece.name, std::move(shares)});
  }
  return units;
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
  Node data =
      under.exact ? exact_odds_data(*under.exact, frame) : sampled_odds_data(under.estimate.value(), frame, seed);
  if (under.exact && under.estimate) {
    Node sampled = sampled_odds_data(*under.estimate, frame, seed);
    for (const std::string_view key : names("exact", "samples", "seed")) data[key] = sampled[key];
    for (const Entity piece : under.exact->not_exact) {
      const std::string& name = frame.pieces[piece].name;
      data["estimated"][name] = sampled["units"][name];
    }
  }
  data["rules"] = under.heading;
  return data;
}

}  // namespace

Node odds_data(const StatusOdds& status_odds) {
  const Statuses& statuses = *status_odds.statuses;
  Node odds = Node::table();
  for (const Status status : statuses.all()) {
    if (!status_odds[status].impossible()) odds[statuses[status]] = status_odds[status].fraction;
  }
  return odds;
}

Node odds_data(const Frame& frame, std::span<const StatusOdds> all) {
  Node::Table units;
  for (const StatusOdds& status_odds : all) {
    if (!status_odds.chances.empty()) units.push_back({frame.pieces[status_odds.piece].name, odds_data(status_odds)});
  }
  return units;
}

Node odds_data(const OddsResult& result) {
  Node data = under_rules_data(result.answers.front(), result.seed);
  if (result.answers.size() > 1) data["against"] = under_rules_data(result.answers.back(), result.seed);
  return data;
}

}  // namespace rollcall
