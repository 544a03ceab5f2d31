#include "rollcall/session/disputed_game.h"

#include <algorithm>

#include "rollcall/engine/script_player.h"
#include "rollcall/session/editing/order_lines.h"
#include "rollcall/study/dispute/explain.h"
#include "rollcall/study/dispute/order_review.h"
#include "rollcall/study/dispute/slips.h"

namespace rollcall {
namespace {

using WrittenLine = DisputedGame::WrittenLine;

std::vector<WrittenLine> written_lines(std::span<const Line> lines, const Scenario& scenario) {
  const Setup& setup = *scenario.setup;
  std::vector<WrittenLine> written;
  for (const Line& line : lines) {
    const auto* order = std::get_if<Order>(&line.says);
    const WrittenLine::Is is = line.is_about_dice()                    ? WrittenLine::Is::other
                               : order != nullptr && !order->is_pass() ? WrittenLine::Is::order
                                                                       : WrittenLine::Is::heading;
    const int in_file = scenario.script.lines.at(written.size()).origin.line;
    written.push_back(
        {static_cast<std::size_t>(line.origin.line - 1), in_file, is, to_string(Line{line.says}, setup), line.faces});
  }
  std::ranges::stable_sort(written, {}, &WrittenLine::number);
  return written;
}

void note_faults(const OrderReview& review, std::vector<WrittenLine>& lines) {
  for (const Fault& fault : review.faults) {
    const auto number = static_cast<std::size_t>(fault.refusal.origin.line - 1);
    const auto line = std::ranges::find(lines, number, &WrittenLine::number);
    if (fault.place == 0 || line == lines.end()) continue;
    const auto dice = std::ranges::find(review.unwritten, fault.place, &UnwrittenDice::place);
    if (fault.kind == Fault::Kind::missing && dice != review.unwritten.end()) {
      line->missing = {fault.refusal.reason, dice->sides};
    } else if (!line->fault) {
      line->fault = fault.refusal;
    }
  }
}

Position position_after_legal_lines(const Scenario& scenario, const Script& legal) {
  TableDice dice(Tray(legal.dice), scenario.seed.value_or(Seed{}));
  Match match(*scenario.setup, scenario.opening, dice, nullptr);
  ScriptPlayer player(match, dice);
  const std::span lines(legal.lines);
  player.play(lines.first(leading_dice_lines(lines)));
  // One that only other faces would allow is passed over.
  for (const Line& line : lines.subspan(leading_dice_lines(lines))) player.play(line);
  return match.position();
}

/// `numbered` is the scenario with its lines known by their numbers among the `OrderLines`.
DisputedGame game_of_numbered(const Scenario& numbered, const Scenario& scenario) {
  const Setup& setup = *scenario.setup;
  const MendedScript mended = mend_slips(numbered, scenario.seed);
  // The ruling gives the odds, so a tap need not wait for them.
  OrderReview review = review_orders(numbered, mended.script, scenario.seed, {.budget = budget_of_one_attack});

  DisputedGame game{.lines = written_lines(numbered.script.lines, scenario),
                    .log{header_of(setup, scenario.opening), std::move(review.events)},
                    .position = position_after_legal_lines(scenario, review.legal),
                    .has_open_rolls = review.open_from.has_value(),
                    .has_rolls_to_come = !review.still_to_come.empty()};
  note_faults(review, game.lines);
  return game;
}

}  // namespace

DisputedGame disputed_game(const Scenario& scenario) {
  Scenario numbered = scenario;
  const std::vector<Line>& lines = numbered.script.lines = OrderLines(scenario).parsed();
  try {
    return game_of_numbered(numbered, scenario);
  } catch (const InputError& error) {
    std::vector<Problem> problems = error.problems();
    for (Problem& problem : problems) {
      const auto is_its_line = [&](const Line& line) {
        return line.origin.file == problem.origin.file && line.origin.line == problem.origin.line;
      };
      if (const auto line = std::ranges::find_if(lines, is_its_line); line != lines.end())
        problem.origin = scenario.script.lines.at(static_cast<std::size_t>(line - lines.begin())).origin;
    }
    throw InputError(std::move(problems));
  }
}

}  // namespace rollcall
