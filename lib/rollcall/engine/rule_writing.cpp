#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <functional>
#include <map>
#include <set>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

/// A value in the type that a person would give it in TOML.
Node typed_value(const Setting& setting, const RuleValue& value) {
  const std::string& text = value.source ? value.source->text : value.text;
  if (text == "none") return text;
  switch (setting.type) {
    case Setting::Type::number: return parse_integer(text).value();
    case Setting::Type::halves:
    case Setting::Type::length: return parse_length(text).value();
    case Setting::Type::flag: return text == "true";
    case Setting::Type::phases: {
      const std::vector<std::string_view> phases = split_words(text);
      return Node::List(phases.begin(), phases.end());
    }
    default: return text;
  }
}

Node& node_at(Node& root, std::string_view path) {
  Node* node = &root;
  while (!path.empty()) node = &(*node)[take_step(path)];
  return *node;
}

/// A comment of lines that fit a page; those after the first are indented by `hang`.
std::string comment_lines(std::string_view text, std::size_t indent = 0, std::size_t hang = 0) {
  constexpr std::size_t page_width = 100;
  std::string lines;
  std::string line = "#" + std::string(indent, ' ');
  for (const std::string_view word : split_words(text)) {
    if (display_width(line) + 1 + display_width(word) > page_width) {
      lines += line + '\n';
      line = "#" + std::string(indent + hang, ' ');
    }
    line.append(" ").append(word);
  }
  return lines + line + '\n';
}

std::string range_of(const Setting& setting) {
  const std::string_view none = setting.may_be_none ? ", or \"none\"" : "";
  const auto [least, most] = setting.bounds;
  switch (setting.type) {
    case Setting::Type::number: return fmt::format("From {} to {}{}.", least, most, none);
    case Setting::Type::length: return fmt::format("From {} to {} inches{}.", least, most, none);
    case Setting::Type::halves:
      return fmt::format("From {} to {} in steps of 0.5{}.", Length{least * hundredths_in_a_half},
                         Length{most * hundredths_in_a_half}, none);
    case Setting::Type::ratio: return fmt::format("A ratio{}.", none);
    case Setting::Type::table: return "The name of a CSV file may stand in place of the rows.";
    default: return {};
  }
}

std::string comment_on(const Setting& setting, std::string_view lead = {}) {
  const bool needs_stop = !setting.about.empty() && !setting.about.ends_with('.') && !setting.about.ends_with('?');
  std::string comment = comment_lines(fmt::format("{}{}{} {} [{}]", lead, setting.about, needs_stop ? "." : "",
                                                  range_of(setting), setting.is_house() ? "house" : setting.rule));
  for (const Option& option : setting.options) {
    const std::string standing = setting.is_switch() ? fmt::format(" ({})", name_of(option.standing)) : "";
    comment += comment_lines(
        fmt::format("\"{}\"{}{}{}", option.name, standing, option.meaning.empty() ? "" : ": ", option.meaning), 2, 2);
  }
  return comment;
}

/// `a.b.c = value`, so that no line depends on a heading above it.
std::string assignment_line(std::string_view path, Node value) {
  std::string line;
  for (std::string_view step = take_step(path);; step = take_step(path)) {
    if (!path.empty()) {
      line += toml_key(step) + '.';
      continue;
    }
    Node holder;
    holder[step] = std::move(value);
    line += to_toml(holder);
    line.pop_back();
    return line;
  }
}

/// A value or a whole table, as a house-rule file gives it.
struct Assignment {
  std::string path;
  Node value;
  Standing standing{};
};

