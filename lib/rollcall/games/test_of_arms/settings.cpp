#include <deque>
#include <string>
#include <string_view>
#include <utility>

#include "rollcall/games/test_of_arms/model/rules.h"
#include "rollcall/games/test_of_arms/rulebook.h"

namespace rollcall::test_of_arms {
namespace {

using Type = Setting::Type;

/// The settings, with the paths that are made up for the cells of tables, since a setting only views its path.
class NumberSettings {
 public:
  NumberSettings() {
    add_base_game();
    add_vision();
    add_artillery();
    add_chemicals_and_air();
    add_costs();
  }
  const std::vector<Setting>& all() const { return settings_; }

 private:
  using enum Standing;
  static constexpr Bounds hexes{0, 200};
  static constexpr Bounds columns{0, 99};
  static constexpr Bounds points{0, 99};
  static constexpr Bounds sides{2, 100};
  static constexpr Bounds faces{0, 100};
  static constexpr Bounds years{0, 9999};
  static constexpr Bounds row{1, longest_row};
  static constexpr Bounds radius{0, 9};
  static constexpr Bounds step_cost{1, 2 * 99};  ///< in halves
  static constexpr std::string_view any_name = "*";

  Setting& add(std::string path, std::string_view rule, Type type, Standing standing, std::string_view about,
               Bounds bounds = {}) {
    return settings_.emplace_back(Setting{paths_.emplace_back(std::move(path)), rule, type, standing, about, bounds});
  }

  /// A built-in type's value that older logs lack, or any value of an owner's own type, which he may leave out.
  static void give_default(Setting& setting, std::string_view value) {
    setting.fallback = value;
    if (setting.path.find(any_name) == std::string_view::npos) setting.former = value;
  }

  void add_terrain(std::string_view name) {
    const auto cell = [&](std::string_view key, std::string_view rule, Type type, std::string_view about,
                          Bounds bounds) -> Setting& {
      return add(fmt::format("terrain.{}.{}", name, key), rule, type, stand_in, about, bounds);
    };
    const auto cost = [&](std::string_view key, std::string_view about) {
      Setting& setting = cell(key, "map.terrain", Type::halves, about, step_cost);
      setting.may_be_none = true;
      setting.fallback = "1";
    };
    cost("foot", "The cost of entering on foot; none if impassable.");
    cost("vehicle", "The cost for a vehicle; none if impassable.");
    cell("shift", "map.terrain", Type::number, "Columns left for a target in it.", columns).fallback = "0";
    cell("blocks", "map.terrain", Type::flag, "Whether it blocks a line of fire.", {}).fallback = "false";
    give_default(cell("drm", "fire.die", Type::number, "Added to the die against a target in it.", {-99, 99}), "0");
    give_default(cell("height", "map.level", Type::number, "The levels that it rises, if it blocks.", {0, 99}), "1");
  }

  void add_hexside(std::string_view name, std::string_view on_foot, std::string_view by_vehicle) {
    const auto cost = [&](std::string_view key, std::string_view about, std::string_view usual) {
      Setting& setting = add(fmt::format("hexside.{}.{}", name, key), "map.hexside", Type::halves, stand_in, about,
                             {0, step_cost.most});
      setting.may_be_none = true;
      give_default(setting, usual);
    };
    cost("foot", "What crossing it adds on foot; none if it cannot be crossed.", on_foot);
    cost("vehicle", "What crossing it adds for a vehicle; none if it cannot be crossed.", by_vehicle);
  }

  void add_combat_table() {
    Setting& table = add("fire.table", "fire.table", Type::table, stand_in,
                         "The combat table: a column for each odds, a row for each face.");
    table.options = {{"-", stand_in, "no effect"}, {"P", reported, "a pin"}, {"X", reported, "a kill"}};
    table.die = "fire.die";
    table.more_results = "results";

    Setting& die = add("fire.die", "fire.die", Type::choice, stand_in, "What is thrown for the combat table.");
    die.options = {{"rows", stand_in, "a die with a side for each row"},
                   {"d6", stand_in, "a six-sided die"},
                   {"d10", stand_in, "a ten-sided die, from 1 to 10"},
                   {"2d6", stand_in, "two six-sided dice, added"}};
    die.former = "rows";

    add("results.*.name", "fire.results", Type::text, stand_in, "What players call this result.").may_be_none = true;
    for (const Profile target : every<Profile>()) {
      Setting& effect = add(fmt::format("results.*.{}", name_of(target)), "fire.results", Type::choice, stand_in,
                            target == Profile::vehicle ? "What it does to a vehicle."
                                                       : "What it does to a troop, an individual or a battery.");
      effect.options = {{"none", stand_in, "no effect"}, {"P", stand_in, "as a pin"}, {"X", stand_in, "as a kill"}};
      effect.fallback = "none";
    }
  }

