#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {

Length reach(const Rules& rules, const StandType& firer) {
  if (!*firer.close) return rules.small_arms;
  return {firer.close.value->hundredths * std::max(*rules.medium_multiple, *rules.long_multiple)};
}

RangeBand band_of(const Rules& rules, const StandType& firer, Point from, Point to) {
  // Small arms have one band. It matters only to a stand that a scenario has given a penetration and no `close`.
  if (!*firer.close || within(from, to, **firer.close)) return RangeBand::close;
  const Length medium{firer.close.value->hundredths * *rules.medium_multiple};
  return within(from, to, medium) ? RangeBand::medium : RangeBand::long_range;
}

const Rectangle* obstacle(const Battle& battle, Point from, Point to) {
  const auto found = std::ranges::find_if(battle.cover, [&](const Rectangle& area) {
    return area.crossed_by(from, to) && !area.holds(from) && !area.holds(to);
  });
  return found == battle.cover.end() ? nullptr : &*found;
}

bool can_fire_at_armour(const StandType& firer) { return firer.penetration->has_value() && firer.rate->has_value(); }

int impact_number(const Rules& rules, Aim aim) {
  return *rules.impact[index(aim.band)] + (aim.cover ? *rules.cover_penalty : 0);
}

int dice_for_each_impact(const StandType& firer, const StandType& target, Aim aim) {
  const int armour = (aim.front ? target.front : target.flank)->value_or(0);
  return std::max(0, firer.penetration->value_or(0) - armour);
}

}  // namespace rollcall::fistful_of_tows
