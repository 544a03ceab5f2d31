#include <fmt/format.h>

#include <array>

#include "rollcall/core/limits.h"
#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

/// A factor that does nothing without another.
struct UnusedFactor {
  bool (*applies)(const Factors& unit);
  std::string_view remark;
};

constexpr std::array unused_factors{
    UnusedFactor{[](const Factors& unit) { return unit.kind == UnitKind::afv && unit.built > 0 && !unit.enclosed; },
                 "has a year `built`, but gas attacks it as an open AFV; if it is not open, add enclosed = true"},
    UnusedFactor{[](const Factors& unit) { return unit.kind != UnitKind::afv && (unit.built > 0 || unit.enclosed); },
                 "is not an AFV, so `enclosed` and `built` do not protect it from gas"},
    UnusedFactor{[](const Factors& unit) { return unit.is_vehicle() && unit.chem_suits; },
                 "is a vehicle, so `chem_suits` do not protect it from gas"},
    UnusedFactor{[](const Factors& unit) { return !unit.is_vehicle() && unit.carries > 1; },
                 "is not a vehicle, so it carries nobody"},
    UnusedFactor{[](const Factors& unit) { return unit.attack > 0 && unit.range == 0; },
                 "has an `attack` but no `range`, so it cannot fire at another hex"},
    UnusedFactor{[](const Factors& unit) { return unit.attack_soft > 0 && unit.range_soft.value_or(unit.range) == 0; },
                 "has an `attack_soft` but no range for it, so it cannot use it on another hex"},
    UnusedFactor{[](const Factors& unit) { return unit.mortar && unit.range == 0; },
                 "is a mortar with no `range`, so it reaches no other hex"},
};

}  // namespace

void remark_on_battle(const Entry& scenario, const Battle& battle, Remarks& remarks) {
  // It is easy to set the die and forget the table, or to lose a row at either end.
  const Die die = die_of_table(battle.rules);
  const ResultTable& table = battle.rules.fire.table;
  if (die.lowest() < table.first_row || die.highest() > table.last_row()) {
    remarks.push_back(
        {(scenario["set"] ? scenario["set"] : scenario["rules"]).origin(),
         fmt::format(
             "fire.die rolls {} to {}, but fire.table has only rows {} to {}; other rolls are read on the nearest row",
             die.lowest(), die.highest(), table.first_row, table.last_row())});
  }
  const std::vector<Entry> units = scenario["unit"].items(limits::pieces);
  for (const auto& [applies, remark] : unused_factors) {
    // Units of one type would each bring the same remark.
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < units.size(); ++row) {
      if (applies(battle.units[row])) rows.push_back(row);
    }
    if (rows.empty()) continue;
    const std::string others = rows.size() > 1 ? fmt::format(" (and {} more)", rows.size() - 1) : "";
    remarks.push_back({units[rows[0]].origin(), fmt::format("{}{} {}", battle.units[rows[0]].name, others, remark)});
  }
  const std::vector<Entry> batteries = scenario["battery"].items(limits::pieces);
  for (std::size_t row = 0; row < batteries.size(); ++row) {
    const BatteryCard& card = battle.batteries[row];
    if (card.salvoes || !battle.budget[card.side]) continue;
    remarks.push_back({batteries[row].origin(),
                       fmt::format("{} lists no `salvoes`, so it has no limit and costs nothing of {}'s budget of {}; "
                                   "list what it buys, such as salvoes = {{ he = 4 }}",
                                   card.name, battle.sides[card.side], *battle.budget[card.side])});
  }
}

}  // namespace rollcall::test_of_arms
