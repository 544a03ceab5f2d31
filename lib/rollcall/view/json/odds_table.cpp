#include "rollcall/view/json/odds_table.h"

#include "rollcall/core/text.h"
#include "rollcall/view/json/combination.h"
#include "rollcall/view/json/csv_text.h"

namespace rollcall {
namespace {

Node under_rules_table(const TableResult& result, const TableResult::UnderRules& under) {
  Node data = Node::Table{{"rules", under.name}, {"cells", Node::list()}, {"breaches", Node::list()}};
  for (std::size_t number = 0; const auto& [chance, refusal] : under.cells) {
    Node& cell =
        data["cells"].push(Node::Table{{"at", combination_data(result.keys, number++)}, {"chance", chance.fraction}});
    if (refusal) cell["refused"] = refusal->rule;
  }
  for (const std::vector<TrendBreach>& of_a_trend : under.breaches) {
    for (const auto [from, to] : of_a_trend)
      data["breaches"].push(Node::List{combination_data(result.keys, from), combination_data(result.keys, to)});
  }
  return data;
}

/// A number stays one. A hex such as `0505` and odds such as `1-2` would lose a nought, or become a date.
std::string csv_value(const std::string& value) {
  const std::optional<Length> number = parse_length(value);
  if (number && to_string(*number) == value) return value;
  return csv_text(!value.empty() && is_ascii_digit(value.front()) ? '\'' + value : value);
}

std::string csv_chance(const OddsCell& cell) {
  const std::vector<std::string_view> terms = split(cell.chance.fraction, '/');
  return fmt::format("{:.10g},{},{},{}", cell.chance.value, terms[0], terms[1],
                     cell.refusal ? csv_text(cell.refusal->rule) : "");
}

}  // namespace

Node table_data(const TableResult& result) {
  Node data = under_rules_table(result, result.answers.front());
  data["of"] = Node::Table{{"unit", result.outcome.unit}, {"status", result.outcome.status}};
  if (result.answers.size() == 1) return data;
  Node against = under_rules_table(result, result.answers[1]);
  for (std::size_t number = 0; Node & cell : *against["cells"].get<Node::List>()) {
    cell["difference"] =
        difference_between(result.answers[0].cells[number].chance, result.answers[1].cells[number].chance).fraction;
    ++number;
  }
  data["against"] = std::move(against);
  return data;
}

std::string table_csv(const TableResult& result) {
  const bool is_pair = result.answers.size() == 2;
  std::vector<std::string> row;
  for (const Varying& varying : result.keys) row.push_back(csv_text(varying.key));
  for (const TableResult::UnderRules& under : result.answers) {
    for (const std::string_view heading : names("chance", "numerator", "denominator", "refused"))
      row.push_back(csv_text(fmt::format("{}{}", is_pair ? under.name + ' ' : "", heading)));
  }
  if (is_pair) row.emplace_back("difference");
  std::string text = joined(row, ",") + '\n';
  for (std::size_t number = 0; number < result.answers.front().cells.size(); ++number) {
    row.clear();
    for (std::size_t key = 0; key < result.keys.size(); ++key)
      row.push_back(csv_value(value_in(result.keys, key, number)));
    for (const TableResult::UnderRules& under : result.answers) row.push_back(csv_chance(under.cells[number]));
    if (is_pair)
      row.push_back(fmt::format(
          "{:.10g}",
          difference_between(result.answers[0].cells[number].chance, result.answers[1].cells[number].chance).value));
    text += joined(row, ",") + '\n';
  }
  return text;
}

}  // namespace rollcall
