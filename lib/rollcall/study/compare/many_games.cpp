#include "rollcall/study/compare/many_games.h"

#include <algorithm>
#include <atomic>
#include <map>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/study/compare/sample.h"

namespace rollcall {
namespace {

/// About so many games are played at a time, and then counted in order.
constexpr std::size_t games_in_a_batch = 4'096;

using RefusedLines = std::vector<std::pair<std::size_t, Refusal>>;

/// A variant's own side for each side of the comparison.
BySide<Side> own_sides(const Frame& frame, const BySide<std::string>& sides) {
  const bool swapped =
      frame.sides[Side::first] == sides[Side::second] || frame.sides[Side::second] == sides[Side::first];
  return {swapped ? std::array{Side::second, Side::first} : both_sides};
}

Verdict play_without_dice(const Line& line, const Line* previous, Match& match) {
  if (const auto* order = std::get_if<Order>(&line.says)) return match.give(*order);
  const Calendar& calendar = match.setup().frame().calendar;
  const auto target = passes_until(line, calendar, match.position().clock);
  Verdict refusal = judge_heading(line, previous, match.setup(), match.position());
  for (; target && has_yet_to_reach(*target, calendar, match.position()); match.commit()) match.play(Order::pass());
  return refusal;
}

struct FinishedGame {
  Position ending;
  RefusedLines refused;
};

FinishedGame play_one_game(const Scenario& scenario, const BySide<Side>& own, const BySide<std::optional<Bot>>& bots,
                           Seed seed, Listener* listener) {
  SeededDice dice(seed);
  Match match(*scenario.setup, scenario.opening, dice, listener,
              listener != nullptr ? Ledger::Keeps::events : Ledger::Keeps::nothing);
  match.record_seed(seed);
  match.begin();
  match.commit();
  RefusedLines refused;
  const std::vector<Line>& lines = scenario.script.lines;
  for (std::size_t number = 0; number < lines.size(); ++number) {
    if (Verdict refusal = play_without_dice(lines[number], number > 0 ? &lines[number - 1] : nullptr, match)) {
      refusal->origin = lines[number].origin;
      refused.emplace_back(number, *std::move(refusal));
    }
    match.commit();
  }
  Bots(*scenario.setup, {{bots[own[Side::first]], bots[own[Side::second]]}}, seed).play_out(match);
  return {match.position(), std::move(refused)};
}

std::vector<Metric> metrics_for(std::span<const Variant> variants, const BySide<std::string>& sides) {
  using enum Metric::Of;
  std::vector<Metric> metrics{
      {wins, Side::first}, {wins, Side::second}, {draws}, {points, Side::first}, {points, Side::second}};
  for (const Side side : both_sides) {
    std::vector<std::string> sorts{""};
    for (const Variant& variant : variants) {
      const Frame& frame = variant.scenario.setup->frame();
      for (const Piece& piece : frame.pieces) {
        if (piece.side == own_sides(frame, sides)[side] && std::ranges::count(sorts, piece.sort) == 0)
          sorts.push_back(piece.sort);
      }
    }
    for (std::string& sort : sorts) metrics.push_back({losses, side, std::move(sort)});
  }
  metrics.push_back({turns});
  return metrics;
}

int count_in(const Position& ending, const Metric& metric, const Scenario& scenario, const BySide<Side>& own) {
  const Side side = own[metric.side.value_or(Side::first)];
  switch (metric.of) {
    case Metric::Of::wins: return ending.get(ending::winner) == side ? 1 : 0;
    case Metric::Of::draws: return ending.get(ending::winner) ? 0 : 1;
    case Metric::Of::points: return ending.get(ending::points(side));
    case Metric::Of::turns: return ending.clock.turn - scenario.opening.clock.turn + 1;
    case Metric::Of::losses: break;
  }
  const CommonFields& fields = scenario.setup->game().common_fields();
  return static_cast<int>(std::ranges::count_if(scenario.setup->frame().pieces, [&](const Piece& piece) {
    return piece.side == side && fields.out_of_play(ending, piece.entity) &&
           !fields.out_of_play(scenario.opening, piece.entity) && (metric.sort.empty() || piece.sort == metric.sort);
  }));
}

bool play_alike(const Scenario& a, const Scenario& b) {
  const auto same_line = [&](const Line& one, const Line& two) {
    return to_string(one, *a.setup) == to_string(two, *b.setup);
  };
  const auto untitled = [](Frame frame) { return frame.title.clear(), frame; };
  return differences(a.setup->rule_set().values(), b.setup->rule_set().values()).empty() && a.opening == b.opening &&
         untitled(a.setup->frame()) == untitled(b.setup->frame()) && a.setup->write_setup() == b.setup->write_setup() &&
         std::ranges::equal(a.script.lines, b.script.lines, same_line);
}

Interval within(Interval interval, double least, double most) {
  return {std::max(interval.low, least), std::min(interval.high, most)};
}

/// What is counted of one game.
struct GameCounts {
  std::vector<int> counts;  ///< for each metric
  RefusedLines refused;

