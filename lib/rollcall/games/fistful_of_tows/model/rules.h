#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "rollcall/engine/rule_set.h"
#include "rollcall/games/fistful_of_tows/model/geometry.h"
#include "rollcall/games/fistful_of_tows/model/stand_type.h"
#include "rollcall/games/wipe_out.h"

/// A rule set's values, in the game's own types.
namespace rollcall::fistful_of_tows {

enum class DiceEdition : std::uint8_t { d10, d6 };
constexpr auto names_of(DiceEdition /*tag*/) { return names("d10", "d6"); }

enum class Scale : std::uint8_t { opened, table };
constexpr auto names_of(Scale /*tag*/) { return names("opened", "table"); }

enum class OverwatchCost : std::uint8_t { stood_still, next_move, free };
constexpr auto names_of(OverwatchCost /*tag*/) { return names("stood-still", "next-move", "free"); }

enum class CheckTime : std::uint8_t { each_phase, after_all_fire };
constexpr auto names_of(CheckTime /*tag*/) { return names("each-phase", "after-all-fire"); }

enum class HitsReading : std::uint8_t { against, against_all, per_hit, as_written };
constexpr auto names_of(HitsReading /*tag*/) { return names("against", "against-all", "per-hit", "as-written"); }

enum class Quality : std::uint8_t { green, average, veteran, elite };
constexpr auto names_of(Quality /*tag*/) { return names("green", "average", "veteran", "elite"); }

enum class RangeBand : std::uint8_t { close, medium, long_range };
constexpr auto names_of(RangeBand /*tag*/) { return names("close", "medium", "long"); }

/// Where a switch selects a table, only that table is here. A die's numbers are the least faces that succeed.
struct Rules {
  explicit Rules(const RuleSet& values);

  Cited<DiceEdition> dice;
  int sides;
  std::array<Cited<int>, 3> impact;  ///< by `RangeBand`
  Cited<int> destroys_on;
  Cited<int> hits_on;
  Cited<int> soft_hit;
  Cited<int> shell_hit;             ///< on armour
  std::array<Cited<int>, 4> check;  ///< by `Quality`
  Cited<bool> hits_count;

  Cited<Scale> scale;
  Cited<Length> foot_move;
  Cited<Length> vehicle_move;
  Cited<Length> small_arms;

  Cited<OverwatchCost> overwatch_cost;
  Cited<CheckTime> check_time;
  Cited<HitsReading> hits_reading;

  Cited<int> medium_multiple;
  Cited<int> long_multiple;
  Cited<int> cover_penalty;
  Cited<Angle> front_arc;
  Cited<int> hit_modifier;
  Cited<Length> mounting_reach;
  Cited<Length> spotting_reach;
  Cited<int> artillery_delay;
  Cited<Length> artillery_radius;
  Cited<int> objective_points;
  Cited<int> stand_points;
  Cited<Length> objective_radius;
  Cited<WipeOut> wipe_out;
  bool has_saves;  ///< Some terrain gives one.

  std::vector<NamedType> stands;
};

}  // namespace rollcall::fistful_of_tows
