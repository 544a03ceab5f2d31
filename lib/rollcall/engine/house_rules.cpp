#include "rollcall/engine/house_rules.h"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>
#include <utility>

#include "rollcall/core/limits.h"

namespace rollcall {

bool Modified::add(const Item& item) {
  // A forged log may hold any number.
  const auto raise = [&](int& sum) {
    sum =
        std::clamp(sum + std::clamp(item.value.cell, -limits::number, limits::number), -limits::number, limits::number);
  };
  if (item.effect == Effect::shift) raise(shift);
  if (item.effect == Effect::plus) raise(plus);
  if (item.effect == Effect::dice) raise(dice);
  if (item.effect != Effect::times) return true;
  const Ratio factor = Codec<Ratio>::decode(item.value.cell);
  const int over = times.over * factor.over;
  const int under = times.under * factor.under;
  if (over < 1 || under < 1) return false;
  const int common = std::gcd(over, under);
  if (std::max(over, under) / common > most_times) return false;
  times = {over / common, under / common};
  return true;
}

Modified modified_in(const Ruling& ruling) {
  Modified modified;
  for (const Item& item : ruling.items) {
    if (is_house(item.rule)) modified.add(item);
  }
  return modified;
}

Modified modified_in(std::span<const Event> events, const Roll& roll) {
  for (const Event& event : events) {
    if (const auto* ruling = event.get<Ruling>(); ruling != nullptr && roll_of(events, event) == &roll)
      return modified_in(*ruling);
  }
  return {};
}

HouseEnding house_ending_in(std::span<const Event> events) {
  HouseEnding ending;
  for (const Event& event : events) {
    const auto* ruling = event.get<Ruling>();
    if (ruling == nullptr || (ruling->outcome != word::win && ruling->outcome != word::draw)) continue;
    // Points come as two items: how many, and then for which side.
    Modified points;
    for (const Item& item : ruling->items) {
      if (!is_house(item.rule)) continue;
      points.add(item);
      ending.ends_it |= item.value.type == ValueType::none;
      if (const auto side = item.value.get<Side>())
        ending.points[*side] =
            std::clamp(ending.points[*side] + std::exchange(points.plus, 0), -limits::number, limits::number);
    }
  }
  return ending;
}

Ruling waiver_ruling(RuleId by, RuleId waived, Entity piece) {
  Ruling ruling{.rule = by, .subject = piece, .outcome = house::waived};
  ruling.fact(waived, house::waived);
  return ruling;
}

LuaError LuaError::during(std::string_view moment) const {
  const Problem& problem = problems().front();
  return {problem.origin, fmt::format("{}\n  {}", problem.message, moment)};
}

}  // namespace rollcall