  std::optional<Side> winner() const {
    const auto side = std::ranges::find_if(both_sides, [&](Side each) { return counts[index(each)] > 0; });
    return side != both_sides.end() ? std::optional(*side) : std::nullopt;
  }
};

/// One variant's games so far.
class VariantTally {
 public:
  VariantTally(std::span<const Variant> variants, std::size_t number, std::size_t metrics)
      : variants_(variants), number_(number), own_(metrics), differences_(metrics), double_differences_(metrics) {
    const Variant& variant = variants[number];
    result_ = {.name = variant.name,
               .baseline = variant.baseline,
               .same_as_baseline = play_alike(variant.scenario, variants[variant.baseline].scenario)};
  }

  /// Takes the game of each variant that had this seed.
  void add(std::span<const GameCounts> games, Seed seed) {
    const GameCounts& game = games[number_];
    const GameCounts& first = games[result_.baseline];
    for (std::size_t metric = 0; metric < own_.size(); ++metric) {
      const auto difference_of = [&](std::size_t variant) {
        return std::int64_t{games[variant].counts[metric]} - games[variants_[variant].baseline].counts[metric];
      };
      own_[metric].add(game.counts[metric]);
      differences_[metric].add(difference_of(number_));
      if (const auto counterpart = variants_[number_].counterpart)
        double_differences_[metric].add(difference_of(number_) - difference_of(*counterpart));
    }
    for (const auto& [line, refusal] : game.refused)
      ++skipped_.try_emplace(line, SkippedLine{refusal}).first->second.games;
    if (game.winner() != first.winner() && ++result_.flipped <= most_flips_kept) {
      result_.flips.push_back({seed, {first.winner(), game.winner()}, game.refused.empty() && first.refused.empty()});
    }
  }

  VariantResult result(std::span<const Metric> metrics, const VariantTally& first) const {
    VariantResult result = result_;
    for (std::size_t number = 0; number < metrics.size(); ++number) {
      const Sample& own = own_[number];
      const Sample& difference = differences_[number];
      Figure figure{{own.mean(), own.interval()},
                    {difference.mean(), result.same_as_baseline ? Interval{} : difference.interval()}};
      if (metrics[number].is_share()) {
        figure.own.interval = wilson_interval(static_cast<std::uint64_t>(own.sum()), own.size());
        figure.difference.interval = within(figure.difference.interval, -1, 1);
      } else if (metrics[number].of != Metric::Of::points) {
        figure.own.interval = within(figure.own.interval, 0, figure.own.interval.high);
      }
      if (const Sample& twice = double_differences_[number]; twice.size() > 0)
        figure.difference_of_differences = {twice.mean(), twice.interval()};
      if (difference.variance() > 0)
        figure.pairing_gain = (own.variance() + first.own_[number].variance()) / difference.cautious_variance();
      result.figures.push_back(figure);
    }
    for (const auto& [line, skipped] : skipped_) result.skipped.push_back(skipped);
    return result;
  }

