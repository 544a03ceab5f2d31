// Measures each figure of docs/performance.md, and prints it beside its target.

#include <benchmark/benchmark.h>
#include <capnp/serialize-packed.h>
#include <unistd.h>

#include <algorithm>
#include <cmath>
#include <deque>
#include <iostream>
#include <limits>
#include <map>
#include <sstream>

#include "process.h"
#include "rollcall/audit/verify.h"
#include "rollcall/cli/run.h"
#include "rollcall/core/output_file.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/games/games.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/text/printer.h"
#include "volley/volley.h"
#include "workloads.h"

namespace rollcall::finder {
namespace {

namespace fs = std::filesystem;

constexpr auto scenarios = names("river-crossing", "bradley-advance");
constexpr auto dispute_commands = names("play", "judge", "verify", "explain");

std::string replay_file(std::string_view name) { return fmt::format("{}/replays/{}.toml", ROLLCALL_SOURCE_DIR, name); }

void run_orders(const Workload& work, Listener* listener) {
  SeededDice dice(seed);
  Match match(*work.scenario.setup, work.scenario.opening, dice, listener,
              listener != nullptr ? Ledger::Keeps::events : Ledger::Keeps::nothing);
  match.record_seed(seed);
  match.begin();
  for (const Order& order : work.orders) {
    if (match.give(order)) throw Bug("a logged order was refused");
    match.commit();
  }
}

void run_again(const Workload& work) {
  Rerun rerun(*work.scenario.setup, work.scenario.opening, nullptr);
  for_each_order(work.log.events, [&](std::span<const Event> events) {
    if (rerun.follow(events)) throw Bug("an honest log did not run again");
  });
}

/// The least that any reader of the format must do, all of it in Cap'n Proto and libsodium.
void unpack_and_hash(std::string_view file) {
  kj::ArrayInputStream input(kj::arrayPtr(reinterpret_cast<const kj::byte*>(file.data()), file.size()));
  while (input.tryGetReadBuffer().size() > 0) benchmark::DoNotOptimize(capnp::PackedMessageReader(input).getSegment(0));
  benchmark::DoNotOptimize(Digest::of({}, file));
}

template <class Feed>
void write_nowhere(const Workload& work, Feed feed) {
  LogWriter writer(work.log.header, [](std::string_view bytes) { benchmark::DoNotOptimize(bytes); });
  feed(writer);
  writer.seal();
}

/// Shows each measurement as it comes, and keeps the best of its repetitions.
class Timings final : public benchmark::ConsoleReporter {
 public:
  Timings() : ConsoleReporter(OO_Tabular) {}

  template <class Work>
  void measure(const std::string& name, Work work) {
    const auto loop = [work](benchmark::State& state) {
      for ([[maybe_unused]] auto round : state) work();
    };
    benchmark::RegisterBenchmark(name.c_str(), loop)
        ->UseRealTime()
        ->MinTime(0.1)
        ->Repetitions(5)
        ->Unit(benchmark::kMicrosecond);
  }

  void ReportRuns(const std::vector<Run>& runs) override {
    if (runs.front().run_type != Run::RT_Iteration) return;
    const Run& best = *std::ranges::min_element(runs, {}, &Run::GetAdjustedRealTime);
    seconds_[best.run_name.function_name] = best.GetAdjustedRealTime() / 1e6;
    ConsoleReporter::ReportRuns({best});
  }

  /// Not a number, if a filter left it out.
  double operator()(std::string_view group, std::string_view what) const {
    const auto found = seconds_.find(fmt::format("{}/{}", group, what));
    return found != seconds_.end() ? found->second : std::numeric_limits<double>::quiet_NaN();
  }

 private:
  std::map<std::string, double> seconds_;
};

class Figures {
 public:
  void at_most(std::string measure, double value, double target, std::string_view unit) {
    add(std::move(measure), value, "at most", target, unit, value <= target);
  }
  void at_least(std::string measure, double value, double target, std::string_view unit) {
    add(std::move(measure), value, "at least", target, unit, value >= target);
  }
  /// One that has no target.
  void add(std::string measure, double value, std::string_view unit) {
    if (!std::isnan(value)) rows_.push_back({{std::move(measure)}, {fmt::format("{:.2f} {}", value, unit)}});
  }
  void print() const { Printer(std::cout, false).table(rows_); }

 private:
  void add(std::string measure, double value, std::string_view bound, double target, std::string_view unit, bool met) {
    if (std::isnan(value)) return;
    rows_.push_back({{std::move(measure)},
                     {fmt::format("{:.{}f} {}", value, value < 1000 ? 2 : 0, unit)},
                     {fmt::format("{} {}", bound, target)},
                     {met ? "met" : "MISSED"}});
  }

