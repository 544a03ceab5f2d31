#include "rollcall/view/json/prove.h"

#include <algorithm>

#include "rollcall/session/labels.h"
#include "rollcall/view/json/check.h"
#include "rollcall/view/json/claim_warnings.h"
#include "rollcall/view/text/prove.h"

namespace rollcall {
namespace {

Node varied_data(std::span<const Varying> varied) {
  Node data = Node::table();
  for (const Varying& varying : varied) data[varying.key] = Node::List(varying.values.begin(), varying.values.end());
  return data;
}

Node bounds_data(const ProveResult& result) {
  const ProveResult::Bounds& bounds = result.bounds;
  const OrdersLeftOut& left_out = result.proof.left_out;
  const std::vector<std::string> sentences = bounds_in_words(result);
  Node data = Node::Table{{"rules", short_name_of(*result.rules)},
                          {"turns", bounds.turns},
                          {"vary", varied_data(bounds.varied)},
                          {"grid", left_out.grid ? Node(*left_out.grid) : Node()},
                          {"sampled_verbs", Node::List(left_out.sampled_verbs.begin(), left_out.sampled_verbs.end())},
                          {"words", Node::List(sentences.begin(), sentences.end())}};
  if (bounds.scenario) data["scenario"] = *bounds.scenario;
  if (bounds.board != AllBattles::Board::none) data["map"] = Node::List{bounds.map.across, bounds.map.down};
  for (const auto& [key, most, kinds, factors] : bounds.choices)
    data["forces"][key] =
        Node::Table{{"most", most}, {"kinds", Node::List(kinds.begin(), kinds.end())}, {"with", varied_data(factors)}};
  return data;
}

}  // namespace

Node proof_data(const ProveResult& result) {
  const Proof& proof = result.proof;
  Node data =
      Node::Table{{"result", name_of(proof.result())}, {"positions", proof.size.positions},
                  {"steps", proof.size.steps},         {"set_ups", proof.size.openings},
                  {"bytes", proof.size.bytes},         {"depth", proof.size.depth ? Node(*proof.size.depth) : Node()},
                  {"bounds", bounds_data(result)},     {"violations", Node::list()}};
  const std::string_view unbroken = proof.end == Proof::End::no_more_positions ? "proved" : "unfinished";
  for (const auto& [invariant, premises] : proof.subjects)
    data["invariants"][invariant] = Node::Table{{"result", unbroken}, {"premises", premises}};
  for (const Counterexample& found : proof.found) {
    data["violations"].push(counterexample_data(found));
    data["invariants"][found.violation.invariant]["result"] = "broken";
  }
  if (!result.claim_warnings.empty()) data["claims"] = claim_warnings_data(result.claim_warnings);
  return data;
}

}  // namespace rollcall
