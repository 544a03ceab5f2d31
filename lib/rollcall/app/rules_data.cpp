#include "rollcall/app/rules_data.h"

#include <algorithm>
#include <map>

#include "rollcall/app/request.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/session/editing/form.h"
#include "rollcall/study/compare/rule_changes.h"

namespace rollcall::app {
namespace {

std::string_view how_edited(const Setting& setting) {
  if (setting.type == Setting::Type::table) return "table";
  if (setting.type == Setting::Type::flag) return "flag";
  if (setting.is_switch()) return "switch";
  return setting.type == Setting::Type::choice ? "choice" : "text";
}

/// Its headings, and then a row for each face.
Node table_rows(const RuleSet& rules, std::string_view path) {
  const ResultTable table = rules.table(path);
  Node::List rows(static_cast<std::size_t>(table.last_row() - table.first_row + 2));
  rows.front().push("die");
  for (std::size_t row = 1; row < rows.size(); ++row)
    rows[row].push(std::to_string(table.first_row + static_cast<int>(row) - 1));
  for (const ResultTable::Column& column : table.columns) {
    rows.front().push(to_string(column.odds));
    for (std::size_t row = 1; row < rows.size(); ++row) rows[row].push(table.results[column.cells[row - 1]]);
  }
  return Node::Table{{"rows", std::move(rows)}, {"results", texts_node(table.results)}};
}

Node value_data(const Setting& setting, const RuleValue& value, const RuleSet& rules, const RuleSet& edition) {
  const std::string_view path = path_of_setting(setting, value.path);
  const RuleValue* usual = edition.find(value.path);
  Node data = Node::Table{{"path", path},           {"is", how_edited(setting)},
                          {"about", setting.about}, {"standing", name_of(value.standing)},
                          {"text", value.text},     {"usual", usual != nullptr ? Node(usual->text) : Node()},
                          {"options", Node::list()}};
  for (const Option& option : setting.options) data["options"].push(Node::List{option.name, option.meaning});
  if (setting.type == Setting::Type::table) data["table"] = table_rows(rules, path);
  return data;
}

/// In the catalogue's order. The values of modifiers and scripts are left to their own forms.
Node rules_with_values(const RulesResult& found, const RuleSet& edition) {
  const RuleSet& rules = *found.rule_set;
  std::map<std::string_view, Node::List> values;
  std::set<std::string_view> seen;
  for (const RuleValue* value : found.values) {
    const Setting& setting = *setting_for(rules.book(), value->path);
    if (!setting.is_house() && seen.insert(path_of_setting(setting, value->path)).second)
      values[setting.rule].push_back(value_data(setting, *value, rules, edition));
  }
  Node::List data;
  for (const RuleId id : found.rules) {
    const Rule& rule = rules.book().catalogue[index(id)];
    data.emplace_back(Node::Table{{"id", rule.id},
                                  {"standing", name_of(rules.standing(id))},
                                  {"sentence", sentence_under(rules, rule)},
                                  {"values", std::move(values[rule.id])}});
  }
  return data;
}

/// The paths at which a whole spreadsheet can stand: tables, and lists of types, each with its headings.
Node sheets_data(const Rulebook& book) {
  Node sheets = Node::table();
  for (const Setting& setting : book.settings) {
    constexpr std::string_view any_name = ".*.";
    const std::size_t star = setting.path.find(any_name);
    if (setting.type == Setting::Type::table) sheets[setting.path] = Node::list();
    if (star != std::string_view::npos && !setting.is_house())
      sheets[setting.path.substr(0, star)].push(setting.path.substr(star + any_name.size()));
  }
  return sheets;
}

Node modified_rolls_data(const Rulebook& book) {
  Node::List data;
  for (const ModifiedRoll& roll : book.modified_rolls) {
    Node::List effects;
    for (const Effect effect : roll.effects) effects.emplace_back(name_of(effect));
    data.emplace_back(Node::Table{{"purpose", book.game->vocabulary()[roll.purpose]}, {"effects", std::move(effects)}});
  }
  return data;
}

/// The kinds of unit that need no type, and then the types that these rules have.
Node sorts_data(const RuleSet& rules) {
  Node::List sorts(rules.book().sorts.begin(), rules.book().sorts.end());
  const ScenarioForm form = form_under(rules);
  if (form.lists.empty()) return sorts;
  for (const ScenarioForm::Counter& counter : form.lists.front().counters) {
    const Node* type = counter.values.find("type");
    if (type != nullptr && std::ranges::count(sorts, *type) == 0) sorts.push_back(*type);
  }
  return sorts;
}

}  // namespace

Node rules_form_data(const RulesResult& found) {
  const RuleSet& rules = *found.rule_set;
  const Rulebook& book = rules.book();
  const SharedRules edition = edition_rules(book, rules.edition());
  Node data = Node::Table{{"game", Node::Table{{"name", book.name}, {"title", book.title}}},
                          {"name", rules.name()},
                          {"edition", rules.edition()},
                          {"rules", rules_with_values(found, *edition)},
                          {"changes", Node::list()},
                          {"sheets", sheets_data(book)},
                          {"rolls", modified_rolls_data(book)},
                          {"invariants", Node::list()},
                          {"sorts", sorts_data(rules)}};
  const ScenarioForm form = form_under(rules);
  data["isOnTable"] = form.blank.find("table") != nullptr;
  data["counters"] = Node::list();
  for (const ScenarioForm::PieceList& list : form.lists) {
    Node& offered = data["counters"].push(
        Node::Table{{"key", list.key},
                    {"names", Node::list()},
                    {"moves", std::ranges::count(list.fields, "move", &ScenarioForm::Field::key) > 0}});
    for (const ScenarioForm::Counter& counter : list.counters) offered["names"].push(counter.name);
  }
  for (const Edition& each : book.editions) data["editions"].push(Node::List{each.name, each.about});
  for (const RuleChange& change : changes_between(*edition, rules, TableDetail::tables))
    data["changes"].push(Node::Table{{"path", change.path}, {"text", to_string(change)}});
  for (const auto& [name, sentence, claimed] : found.invariants)
    data["invariants"].push(Node::Table{{"name", name}, {"sentence", sentence}, {"promised", claimed}});
  for (const std::string_view status : book.game->statuses().names()) data["statuses"].push(status);
  return data;
}

}  // namespace rollcall::app
