#include <ranges>

#include "rollcall/app/requests.h"
#include "rollcall/session/commands/sweep.h"
#include "rollcall/view/json/blocks.h"
#include "rollcall/view/json/many_games.h"
#include "rollcall/view/svg/experiment_chart.h"
#include "rollcall/view/text/compare.h"

namespace rollcall::app {

namespace {

PairedGames paired_games_in(const Fields& request) {
  return {.games = request.count("games"),
          .seed = request.seed().value_or(Seed{}),
          .bots = request.texts("bots"),
          .robust = request.flag("robust")};
}

Node experiment_reply(const ExperimentResult& result, const CompareRequest* compared) {
  BlockPrinter printer;
  print_experiment(result, compared, printer);
  return Node::Table{
      {"report", printer.take_blocks()},
      {"findings", Node::list()},
      {"files", Node::List{file_to_offer("The chart", "games.svg", svg::experiment_chart(result)),
                           file_to_offer("The spreadsheet", "games.csv", experiment_csv(result.experiment))}}};
}

Node pair_of_games(const ExperimentResult& result, const Flip& flip) {
  const std::vector<std::string>& arms = result.experiment.arms;
  const auto winner = [&](std::optional<Side> side) {
    return side ? result.experiment.comparison.sides[*side] + " wins" : "a draw";
  };
  const std::string name = fmt::format("seed {}", index(flip.seed));
  BlockPrinter printer;
  printer.line("With {}: {} under {}, but {} under {}.", name, winner(flip.winners[0]), arms[0],
               winner(flip.winners[1]), arms[1]);
  return Node::Table{{"name", name},
                     {"report", printer.take_blocks()},
                     {"logs", Node::List{log_file(game_of(result, flip, 0)), log_file(game_of(result, flip, 1))}},
                     {"labels", Node::List{arms[0], arms[1]}}};
}

}  // namespace

Node answer_sides(AppHost& host, const Fields& request) {
  const Scenario scenario = open_scenario(host, {request.text("scenario"), {request.text("rules")}});
  return Node::Table{{"sides", texts_node(scenario.setup->frame().sides.items)}};
}

Node answer_compare(AppHost& host, const Fields& request) {
  const CompareRequest compare{.scenario = request.text("scenario"),
                               .rules{request.text("against")},
                               .against{request.text("rules")},
                               .games = paired_games_in(request),
                               .varied = varyings_in(request, "varied")};
  const ExperimentResult result = unless_refused(rollcall::answer(host, compare));
  Node reply = experiment_reply(result, &compare);
  constexpr std::size_t pairs_offered = 3;
  for (const Flip& flip : first_flips(result) | std::views::take(pairs_offered))
    reply["findings"].push(pair_of_games(result, flip));
  return reply;
}

Node answer_sweep(AppHost& host, const Fields& request) {
  const SweepRequest sweep{{request.text("scenario"), {request.text_if_given("rules")}},
                           varyings_in(request, "varied"),
                           paired_games_in(request)};
  if (sweep.varied.empty()) throw InputError("Choose what to vary, and give its values.");
  return experiment_reply(unless_refused(rollcall::answer(host, sweep)), nullptr);
}

}  // namespace rollcall::app
