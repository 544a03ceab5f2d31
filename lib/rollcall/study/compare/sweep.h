#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/study/compare/many_games.h"

/// A comparison in which one rule value, or the size of one side's force, is varied.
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

/// The scenario with so many times a side's force. Each list of pieces, such as its units or its batteries, is
/// copied in order until it is long enough, to the nearest piece; or cut short. Passengers go with their carrier,
/// and do not count. A copy of `tank` is `tank-2`, and stands where it does. A budget does not bind it.
Scenario with_force(const Scenario& scenario, Side side, double times);

/// `key` is a rule value's path, or `force.SIDE`. Throws `InputError` for a key or a value that is none.
std::vector<Variant> variants_for(const Scenario& scenario, const std::string& key, std::span<const std::string> values,
                                  const Files& files = disk_files());

/// Plays what `variants_for` gave.
Sweep play_sweep(const std::string& key, std::span<const Variant> variants, const ComparisonOptions& options);

}  // namespace rollcall
