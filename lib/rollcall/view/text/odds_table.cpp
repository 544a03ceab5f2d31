#include "rollcall/view/text/odds_table.h"

#include <algorithm>
#include <cmath>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/view/text/odds.h"

namespace rollcall {
namespace {

OddsGrid::Entry grid_entry(const OddsCell& cell) {
  if (cell.refusal) return {"-", fmt::format("refused: {} [{}]", cell.refusal->reason, cell.refusal->rule), 0, true};
  const Chance& chance = cell.chance;
  std::string text = fmt::format("{:.1f}", 100 * chance.value);
  if (text == "0.0") text = chance.impossible() ? "0" : "<0.1";
  if (text == "100.0") text = chance.certain() ? "100" : ">99.9";
  return {std::move(text), chance.fraction, chance.value};
}

OddsGrid::Entry grid_entry(const OddsCell& first, const OddsCell& second) {
  if (first.refusal && second.refusal) return grid_entry(first);
  const auto [fraction, value, sign] = difference_between(first.chance, second.chance);
  return {sign == 0 ? "0" : fmt::format("{:+.1f}", 100 * value), fraction, value};
}

void print_panel(const OddsGrid& grid, const OddsGrid::Panel& panel, Printer& out) {
  std::size_t width = 0;
  for (const OddsGrid::Entry& entry : panel.entries) width = std::max(width, entry.text.size());
  const auto to_the_right = [&](const std::string& text, std::size_t column) {
    return std::string(std::max(width, display_width(grid.columns[column])) - display_width(text), ' ') + text;
  };
  std::vector<std::vector<Toned>> rows(1);
  for (const std::string& key : grid.row_keys) rows.front().push_back({key, Tone::strong});
  for (std::size_t column = 0; column < grid.columns.size(); ++column)
    rows.front().push_back({to_the_right(grid.columns[column], column), Tone::strong});
  for (auto entry = panel.entries.begin(); const std::vector<std::string>& values : grid.rows) {
    std::vector<Toned>& row = rows.emplace_back();
    for (const std::string& value : values) row.push_back({value});
    for (std::size_t column = 0; column < grid.columns.size(); ++column, ++entry)
      row.push_back(
          {to_the_right(entry->text, column), entry->is_refused || entry->text == "0" ? Tone::faint : Tone::plain});
    if (grid.column_key.empty()) row.push_back({std::prev(entry)->exact, Tone::faint});
  }
  out.line();
  out.line(Tone::strong, "{}{}", panel.title, grid.column_key.empty() ? "" : fmt::format(", by {}", grid.column_key));
  out.table(rows);
}

void print_refusals(const TableResult& result, Printer& out) {
  std::set<std::string> rules;
  for (const TableResult::UnderRules& under : result.answers) {
    for (const OddsCell& cell : under.cells) {
      if (!cell.refusal || !rules.emplace(cell.refusal->rule).second) continue;
      if (rules.size() == 1) out.line("\nA dash counts as no chance: the rules refuse those orders. For example:");
      out.paragraph(fmt::format("{} [{}]", cell.refusal->reason, cell.refusal->rule), 2, Tone::faint);
    }
  }
}

std::string cell_in_words(const OddsCell& cell) {
  return cell.refusal ? fmt::format("refused [{}]", cell.refusal->rule) : readable(cell.chance);
}

void print_trend(const TableResult& result, const TableResult::UnderRules& under, std::size_t number, Printer& out) {
  constexpr std::size_t most_shown = 5;
  const Trend trend = result.trends[number];
  const std::span<const TrendBreach> breaches = under.breaches[number];
  const Varying& along = result.keys[trend.key];
  const std::string_view wrong_way = trend.way == Trend::Way::rises ? "falls" : "rises";
  const std::string steps = counted(under.cells.size() / along.values.size() * (along.values.size() - 1), "step");
  if (breaches.empty())
    return out.paragraph(fmt::format("Under {}, the chance never {} along {}, in this table's {}.", under.name,
                                     wrong_way, along.key, steps),
                         0, Tone::good);
  out.paragraph(fmt::format("Under {}, the chance {} along {} in {} of {}:", under.name, wrong_way, along.key,
                            with_commas(breaches.size()), steps),
                0, Tone::bad);
  for (const auto [from, to] : breaches.first(std::min(breaches.size(), most_shown))) {
    out.paragraph(fmt::format("{}: {}; but with {}: {}", combination_in_words(result.keys, from),
                              cell_in_words(under.cells[from]), value_in(result.keys, trend.key, to),
                              cell_in_words(under.cells[to])),
                  2);
  }
  if (breaches.size() > most_shown)
    out.line("  and {} more{}", with_commas(breaches.size() - most_shown),
             out.is_command_line() ? ", which --json lists" : "");
}

}  // namespace

OddsGrid::OddsGrid(const TableResult& result)
    : title(fmt::format("{}: the chance that {} is {}", result.game, result.outcome.unit, result.outcome.status)) {
  const bool has_columns = result.keys.size() > 1;
  const std::span<const Varying> down = std::span(result.keys).first(result.keys.size() - (has_columns ? 1 : 0));
  std::ranges::transform(down, std::back_inserter(row_keys), &Varying::key);
  column_key = has_columns ? result.keys.back().key : "";
  columns = has_columns ? result.keys.back().values : std::vector<std::string>{"%"};
  const std::vector<OddsCell>& first = result.answers.front().cells;
  for (std::size_t row = 0; row < first.size() / columns.size(); ++row) {
    std::vector<std::string>& values = rows.emplace_back();
    for (std::size_t key = 0; key < down.size(); ++key)
      values.push_back(row % stride_of(down, key) == 0 ? value_in(down, key, row) : "");
  }
  for (const TableResult::UnderRules& under : result.answers) {
    Panel& panel = panels.emplace_back(Panel{under.name});
    for (const OddsCell& cell : under.cells) panel.entries.push_back(grid_entry(cell));
  }
  if (result.answers.size() == 1) return;
  Panel& difference =
      panels.emplace_back(Panel{fmt::format("{} less {}", result.answers[1].name, result.answers[0].name), true});
  for (std::size_t number = 0; number < first.size(); ++number)
    difference.entries.push_back(grid_entry(first[number], result.answers[1].cells[number]));
}

void print_table(const TableResult& result, Printer& out) {
  const OddsGrid grid(result);
  out.paragraph(grid.title, 0, Tone::strong);
  out.paragraph("Per cent, rounded from exact fractions. They depend on any stand-ins in the rules.");
  for (const OddsGrid::Panel& panel : grid.panels) print_panel(grid, panel, out);
  print_refusals(result, out);
  if (!result.trends.empty()) out.line();
  print_trends(result, out);
}

void print_trends(const TableResult& result, Printer& out) {
  for (std::size_t number = 0; number < result.trends.size(); ++number) {
    for (const TableResult::UnderRules& under : result.answers) print_trend(result, under, number, out);
  }
}

}  // namespace rollcall
