#include "rollcall/games/fistful_of_tows/model/rules.h"

#include <algorithm>
#include <string>

#include "rollcall/core/limits.h"

namespace rollcall::fistful_of_tows {
namespace {

static_assert(rate_bounds.most * penetration_bounds.most <= limits::dice_in_a_pool);

/// The path of a value in the table that a switch selects.
template <Named E>
std::string selected(Cited<E> choice, std::string_view key) {
  return std::string(name_of(*choice)).append(".").append(key);
}

bool is_a_save(const RuleValue& value) { return value.path.ends_with(".save") && value.text != "none"; }

}  // namespace

Rules::Rules(const RuleSet& values)
    : dice(values.choice<DiceEdition>("dice")),
      sides(*dice == DiceEdition::d10 ? 10 : 6),
      impact{values.number(selected(dice, "impact.close")), values.number(selected(dice, "impact.medium")),
             values.number(selected(dice, "impact.long"))},
      destroys_on(values.number(selected(dice, "penetration.destroys"))),
      hits_on(values.number(selected(dice, "penetration.hits"))),
      soft_hit(values.number(selected(dice, "soft"))),
      shell_hit(values.number(selected(dice, "artillery"))),
      check{values.number(selected(dice, "check.green")), values.number(selected(dice, "check.average")),
            values.number(selected(dice, "check.veteran")), values.number(selected(dice, "check.elite"))},
      hits_count(values.flag(selected(dice, "check.hits_count"))),
      scale(values.choice<Scale>("scale")),
      foot_move(values.length(selected(scale, "infantry_move"))),
      vehicle_move(values.length(selected(scale, "vehicle_move"))),
      small_arms(values.length(selected(scale, "small_arms"))),
      overwatch_cost(values.choice<OverwatchCost>("reading.overwatch")),
      check_time(values.choice<CheckTime>("reading.check")),
      hits_reading(values.choice<HitsReading>("reading.hits")),
      medium_multiple(values.number("range.medium")),
      long_multiple(values.number("range.long")),
      cover_penalty(values.number("cover.impact")),
      front_arc(values.choice<Angle>("arc.degrees")),
      hit_modifier(values.number("quality.per_hit")),
      mounting_reach(values.length("transport.reach")),
      spotting_reach(values.length("ambush.reach")),
      artillery_delay(values.number("artillery.turns")),
      artillery_radius(values.length("artillery.radius")),
      objective_points(values.number("victory.objective")),
      stand_points(values.number("victory.stand")),
      objective_radius(values.length("victory.radius")),
      wipe_out(values.choice<WipeOut>("victory.wipe_out")),
      has_saves(std::ranges::any_of(values.values(), is_a_save)),
      stands(read_stand_table(values)) {}

}  // namespace rollcall::fistful_of_tows
