#include "rollcall/games/fistful_of_tows/rules/range.h"

namespace rollcall::fistful_of_tows {

// Rule fire.range: A stand's close range is in the stand table, and medium and long range end at multiples of it; a
// target exactly at a limit is within it. A stand with no close range reaches as far as small arms do. Nothing further
// off may be fired at.
Cited<Length> range_limit(const Rules& rules, const Gun& gun, RangeBand band) {
  // Small arms have one band, which counts as close for a stand that a scenario has given a penetration.
  if (gun.is_small_arms()) return rules.small_arms;
  const auto own_or = [&](const Cited<std::optional<Length>>& own, Cited<int> multiple) -> Cited<Length> {
    if (*own) return {**own, own.source};
    return {*gun.close ? Length{gun.close.value->hundredths * *multiple} : Length{-1}, multiple.source};
  };
  if (band == RangeBand::close) return {gun.close->value_or(Length{-1}), gun.close.source};
  const Cited<Length> medium = own_or(gun.medium, rules.medium_multiple);
  if (band == RangeBand::medium) return medium;
  const Cited<Length> longest = own_or(gun.long_range, rules.long_multiple);
  return *gun.long_range || *longest >= *medium ? longest : medium;
}

RangeBand range_band(const Rules& rules, const Gun& gun, Length range) {
  if (range <= *range_limit(rules, gun, RangeBand::close)) return RangeBand::close;
  if (range <= *range_limit(rules, gun, RangeBand::medium)) return RangeBand::medium;
  return RangeBand::long_range;
}

}  // namespace rollcall::fistful_of_tows
