#include "rollcall/study/compare/many_games.h"

#include <fmt/format.h>
#include <gmock/gmock.h>

#include <cmath>

#include "rollcall/study/compare/sample.h"
#include "support/support.h"

namespace rollcall {
namespace {

using testing::HasSubstr;

/// Blue throws one die at a squad that one wound destroys, and wins if it hits. Nobody else shoots.
std::string one_shot(int hits_on) {
  return fmt::format(R"(game = "volley"
turns = 1
unit = [{{ id = "guards", side = "blue" }}, {{ id = "rebels", side = "red" }}]
orders = "guards fire rebels"
set.fire = {{ fatal_wounds = 1, hits_on = {} }})",
                     hits_on);
}

std::vector<Variant> shots_hitting_on(int first, int second) {
  return {{"first", support::scenario_from(one_shot(first))}, {"second", support::scenario_from(one_shot(second))}};
}

TEST(Compare, ARuleSetAgainstItselfShowsExactlyZero) {
  const Comparison compared =
      compare_variants(shots_hitting_on(4, 4), {.games = 50, .bots{{Bot::random, Bot::random}}});
  for (const Figure& figure : compared.variants[1].figures) {
    EXPECT_EQ(figure.difference.mean, 0);
    EXPECT_EQ(figure.difference.interval.low, 0);
    EXPECT_EQ(figure.difference.interval.high, 0);
  }
  EXPECT_EQ(compared.variants[1].flipped, 0U);
}

TEST(Compare, IntervalsCoverADifferenceKnownFromTheOdds) {
  const std::vector<Variant> variants = shots_hitting_on(4, 3);
  int covered = 0;
  for (std::uint64_t seed = 0; seed < 200; ++seed) {
    const Comparison compared = compare_variants(variants, {.games = 60, .seed = Seed{seed}, .workers{1}});
    covered += compared.wins(1, Side::first).difference.surely_not(1.0 / 6) ? 0 : 1;
  }
  EXPECT_GE(covered, 184);  // two standard deviations below 95% of 200
}

/// The exact chance that the interval holds the mean, where each pair differs by 1 with this chance, and else by 0.
double coverage_of(int pairs, double chance) {
  double coverage = 0;
  double weight = std::pow(1 - chance, pairs);
  for (int differing = 0; differing <= pairs; ++differing) {
    Sample sample;
    for (int pair = 0; pair < pairs; ++pair) sample.add(pair < differing ? 1 : 0);
    if (sample.interval().low <= chance && chance <= sample.interval().high) coverage += weight;
    weight *= chance / (1 - chance) * (pairs - differing) / (differing + 1);
  }
  return coverage;
}

TEST(Compare, IntervalsCoverRareDifferencesToo) {
  for (const int pairs : {10, 50, 400}) {
    double total = 0;
    const std::array chances{1.0 / 1296, 1.0 / 216, 1.0 / 100, 1.0 / 36, 1.0 / 9, 1.0 / 6, 1.0 / 3, 1.0 / 2};
    for (const double chance : chances) {
      EXPECT_GE(coverage_of(pairs, chance), 0.935) << pairs << " pairs at " << chance;
      total += coverage_of(pairs, chance);
    }
    EXPECT_GE(total / chances.size(), 0.95);
  }
}

TEST(Compare, IsTheSameForAnyNumberOfJobsAndNamesItsBots) {
  const support::Scratch scratch;
  const std::string file = scratch.write("shot.toml", one_shot(4));
  const auto with_jobs = [&](const char* jobs) {
    return support::run({"compare", file, "--against", "second", "--games", "300", "--by-switch", "--jobs", jobs});
  };
  EXPECT_THAT(with_jobs("1").out, HasSubstr("blue tactical, red tactical"));
  EXPECT_EQ(with_jobs("1").out, with_jobs("3").out);
}

TEST(Compare, AFlippedSeedFlipsInPlay) {
  const std::vector<Variant> variants = shots_hitting_on(4, 3);
  const Comparison compared = compare_variants(variants, {.games = 60});
  ASSERT_FALSE(compared.variants[1].flips.empty());
  for (const Flip& flip : compared.variants[1].flips) {
    Log log = play_scenario(variants[0].scenario, {flip.seed}).log;
    EXPECT_EQ(support::first_event<Roll>(log).get<Roll>()->faces.front().value, 3);
  }
}

TEST(Compare, ANameInASpreadsheetIsNoFormula) {
  const support::Scratch scratch;
  const support::Ran ran = support::run({"compare", scratch.write("=1+1.toml", one_shot(4)),
                                         scratch.write("@b,c.toml", one_shot(3)), "--games", "5", "--csv"});
  EXPECT_THAT(ran.out, HasSubstr("\n'=1+1,wins,blue,"));
  EXPECT_THAT(ran.out, HasSubstr("\n\"'@b,c\",wins,blue,"));
}

}  // namespace
}  // namespace rollcall