  void add_base_game() {
    add("turn.sequence", "turn.sequence", Type::phases, stand_in, "The phases of a player turn, in order.");
    for (const std::string_view terrain : names_of(Terrain{})) add_terrain(terrain);
    add_terrain(any_name);
    add_hexside(name_of(Feature::river), "1", "none");
    add_hexside(any_name, "0", "0");
    add("road.foot", "map.road", Type::halves, stand_in, "The cost of a step along a road on foot.", step_cost).former =
        "1";
    add("road.vehicle", "map.road", Type::halves, stand_in, "The cost of a step along a road for a vehicle.", step_cost)
        .former = "0.5";
    add("move.damaged", "move.path", Type::ratio, stand_in, "The share of its allowance that a damaged vehicle keeps.");
    add("move.stacking", "move.stacking", Type::number, stand_in, "The most counters in a hex.", {1, 999});
    add("move.mount", "move.mount", Type::number, stand_in, "The cost of mounting or dismounting.", {0, 99});
    add("fire.close.reach", "fire.range", Type::ratio, stand_in, "Close range, as a share of the unit's range.");
    add("fire.close.attack", "fire.range", Type::ratio, stand_in, "Multiplies attack at close range.");
    add("fire.long.reach", "fire.range", Type::ratio, stand_in, "Long range, as a multiple of the unit's range.");
    add("fire.long.attack", "fire.range", Type::ratio, stand_in, "Multiplies attack at long range.");
    add_combat_table();
    add("passenger.die", "fire.passengers", Type::number, stand_in, "The sides of a passenger's die.", sides);
    add("passenger.dies_on", "fire.passengers", Type::number, stand_in, "A passenger dies on this or less.", faces);
    add("companion.die", "stacks.companion", Type::number, published, "The sides of a companion's die.", sides);
    add("companion.dies_on", "stacks.companion", Type::number, published, "A companion dies on this or less.", faces);
    add("victory.objective", "victory", Type::number, stand_in, "Points for each objective held.", points);
    add("victory.kill", "victory", Type::number, stand_in, "Points for each enemy unit or battery destroyed.", points);
    settings_.push_back(wipe_out_setting());
  }

  void add_vision() {
    for (const std::string_view condition : names_of(Condition{})) {
      for (const std::string_view sight : names_of(Sight{})) {
        for (const Profile target : every<Profile>()) {
          add(fmt::format("vision.{}.{}.{}", condition, sight, name_of(target)), "vision.range", Type::number,
              published,
              target == Profile::vehicle ? "The greatest range at which a vehicle is seen."
                                         : "The greatest range at which a troop or individual is seen.",
              hexes)
              .may_be_none = true;
        }
      }
    }
    add("night.attack", "vision.night", Type::ratio, published, "Multiplies an attack that night weakens.");
    for (const std::string_view sight : names_of(Sight{})) {
      add(fmt::format("night.weakens.{}", sight), "vision.night", Type::flag, published,
          "Whether night weakens the attacks of a unit with this sight.");
    }
  }

  /// A column of the artillery table, to which a house rule may add types.
  Setting& add_for_types(std::string_view key, Type type, std::string_view about, std::string_view fallback,
                         Bounds bounds = {}) {
    Setting& setting = add(fmt::format("artillery.types.*.{}", key), "artillery.table", type, published, about, bounds);
    setting.fallback = fallback;
    setting.may_be_none = fallback == "none";
    return setting;
  }