  std::vector<std::vector<Toned>> rows_{{}};
};

/// One full scenario: the tactical bot's game, and the random bot's at three sizes.
struct Battle {
  Battle(std::string_view scenario, const Games& games)
      : Battle(scenario, parse_toml(read_text_file(replay_file(scenario))), games) {}
  Battle(std::string_view scenario, const Node& tree, const Games& games)
      : name(scenario),
        game(tree, Bot::tactical, games),
        plain(with_turns(tree, 10), Bot::random, games),
        longer(with_turns(tree, 100), Bot::random, games),
        bigger(with_turns(ten_times_over(tree), 10), Bot::random, games) {}

  void measure(Timings& timings, const Games& games) const {
    timings.measure(name + "/bare", [this] { run_orders(game, nullptr); });
    timings.measure(name + "/logged",
                    [this] { write_nowhere(game, [&](LogWriter& writer) { run_orders(game, &writer); }); });
    timings.measure(name + "/floor",
                    [this] { write_nowhere(game, [&](LogWriter& writer) { writer.hear(game.log.events); }); });
    timings.measure(name + "/invariants", [this] {
      const InvariantSelection claims(*game.scenario.setup);
      InvariantChecker(claims.all(), game.scenario.opening).hear(game.log.events);
    });
    timings.measure(name + "/read", [this] {
      for (LogReader reader = LogReader::of_bytes(game.bytes); !reader.next().empty();) {
      }
    });
    timings.measure(name + "/unpack", [this] { unpack_and_hash(game.bytes); });
    timings.measure(name + "/re-run", [this] { run_again(game); });
    timings.measure(name + "/set-up", [this] { scenario_of(game.log.header, game.scenario.setup->game()); });
    timings.measure(name + "/verify", [this, &games] {
      LogReader reader = LogReader::of_bytes(game.bytes);
      if (!verify(reader, games).ok()) throw Bug("an honest log did not verify");
    });
    timings.measure(name + "/random", [this] { run_orders(plain, nullptr); });
    timings.measure(name + "/random-longer", [this] { run_orders(longer, nullptr); });
    timings.measure(name + "/random-bigger", [this] { run_orders(bigger, nullptr); });
  }

  void report(const Timings& timings, Figures& figures) const {
    const auto seconds = [&](std::string_view what) { return timings(name, what); };
    const double an_order = seconds("random") / plain.counted_orders;
    figures.at_most(name + ": orders and log, against the floor", seconds("logged") / seconds("floor"), 5, "times");
    figures.at_most(name + ": all invariants, against the bare run", seconds("invariants") / seconds("bare"), 3,
                    "times");
    figures.add(name + ": the bare run", seconds("bare") * 1e3, "ms");
    figures.add(name + ": verify, for each event",
                seconds("verify") * 1e6 / static_cast<double>(game.log.events.size()), "microseconds");
    figures.at_most(name + ": an order, with ten times the turns",
                    seconds("random-longer") / longer.counted_orders / an_order, 1.2, "times");
    figures.at_most(name + ": an order, with ten times the units",
                    seconds("random-bigger") / bigger.counted_orders / an_order, 3, "times");
    for (const std::string_view command : names("luck", "report")) {
      const auto an_event = [&](std::string_view size, const Workload& work) {
        return seconds(fmt::format("{}-{}", command, size)) / static_cast<double>(work.log.events.size());
      };
      figures.at_most(fmt::format("{}: an event in {}, with ten times the units", name, command),
                      an_event("bigger", bigger) / an_event("plain", plain), 3, "times");
    }
    const auto event_bytes = static_cast<double>(game.bytes.size() - to_bytes({game.log.header}).size());
    figures.at_most(name + ": log size, header apart", event_bytes / static_cast<double>(game.log.events.size()), 24,
                    "bytes an event");
  }

