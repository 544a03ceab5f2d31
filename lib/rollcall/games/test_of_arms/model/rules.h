#pragma once

#include <algorithm>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/engine/rule_set.h"
#include "rollcall/games/test_of_arms/model/enums.h"
#include "rollcall/games/test_of_arms/model/move_points.h"
#include "rollcall/games/wipe_out.h"

namespace rollcall::test_of_arms {

enum class Stacks : std::uint8_t { target, random };
constexpr auto names_of(Stacks /*tag*/) { return names("target", "random"); }
enum class Visibility : std::uint8_t { table, eyes };
constexpr auto names_of(Visibility /*tag*/) { return names("table", "eyes"); }
enum class Chemical : std::uint8_t { cloud, map_wide };
constexpr auto names_of(Chemical /*tag*/) { return names("cloud", "map-wide"); }
enum class SmokeSize : std::uint8_t { by_type, fixed };
constexpr auto names_of(SmokeSize /*tag*/) { return names("by-type", "fixed"); }
enum class Toggle : std::uint8_t { on, off };
constexpr auto names_of(Toggle /*tag*/) { return names("on", "off"); }

enum class MissionsLand : std::uint8_t { same_turn, next_turn };
constexpr auto names_of(MissionsLand /*tag*/) { return names("same-turn", "next-turn"); }
enum class Alone : std::uint8_t { no_other_counter, only_individuals };
constexpr auto names_of(Alone /*tag*/) { return names("no-other-counter", "only-individuals"); }
enum class Shield : std::uint8_t { spares, hits };
constexpr auto names_of(Shield /*tag*/) { return names("spares", "hits"); }
enum class LitRain : std::uint8_t { ignored, applies };
constexpr auto names_of(LitRain /*tag*/) { return names("ignored", "applies"); }
enum class LitHalving : std::uint8_t { stays, lifted };
constexpr auto names_of(LitHalving /*tag*/) { return names("stays", "lifted"); }
enum class Succession : std::uint8_t { rolls, suppressed };
constexpr auto names_of(Succession /*tag*/) { return names("rolls", "suppressed"); }
enum class CloudTurn : std::uint8_t { own, game, player };
constexpr auto names_of(CloudTurn /*tag*/) { return names("own", "game", "player"); }
enum class OffMap : std::uint8_t { keep, remove };
constexpr auto names_of(OffMap /*tag*/) { return names("keep", "remove"); }
enum class Protection : std::uint8_t { add_rain, best, either, both_clauses };
constexpr auto names_of(Protection /*tag*/) { return names("add-rain", "best", "either", "both-clauses"); }
enum class Radius : std::uint8_t { any_marker, upwind_marker };
constexpr auto names_of(Radius /*tag*/) { return names("any-marker", "upwind-marker"); }

/// What is thrown for the combat table: a die with a side for each row, or the one named.
enum class TableDie : std::uint8_t { rows, d6, d10, two_d6 };
constexpr auto names_of(TableDie /*tag*/) { return names("rows", "d6", "d10", "2d6"); }

enum class Mounting : std::uint8_t { battery, mortar, either };
constexpr auto names_of(Mounting /*tag*/) { return names("battery", "mortar", "either"); }

/// No cloud, screen or salvo is longer, in hexes.
inline constexpr int longest_row = 99;

using Number = Cited<int>;
using NumberOrNone = Cited<std::optional<int>>;
using Cost = Cited<std::optional<MovePoints>>;  ///< None bars the way.

/// A result that an owner has added to the combat table.
struct OwnResult {
  std::string letter;  ///< as the cells have it
  std::string name;    ///< Empty if it has none.
  By<Profile, Cited<Result>> effect;
};

/// A row of the artillery table.
struct Weapon {
  std::string name;
  Mounting mounting{};
  Number rate;
  Cited<std::optional<Ratio>> he_afv;
  Cited<std::optional<Ratio>> he_soft;
  NumberOrNone he_attack;  ///< against defence, where there is no column
  NumberOrNone chem;
  NumberOrNone smoke;
  Cited<bool> illum;
  Cited<bool> counter_battery;
  Cited<bool> icmdp;
  Cited<bool> fascam;
};

/// A rule set in the game's own types. Each member is named for its path.
struct Rules {
  explicit Rules(const RuleSet& set);

