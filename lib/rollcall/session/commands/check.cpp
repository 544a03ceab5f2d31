#include "rollcall/session/commands/check.h"

#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/session/commands/shrink.h"
#include "rollcall/session/open_scenario.h"

namespace rollcall {
namespace {

RandomGames random_games_for(Host& host, const CheckRequest& request) {
  const bool is_scenario = names_a_file(host, request.subject);
  const bool rules_are_fixed = is_scenario || changes_rules(request.rules);
  if (rules_are_fixed && request.house_rules)
    throw UsageError("--house-rules varies the rules, which a scenario, --rules or --set would fix");
  if (is_scenario && request.openings == Openings::any)
    throw UsageError("--any-setup is for generated games; a scenario is played as it is written");
  if (is_scenario) return {open_scenario(host, {request.subject, request.rules}), request.seed};

  const SharedGame opened = open_game(host, request.subject);
  const Game& game = *opened;
  if (rules_are_fixed) return {game, open_rules(host, game, request.rules), request.seed, request.openings};
  return {game, request.house_rules ? Variety::house_rules : Variety::switches, request.seed, request.openings};
}

struct CheckRun {
  CheckedGames checked;
  bool interrupted = false;
};

CheckRun check_until_stopped(Host& host, const CheckRequest& request, const RandomGames& series,
                             const UserInvariants& watched) {
  const std::uint64_t usual_games = series.is_generated() ? 10'000 : 1'000;
  const std::uint64_t games = request.games.value_or(request.time ? CheckRequest::most_games : usual_games);

  const LongWork work(host, Host::Work::stoppable);
  Workers workers = work.workers(request.jobs);
  if (request.time) workers.deadline = std::chrono::steady_clock::now() + *request.time;
  const std::string goal = games < CheckRequest::most_games ? " of " + with_commas(games) : "";
  const auto progress = [&](std::uint64_t played) {
    work.show([&] { return fmt::format("{}{} games played", with_commas(played), goal); });
  };
  return {check_games(series, watched, {request.first_game, games, request.keep_going, workers, progress}),
          work.was_stopped()};
}

void shrink_findings(Host& host, const CheckRequest& request, std::vector<BrokenInvariant> findings,
                     CheckResult& result) {
  const LongWork work(host, Host::Work::stoppable);
  for (BrokenInvariant& broken : findings) {
    ShrinkOptions options = shrinking_as(work, request.jobs);
    if (!request.shrink) {
      broken.games.resize(1);
      options.workers.deadline = std::chrono::steady_clock::now();
    }
    result.found.push_back(shrink_finding(result.series, result.asked_for, broken, options));
    result.found_in.push_back(broken.games[result.found.back().source]);
  }
  if (work.was_stopped()) host.note("Interrupted while shrinking: a smaller game may also break it.");
}

}  // namespace

OrRefusal<CheckResult> answer(Host& host, const CheckRequest& request) {
  const RandomGames series = random_games_for(host, request);
  UserInvariants asked_for = request.asked_for;
  series.look_up(asked_for);
  if (Verdict refusal = series.refusal()) return *std::move(refusal);

  const UserInvariants watched = asked_for.under_review();
  auto [checked, interrupted] = check_until_stopped(host, request, series, watched);
  const std::uint64_t next_game = request.first_game + checked.coverage.games();
  if (interrupted) host.note(fmt::format("Interrupted; --first-game {} goes on from here.", next_game));
  if (checked.coverage.games() == 0) throw InputError("no game was finished in that time, so nothing was checked");

  CheckResult result{.series = series,
                     .asked_for = asked_for,
                     .coverage = std::move(checked.coverage),
                     .next_game = next_game,
                     .interrupted = interrupted};
  shrink_findings(host, request, std::move(checked.broken), result);
  result.claim_warnings = watched.reviews_in(*series.opening_of(request.first_game, series.usual_rules()).setup);
  return result;
}

}  // namespace rollcall
