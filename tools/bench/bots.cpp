// Plays one bot against another, each scenario with the sides both ways round, and times the slowest order.
//   bench_bots BOT OPPONENT GAMES SCENARIO...

#include "rollcall/engine/bots.h"

#include <fmt/format.h>

#include <chrono>
#include <ctime>
#include <iostream>
#include <mutex>

#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/engine/who_acts.h"
#include "rollcall/games/games.h"
#include "rollcall/session/sides.h"
#include "rollcall/study/odds/statistics.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall {
namespace {

struct Score {
  std::uint64_t games = 0;
  std::uint64_t half_points = 0;
  std::chrono::duration<double> slowest_order{};

  void add(const Score& more) {
    games += more.games;
    half_points += more.half_points;
    slowest_order = std::max(slowest_order, more.slowest_order);
  }

  void print(std::string_view name) const {
    const Interval interval = wilson_interval(half_points / 2, games);
    std::cout << fmt::format("{}: {:.1f}% ({:.1f} to {:.1f}) of {}; slowest order {:.2f} s", name,
                             50 * static_cast<double>(half_points) / static_cast<double>(games), 100 * interval.low,
                             100 * interval.high, counted(games, "game"), slowest_order.count())
              << '\n'
              << std::flush;
  }
};

/// Of this thread, so that games beside it do not count.
std::chrono::duration<double> processor_time() {
  timespec time{};
  ::clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

Score play_game(const Scenario& scenario, std::span<const std::string> bots, Side own, Seed seed) {
  const Setup& setup = *scenario.setup;
  const auto named = [&](std::size_t number) { return bots_named(bots.subspan(number, 1), setup.frame())[own]; };
  Bots players(setup, {own == Side::first ? std::array{named(0), named(1)} : std::array{named(1), named(0)}}, seed);
  SeededDice dice(seed);
  Match match(setup, scenario.opening, dice, nullptr, Ledger::Keeps::nothing);
  Score score{.games = 1};
  for (match.begin(); !match.over(); match.commit()) {
    const auto began = processor_time();
    players.play_next(match);
    score.slowest_order = std::max(score.slowest_order, processor_time() - began);
  }
  const std::optional<Side> winner = match.position().get(ending::winner);
  score.half_points = !winner ? 1 : winner == own ? 2 : 0;
  return score;
}

void play_all(std::span<const std::string> words) {
  const Games games = all_games();
  const std::size_t each_way = std::stoul(words[2]);
  Score all;
  for (const std::string& file : words.subspan(3)) {
    const Scenario scenario = load_scenario(file, games);
    Score score;
    std::mutex scoring;
    run_in_parallel(2 * each_way, {}, [&](std::size_t game) {
      const Score one = play_game(scenario, words, both_sides.at(game % 2), nth_seed(Seed{}, game));
      const std::scoped_lock lock(scoring);
      score.add(one);
    });
    score.print(file);
    all.add(score);
  }
  all.print("all");
}

}  // namespace
}  // namespace rollcall

int main(int argc, char** argv) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  if (words.size() < 4) throw std::invalid_argument("usage: bench_bots BOT OPPONENT GAMES_EACH_WAY SCENARIO...");
  rollcall::play_all(words);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
