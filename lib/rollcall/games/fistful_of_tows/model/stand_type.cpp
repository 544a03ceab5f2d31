#include "rollcall/games/fistful_of_tows/model/stand_type.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall::fistful_of_tows {
namespace {

/// One row of a table in the rule set, whose values may be none or left out.
class Row {
 public:
  Row(const RuleSet& values, std::string_view table, std::string_view name)
      : values_(values), prefix_(fmt::format("{}.{}.", table, name)) {}

  std::string path(std::string_view key) const { return std::string(prefix_).append(key); }
  Cited<std::optional<int>> number(std::string_view key) const {
    const std::string at = path(key);
    return values_.find(at) != nullptr ? values_.number_or_none(at) : Cited<std::optional<int>>();
  }
  Cited<std::optional<Length>> length(std::string_view key) const {
    const std::string at = path(key);
    return values_.find(at) != nullptr ? values_.length_or_none(at) : Cited<std::optional<Length>>();
  }
  Gun gun() const { return {length("close"), length("medium"), length("long"), number("penetration"), number("rate")}; }
  Cited<WeaponIds> weapons() const {
    const auto [listed, source] = values_.names_listed(path("weapons"), "weapons");
    Cited<WeaponIds> carried{.source = source};
    std::ranges::transform(listed, std::back_inserter(carried.value), name_for);
    return carried;
  }

 private:
  const RuleSet& values_;
  std::string prefix_;
};

StandType read_stand_type(const RuleSet& values, std::string_view type) {
  const Row row(values, "stands", type);
  StandType stand{row.gun()};
  stand.kind = values.choice<StandKind>(row.path("kind"));
  stand.front = row.number("front");
  stand.flank = row.number("flank");
  stand.front_heat = row.number("front_heat");
  stand.flank_heat = row.number("flank_heat");
  stand.carries = values.number(row.path("carries"));
  stand.move = row.length("move");
  stand.weapons = row.weapons();
  return stand;
}

}  // namespace

std::vector<NamedType> read_stand_table(const RuleSet& values) {
  std::vector<NamedType> table;
  for (const std::string& name : values.names_under("stands")) table.push_back({name, read_stand_type(values, name)});
  return table;
}

std::vector<Weapon> read_weapons(const RuleSet& values) {
  std::vector<Weapon> weapons;
  for (const std::string& name : values.names_under("weapons")) {
    const Row row(values, "weapons", name);
    Weapon weapon{row.gun(), name, name_for(name)};
    weapon.least = row.length("least");
    weapon.impact = row.number("impact");
    weapon.heat = values.flag(row.path("heat"));
    weapon.still = values.flag(row.path("still"));
    weapon.shots = row.number("shots");
    weapons.push_back(std::move(weapon));
  }
  return weapons;
}

}  // namespace rollcall::fistful_of_tows
