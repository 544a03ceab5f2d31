#include "rollcall/study/search/reach.h"

#include <algorithm>

namespace rollcall {
namespace {

/// A switch names only the chief of the rules that it governs, so others may be off and yet pass for in force.
bool is_in_force(const RuleSet& rules, const Rule& rule) {
  return std::ranges::none_of(rules.book().settings, [&](const Setting& setting) {
    return setting.type == Setting::Type::revision && setting.rule == rule.id &&
           rules.find(setting.path)->text != setting.options.front().name;
  });
}

}  // namespace

const Rule& rule_of(const Coverage& coverage, RuleId rule) { return coverage.rule_set().book().catalogue[index(rule)]; }

std::vector<RuleId> rules_in_play(const Coverage& coverage) {
  std::vector<RuleId> rules;
  for (std::size_t number = 0; number < coverage.rule_set().book().catalogue.size(); ++number) {
    const auto rule = static_cast<RuleId>(number);
    const Reach reach = rule_of(coverage, rule).reach;
    if (reach == Reach::ruling || reach == Reach::refusal || coverage.times_reached(rule) > 0) rules.push_back(rule);
  }
  return rules;
}

Unreached::Unreached(const Coverage& coverage, const RandomGames& series) {
  for (const RuleId rule : coverage.rules_not_reached()) {
    (series.varies_rules() || is_in_force(coverage.rule_set(), rule_of(coverage, rule)) ? in_force : switched_off)
        .emplace_back(rule_of(coverage, rule).id);
  }
}

std::vector<ValueUse> value_uses(const Coverage& coverage) {
  std::vector<ValueUse> uses;
  const RuleSet& rules = coverage.rule_set();
  for (std::size_t number = 0; number < rules.values().size(); ++number) {
    const RuleValue& value = rules.values()[number];
    const Setting* setting = setting_for(rules.book(), value.path);
    if (setting == nullptr || setting->is_switch() || setting->is_house() || setting->type == Setting::Type::phases)
      continue;
    const std::uint64_t count = coverage.values()[number];
    if (count > 0 || (value.text != "none" && value.text != "false"))
      uses.push_back({value.path, count, setting->type == Setting::Type::table});
  }
  return uses;
}

}  // namespace rollcall
