#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/study/compare/many_games.h"
#include "rollcall/study/compare/varying.h"

namespace rollcall {

/// What `sweep` and `compare` play: each arm at each combination of some values, which is a cell.
struct Design {
  static constexpr std::size_t most_cells = 200;

  std::vector<Variant> arms;  ///< `sweep` has one. Those after the first are compared with it.
  std::vector<Varying> keys;
  const Files* files = &disk_files();
};

/// Cell by cell, and in each the arms in order. It also spells out any `all` among the design's values.
/// Throws `InputError`.
std::vector<Variant> variants_of(Design& design);

/// A figure of one side's wins, whose sign is a result.
enum class Statistic : std::uint8_t {
  wins,                       ///< less its level
  difference,                 ///< under the second arm, less under the first
  difference_of_differences,  ///< that, less what it is at the first key's first value
};
constexpr auto names_of(Statistic /*tag*/) { return names("wins", "difference", "difference_of_differences"); }
/// What is taken from a figure to give it a sign.
constexpr double level_of(Statistic statistic) { return statistic == Statistic::wins ? 0.5 : 0; }

/// Two cells, neighbours along one key, between which a statistic changes its sign.
struct Crossing {
  Statistic statistic{};
  Side side{};
  std::size_t key = 0;
  std::size_t from = 0;
  std::size_t to = 0;
  bool rising = false;
  std::optional<double> at;  ///< On a straight line between the two, where the values are numbers.
  /// The nearest cells on either hand whose intervals leave zero out. None where there is no such cell.
  std::optional<std::size_t> sure_from;
  std::optional<std::size_t> sure_to;
};

/// A design, as it came out.
struct Experiment {
  std::vector<std::string> arms;
  std::vector<Varying> keys;
  std::optional<Side> force;       ///< The side that the first key multiplies, if it does.
  std::vector<std::size_t> units;  ///< For each cell, the size of that side.
  Comparison comparison;
  std::vector<Crossing> crossings;

  bool is_sweep() const { return arms.size() == 1; }
  std::size_t cells() const { return comparison.variants.size() / arms.size(); }
  std::size_t variant(std::size_t cell, std::size_t arm) const { return (cell * arms.size()) + arm; }
  /// Whose wins the results are of: the side that is multiplied, or else the first.
  Side side() const { return force.value_or(Side::first); }
  /// A sweep follows the wins of the side that is multiplied, or else of both.
  bool follows_wins_of(Side each) const { return force.value_or(each) == each; }
  /// Those that are its results.
  std::vector<Statistic> statistics() const;
  /// None where a cell has no such figure.
  std::optional<Average> value_of(Statistic statistic, Side of, std::size_t cell) const;
  /// Whether one side wins so nearly always, under some arm, that a change has little room to show.
  bool is_lopsided(std::size_t cell) const;
};

/// A side that wins more than this share leaves a cell lopsided.
inline constexpr double lopsided_share = 0.9;

/// Plays what `variants_of` gave.
Experiment play_experiment(const Design& design, std::span<const Variant> variants, const ComparisonOptions& options);

}  // namespace rollcall
