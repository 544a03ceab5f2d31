#include "rollcall/games/test_of_arms/model/rules.h"

#include <initializer_list>
#include <string_view>

namespace rollcall::test_of_arms {
namespace {

/// Joins the names of a path in one buffer, since `check` reads a rule set for every few games.
class Paths {
 public:
  std::string_view operator()(std::initializer_list<std::string_view> steps) {
    text_.clear();
    for (const std::string_view name : steps) text_.append(name).push_back('.');
    text_.pop_back();
    return text_;
  }

 private:
  std::string text_;
};

/// The names of the types at a path: those of the enumeration, and then an owner's own.
template <Named E>
std::vector<std::string> types_under(const RuleSet& set, std::string_view path) {
  constexpr auto built_in = names_of(E{});
  std::vector<std::string> types(built_in.begin(), built_in.end());
  for (std::string& name : set.names_under(path)) {
    if (std::ranges::count(built_in, name) == 0) types.push_back(std::move(name));
  }
  return types;
}

/// A cloud or a screen of no hexes is none at all.
NumberOrNone size_at(const RuleSet& set, std::string_view path) {
  NumberOrNone size = set.number_or_none(path);
  if (size.value == 0) size.value.reset();
  return size;
}

Rules::Readings readings_of(const RuleSet& set) {
  return {set.choice<MissionsLand>("reading.missions_land"),
          set.choice<Alone>("reading.alone"),
          set.choice<Shield>("reading.area_fire"),
          set.choice<Shield>("reading.gas"),
          set.choice<LitRain>("reading.lit_rain"),
          set.choice<LitHalving>("reading.lit_halving"),
          set.choice<Succession>("reading.succession"),
          set.choice<CloudTurn>("reading.cloud_turn"),
          set.choice<OffMap>("reading.off_map"),
          set.choice<Protection>("reading.protection"),
          set.choice<Radius>("reading.radius")};
}

By<Profile, Cost> costs_under(const RuleSet& set, std::string_view group) {
  Paths path;
  By<Profile, Cost> costs;
  for (const Profile profile : every<Profile>()) {
    const auto [halves, source] = set.halves_or_none(path({group, name_of(profile)}));
    costs[profile] = {halves ? std::optional(MovePoints{*halves}) : std::nullopt, source};
  }
  return costs;
}

void read_map_tables(const RuleSet& set, Rules& rules) {
  Paths path;
  for (const std::string& name : types_under<Terrain>(set, "terrain")) {
    const auto at = [&](std::string_view key) { return path({"terrain", name, key}); };
    rules.terrain.push_back({name, costs_under(set, path({"terrain", name})), set.number(at("shift")),
                             set.number(at("drm")), set.flag(at("blocks")), set.number(at("height"))});
  }
  for (const std::string& name : types_under<Feature>(set, "hexside"))
    rules.hexside.push_back({name, costs_under(set, path({"hexside", name}))});
  rules.road = costs_under(set, "road");
}

void read_own_results(const RuleSet& set, Rules& rules) {
  Paths path;
  for (const std::string& letter : set.names_under("results")) {
    const std::string& name = set.find(path({"results", letter, "name"}))->text;
    OwnResult& result = rules.results.emplace_back(OwnResult{letter, name == "none" ? "" : name});
    for (const Profile profile : every<Profile>()) {
      const auto [effect, source] = set.choice(path({"results", letter, name_of(profile)}), names("none", "P", "X"));
      result.effect[profile] = {static_cast<Result>(effect), source};
    }
  }
}

void read_sight_tables(const RuleSet& set, Rules& rules) {
  Paths path;
  for (const Sight sight : every<Sight>()) {
    for (const Condition condition : every<Condition>()) {
      for (const Profile profile : every<Profile>()) {
        rules.vision[condition][sight][profile] =
            set.number_or_none(path({"vision", name_of(condition), name_of(sight), name_of(profile)}));
      }
    }
    rules.night.weakens[sight] = set.flag(path({"night.weakens", name_of(sight)}));
    if (sight == Sight::none) continue;
    rules.cost.sight[sight] = set.number(path({"cost.sight", name_of(sight)}));
    rules.sight_after[sight] = set.number(path({"sight_after", name_of(sight)}));
  }
}

/// The artillery table, in the order of its names.
std::vector<Weapon> weapons_of(const RuleSet& set) {
  std::vector<Weapon> weapons;
  Paths path;
  for (const std::string& name : set.names_under("artillery.types")) {
    const auto at = [&](std::string_view key) { return path({"artillery.types", name, key}); };
    weapons.push_back({name, set.choice<Mounting>(at("mounting")), set.number(at("rate")),
                       set.ratio_or_none(at("he_afv")), set.ratio_or_none(at("he_soft")),
                       set.number_or_none(at("he_attack")), size_at(set, at("chem")), size_at(set, at("smoke")),
                       set.flag(at("illum")), set.flag(at("counter_battery")), set.flag(at("icmdp")),
                       set.flag(at("fascam"))});
  }
  return weapons;
}

}  // namespace

Rules::Rules(const RuleSet& set)
    : stacks(set.choice<Stacks>("stacks")),
      visibility(set.choice<Visibility>("visibility")),
      chemical(set.choice<Chemical>("chemical")),
      air_stores(set.choice<Toggle>("air_stores")),
      smoke(set.choice<SmokeSize>("smoke")),
      counter_battery(set.choice<Toggle>("counter_battery")),
      illumination(set.choice<Toggle>("illumination")),
      reading(readings_of(set)),
      move{set.ratio("move.damaged"), set.number("move.stacking"), set.number("move.mount")},
      fire{{set.ratio("fire.close.reach"), set.ratio("fire.close.attack")},
           {set.ratio("fire.long.reach"), set.ratio("fire.long.attack")},
           set.table("fire.table"),
           set.choice<TableDie>("fire.die"),
           set.choice<Toggle>("fire.combined")},
      passenger{set.number("passenger.die"), set.number("passenger.dies_on")},
      companion{set.number("companion.die"), set.number("companion.dies_on")},
      victory{set.number("victory.objective"), set.number("victory.kill"), set.choice<WipeOut>("victory.wipe_out")},
      night{.attack = set.ratio("night.attack")},
      artillery{weapons_of(set),
                set.ratio("artillery.icmdp_afv"),
                set.ratio("artillery.icmdp_soft"),
                set.ratio("artillery.mines"),
                set.ratio("artillery.counter_battery"),
                set.number("artillery.fixed_smoke"),
                set.number("artillery.illum_radius")},
      cloud{set.number("cloud.heavy_salvoes"),
            set.number("cloud.loses"),
            set.number("cloud.drifts"),
            {{set.ratio("cloud.attack.light"), set.ratio("cloud.attack.heavy")}},
            set.ratio("cloud.degraded")},
      protection{set.number("protection.pressurised"), set.number("protection.suits"),
                 set.number("protection.enclosed"), set.number("protection.rain"),
                 set.number("protection.pressurised_after")},
      map_wide{set.number("map_wide.salvo_hexes"), set.number("map_wide.bomb_hexes"), set.ratio("map_wide.attack"),
               set.ratio("map_wide.degraded")},
      air{set.ratio("air.bomb"), set.number("air.chem"), set.number("air.flare_radius")},
      cost{.chem_suits = set.number("cost.chem_suits"),
           .he = set.number("cost.salvo.he"),
           .smoke = set.number("cost.salvo.smoke"),
           .fixed_smoke = set.number("cost.salvo.fixed_smoke"),
           .other = set.number("cost.salvo.other")} {
  read_map_tables(set, *this);
  read_own_results(set, *this);
  read_sight_tables(set, *this);
}

}  // namespace rollcall::test_of_arms
