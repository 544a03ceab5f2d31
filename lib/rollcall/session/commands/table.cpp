#include "rollcall/session/commands/table.h"

#include <algorithm>
#include <atomic>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/session/labels.h"
#include "rollcall/session/open_rules.h"

namespace rollcall {
namespace {

void add_trends(std::span<const std::string> named, Trend::Way way, TableResult& result) {
  std::vector<std::string_view> keys;
  for (const Varying& varying : result.keys) keys.emplace_back(varying.key);
  for (const std::string& key : named) {
    const std::optional<std::size_t> place = place_of_word(key, keys);
    const Origin origin = Origin::in(fmt::format("--{}", name_of(way)));
    if (!place) throw InputError(origin, fmt::format("{} is not varied{}", in_quotes(key), suggestion(key, keys)));
    if (result.keys[*place].values.size() < 2)
      throw InputError(origin, fmt::format("{} has only one value, so there is nothing to compare", key));
    result.trends.push_back({*place, way});
  }
}

}  // namespace

bool TableResult::has_breaches() const {
  return std::ranges::any_of(answers, [](const UnderRules& under) {
    return !std::ranges::all_of(under.breaches, &std::vector<TrendBreach>::empty);
  });
}

TableResult answer(Host& host, const TableRequest& request) {
  const Scenario scenario = open_scenario(host, request.source);
  const RuleSet& rules = scenario.setup->rule_set();
  if (scenario.script.has_thrown_dice()) host.note("The scenario's thrown dice are left out.");
  if (scenario.script.lines.empty()) host.note("The scenario has no orders, so nothing is rolled for.");
  std::vector<Variations> tables{{scenario, request.varied, host.files()}};
  std::array<std::string, 2> names{short_name_of(rules)};
  if (const SharedRules second = open_second_rules(host, rules, request.against)) {
    tables.emplace_back(read_scenario(scenario.tree, second), tables.front().keys(), host.files());
    names = names_of_rules(rules, *second, {"first", "second"});
    for (const RuleDifference& difference : differences(rules, *second)) {
      if (std::ranges::any_of(request.varied,
                              [&](const Varying& varying) { return is_within_key(difference.path, varying.key); }))
        host.warn(fmt::format("The two rule sets differ in {}, but it is varied, and so is the same in both tables.",
                              difference.path));
    }
  }
  TableResult result{std::string(rules.book().title), outcome_named(request.of, *scenario.setup),
                     tables.front().keys()};
  add_trends(request.rises, Trend::Way::rises, result);
  add_trends(request.falls, Trend::Way::falls, result);

  const LongWork work(host);
  std::atomic<std::size_t> done = 0;
  const auto progress = [&] {
    work.show([&, so_far = ++done] {
      return fmt::format("{} of {}", with_commas(so_far), counted(tables.size() * tables.front().size(), "cell"));
    });
  };
  for (const Variations& table : tables) {
    TableResult::UnderRules under{names.at(result.answers.size()),
                                  odds_cells(table, result.outcome, {request.jobs}, progress)};
    for (const Trend trend : result.trends) under.breaches.push_back(breaches_of(trend, result.keys, under.cells));
    result.answers.push_back(std::move(under));
  }
  return result;
}

}  // namespace rollcall
