#include "rollcall/study/compare/neighbouring_values.h"

#include <algorithm>

#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/scalar.h"

namespace rollcall {
namespace {

using Values = std::vector<std::string>;

/// The next odds down and up, on the ladder 1-3, 1-2, 1-1, 2-1.
Values ratios_beside(Ratio odds) {
  const Ratio worse = odds.over > 1 ? Ratio(odds.over - 1, odds.under) : Ratio(1, odds.under + 1);
  const Ratio better = odds.under > 1 ? Ratio(odds.over, odds.under - 1) : Ratio(odds.over + 1, 1);
  return {to_string(worse), to_string(better)};
}

Values options_beside(const Setting& setting, std::string_view now) {
  const auto own = std::ranges::find(setting.options, now, &Option::name);
  Values others;
  for (auto option = setting.options.begin(); option != setting.options.end(); ++option) {
    // A table's results are in order, from the mildest.
    if (option != own && (setting.type != Setting::Type::table || std::abs(option - own) == 1))
      others.emplace_back(option->name);
  }
  return others;
}

/// Each column takes the results of the one so far to its right; that at the end keeps its own.
Neighbour table_moved(const RuleSet& rules, std::string_view path, int columns) {
  const ResultTable table = rules.table(path);
  Neighbour moved{std::string(path), fmt::format("{} one column {}", path, columns < 0 ? "milder" : "harsher")};
  const int last = static_cast<int>(table.columns.size()) - 1;
  for (int column = 0; column <= last; ++column) {
    const ValueId first_cell = table.columns[static_cast<std::size_t>(column)].source;
    const std::string_view heading = path_above(rules.values()[index(first_cell) - 1].path);
    const ResultTable::Column& taken = table.columns[static_cast<std::size_t>(std::clamp(column + columns, 0, last))];
    for (int row = table.first_row; const std::size_t cell : taken.cells)
      moved.assignments.push_back(fmt::format("{}.{}={}", heading, row++, table.results[cell]));
  }
  return moved;
}

}  // namespace

Values values_beside(const Setting& setting, const std::string& now) {
  using enum Setting::Type;
  if (now == "none" && setting.may_be_none) return {setting.type == ratio ? "1-1" : "1"};
  switch (setting.type) {
    case number: return {std::to_string(*parse_integer(now) - 1), std::to_string(*parse_integer(now) + 1)};
    case halves:
    case length: {
      const auto moved = [&](int inches) {
        return to_string(Length{std::max(0, parse_length(now)->hundredths + Length::inches(inches).hundredths)});
      };
      return {moved(-1), moved(1)};
    }
    case flag: return {now == "true" ? "false" : "true"};
    case ratio: return ratios_beside(*parse_ratio(now));
    // What kind of thing a named type is has no neighbour.
    case choice: return setting.path.find('*') == std::string_view::npos ? options_beside(setting, now) : Values();
    case table: return options_beside(setting, now);
    case revision:
    case reading:
    case text:
    case sentence:
    case multiplier:
    case script:
    case Setting::Type::names:
    case phases: break;
  }
  return {};
}

std::vector<Neighbour> neighbours_of_stand_ins(const RuleSet& rules) {
  std::vector<Neighbour> found;
  for (const RuleValue& value : rules.values()) {
    if (value.standing != Standing::stand_in) continue;
    const Setting& setting = *setting_for(rules.book(), value.path);
    if (setting.type == Setting::Type::table) {
      const std::string_view table = path_of_setting(setting, value.path);
      if (!found.empty() && found.back().path == table) continue;
      for (const int columns : {-1, 1}) found.push_back(table_moved(rules, table, columns));
      continue;
    }
    for (const std::string& other : values_beside(setting, value.text)) {
      if (other != value.text) found.push_back({value.path, value.path + " = " + other, {value.path + '=' + other}});
    }
  }
  return found;
}

}  // namespace rollcall