/// One setting's values. A table that an owner copied is given whole under his key, and then each cell that he did not.
std::vector<Assignment> assignments_for(const RuleSet& rules, const Setting& setting,
                                        std::span<const RuleValue* const> values) {
  const auto any_is = [&](Standing standing) { return std::ranges::count(values, standing, &RuleValue::standing) > 0; };
  const bool is_table = setting.type == Setting::Type::table;
  const bool copied_table = is_table && any_is(Standing::rulebook);
  std::vector<Assignment> assignments;
  if (is_table) {
    const std::string_view path = path_of_setting(setting, values.front()->path);
    const Standing usual = any_is(Standing::house) ? Standing::house : values.front()->standing;
    assignments.push_back(
        {std::string(path), table_as_csv(rules, setting, path), copied_table ? Standing::rulebook : usual});
  }
  for (const RuleValue* value : values) {
    if (!is_table || (copied_table && value->standing != Standing::rulebook))
      assignments.push_back({value->path, typed_value(setting, *value), value->standing});
  }
  for (Assignment& assignment : assignments) {
    if (assignment.standing == Standing::rulebook) assignment.path = path_below(rulebook_key, assignment.path);
  }
  return assignments;
}

using ValuesOfSetting = std::pair<const Setting*, std::vector<const RuleValue*>>;

/// In the order of the game's settings. Each table of one setting stands apart.
std::vector<ValuesOfSetting> values_by_setting(const RuleSet& rules) {
  std::map<std::pair<const Setting*, std::string_view>, std::vector<const RuleValue*>> groups;
  for (const RuleValue& value : rules.values()) {
    const Setting* setting = setting_for(rules.book(), value.path);
    groups[{setting, setting->type == Setting::Type::table ? path_of_setting(*setting, value.path) : ""}].push_back(
        &value);
  }
  std::vector<ValuesOfSetting> in_order;
  in_order.reserve(groups.size());
  for (auto& [key, values] : groups) in_order.emplace_back(key.first, std::move(values));
  return in_order;
}

std::vector<Assignment> assignments_naming(const OwnersRulebook& owners) {
  std::vector<Assignment> assignments;
  if (!owners.title.empty()) assignments.push_back({path_below(rulebook_key, "title"), owners.title});
  if (!owners.confirmed.empty())
    assignments.push_back(
        {path_below(rulebook_key, "confirms"), Node::List(owners.confirmed.begin(), owners.confirmed.end())});
  return assignments;
}

/// Gives the paths of those values, and of the tables that hold any.
std::set<std::string_view> add_copied_values(const RuleSet& rules, Node& table) {
  std::set<std::string_view> paths;
  if (rules.owners_rulebook().title.empty()) return paths;
  for (Assignment& assignment : assignments_naming(rules.owners_rulebook()))
    node_at(table, assignment.path) = std::move(assignment.value);
  for (auto [setting, values] : values_by_setting(rules)) {
    const auto is_copied = [](const RuleValue* value) { return value->standing == Standing::rulebook; };
    if (setting->type != Setting::Type::table) std::erase_if(values, std::not_fn(is_copied));
    if (std::ranges::none_of(values, is_copied)) continue;
    for (const RuleValue* value : values) paths.insert(path_of_setting(*setting, value->path));
    for (Assignment& assignment : assignments_for(rules, *setting, values))
      node_at(table, assignment.path) = std::move(assignment.value);
  }
  return paths;
}

/// Lines for the owner to bring to life. They have no space after the `#`, unlike a comment.
std::string switched_off(std::string_view lines) {
  std::string text;
  for (const std::string_view line : split(lines, '\n')) text += fmt::format("#{}\n", line);
  return text;
}

std::string stand_in_values(const RuleSet& rules) {
  std::string text;
  for (const auto& [setting, values] : values_by_setting(rules)) {
    std::string lines;
    for (Assignment& assignment : assignments_for(rules, *setting, values)) {
      if (assignment.standing == Standing::stand_in)
        lines += switched_off(assignment_line(assignment.path, std::move(assignment.value)));
    }
    if (!lines.empty()) text += '\n' + comment_on(*setting, "Look up: ") + lines;
  }
  return text;
}

std::string stand_in_rules(const RuleSet& rules) {
  std::string text;
  for (std::size_t number = 0; const Rule& rule : rules.book().catalogue) {
    if (rules.standing(static_cast<RuleId>(number++)) != Standing::stand_in) continue;
    text += '\n' + comment_lines("Look up: " + general_sentence(rule)) + switched_off(toml_string(rule.id) + ',');
  }
  return text;
}

}  // namespace

