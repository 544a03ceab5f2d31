#include "rollcall/study/search/deciding_factors.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <utility>

#include "rollcall/study/search/scenario_pruning.h"

namespace rollcall {
namespace {

/// The next ones, and far ones each way.
std::array<std::int64_t, 4> other_figures(const Node& factor) {
  const auto* whole = factor.get<std::int64_t>();
  const std::int64_t figure = whole != nullptr ? *whole : parse_length(factor.get<Decimal>()->digits)->hundredths / 100;
  return {figure - 1, figure + 1, figure / 4, (2 * figure) + 8};
}

}  // namespace

Node deciding_factors(const Case& shown, const Symptom& symptom) {
  const Setup& setup = *shown.setup;
  const Node tree = write_scenario(setup, shown.opening);
  const Plan plan = plan_of(shown.setup, shown.events);
  const auto goes_away = [&](const Piece& piece, const std::string& key, std::int64_t figure) {
    Node other = tree;
    (*table_of_piece(other, piece.name))[key] = figure;
    try {
      const Scenario scenario = read_scenario(std::move(other), setup.shared_rules());
      return !scenario.refusal && !symptom(play_plan(scenario, plan));
    } catch (const InputError&) {
      return false;
    }
  };

  Node deciding = Node::table();
  for (const Piece& piece : setup.frame().pieces) {
    const Node factors = setup.factors_of(piece.entity);
    for (const Node::Member& factor : *factors.get<Node::Table>()) {
      if (factor.value.get<std::int64_t>() == nullptr && factor.value.get<Decimal>() == nullptr) continue;
      if (std::ranges::any_of(other_figures(factor.value),
                              [&](std::int64_t figure) { return goes_away(piece, factor.key, figure); }))
        deciding[piece.name][factor.key] = factor.value;
    }
  }
  return deciding;
}

}  // namespace rollcall
