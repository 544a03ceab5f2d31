#pragma once

#include <array>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/bots.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/study/odds/statistics.h"
#include "rollcall/study/search/parallel.h"

/// Many games of several variants of a scenario, game for game with the same dice.
namespace rollcall {

struct Variant {
  std::string name;
  Scenario scenario;
  std::size_t baseline = 0;  ///< The variant that it is compared with, which may be itself.
  /// Another, whose difference from its own baseline this one's is to be set against.
  std::optional<std::size_t> counterpart;
};

/// Something that is counted in each game.
struct Metric {
  enum class Of : std::uint8_t { wins, draws, points, losses, turns };

  Of of{};
  std::optional<Side> side;
  std::string sort;  ///< For losses, the kind of unit; empty for all of them.

  bool is_share() const { return of == Of::wins || of == Of::draws; }
};
constexpr auto names_of(Metric::Of /*tag*/) { return names("wins", "draws", "points", "losses", "turns"); }

/// A mean over the games, with its 95% interval.
struct Average {
  double mean = 0;
  Interval interval;

  bool surely_not(double value) const { return value < interval.low || value > interval.high; }
};

/// A metric under one variant.
struct Figure {
  Average own;
  Average difference;                                ///< from its baseline, game for game
  std::optional<Average> difference_of_differences;  ///< That, less its counterpart's, if it has one.
  /// How many games with dice of their own would say as much as one pair. None where no pair differs.
  std::optional<double> pairing_gain;
};

/// A game whose winner is not the baseline's.
struct Flip {
  Seed seed{};
  std::array<std::optional<Side>, 2> winners;  ///< None is a draw.
  bool all_orders_stood = true;
};

/// One of a scenario's own orders, which some games did not allow.
struct SkippedLine {
  Refusal refusal;  ///< in the first of them
  std::size_t games = 0;
};

struct VariantResult {
  std::string name;
  std::vector<Figure> figures;  ///< for each metric
  std::size_t baseline = 0;
  bool same_as_baseline = false;  ///< Then its differences are known to be zero, and their intervals have no width.
  std::size_t flipped = 0;
  std::vector<Flip> flips;  ///< the first `most_flips_kept`
  std::vector<SkippedLine> skipped;
};
inline constexpr std::size_t most_flips_kept = 1'000;

struct ComparisonOptions {
  std::size_t games = 1'000;
  Seed seed{};                      ///< Game n has the dice of `nth_seed(seed, n)`.
  BySide<std::optional<Bot>> bots;  ///< A side with none passes.
  Workers workers;
  std::function<void(std::size_t games_done, std::size_t of)> progress;  ///< of all variants together
};

struct Comparison {
  std::size_t games = 0;  ///< Fewer than were asked for, if the workers were stopped.
  Seed seed{};
  BySide<std::string> sides;
  BySide<std::optional<Bot>> bots;
  std::vector<Metric> metrics;  ///< Each side's wins come first.
  std::vector<VariantResult> variants;

  const Figure& wins(std::size_t variant, Side side) const { return variants.at(variant).figures.at(index(side)); }
};

struct StoppedTooSoon : InputError {
  StoppedTooSoon() : InputError("stopped before any game was played") {}
};

/// Each game plays the scenario's own orders, less those that it does not allow and without their thrown dice; then
/// the bots play it out. Sides are the first variant's: matched by name, or else by their order.
/// The result is the same for any number of threads.
Comparison compare_variants(std::span<const Variant> variants, const ComparisonOptions& options);

/// One game of a comparison, as a log. `sides` are the comparison's.
Log log_of_game(const Scenario& scenario, const BySide<std::string>& sides, const BySide<std::optional<Bot>>& bots,
                Seed seed);

/// `blue tactical, red hold`.
std::string bots_in_words(const BySide<std::string>& sides, const BySide<std::optional<Bot>>& bots);

/// The refusal of an order that no game of any variant allowed.
Verdict refused_throughout(const Comparison& comparison);

}  // namespace rollcall
