#include "rollcall/session/commands/prove.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/session/open_rules.h"
#include "rollcall/session/open_scenario.h"
#include "rollcall/study/search/random_games.h"

namespace rollcall {
namespace {

OrRefusal<std::vector<ProofOpenings>> openings_of_scenario(Host& host, const ProveRequest& request,
                                                           ProveResult& result) {
  if (request.battles) throw UsageError("a scenario has its own units and map; those bounds are for a game");
  Scenario scenario = open_scenario(host, {request.subject, request.rules});
  if (!scenario.script.lines.empty() || scenario.script.has_thrown_dice())
    host.note("The scenario's own orders and dice are left out: the proof tries all, from its opening position.");
  const int first_turn = scenario.opening.clock.turn;
  const int turns = request.turns.value_or(scenario.setup->frame().calendar.turns - first_turn + 1);
  set_value(scenario.tree, steps_of("orders"), {});
  set_value(scenario.tree, steps_of("turns"), first_turn + turns - 1);

  result.rules = scenario.setup->shared_rules();
  result.asked_for.look_up(GameData(*scenario.setup));
  const Variations variations(read_scenario(scenario.tree, result.rules), request.varied, host.files());
  if (variations.size() > AllBattles::most_setups)
    throw InputError(Origin::in("--vary"),
                     fmt::format("a proof takes at most {} combinations", with_commas(AllBattles::most_setups)));
  result.bounds = {.scenario = request.subject, .turns = turns, .varied = variations.keys()};
  std::vector<ProofOpenings> openings;
  for (std::size_t number = 0; number < variations.size(); ++number) {
    const Scenario varied = variations.scenario(number);
    if (varied.refusal) return *varied.refusal;
    openings.push_back(opening_of(varied));
  }
  return openings;
}

std::vector<ProofOpenings> openings_of_game(Host& host, const ProveRequest& request, ProveResult& result) {
  const SharedGame game = open_game(host, request.subject);
  result.rules = open_rules(host, *game, request.rules);
  RandomGames(*game, result.rules, Seed{}).look_up(result.asked_for);
  BattleBounds bounds = request.battles.value_or(BattleBounds{});
  bounds.most_pieces.try_emplace("unit", ProveRequest::usual_units);
  bounds.grid = request.grid.value_or(bounds.grid);
  const int turns = request.turns.value_or(1);
  AllBattles all = all_battles(result.rules, bounds, turns, request.varied, host.files());
  result.bounds = {.choices = std::move(all.choices),
                   .board = all.board,
                   .map = bounds.map,
                   .grid_of_setups = bounds.grid,
                   .turns = turns,
                   .varied = std::move(all.varied)};
  return std::move(all.setups);
}

std::string progress_in_words(const ProofProgress& so_far) {
  if (so_far.steps == 0) return counted(so_far.openings, "set-up");
  return fmt::format(
      "{}, {} MB{}", counted(so_far.positions, "position"), with_commas(so_far.bytes >> 20),
      so_far.depth ? fmt::format("; sure up to {}", counted(static_cast<std::uint64_t>(*so_far.depth), "order")) : "");
}

}  // namespace

OrRefusal<ProveResult> answer(Host& host, const ProveRequest& request) {
  const auto began = std::chrono::steady_clock::now();
  for (const Varying& varying : request.varied) {
    if (is_within_key(varying.key, "turns"))
      throw InputError(varying.origin, "the turns are a bound of their own, and cannot be varied");
  }
  ProveResult result{.asked_for = request.asked_for};
  const OrRefusal<std::vector<ProofOpenings>> opened = names_a_file(host, request.subject)
                                                           ? openings_of_scenario(host, request, result)
                                                           : openings_of_game(host, request, result);
  if (const auto* refusal = std::get_if<Refusal>(&opened)) return *refusal;
  const auto& openings = std::get<std::vector<ProofOpenings>>(opened);

  const LongWork work(host, Host::Work::stoppable);
  ProofOptions options{
      .grid = request.grid, .most_bytes = request.megabytes << 20, .workers = work.workers(request.jobs)};
  if (request.time) options.workers.deadline = began + *request.time;
  options.progress = [&](const ProofProgress& so_far) { work.show([&] { return progress_in_words(so_far); }); };
  const UserInvariants watched = result.asked_for.under_review();
  result.proof = prove(openings, watched, options);
  result.interrupted = work.was_stopped();
  result.claim_warnings = watched.reviews_in(*openings.back().setup);
  return result;
}

}  // namespace rollcall
