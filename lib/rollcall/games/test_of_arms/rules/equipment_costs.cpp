#include "rollcall/games/test_of_arms/rules/equipment_costs.h"

#include <optional>
#include <set>
#include <string>
#include <tuple>

namespace rollcall::test_of_arms {
namespace {

// Rule dyo.date: In a scenario with a year, a sight is allowed only after the year in which it came in.
bool sight_is_allowed(const Rules& rules, Sight sight, std::optional<int> year) {
  return sight == Sight::none || !year || *year > *rules.sight_after[sight];
}

// Rule dyo.cost: Each platoon pays asset points once for each kind of sight and for chemical suits, and a battery for
// each salvo that it lists. It may plot no others, and a cancelled salvo is spent; one that lists none has no limit. A
// side may not exceed its budget.
Number cost_of_salvo(const Rules& rules, Munition munition) {
  switch (munition) {
    case Munition::he:
    case Munition::illum: return rules.cost.he;
    case Munition::smoke: return rules.smoke == SmokeSize::fixed ? rules.cost.fixed_smoke : rules.cost.smoke;
    default: return rules.cost.other;
  }
}

// A platoon pays once for each thing. A unit in none is a platoon of its own.
void charge_for_equipment(const Battle& battle, const RuleSet& set, std::vector<Charge>& bill) {
  std::set<std::tuple<Side, std::string, std::string>> paid;
  for (const UnitCard& card : battle.units) {
    const auto charge = [&](const std::string& thing, Number cost) {
      if (!card.platoon.empty() && !paid.emplace(card.side, card.platoon, thing).second) return;
      const std::string buyer = card.platoon.empty() ? card.name : "platoon " + card.platoon;
      bill.push_back({card.side, fmt::format("{} for {}", thing, buyer), 1, cost, set.standing(cost.source)});
    };
    if (card.sight != Sight::none) {
      charge(fmt::format("{} sights", name_of(card.sight)), battle.rules.cost.sight[card.sight]);
    }
    if (card.chem_suits) charge("chemical suits", battle.rules.cost.chem_suits);
  }
}

void charge_for_salvoes(const Battle& battle, const RuleSet& set, std::vector<Charge>& bill) {
  for (const BatteryCard& card : battle.batteries) {
    for (const Munition munition : shells) {
      const int bought = card.salvoes ? (*card.salvoes)[munition] : 0;
      if (bought == 0) continue;
      const Number cost = cost_of_salvo(battle.rules, munition);
      bill.push_back({card.side, fmt::format("{} salvoes for {}", name_of(munition), card.name), bought, cost,
                      set.standing(cost.source)});
    }
  }
}

}  // namespace

std::vector<Charge> bill_for(const Battle& battle, const RuleSet& set) {
  std::vector<Charge> bill;
  charge_for_equipment(battle, set, bill);
  charge_for_salvoes(battle, set, bill);
  return bill;
}

Verdict judge_date(const Battle& battle, const UnitCard& card, const Refuse& refuse) {
  if (sight_is_allowed(battle.rules, card.sight, battle.year)) return std::nullopt;
  return refuse("dyo.date"_rule, "{} has {} sights, which need a year after {}, and this is {}", card.name,
                name_of(card.sight), *battle.rules.sight_after[card.sight], *battle.year);
}

Verdict judge_budget(const Battle& battle, const RuleSet& set, Side side, const Refuse& refuse) {
  if (!battle.budget[side]) return std::nullopt;
  std::int64_t total = 0;
  for (const Charge& charge : bill_for(battle, set)) {
    if (charge.side == side) total += std::int64_t{charge.count} * charge.each;
  }
  if (total <= *battle.budget[side]) return std::nullopt;
  return refuse("dyo.cost"_rule, "{}'s assets cost {}, and its budget is {}", battle.sides[side], total,
                *battle.budget[side]);
}

}  // namespace rollcall::test_of_arms
