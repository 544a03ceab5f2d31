#include "rollcall/app/form_data.h"

#include "rollcall/app/request.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/session/editing/form.h"
#include "rollcall/view/svg/art.h"

namespace rollcall::app {
namespace {

Node fields_data(std::span<const ScenarioForm::Field> fields) {
  Node::List data;
  for (const auto& [key, type, bounds, choices, label] : fields) {
    data.emplace_back(Node::Table{{"key", key},
                                  {"label", label},
                                  {"type", name_of(type)},
                                  {"bounds", Node::List{bounds.least, bounds.most}},
                                  {"choices", texts_node(choices)}});
  }
  return data;
}

/// By the fields' keys, as text. Those that the table does not give are left out.
Node values_data(const Node& table, std::span<const ScenarioForm::Field> fields) {
  Node values = Node::table();
  for (const ScenarioForm::Field& field : fields) {
    const Node* value = value_at(table, field.key);
    if (value == nullptr || value->is_null()) continue;
    const std::optional<bool> flag = field.type == ScenarioForm::Field::Type::flag ? as_flag(*value) : std::nullopt;
    values[field.key] = as_text(flag ? Node(*flag) : *value).value_or(describe(*value));
  }
  return values;
}

Node counters_data(const ScenarioForm& form, const Scenario& scenario) {
  const Setup& setup = *scenario.setup;
  const std::vector<std::optional<Scene::Counter>> samples = samples_of(form, scenario);
  Node::List data;
  for (const ScenarioForm::PieceList& list : form.lists) {
    for (const ScenarioForm::Counter& counter : list.counters) {
      const std::optional<Scene::Counter>& sample = samples[data.size()];
      Node::List faces;
      for (const Side side : both_sides) {
        faces.emplace_back(
            sample ? svg::counter_face(*sample, setup.game().legend(), "", svg::style_of(setup.frame(), side)) : "");
      }
      data.emplace_back(Node::Table{{"name", counter.name}, {"onBoard", list.on_board}, {"faces", std::move(faces)}});
    }
  }
  return data;
}

Node usual_values(const PieceEntry& entry, Node factors) {
  const Node* type = member_of(*entry.table, "type");
  for (const ScenarioForm::Counter& counter : entry.list->counters) {
    const auto* values = counter.of_its_type.get<Node::Table>();
    if (type == nullptr || values == nullptr || as_text(*type) != counter.name) continue;
    for (const auto& [key, value] : *values) {
      if (factors.find(key) == nullptr) factors[key] = value;
    }
  }
  return factors;
}

/// In the roster's order; null for one that is in none of the form's lists.
Node pieces_data(const ScenarioForm& form, const Scenario& scenario) {
  Node::List data;
  for (const Piece& piece : scenario.setup->frame().pieces) {
    Node& each = data.emplace_back();
    const std::optional<PieceEntry> entry = entry_of(piece.name, scenario.tree, form);
    if (!entry) continue;
    each = Node::Table{
        {"list", static_cast<int>(entry->list - form.lists.data())},
        {"values", values_data(*entry->table, entry->list->fields)},
        {"usual", values_data(usual_values(*entry, scenario.setup->factors_of(piece.entity)), entry->list->fields)}};
  }
  return data;
}

}  // namespace

Node form_data(const Scenario& scenario) {
  const ScenarioForm form = form_for(scenario);
  Node data = Node::Table{{"counters", counters_data(form, scenario)},
                          {"brushes", Node::list()},
                          {"lists", Node::list()},
                          {"pieces", pieces_data(form, scenario)},
                          {"fields", fields_data(form.fields)},
                          {"values", values_data(scenario.tree, form.fields)},
                          {"typeFields", fields_data(form.type_fields)},
                          {"caveat", form.caveat},
                          {"dieSides", form.die_sides}};
  for (const ScenarioForm::Brush& brush : form.brushes)
    data["brushes"].push(Node::Table{{"name", brush.name}, {"shape", name_of(brush.shape)}});
  for (const ScenarioForm::PieceList& list : form.lists)
    data["lists"].push(
        Node::Table{{"key", list.key}, {"onBoard", list.on_board}, {"fields", fields_data(list.fields)}});
  return data;
}

}  // namespace rollcall::app
