#include "rollcall/games/fistful_of_tows/scenario/stand_values.h"

#include <string>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_values.h"
#include "rollcall/input/spelling.h"

namespace rollcall::fistful_of_tows {
namespace {

bool says_none(const Entry& entry) {
  const auto* text = entry.node()->get<std::string>();
  return text != nullptr && same_keyword(*text, "none");
}

void read_value(Cited<std::optional<int>>& value, const Entry& entry, Bounds bounds) {
  if (entry) value = {says_none(entry) ? std::nullopt : std::optional(entry.number(bounds, bounds.least))};
}

void read_value(Cited<std::optional<Length>>& value, const Entry& entry) {
  if (entry) value = {says_none(entry) ? std::nullopt : std::optional(entry.length(reach_bounds))};
}

void read_ranges(const Entry& entry, Gun& gun) {
  constexpr auto keys = names_of(RangeBand{});
  const std::array ranges{&gun.close, &gun.medium, &gun.long_range};
  for (std::size_t band = 0; band < keys.size(); ++band) {
    read_value(*ranges.at(band), entry[keys.at(band)]);
    const std::optional<Length> far = *ranges.at(band);
    for (std::size_t nearer = 0; far && nearer < band; ++nearer) {
      const Entry given = entry[keys.at(band)] ? entry[keys.at(band)] : entry[keys.at(nearer)];
      if (const std::optional<Length> near = *ranges.at(nearer); given && near > far) {
        given.complain(fmt::format(R"({} range would end at {}", before {} range does at {}")", keys.at(band), *far,
                                   keys.at(nearer), *near));
      }
    }
  }
}

/// In the order of the rule set, however they are listed.
WeaponIds read_carried(const Entry& entry, const Battle& battle) {
  std::vector<std::string_view> known;
  for (const Weapon& weapon : battle.weapons) known.emplace_back(weapon.name);
  std::vector<bool> is_listed(known.size());
  for (const std::string& name : listed_names(entry)) {
    if (const auto place = place_of_word(name, known)) {
      is_listed[*place] = true;
    } else if (known.empty()) {
      entry.complain(fmt::format("there is no weapon {}: give its values under [set], as weapons.{} = {{ … }}",
                                 in_quotes(name), name));
    } else {
      entry.complain(fmt::format("there is no weapon {}{}", in_quotes(name), suggestion(name, known)));
    }
  }
  WeaponIds carried;
  for (std::size_t place = 0; place < known.size(); ++place) {
    if (is_listed[place]) carried.push_back(battle.weapons[place].id);
  }
  return carried;
}

}  // namespace

void read_stand_values(const Entry& entry, const Battle& battle, StandType& type) {
  if (const Entry kind = entry["kind"]) type.kind = {kind.choice(*type.kind)};
  read_ranges(entry, type);
  read_value(type.front, entry["front"], armour_bounds);
  read_value(type.flank, entry["flank"], armour_bounds);
  read_value(type.front_heat, entry["front_heat"], armour_bounds);
  read_value(type.flank_heat, entry["flank_heat"], armour_bounds);
  read_value(type.penetration, entry["penetration"], penetration_bounds);
  read_value(type.rate, entry["rate"], rate_bounds);
  read_value(type.move, entry["move"]);
  if (const Entry carries = entry["carries"]) type.carries = {carries.number(carries_bounds)};
  if (const Entry weapons = entry["weapons"]) type.weapons = {read_carried(weapons, battle)};
}

std::array<StandColumn, type_keys.size()> columns_of(const Battle& battle, const StandType& type) {
  const auto optional = [](std::string_view key, const auto& cited) {
    return StandColumn{key, *cited ? Node(**cited) : Node("none"), cited.source};
  };
  Node::List weapons;
  for (const Name weapon : *type.weapons) weapons.emplace_back(battle.weapon(weapon)->name);
  return {StandColumn{"kind", name_of(*type.kind), type.kind.source},
          optional("close", type.close),
          optional("front", type.front),
          optional("flank", type.flank),
          optional("penetration", type.penetration),
          optional("rate", type.rate),
          StandColumn{"carries", *type.carries, type.carries.source},
          optional("move", type.move),
          optional("medium", type.medium),
          optional("long", type.long_range),
          optional("front_heat", type.front_heat),
          optional("flank_heat", type.flank_heat),
          StandColumn{"weapons", weapons.empty() ? Node("none") : Node(weapons), type.weapons.source}};
}

StandType basis_of_type(const Rules& rules, std::string_view name) {
  const auto row = std::ranges::find(rules.stands, name, &NamedType::name);
  return row != rules.stands.end() ? row->values : StandType();
}

}  // namespace rollcall::fistful_of_tows
