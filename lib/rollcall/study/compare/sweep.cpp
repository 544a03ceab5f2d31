#include "rollcall/study/compare/sweep.h"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "rollcall/study/compare/force.h"

namespace rollcall {
namespace {

void add_crossings(Sweep& sweep, Side side) {
  std::vector<std::size_t> order(sweep.comparison.variants.size());
  std::iota(order.begin(), order.end(), std::size_t{0});
  if (!sweep.numbers.empty())
    std::ranges::stable_sort(order, {}, [&](std::size_t value) { return sweep.numbers[value]; });
  const auto wins = [&](std::size_t value) { return sweep.comparison.wins(value, side).own; };
  const auto above = [&](std::size_t value) { return wins(value).mean >= 0.5; };
  const auto nearest_sure = [&](auto from, auto end) {
    const auto found = std::find_if(
        from, end, [&](std::size_t value) { return above(value) == above(*from) && wins(value).surely_not(0.5); });
    return found != end ? std::optional(*found) : std::nullopt;
  };
  for (auto to = order.begin() + 1; to != order.end(); ++to) {
    const std::size_t from = *std::prev(to);
    if (above(from) == above(*to)) continue;
    Crossing crossing{side,
                      from,
                      *to,
                      above(*to),
                      {},
                      nearest_sure(std::reverse_iterator(to), order.rend()),
                      nearest_sure(to, order.end())};
    if (!sweep.numbers.empty()) {
      crossing.at = std::lerp(sweep.numbers[from], sweep.numbers[*to],
                              (0.5 - wins(from).mean) / (wins(*to).mean - wins(from).mean));
    }
    sweep.crossings.push_back(crossing);
  }
}

}  // namespace

std::vector<Variant> variants_for(const Variations& variations) {
  std::vector<Variant> variants;
  for (const std::string& value : variations.keys().front().values)
    variants.push_back({value, variations.scenario(variants.size())});
  return variants;
}

Sweep play_sweep(const std::string& key, std::span<const Variant> variants, const ComparisonOptions& options) {
  Sweep sweep{.key = key, .force = side_multiplied(key, variants.front().scenario.setup->frame())};
  for (const Variant& variant : variants) {
    if (const auto number = plain_number(variant.name)) sweep.numbers.push_back(*number);
    if (sweep.force)
      sweep.units.push_back(static_cast<std::size_t>(
          std::ranges::count(variant.scenario.setup->frame().pieces, *sweep.force, &Piece::side)));
  }
  if (sweep.numbers.size() != variants.size()) sweep.numbers.clear();
  sweep.comparison = compare_variants(variants, options);
  for (const Side side : both_sides) {
    if (sweep.force.value_or(side) == side) add_crossings(sweep, side);
  }
  return sweep;
}

}  // namespace rollcall
