#include "rollcall/session/editing/form.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/tree_edits.h"

namespace rollcall {
namespace {

Node a_place_on(const Scene& scene) {
  if (std::holds_alternative<Scene::HexMap>(scene.board)) return Hex(1, 1);
  return Point(0, 0);
}

/// The counters of a scenario that has only these pieces; none if it cannot be read.
std::vector<Scene::Counter> counters_of(const ScenarioForm::PieceList& list,
                                        std::span<const ScenarioForm::Counter> counters, const Scenario& scenario,
                                        const Node& place) try {
  Node tree = Node::table();
  if (const Node* types = member_of(scenario.tree, "type")) tree["type"] = *types;
  for (const ScenarioForm::Counter& counter : counters) {
    Node& piece = tree[list.key].push(counter.values);
    piece["id"] = std::to_string(&counter - counters.data());
    piece["side"] = "blue";
    if (list.on_board) piece["at"] = place;
  }
  const Scenario samples = read_scenario(std::move(tree), scenario.setup->shared_rules());
  return samples.setup->scene(samples.opening).counters;
} catch (const InputError&) {
  return {};
}

}  // namespace

ScenarioForm form_under(const RuleSet& rules) {
  ScenarioForm form;
  rules.book().game->offer(rules, form);
  form.fields.insert(form.fields.begin(), {form_field::text("title"), form_field::number("turns", {1, limits::turns})});
  return form;
}

ScenarioForm form_for(const Scenario& scenario) {
  ScenarioForm form = form_under(scenario.setup->rule_set());
  const Node* types = member_of(scenario.tree, "type");
  if (form.lists.empty() || types == nullptr || types->get<Node::Table>() == nullptr) return form;
  std::vector<ScenarioForm::Counter>& counters = form.lists.front().counters;
  for (std::ptrdiff_t place = 0; const Node::Member& type : *types->get<Node::Table>()) {
    std::erase_if(counters, [&](const ScenarioForm::Counter& counter) { return counter.name == type.key; });
    counters.insert(counters.begin() + place++, {type.key, Node::Table{{"type", type.key}}, type.value});
  }
  return form;
}

std::vector<std::optional<Scene::Counter>> samples_of(const ScenarioForm& form, const Scenario& scenario) {
  const Node place = a_place_on(scenario.setup->scene(scenario.opening));
  std::vector<std::optional<Scene::Counter>> samples;
  for (const ScenarioForm::PieceList& list : form.lists) {
    const std::vector<Scene::Counter> drawn = counters_of(list, list.counters, scenario, place);
    for (std::size_t number = 0; number < list.counters.size(); ++number)
      samples.push_back(drawn.size() == list.counters.size() ? std::optional(drawn[number]) : std::nullopt);
  }
  return samples;
}

std::optional<PieceEntry> entry_of(std::string_view piece, const Node& scenario, const ScenarioForm& form) {
  for (const ScenarioForm::PieceList& list : form.lists) {
    const Node* given = member_of(scenario, list.key);
    if (given == nullptr) continue;
    const auto* items = given->get<Node::List>();
    for (std::size_t place = 0; const Node& table : items != nullptr ? std::span(*items) : std::span(given, 1)) {
      if (const Node* id = member_of(table, "id"); id != nullptr && as_text(*id) == piece)
        return PieceEntry{&list, place, &table};
      ++place;
    }
  }
  return std::nullopt;
}

}  // namespace rollcall
