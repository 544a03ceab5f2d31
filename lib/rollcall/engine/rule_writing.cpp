#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <map>
#include <set>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/toml.h"

namespace rollcall {
namespace {

/// A value in the type that a person would give it in TOML.
Node typed_value(const Setting& setting, const std::string& text) {
  if (text == "none") return text;
  switch (setting.type) {
    case Setting::Type::number: return parse_integer(text).value();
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
    case Setting::Type::ratio: return fmt::format("A ratio{}.", none);
    case Setting::Type::table: return "The name of a CSV file may stand in place of the rows.";
    default: return {};
  }
}

std::string comment_on(const Setting& setting) {
  const bool needs_stop = !setting.about.empty() && !setting.about.ends_with('.') && !setting.about.ends_with('?');
  std::string comment =
      comment_lines(fmt::format("{}{} {} [{}]", setting.about, needs_stop ? "." : "", range_of(setting), setting.rule));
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

std::string lines_for(const RuleSet& rules, const Setting& setting, std::span<const RuleValue* const> values) {
  std::string lines;
  std::set<std::string_view> written;
  for (const RuleValue* value : values) {
    const std::string_view path = path_of_setting(setting, value->path);
    if (!written.insert(path).second) continue;
    const bool is_table = setting.type == Setting::Type::table;
    const bool changed = is_table && std::ranges::count(values, Standing::house, &RuleValue::standing) > 0;
    lines += fmt::format(
        "{}  # {}\n",
        assignment_line(path, is_table ? table_as_csv(rules, setting, path) : typed_value(setting, value->text)),
        name_of(changed ? Standing::house : value->standing));
  }
  return lines;
}

}  // namespace

std::string table_as_csv(const RuleSet& rules, const Setting& setting, std::string_view path) {
  const ResultTable table = rules.table(path);
  std::vector<std::string> rows{"die"};
  for (std::size_t face = 1; face <= table.columns.front().cells.size(); ++face)
    rows.push_back(fmt::format("{:>3}", face));
  for (const ResultTable::Column& column : table.columns) {
    const std::string odds = to_string(column.odds);
    rows.front() += ", " + odds;
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
      rows[row + 1] += fmt::format(", {:>{}}", setting.options[column.cells[row]].name, odds.size());
    }
  }
  return fmt::format("{}\n", fmt::join(rows, "\n"));
}

Node to_house_rule(const RuleSet& rules) {
  Node table;
  if (rules.name() != rules.edition()) table["name"] = rules.name();
  table["extends"] = rules.edition();
  std::set<std::string_view> tables;
  const std::vector<RuleDifference> changes = differences(*edition_rules(rules.book(), rules.edition()), rules);
  for (const RuleDifference& change : changes) {
    const Setting& setting = *setting_for(rules.book(), change.path);
    const std::string_view path = path_of_setting(setting, change.path);
    if (setting.type != Setting::Type::table) {
      node_at(table, path) = typed_value(setting, change.second.value());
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
  std::map<const Setting*, std::vector<const RuleValue*>> in_book_order;
  for (const RuleValue& value : rules.values()) in_book_order[setting_for(book, value.path)].push_back(&value);
  for (const auto& [setting, values] : in_book_order)
    text += '\n' + comment_on(*setting) + lines_for(rules, *setting, values);
  return text;
}

}  // namespace rollcall
