#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/study/compare/many_games.h"
#include "rollcall/study/compare/varying.h"

/// A comparison in which one value is varied.
namespace rollcall {

/// Two neighbouring values between which a side's share of wins passes one half.
struct Crossing {
  Side side{};
  std::size_t from = 0;  ///< places among the sweep's values
  std::size_t to = 0;
  bool rising = false;
  std::optional<double> at;  ///< On a straight line between the two, where the values are numbers.
  /// The nearest values on either hand whose intervals leave one half out. None where there is no such value.
  std::optional<std::size_t> sure_from;
  std::optional<std::size_t> sure_to;
};

struct Sweep {
  std::string key;
  std::optional<Side> force;        ///< The side that is multiplied, if one is.
  std::vector<double> numbers;      ///< The values as numbers; empty unless they all are.
  std::vector<std::size_t> units;   ///< For each value, the size of the side that is multiplied.
  Comparison comparison;            ///< A variant for each value, named by it.
  std::vector<Crossing> crossings;  ///< Of the side that is multiplied, or else of both.
};

/// One for each value of its only key.
std::vector<Variant> variants_for(const Variations& variations);

/// Plays what `variants_for` gave.
Sweep play_sweep(const std::string& key, std::span<const Variant> variants, const ComparisonOptions& options);

}  // namespace rollcall
