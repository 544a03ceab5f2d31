#include "rollcall/study/search/check.h"

#include <algorithm>
#include <atomic>
#include <optional>
#include <utility>

#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall {
namespace {

/// Batches begin small, so that what is easily found is found at once, and grow to keep many cores busy.
constexpr std::uint64_t first_batch = 64;
constexpr std::uint64_t largest_batch = 8192;
constexpr std::size_t games_shrunk = 8;

/// A run of games under one rule set, which is one thread's work at a time.
struct GameBatch {
  std::uint64_t first = 0;
  std::uint64_t count = 0;
  std::optional<Coverage> coverage;
  std::vector<std::pair<std::string, std::uint64_t>> breaches;  ///< an invariant, and a game that broke it
};

std::vector<GameBatch> batches_of(std::uint64_t first, std::uint64_t count, std::uint64_t length) {
  std::vector<GameBatch> batches;
  for (const std::uint64_t end = first + count; first < end; first += batches.back().count) {
    batches.push_back({first, std::min(end - first, length - (first % length))});
  }
  return batches;
}

class GameChecker {
 public:
  GameChecker(const RandomGames& series, const UserInvariants& asked_for, const CheckOptions& options)
      : series_(series), asked_for_(asked_for), options_(options), result_{Coverage(series.usual_rules())} {
    const Case sample = series.opening_of(options.first_game, series.usual_rules());
    const InvariantSelection claims = asked_for.invariants_on(*sample.setup);
    for (const Claim& claim : claims.all()) {
      result_.coverage.invariant(claim.name);
      if (asked_for.asks_for(claim.name)) wanted_.push_back(claim.name);
    }
  }

  CheckedGames run() && {
    for (std::uint64_t done = 0; done < options_.games && !options_.workers.stopped() && !is_satisfied();) {
      const std::uint64_t batch = std::min(std::clamp(done / 2, first_batch, largest_batch), options_.games - done);
      play_batch(options_.first_game + done, batch);
      done += batch;
    }
    std::ranges::stable_partition(result_.broken,
                                  [&](const BrokenInvariant& broken) { return asked_for_.asks_for(broken.invariant); });
    return std::move(result_);
  }

 private:
  bool is_satisfied() const {
    if (options_.keep_going || result_.broken.empty()) return false;
    return std::ranges::all_of(wanted_, [&](const std::string& name) {
      return std::ranges::count(result_.broken, name, &BrokenInvariant::invariant) > 0;
    });
  }

  void play_batch(std::uint64_t first, std::uint64_t count) {
    std::vector<GameBatch> batches =
        batches_of(first, count, series_.is_generated() ? RandomGames::games_to_a_rule_set : 1);
    run_in_parallel(batches.size(), options_.workers, [&](std::size_t number) { play_batch(batches[number]); });
    // Games after a gap are not counted, so that `--first-game` can go on from the number reported.
    for (const GameBatch& batch : batches) {
      if (!batch.coverage) return;
      result_.coverage.add(*batch.coverage);
      for (const auto& [invariant, game] : batch.breaches) note_breach(invariant, game);
      if (batch.coverage->games() < batch.count) return;
    }
  }

  void note_breach(const std::string& invariant, std::uint64_t game) {
    const auto known = std::ranges::find(result_.broken, invariant, &BrokenInvariant::invariant);
    BrokenInvariant& broken =
        known != result_.broken.end() ? *known : result_.broken.emplace_back(BrokenInvariant{invariant});
    if (broken.games.size() < games_shrunk) broken.games.push_back(game);
  }

  void play_batch(GameBatch& batch) {
    const SharedRules rules = series_.rules_of(batch.first);
    batch.coverage.emplace(rules);
    for (std::uint64_t number = batch.first; number < batch.first + batch.count && !options_.workers.stopped();
         ++number) {
      try {
        play_game(number, rules, batch);
      } catch (const LuaError& error) {
        throw error.during(fmt::format("in game {0}; --first-game {0} --games 1 plays that alone", number));
      } catch (const InputError& error) {
        if (!series_.is_generated() || rules->book().has_lua()) throw;  // A user's work may well pass a limit.
        throw FaultyGame(number, error.what());
      } catch (const std::bad_alloc&) {
        throw;
      } catch (const std::exception& error) {
        throw FaultyGame(number, error.what());
      }
    }
  }

  void play_game(std::uint64_t number, const SharedRules& rules, GameBatch& batch) {
    const Case opening = series_.opening_of(number, rules);
    const InvariantSelection claims = asked_for_.invariants_on(*opening.setup);
    InvariantChecker checker(claims.all(), opening.opening);
    Coverage coverage(rules);
    Audience audience{&checker, &coverage};
    try {
      series_.play(number, opening, audience, coverage, options_.workers);
    } catch (const LuaError& error) {
      if (!rules->book().has_lua()) throw;
      throw error.during(from_this_position(*opening.setup, checker.position()));
    }
    if (!is_over(checker.position())) return;
    batch.coverage->add(coverage);
    batch.coverage->note_game(checker.results());
    if (options_.progress) options_.progress(++played_);
    for (const InvariantResult& trial : checker.results()) {
      if (trial.breaches > 0) batch.breaches.emplace_back(trial.claim->name, number);
    }
  }

  const RandomGames& series_;
  const UserInvariants& asked_for_;
  const CheckOptions& options_;
  std::vector<std::string> wanted_;
  std::atomic<std::uint64_t> played_ = 0;
  CheckedGames result_;
};

}  // namespace

CheckedGames check_games(const RandomGames& series, const UserInvariants& asked_for, const CheckOptions& options) {
  return GameChecker(series, asked_for, options).run();
}

Counterexample shrink_finding(const RandomGames& series, const UserInvariants& asked_for, const BrokenInvariant& broken,
                              ShrinkOptions options) {
  std::vector<Case> failing;
  failing.reserve(broken.games.size());
  for (const std::uint64_t number : broken.games) failing.push_back(series.replay(number));
  options.latitude = series.varies_rules() ? RulesToRestore::all : RulesToRestore::none;
  auto smallest = smallest_counterexample(failing, broken.invariant, asked_for, std::move(options));
  if (!smallest)
    throw FaultyGame(broken.games.front(),
                     fmt::format("it broke {}, but not when it was played again", broken.invariant));
  return *std::move(smallest);
}

}  // namespace rollcall