  Cited<Stacks> stacks;
  Cited<Visibility> visibility;
  Cited<Chemical> chemical;
  Cited<Toggle> air_stores;
  Cited<SmokeSize> smoke;
  Cited<Toggle> counter_battery;
  Cited<Toggle> illumination;

  struct Readings {
    Cited<MissionsLand> missions_land;
    Cited<Alone> alone;
    Cited<Shield> area_fire;
    Cited<Shield> gas;
    Cited<LitRain> lit_rain;
    Cited<LitHalving> lit_halving;
    Cited<Succession> succession;
    Cited<CloudTurn> cloud_turn;
    Cited<OffMap> off_map;
    Cited<Protection> protection;
    Cited<Radius> radius;
  } reading;

  struct Ground {
    std::string name;
    By<Profile, Cost> cost;
    Number shift;
    Number drm;
    Cited<bool> blocks;
    Number height;
  };
  std::vector<Ground> terrain;
  const Ground& operator[](Terrain type) const { return terrain[index(type)]; }

  struct Hexside {
    std::string name;
    By<Profile, Cost> cost;  ///< beside that of the hex entered
  };
  std::vector<Hexside> hexside;
  const Hexside& operator[](Feature type) const { return hexside[index(type)]; }

  By<Profile, Cost> road;  ///< never none

  struct Moving {
    Cited<Ratio> damaged;
    Number stacking;
    Number mount;
  } move;

  /// A band of range: how far it reaches, as a share of the unit's range, and what it makes of the attack.
  struct RangeBand {
    Cited<Ratio> reach;
    Cited<Ratio> attack;
  };
  struct Firing {
    RangeBand close;
    RangeBand long_range;
    ResultTable table;
    Cited<TableDie> die;
    Cited<Toggle> combined;
  } fire;
  /// In the order of the table's `results`, where they follow those of `Result`.
  std::vector<OwnResult> results;
  /// Null for a cell that holds a plain `Result`.
  const OwnResult* own_result(std::size_t cell) const {
    constexpr std::size_t plain = names_of(Result{}).size();
    return cell < plain ? nullptr : &results[cell - plain];
  }

  /// A die that kills on its low faces.
  struct SurvivalRoll {
    Number die;
    Number dies_on;
  };
  SurvivalRoll passenger;
  SurvivalRoll companion;

  struct Points {
    Number objective;
    Number kill;
    Cited<WipeOut> wipe_out;
  } victory;

  By<Condition, By<Sight, By<Profile, NumberOrNone>>> vision;
  struct Night {
    Cited<Ratio> attack;
    By<Sight, Cited<bool>> weakens;
  } night;

  struct Artillery {
    std::vector<Weapon> types;
    Cited<Ratio> icmdp_afv;
    Cited<Ratio> icmdp_soft;
    Cited<Ratio> mines;
    Cited<Ratio> counter_battery;
    Number fixed_smoke;
    Number illum_radius;
  } artillery;

  struct Clouds {
    Number heavy_salvoes;
    Number loses;
    Number drifts;
    By<Strength, Cited<Ratio>> attack;
    Cited<Ratio> degraded;
  } cloud;

  struct Protections {
    Number pressurised;
    Number suits;
    Number enclosed;
    Number rain;
    Number pressurised_after;
  } protection;

  struct MapWide {
    Number salvo_hexes;
    Number bomb_hexes;
    Cited<Ratio> attack;
    Cited<Ratio> degraded;
  } map_wide;

  struct Air {
    Cited<Ratio> bomb;
    Number chem;
    Number flare_radius;
  } air;

  struct Costs {
    By<Sight, Number> sight;
    Number chem_suits;
    Number he;
    Number smoke;
    Number fixed_smoke;
    Number other;
  } cost;
  By<Sight, Number> sight_after;
};

}  // namespace rollcall::test_of_arms
