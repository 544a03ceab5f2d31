#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr auto profile_keys =
    names("id", "side", "type", "quality", "kind", "close", "front", "flank", "penetration", "rate", "carries");
constexpr auto position_keys = names("at", "in", "facing", "status", "overwatch", "ambush", "arrives", "fired", "moved",
                                     "just_moved", "transferred", "halted", "hits", "shell_hits");

/// The rule set's stand table, each row read when a stand first wants it.
class StandTable {
 public:
  explicit StandTable(const RuleSet& values)
      : values_(values),
        types_(values.names_under("stands")),
        names_(types_.begin(), types_.end()),
        rows_(types_.size()) {}

  std::size_t row_named(const Entry& type) const { return type.choice(names_); }
  const std::string& name(std::size_t row) const { return types_[row]; }
  const StandType& operator[](std::size_t row) {
    if (!rows_[row]) rows_[row] = read_stand_type(values_, types_[row]);
    return *rows_[row];
  }

 private:
  const RuleSet& values_;
  std::vector<std::string> types_;
  std::vector<std::string_view> names_;
  std::vector<std::optional<StandType>> rows_;
};

bool says_none(const Entry& entry) {
  const auto* text = entry.node()->get<std::string>();
  return text != nullptr && same_keyword(*text, "none");
}

void override_number(Cited<std::optional<int>>& value, const Entry& entry, Bounds bounds) {
  if (entry) value = {says_none(entry) ? std::nullopt : std::optional(entry.number(bounds, bounds.least))};
}

void read_overrides(const Entry& unit, StandType& type) {
  if (const Entry kind = unit["kind"]) type.kind = {kind.choice(*type.kind)};
  if (const Entry close = unit["close"]) {
    type.close = {says_none(close) ? std::nullopt : std::optional(close.length(reach_bounds))};
  }
  override_number(type.front, unit["front"], armour_bounds);
  override_number(type.flank, unit["flank"], armour_bounds);
  override_number(type.penetration, unit["penetration"], penetration_bounds);
  override_number(type.rate, unit["rate"], rate_bounds);
  if (const Entry carries = unit["carries"]) type.carries = {carries.number(carries_bounds)};
}

void read_stands(const Entry& units, const RuleSet& values, Battle& battle, Frame& frame) {
  StandTable table(values);
  for (const Entry& unit : units.items(limits::pieces)) {
    unit.allow_only(profile_keys, position_keys);
    const StandId stand(battle.stands.size());
    std::string name = unit.required("id").name();
    const Side side = read_side(unit.required("side"), frame);
    const std::size_t row = table.row_named(unit.required("type"));
    Profile profile{table[row], side, unit["quality"].choice(Quality::average)};
    read_overrides(unit, profile);
    battle.stands.push_back(profile);
    battle.forces[side].push_back(stand);
    if (*profile.kind == StandKind::infantry) battle.infantry[side].push_back(stand);
    frame.pieces.add({std::move(name), side, stand, table.name(row)});
  }
}

void read_batteries(const Entry& batteries, Frame& frame) {
  std::size_t row = 0;
  for (const Entry& battery : batteries.items(limits::pieces)) {
    battery.allow_only({"id", "side", "status", "plotted"});
    std::string name = battery.required("id").name();
    frame.pieces.add({std::move(name), read_side(battery.required("side"), frame), BatteryId(row++), "battery"});
  }
}

void read_ground(const Entry& scenario, Battle& battle) {
  const Entry table = scenario["table"];
  table.allow_only({"width", "depth"});
  const Length width = table["width"].length({1, limits::table_inches}, {usual_table.x});
  const Length depth = table["depth"].length({1, limits::table_inches}, {usual_table.y});
  battle.table.to = {width.hundredths, depth.hundredths};
  for (const Entry& area : scenario["cover"].items(limits::pieces)) {
    area.allow_only({"from", "to"});
    const Point from = area.required("from").point();
    battle.cover.push_back(Rectangle::between(from, area.required("to").point()));
  }
  for (const Entry& objective : scenario["objectives"].items(limits::pieces)) {
    battle.objectives.push_back(on_table(battle, objective, objective.point()));
  }
}

}  // namespace

Point on_table(const Battle& battle, const Entry& entry, Point point) {
  if (battle.table.holds(point)) return point;
  entry.complain(fmt::format("{} is off the table, which runs from 0,0 to {}", point, battle.table.to));
  return {};
}

Battle read_battle(const Entry& scenario, const RuleSet& values, Frame& frame) {
  Battle battle{.rules = Rules(values)};
  read_ground(scenario, battle);
  read_stands(scenario["unit"], values, battle, frame);
  read_batteries(scenario["battery"], frame);
  return battle;
}

}  // namespace rollcall::fistful_of_tows