  std::string name;
  Workload game, plain, longer, bigger;
};

/// The commands that work on every event of a log, run on the random bot's games of two sizes.
void measure_reading(const Battle& battle, Timings& timings, const Games& games, const fs::path& scratch) {
  for (const auto& [size, work] : {std::pair("plain", &battle.plain), std::pair("bigger", &battle.bigger)}) {
    const std::string log = scratch / fmt::format("{}-{}.replay", battle.name, size);
    write_file(log, work->bytes);
    using Words = std::vector<std::string>;
    for (const Words& words : {Words{"luck", log}, Words{"report", log, "-o", scratch / "page.html"}}) {
      timings.measure(fmt::format("{}/{}-{}", battle.name, words.front(), size), [&games, words] {
        std::stringstream ignored;
        if (cli::run(games, words, {ignored, ignored, ignored}) != 0) throw Bug(words.front() + " failed");
      });
    }
  }
}

/// Gives the number of orders played.
double check_river_crossing(const Games& games, int jobs) {
  const std::vector<std::string> words{"check",  replay_file(scenarios[0]), "--games", "256",
                                       "--jobs", std::to_string(jobs),      "--json"};
  std::stringstream none;
  std::stringstream out;
  if (cli::run(games, words, {none, out, std::cerr}) != 0) throw Bug("check found something");
  constexpr std::string_view key = "\"orders\":";
  return std::stod(out.str().substr(out.str().find(key) + key.size()));
}

void measure_dispute(Timings& timings, const fs::path& scratch) {
  const std::string scenario = replay_file("bradley-example");
  const std::string log = scratch / "dispute.replay";
  run_program({"play", scenario, "-o", log});
  timings.measure("process/play", [=] { run_program({"play", scenario, "-o", log}); });
  timings.measure("process/judge", [=] { run_program({"judge", scenario}); });
  timings.measure("process/verify", [=] { run_program({"verify", log}); });
  timings.measure("process/explain", [=] { run_program({"explain", log, "bradley"}); });
}

constexpr std::string_view volley_battle = R"(turns = 6
unit = [{ id = "a", side = "blue", dice = 2 }, { id = "b", side = "blue", dice = 1 }, { id = "c", side = "blue", dice = 3 },
        { id = "x", side = "red", dice = 2 }, { id = "y", side = "red", dice = 1 }, { id = "z", side = "red", dice = 3 }])";

/// Random games of Volley, with no log, as `compare` plays them.
void measure_volley(Timings& timings, const std::string& name, const SharedGame& game) {
  const SharedRules rules = edition_rules(game->book(), "first");
  const auto scenario =
      std::make_shared<const Scenario>(read_scenario(parse_toml({std::string(volley_battle)}), rules));
  timings.measure("volley/" + name, [scenario] {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
      SeededDice dice(Seed{seed});
      Match match(*scenario->setup, scenario->opening, dice, nullptr, Ledger::Keeps::nothing);
      match.begin();
      Bots(*scenario->setup, {{Bot::random, Bot::random}}, Seed{seed}).play_out(match);
    }
  });
}

double extra_memory_for_long_log(const Battle& battle, const Games& games, const fs::path& scratch) {
  std::cerr << "Writing and verifying a log of 256 MB\n";
  write_long_log(battle.game.scenario.tree, games, scratch / "long.replay", 256'000'000);
  write_file(scratch / "short.replay", battle.game.bytes);
  return peak_memory_of({"verify", scratch / "long.replay"}) - peak_memory_of({"verify", scratch / "short.replay"});
}

void run_all(const fs::path& scratch) {
  const Games games = all_games();
  Timings timings;
  std::deque<Battle> battles;
  for (const std::string_view name : scenarios) battles.emplace_back(name, games).measure(timings, games);
  for (const Battle& battle : battles) measure_reading(battle, timings, games, scratch);
  double checked_orders = 0;
  for (const int jobs : {1, 2})
    timings.measure(fmt::format("check/{}", jobs), [&, jobs] { checked_orders = check_river_crossing(games, jobs); });
  measure_dispute(timings, scratch);
  measure_volley(timings, "code", volley::game());
  measure_volley(timings, "lua", open_game(games, "lua/games/volley.lua", ROLLCALL_SOURCE_DIR));
  benchmark::RunSpecifiedBenchmarks(&timings);

  Figures figures;
  for (const Battle& battle : battles) battle.report(timings, figures);
  figures.at_least("check river-crossing.toml --jobs 1", checked_orders / timings("check", "1"), 150'000,
                   "orders a second");
  figures.at_least("check with two jobs, against one", timings("check", "1") / timings("check", "2"), 1.85,
                   "times faster");
  for (const std::string_view command : dispute_commands) {
    figures.at_most(fmt::format("{} on one attack, whole process", command), timings("process", command) * 1000, 20,
                    "ms");
  }
  figures.at_most("Volley in Lua, against Volley in C++", timings("volley", "lua") / timings("volley", "code"), 10,
                  "times");
  if (benchmark::GetBenchmarkFilter().empty()) {
    figures.at_most("verify's memory on 256 MB, over a small log",
                    extra_memory_for_long_log(battles.back(), games, scratch), 16, "MiB more");
  }
  figures.print();
}

}  // namespace
}  // namespace rollcall::finder

int main(int argc, char** argv) try {
  benchmark::Initialize(&argc, argv);
  if (benchmark::ReportUnrecognizedArguments(argc, argv)) return 2;
  const auto scratch = std::filesystem::temp_directory_path() / fmt::format("rollcall-bench-{}", ::getpid());
  std::filesystem::create_directory(scratch);
  rollcall::finder::run_all(scratch);
  std::filesystem::remove_all(scratch);
  return 0;
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
