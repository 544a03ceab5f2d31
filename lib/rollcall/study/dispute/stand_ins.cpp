#include "rollcall/study/dispute/stand_ins.h"

#include <algorithm>

#include "rollcall/engine/rule_files.h"
#include "rollcall/study/compare/neighbouring_values.h"

namespace rollcall {
namespace {

RuleId rule_named(const Rulebook& book, std::string_view id) {
  return static_cast<RuleId>(std::ranges::find(book.catalogue, id, &Rule::id) - book.catalogue.begin());
}

/// A modified roll may land on any row, so its ruling cites just the head of the column.
bool column_is_cited(const RuleSet& rules, std::string_view cell, const Citations& cited) {
  const std::string_view column = cell.substr(0, cell.rfind('.') + 1);
  return std::ranges::any_of(cited.values, [&](ValueId value) {
    return value != ValueId{} && rules.values()[index(value) - 1].path.starts_with(column);
  });
}

/// A rule that only ever forbids is cited by no legal order, and yet allowed it.
bool may_have_mattered(const RuleSet& rules, const Setting& setting, ValueId value, const Citations& cited) {
  if (cited.values.contains(value)) return true;
  if (setting.type == Setting::Type::table) return column_is_cited(rules, rules.values()[index(value) - 1].path, cited);
  const RuleId rule = rule_named(rules.book(), setting.rule);
  const Reach reach = rules.book().catalogue[index(rule)].reach;
  return cited.rules.contains(rule) || reach == Reach::refusal || reach == Reach::outside;
}

}  // namespace

void Citations::add(const Event& event) {
  if (const auto* ruling = event.get<Ruling>()) {
    rules.insert(ruling->rule);
    for (const Item& item : ruling->items) {
      rules.insert(item.rule);
      values.insert(item.source);
    }
  } else if (const auto* roll = event.get<Roll>(); roll != nullptr && roll->asked.die.table != ValueId{}) {
    for (std::size_t face = 0; face < roll->asked.die.sides; ++face)
      values.insert(static_cast<ValueId>(index(roll->asked.die.table) + face));
  }
}

void Citations::add(const Refusal& refusal, const Rulebook& book) {
  if (const RuleId rule = rule_named(book, refusal.rule); index(rule) < book.catalogue.size()) rules.insert(rule);
}

StandIns try_stand_ins(const RuleSet& rules, const Citations& cited,
                       const std::function<std::string(SharedRules)>& effect) {
  const Rulebook& book = rules.book();
  const auto effect_of = [&](std::string assignment) -> std::optional<std::string> {
    try {
      return effect(with_assignments(rules, std::vector{std::move(assignment)}));
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  StandIns found{.are_ours = !book.source};
  std::set<RuleId> varied;
  for (std::size_t number = 1; const RuleValue& value : rules.values()) {
    const Setting& setting = *setting_for(book, value.path);
    const auto id = static_cast<ValueId>(number++);
    if (value.standing != Standing::stand_in || !may_have_mattered(rules, setting, id, cited)) continue;
    bool tried = false;
    for (const std::string& other : values_beside(setting, value.text)) {
      const auto difference = other != value.text ? effect_of(value.path + "=" + other) : std::nullopt;
      tried |= difference.has_value();
      if (difference && !difference->empty())
        found.turning.push_back({value.path, value.text, other, *difference, setting.type == Setting::Type::table});
    }
    if (!tried) continue;
    ++found.tried;
    varied.insert(rule_named(book, setting.rule));
  }
  for (const RuleId rule : cited.rules) {
    if (rules.standing(rule) == Standing::stand_in && !varied.contains(rule))
      found.without_values.emplace_back(book.catalogue[index(rule)].id);
  }
  std::ranges::sort(found.without_values);
  return found;
}

}  // namespace rollcall