 private:
  std::span<const Variant> variants_;
  std::size_t number_;
  VariantResult result_;
  std::vector<Sample> own_;
  std::vector<Sample> differences_;
  std::vector<Sample> double_differences_;
  std::map<std::size_t, SkippedLine> skipped_;
};

GameCounts count_game(const Scenario& scenario, const Comparison& comparison, Seed seed) {
  const BySide<Side> own = own_sides(scenario.setup->frame(), comparison.sides);
  FinishedGame game = play_one_game(scenario, own, comparison.bots, seed, nullptr);
  GameCounts counted{.refused = std::move(game.refused)};
  for (const Metric& metric : comparison.metrics)
    counted.counts.push_back(count_in(game.ending, metric, scenario, own));
  return counted;
}

}  // namespace

Comparison compare_variants(std::span<const Variant> variants, const ComparisonOptions& options) {
  const BySide<std::string>& sides = variants.front().scenario.setup->frame().sides;
  Comparison comparison{0, options.seed, sides, options.bots, metrics_for(variants, sides)};
  std::vector<VariantTally> tallies;
  tallies.reserve(variants.size());
  while (tallies.size() < variants.size()) tallies.emplace_back(variants, tallies.size(), comparison.metrics.size());

  const std::size_t each = variants.size();
  std::atomic<std::size_t> done = 0;
  while (comparison.games < options.games && !options.workers.stopped()) {
    const std::size_t first = comparison.games;
    std::vector<GameCounts> batch(each * std::min(1 + (games_in_a_batch / each), options.games - first));
    const std::size_t played = run_in_parallel(batch.size(), options.workers, [&](std::size_t game) {
      batch[game] =
          count_game(variants[game % each].scenario, comparison, nth_seed(options.seed, first + (game / each)));
      if (options.progress) options.progress(++done, options.games * each);
    });
    for (std::size_t game = 0; game + each <= played; game += each, ++comparison.games) {
      for (VariantTally& tally : tallies)
        tally.add(std::span(batch).subspan(game, each), nth_seed(options.seed, comparison.games));
    }
  }
  if (comparison.games == 0) throw StoppedTooSoon();

  for (const Variant& variant : variants)
    comparison.variants.push_back(
        tallies[comparison.variants.size()].result(comparison.metrics, tallies[variant.baseline]));
  return comparison;
}

Log log_of_game(const Scenario& scenario, const BySide<std::string>& sides, const BySide<std::optional<Bot>>& bots,
                Seed seed) {
  Log log{header_of(*scenario.setup, scenario.opening)};
  Recorder recorder(log.events);
  play_one_game(scenario, own_sides(scenario.setup->frame(), sides), bots, seed, &recorder);
  return log;
}

std::string bots_in_words(const BySide<std::string>& sides, const BySide<std::optional<Bot>>& bots) {
  const auto seat = [&](Side side) { return sides[side] + ' ' + (bots[side] ? to_string(*bots[side]) : "none"); };
  return seat(Side::first) + ", " + seat(Side::second);
}

Verdict refused_throughout(const Comparison& comparison) {
  for (const SkippedLine& line : comparison.variants.front().skipped) {
    const auto always_here = [&](const SkippedLine& other) {
      // That the dice destroyed a unit, or ended the game, in every one of a few games is no fault of the order.
      return other.games == comparison.games && other.refusal.origin.line == line.refusal.origin.line &&
             other.refusal.rule != grounds::dead_stay_dead && other.refusal.rule != "victory";
    };
    const auto always = [&](const VariantResult& variant) { return std::ranges::any_of(variant.skipped, always_here); };
    if (std::ranges::all_of(comparison.variants, always)) return line.refusal;
  }
  return std::nullopt;
}

}  // namespace rollcall
