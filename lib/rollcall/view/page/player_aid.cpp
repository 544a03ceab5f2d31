#include "rollcall/view/page/player_aid.h"

#include <algorithm>
#include <map>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/engine/game.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/session/labels.h"
#include "rollcall/view/page/handout.h"
#include "rollcall/view/page/markup.h"
#include "rollcall/view/svg/markup.h"

namespace rollcall {
namespace {

using AidRows = std::vector<std::vector<Toned>>;
using ValueList = std::vector<const RuleValue*>;

std::string sequence_of_play(const RuleSet& rules) {
  const Rulebook& book = rules.book();
  AidRows rows{{{"phase of a player turn", Tone::strong}, {"orders", Tone::strong}}};
  for (const PhaseId phase : rules.sequence()) {
    std::vector<std::string> orders;
    for (const Verb& verb : book.verbs) {
      if (verb.is_for_players_in(phase)) orders.push_back(book.game->vocabulary()[verb.word]);
    }
    rows.push_back({{fmt::format("{}. {}", rows.size(), book.phases[index(phase)].name)},
                    orders.empty() ? Toned{"none", Tone::faint} : Toned{joined(orders, ", ")}});
  }
  return page::table("sequence", rows);
}

Toned aid_cell(const RuleValue& value) {
  const std::string text = value.text == "true" ? "yes" : value.text == "false" ? "no" : value.text;
  return {text, value.standing == Standing::house ? Tone::warning : Tone::plain};
}

std::string titled_table(std::string_view title, const ValueList& values, const AidRows& rows) {
  std::set<Standing> standings;
  for (const RuleValue* value : values) standings.insert(value->standing);
  std::vector<std::string> names;
  for (const Standing standing : standings)
    names.push_back(std::string(name_of(standing)) + (standing == Standing::house ? " (in bold)" : ""));
  return fmt::format("<section tabindex='0'><h3>{} <small>{}</small></h3>{}</section>\n", svg::escaped(title),
                     joined(names, ", "), page::table("grid", rows));
}

AidRows result_table_rows(const RuleSet& rules, std::string_view path) {
  const ResultTable table = rules.table(path);
  AidRows rows{{{"die", Tone::strong}}};
  for (int row = table.first_row; row <= table.last_row(); ++row) rows.push_back({{std::to_string(row), Tone::strong}});
  for (const ResultTable::Column& column : table.columns) {
    rows.front().push_back({to_string(column.odds), Tone::strong});
    for (std::size_t row = 0; row < column.cells.size(); ++row)
      rows[row + 1].push_back(aid_cell(rules.values()[index(column.source) - 1 + row]));
  }
  return rows;
}

/// A row for each name below the path, and a column for each key.
AidRows named_rows(const RuleSet& rules, std::string_view path, const ValueList& values) {
  std::vector<std::pair<const Setting*, std::string_view>> keys;
  for (const RuleValue* value : values) {
    std::string_view key = std::string_view(value->path).substr(path.size() + 1);
    take_step(key);
    if (std::ranges::count(keys, key, [](const auto& known) { return known.second; }) == 0)
      keys.emplace_back(setting_for(rules.book(), value->path), key);
  }
  std::ranges::sort(keys);
  AidRows rows{{{"name", Tone::strong}}};
  for (const auto& [setting, key] : keys) {
    std::string heading(key.empty() ? "value" : key);
    std::ranges::replace_if(heading, [](char c) { return c == '_' || c == '.'; }, ' ');
    rows.front().push_back({std::move(heading), Tone::strong});
  }
  for (const std::string& name : rules.names_under(path)) {
    rows.push_back({{name, Tone::strong}});
    for (const auto& [setting, key] : keys) {
      const RuleValue* value = rules.find(path_below(path_below(path, name), key));
      rows.back().push_back(value != nullptr ? aid_cell(*value) : Toned{"default", Tone::faint});
    }
  }
  return rows;
}

/// The group in which a value's setting has names that a rule set may add to; empty for any other.
std::string_view named_group_of(const Rulebook& book, std::string_view path) {
  for (const Setting& setting : book.settings) {
    const std::size_t star = setting.path.find(".*");
    if (star != std::string_view::npos && path.starts_with(setting.path.substr(0, star + 1)))
      return path.substr(0, star);
  }
  return {};
}

/// Whether there are several names below the path, and they all have the same several keys.
bool is_a_grid(const RuleSet& rules, std::string_view path, const ValueList& values) {
  const AidRows rows = named_rows(rules, path, values);
  return rows.size() > 2 && rows.front().size() > 2 && (rows.size() - 1) * (rows.front().size() - 1) == values.size();
}

/// Those that no rule's sentence gives, as those of Lua do not.
std::string aid_values(const RuleSet& rules, const std::map<std::string_view, ValueList>& in_tables) {
  const Rulebook& book = rules.book();
  ValueList values;
  AidRows rows;
  for (const RuleValue& value : rules.values()) {
    const Setting& setting = *setting_for(book, value.path);
    const bool is_of_lua = setting.is_house()
                               ? value.path.starts_with(house_key)
                               : book.source && !setting.is_switch() && setting.type != Setting::Type::phases;
    if (!is_of_lua ||
        std::ranges::any_of(in_tables, [&](const auto& table) { return std::ranges::count(table.second, &value) > 0; }))
      continue;
    values.push_back(&value);
    rows.push_back({{value.path, Tone::strong}, aid_cell(value)});
  }
  return values.empty() ? "" : titled_table("values", values, rows);
}

std::string aid_tables(const RuleSet& rules) {
  std::map<std::string_view, ValueList> result_tables;
  std::map<std::string_view, ValueList> groups;
  std::map<std::string_view, ValueList> others;
  for (const RuleValue& value : rules.values()) {
    const Setting& setting = *setting_for(rules.book(), value.path);
    if (setting.type == Setting::Type::table) {
      result_tables[path_of_setting(setting, value.path)].push_back(&value);
    } else if (const std::string_view group = named_group_of(rules.book(), value.path);
               !group.empty() && !setting.is_house()) {
      groups[group].push_back(&value);
    } else if (std::string_view rest = value.path; rest.find('.') != std::string_view::npos && !setting.is_house()) {
      others[take_step(rest)].push_back(&value);
    }
  }
  std::erase_if(others, [&](const auto& group) { return !is_a_grid(rules, group.first, group.second); });
  groups.merge(others);
  std::string markup;
  for (const auto& [path, values] : result_tables) markup += titled_table(path, values, result_table_rows(rules, path));
  for (const auto& [path, values] : groups) markup += titled_table(path, values, named_rows(rules, path, values));
  groups.merge(result_tables);
  return markup + aid_values(rules, groups);
}

std::string aid_paragraph(std::string_view name, Standing standing, std::string_view sentence) {
  return fmt::format("<p{}><b>{}</b> {} <small>({})</small></p>\n", standing == Standing::house ? " class='own'" : "",
                     svg::escaped(name), svg::escaped(sentence), name_of(standing));
}

std::string aid_rules(const RuleSet& rules) {
  std::string markup;
  for (std::size_t number = 0; const Rule& rule : rules.book().catalogue) {
    const Standing standing = rules.standing(static_cast<RuleId>(number++));
    const std::string sentence = sentence_under(rules, rule);
    if (!rule.id.empty() && !sentence.starts_with(not_in_use)) markup += aid_paragraph(rule.id, standing, sentence);
  }
  return markup;
}

std::string aid_switches(const RuleSet& rules) {
  std::string markup;
  for (const Setting& setting : rules.book().settings) {
    const RuleValue* value = setting.is_switch() ? rules.find(setting.path) : nullptr;
    if (value == nullptr) continue;
    markup += aid_paragraph(fmt::format("{} = {}", value->path, value->text), value->standing,
                            std::ranges::find(setting.options, value->text, &Option::name)->meaning);
  }
  return markup;
}

std::string aid_section(std::string_view title, std::string_view class_name, std::string_view markup) {
  return markup.empty() ? "" : fmt::format("<h2>{}</h2>\n<div class='{}'>{}</div>\n", title, class_name, markup);
}

}  // namespace

std::string player_aid(const RuleSet& rules) {
  return page::handout(rules.book(), fmt::format("{}: player aid", rules.book().title),
                       fmt::format("Rules: {}{}.", rules.name(), changes_note(rules)),
                       aid_section("Sequence of play", "tables", sequence_of_play(rules)) +
                           aid_section("Tables", "tables", aid_tables(rules)) +
                           aid_section("Rules", "rules", aid_rules(rules)) +
                           aid_section("Options and readings in force", "rules", aid_switches(rules)));
}

}  // namespace rollcall
