#include "rollcall/study/compare/rule_changes.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/rule_paths.h"

namespace rollcall {
namespace {

/// Whether a table stands or falls with its die and its added results, so that they cannot be changed apart.
bool is_bound(const RuleSet& first, const RuleSet& second, std::string_view path) {
  const ResultTable a = first.table(path);
  const ResultTable b = second.table(path);
  return a.first_row != 1 || b.first_row != 1 || a.results != b.results;
}

/// The table whose die this value is, or one of whose results it belongs to; else null.
const Setting* table_served_by(const Rulebook& book, std::string_view path) {
  const auto table = std::ranges::find_if(book.settings, [&](const Setting& setting) {
    return setting.die == path ||
           (!setting.more_results.empty() && path.starts_with(std::string(setting.more_results) + '.'));
  });
  return table != book.settings.end() ? &*table : nullptr;
}

/// Whether the columns of one table can stand beside those of the other.
bool tables_mix(const RuleSet& first, const RuleSet& second, std::string_view path) {
  const ResultTable a = first.table(path);
  const ResultTable b = second.table(path);
  const auto odds = &ResultTable::Column::odds;
  return !is_bound(first, second, path) && a.columns.front().cells.size() == b.columns.front().cells.size() &&
         std::ranges::find_first_of(a.columns, b.columns, {}, odds, odds) != a.columns.end();
}

/// The shortest start of a path below which a rule set has nothing: the column or type that it lacks.
std::string missing_branch(const RuleSet& rules, const std::string& path) {
  for (std::size_t dot = path.find('.'); dot != std::string::npos; dot = path.find('.', dot + 1)) {
    if (rules.names_under(path.substr(0, dot)).empty()) return path.substr(0, dot);
  }
  return path;
}

}  // namespace

std::vector<RuleChange> changes_between(const RuleSet& first, const RuleSet& second, TableDetail grain) {
  const Rulebook& book = first.book();
  std::vector<RuleChange> changes;
  std::map<const Setting*, bool> whole_tables;
  for (RuleDifference& difference : differences(first, second)) {
    const Setting* setting = setting_for(book, difference.path);
    std::string path(path_of_setting(*setting, difference.path));
    const auto [whole, is_new] = whole_tables.try_emplace(setting, false);
    if (is_new && setting->type == Setting::Type::table)
      whole->second = grain == TableDetail::tables || !tables_mix(first, second, path);
    if (!whole->second) {
      path = difference.first && difference.second ? difference.path
                                                   : missing_branch(difference.first ? second : first, difference.path);
    }
    if (setting->is_house()) path = is_modifier_path(difference.path) ? path_above(difference.path) : difference.path;
    const Setting* table = table_served_by(book, difference.path);
    if (table != nullptr && is_bound(first, second, table->path)) path = table->path;
    const auto known = std::ranges::find(changes.rbegin(), changes.rend(), path, &RuleChange::path);
    RuleChange& change = known != changes.rend() ? *known : changes.emplace_back(RuleChange{std::move(path), {}});
    change.values.push_back(std::move(difference));
  }
  std::ranges::stable_sort(changes, {}, [&](const RuleChange& change) {
    const Setting* setting = setting_for(book, change.values.front().path);
    return setting->is_switch() ? setting - book.settings.data() : std::ssize(book.settings);
  });
  return changes;
}

SharedRules with_changes(const RuleSet& rules, const RuleSet& donor, std::span<const RuleChange> changes) {
  std::set<std::string_view> paths;
  for (const RuleChange& change : changes) {
    for (const RuleDifference& value : change.values) paths.insert(value.path);
  }
  std::vector<RuleValue> kept;
  std::vector<RuleValue> given;
  std::ranges::copy_if(rules.values(), std::back_inserter(kept),
                       [&](const RuleValue& value) { return !paths.contains(value.path); });
  std::ranges::copy_if(donor.values(), std::back_inserter(given),
                       [&](const RuleValue& value) { return paths.contains(value.path); });
  std::vector<RuleValue> values;
  std::ranges::merge(kept, given, std::back_inserter(values), naturally_before, &RuleValue::path, &RuleValue::path);
  return std::make_shared<const RuleSet>(rules.book(), rules.name(), rules.edition(), std::move(values));
}

Standing standing_of(const RuleChange& change, const RuleSet& rules) {
  Standing standing = Standing::published;
  for (const RuleDifference& difference : change.values) {
    if (const RuleValue* value = rules.find(difference.path)) standing = weakest(standing, value->standing);
  }
  return standing;
}

std::string to_string(const RuleChange& change) {
  const RuleDifference& value = change.values.front();
  if (change.values.size() == 1 && value.first && value.second)
    return fmt::format("{}: {} → {}", value.path, *value.first, *value.second);
  if (std::ranges::none_of(change.values, [](const RuleDifference& each) { return each.first.has_value(); }))
    return change.path + ": added";
  if (std::ranges::none_of(change.values, [](const RuleDifference& each) { return each.second.has_value(); }))
    return change.path + ": removed";
  const auto is_cell = [&](const RuleDifference& each) {
    return !is_modifier_path(change.path) && each.path.starts_with(change.path);
  };
  return fmt::format("{}: {} {}", change.path,
                     counted(change.values.size(), std::ranges::all_of(change.values, is_cell) ? "cell" : "value"),
                     change.values.size() == 1 ? "differs" : "differ");
}

}  // namespace rollcall