std::string table_as_csv(const RuleSet& rules, const Setting& /*setting*/, std::string_view path) {
  const ResultTable table = rules.table(path);
  std::vector<std::string> rows{"die"};
  for (int row = table.first_row; row <= table.last_row(); ++row) rows.push_back(fmt::format("{:>3}", row));
  for (const ResultTable::Column& column : table.columns) {
    const std::string odds = to_string(column.odds);
    rows.front() += ", " + odds;
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
      rows[row + 1] += fmt::format(", {:>{}}", table.results[column.cells[row]], odds.size());
    }
  }
  return fmt::format("{}\n", fmt::join(rows, "\n"));
}

Node to_house_rule(const RuleSet& rules) {
  Node table;
  if (rules.name() != rules.edition()) table["name"] = rules.name();
  table["extends"] = rules.edition();
  std::set<std::string_view> tables;
  const std::set<std::string_view> copied = add_copied_values(rules, table);
  const std::vector<RuleDifference> changes = differences(*edition_rules(rules.book(), rules.edition()), rules);
  for (const RuleDifference& change : changes) {
    const Setting& setting = *setting_for(rules.book(), change.path);
    const std::string_view path = path_of_setting(setting, change.path);
    if (copied.contains(path)) continue;
    if (setting.type != Setting::Type::table) {
      const RuleValue* value = rules.find(path);
      node_at(table, path) = typed_value(setting, value != nullptr ? *value : RuleValue{.text = change.second.value()});
    } else if (!change.first || !change.second) {
      if (tables.insert(path).second) node_at(table, path) = table_as_csv(rules, setting, path);
    } else if (!tables.contains(path)) {
      node_at(table, change.path) = *change.second;
    }
  }
  return table;
}

std::string to_commented_toml(const RuleSet& rules) {
  const Rulebook& book = rules.book();
  std::string text =
      comment_lines(fmt::format("Every value of these rules for {}, with its standing. Change what your table plays "
                                "otherwise, and name this file "
                                "in a scenario's `rules` or after --rules. A line that you delete keeps the value of "
                                "the edition that it extends.",
                                book.title));
  text += rules.name() == rules.edition() ? "\n# name = \"Our rules\"\n"
                                          : fmt::format("\nname = {}\n", toml_string(rules.name()));
  text += fmt::format("extends = {}\n", toml_string(rules.edition()));
  for (Assignment& assignment : assignments_naming(rules.owners_rulebook()))
    text += assignment_line(assignment.path, std::move(assignment.value)) + '\n';
  for (const auto& [setting, values] : values_by_setting(rules)) {
    text += '\n' + comment_on(*setting);
    for (auto& [path, value, standing] : assignments_for(rules, *setting, values))
      text += fmt::format("{}  # {}\n", assignment_line(path, std::move(value)), name_of(standing));
  }
  if (!rules.reasons().empty()) text += '\n' + comment_lines("Your reasons, for the list of changes.");
  for (const auto& [path, reason] : rules.reasons())
    text += fmt::format("{}.{} = {}\n", why_key, toml_key(path), toml_string(reason));
  return text;
}

std::string to_stand_in_form(const RuleSet& rules, std::string_view extends) {
  const std::string& title = rules.owners_rulebook().title;
  return comment_lines(fmt::format(
             "The stand-ins of {}: what is ours, because we do not have the rulebook. Look each one up in yours. Put "
             "in its value, or keep ours if it is the same, and delete the # at the start of that line. What you leave "
             "stays a stand-in. Then name this file in a scenario's `rules`, or after --rules.",
             rules.book().title)) +
         fmt::format("\nextends = {}\n\n[{}]\n", toml_string(extends), rulebook_key) +
         comment_lines("The name and the edition of your rulebook. Logs show it, as your word.") +
         fmt::format("title = {}\n", toml_string(title)) + stand_in_values(rules) + '\n' +
         comment_lines("Our procedures. Delete the # before each rule that your rulebook plays in the same way.") +
         "confirms = [\n" + stand_in_rules(rules) + "]\n";
}

}  // namespace rollcall