  void add_artillery() {
    Setting& mounting = add_for_types("mounting", Type::choice, "What can be of this type.", "either");
    mounting.standing = interpretation;
    mounting.options = {{"battery", interpretation, "a battery off the map"},
                        {"mortar", interpretation, "a unit on the map"},
                        {"either", interpretation, "either of them"}};
    add_for_types("rate", Type::number, "Salvoes in a player turn, of all missions together.", "1", {0, 99});
    add_for_types("he_afv", Type::ratio, "The column of HE against an AFV.", "none");
    add_for_types("he_soft", Type::ratio, "The column of HE against anything else.", "none");
    add_for_types("he_attack", Type::number, "HE's attack against defence, where it has no column.", "none", {1, 999});
    add_for_types("chem", Type::number, "The markers of a chemical cloud.", "none", {0, longest_row});
    add_for_types("smoke", Type::number, "The hexes of a smoke screen.", "none", {0, longest_row});
    add_for_types("illum", Type::flag, "Whether it fires illumination.", "false");
    add_for_types("counter_battery", Type::flag, "Whether it fires at batteries.", "false");
    add_for_types("icmdp", Type::flag, "Whether it fires ICMDP.", "false");
    add_for_types("fascam", Type::flag, "Whether it fires FASCAM.", "false");
    add("artillery.icmdp_afv", "artillery.icmdp", Type::ratio, stand_in, "The column of ICMDP against an AFV.");
    add("artillery.icmdp_soft", "artillery.icmdp", Type::ratio, stand_in, "The column of ICMDP against anything else.");
    add("artillery.mines", "artillery.fascam", Type::ratio, stand_in, "The column on which mines attack.");
    add("artillery.counter_battery", "battery.counter", Type::ratio, published, "The column of counter-battery fire.");
    add("artillery.fixed_smoke", "artillery.smoke", Type::number, stand_in,
        "The hexes of any screen when smoke is fixed.", row);
    add("artillery.illum_radius", "artillery.illum", Type::number, published,
        "How far from its hex illumination lights.", radius);
  }

  void add_chemicals_and_air() {
    add("cloud.heavy_salvoes", "cloud.strike", Type::number, published, "Salvoes or bombs for a heavy strike.",
        {1, 99});
    add("cloud.loses", "cloud.drift", Type::number, published, "Markers lost upwind at each ageing.", {1, 9});
    add("cloud.drifts", "cloud.drift", Type::number, published, "Hexes that the rest moves at each ageing.", {0, 9});
    add("cloud.attack.light", "cloud.attack", Type::ratio, published, "The column of a light cloud.");
    add("cloud.attack.heavy", "cloud.attack", Type::ratio, published, "The column of a heavy cloud.");
    add("cloud.degraded", "cloud.degraded", Type::ratio, stand_in, "Multiplies the attack of a unit near a cloud.");
    add("protection.pressurised", "cloud.protection", Type::number, published, "Columns left for a pressurised AFV.",
        columns);
    add("protection.suits", "cloud.protection", Type::number, published, "Columns left for infantry in suits.",
        columns);
    add("protection.enclosed", "cloud.protection", Type::number, published, "Columns left for an enclosed AFV.",
        columns);
    add("protection.rain", "cloud.protection", Type::number, published, "Columns left in rain.", columns);
    add("protection.pressurised_after", "cloud.protection", Type::number, published,
        "An enclosed AFV built after this year is pressurised.", years);
    add("map_wide.salvo_hexes", "chemical.map-wide", Type::number, stand_in, "The hexes that a salvo attacks.", row);
    add("map_wide.bomb_hexes", "chemical.map-wide", Type::number, stand_in, "The hexes that a bomb attacks.", row);
    add("map_wide.attack", "chemical.map-wide", Type::ratio, stand_in, "The column on which they attack.");
    add("map_wide.degraded", "chemical.map-wide", Type::ratio, stand_in,
        "Multiplies every direct attack after a strike.");
    add("air.bomb", "air.bomb", Type::ratio, stand_in, "The column on which a bomb attacks.");
    add("air.chem", "air.chem", Type::number, published, "The markers of a chemical bomb's cloud.", row);
    add("air.flare_radius", "air.flare", Type::number, published, "How far from its hex a flare lights.", radius);
  }

  void add_costs() {
    for (const Sight sight : {Sight::ir, Sight::ii, Sight::thermal}) {
      add(fmt::format("cost.sight.{}", name_of(sight)), "dyo.cost", Type::number, published,
          "Asset points for a platoon's sights.", points);
      add(fmt::format("sight_after.{}", name_of(sight)), "dyo.date", Type::number, published,
          "The last year that is too early for this sight.", years);
    }
    add("cost.chem_suits", "dyo.cost", Type::number, published, "Asset points for a platoon's chemical suits.", points);
    add("cost.salvo.he", "dyo.cost", Type::number, stand_in, "Asset points for a salvo of HE or illumination.", points);
    add("cost.salvo.smoke", "dyo.cost", Type::number, published, "Asset points for a salvo of smoke.", points);
    add("cost.salvo.fixed_smoke", "dyo.cost", Type::number, stand_in, "The same when smoke is fixed.", points);
    add("cost.salvo.other", "dyo.cost", Type::number, stand_in, "Asset points for any other salvo.", points);
  }

  std::deque<std::string> paths_;
  std::vector<Setting> settings_;
};

}  // namespace

std::vector<Setting> numbers() {
  static const NumberSettings settings;
  return settings.all();
}

}  // namespace rollcall::test_of_arms
