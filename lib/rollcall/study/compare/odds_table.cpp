#include "rollcall/study/compare/odds_table.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/dice/weight.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/spelling.h"
#include "rollcall/study/odds/odds.h"

namespace rollcall {
namespace {

OddsCell odds_cell(const Scenario& scenario, const UnitOutcome& outcome) {
  if (scenario.refusal) return {.refusal = scenario.refusal};
  const Setup& setup = *scenario.setup;
  const Piece* piece = setup.frame().pieces.find(outcome.unit);
  if (piece == nullptr) throw InputError(no_such_piece(setup.frame(), outcome.unit));
  const ExactOdds odds = exact_odds({&setup, scenario.opening, OddsQuestion::Orders{&scenario.script}, piece->entity});
  if (odds.refusal) return {.refusal = odds.refusal};
  const std::optional<std::size_t> status = place_of_word(outcome.status, setup.game().statuses().names());
  return {status ? odds.status_odds[setup.frame().pieces.place_of(*piece)][static_cast<Status>(*status)] : Chance()};
}

std::pair<BigInt, BigInt> terms_of(const Chance& chance) {
  const std::size_t stroke = chance.fraction.find('/');
  return {BigInt(chance.fraction.substr(0, stroke)), BigInt(chance.fraction.substr(stroke + 1))};
}

}  // namespace

UnitOutcome outcome_named(std::string_view text, const Setup& setup) {
  const Origin origin = Origin::in("--of");
  const auto parts = subject_and_status(text);
  if (!parts)
    throw InputError(origin, fmt::format(R"(give a unit and then a status, such as "tank destroyed", not {})",
                                         in_quotes(trim(text))));
  const Piece* piece = find_piece(setup.frame(), parts->first);
  if (piece == nullptr) throw InputError(origin, no_such_piece(setup.frame(), parts->first));
  const Statuses& statuses = setup.game().statuses();
  return {piece->name, statuses[status_named(statuses, parts->second, origin)]};
}

std::vector<OddsCell> odds_cells(const Variations& variations, const UnitOutcome& outcome, const Workers& workers,
                                 const std::function<void()>& progress) {
  std::vector<OddsCell> cells(variations.size());
  run_in_parallel(cells.size(), workers, [&](std::size_t number) {
    try {
      cells[number] = odds_cell(variations.scenario(number), outcome);
    } catch (const InputError& error) {
      std::vector<Problem> problems = error.problems();
      problems.back().message += fmt::format(" (with {})", combination_in_words(variations.keys(), number));
      throw InputError(std::move(problems));
    }
    if (progress) progress();
  });
  return cells;
}

ChanceDifference difference_between(const Chance& first, const Chance& second) {
  const auto [first_ways, first_of] = terms_of(first);
  const auto [second_ways, second_of] = terms_of(second);
  const BigInt more_ways = (second_ways * first_of) - (first_ways * second_of);
  const Chance size = chance_of(abs(more_ways), first_of * second_of);
  return {(more_ways < 0 ? "-" : "") + size.fraction, more_ways.sign() * size.value, more_ways.sign()};
}

std::vector<TrendBreach> breaches_of(Trend trend, std::span<const Varying> keys, std::span<const OddsCell> cells) {
  const std::size_t stride = stride_of(keys, trend.key);
  const int wrong_sign = trend.way == Trend::Way::rises ? -1 : 1;
  std::vector<TrendBreach> breaches;
  for (std::size_t to = 0; to < cells.size(); ++to) {
    const bool is_first_value = to / stride % keys[trend.key].values.size() == 0;
    if (!is_first_value && difference_between(cells[to - stride].chance, cells[to].chance).sign == wrong_sign)
      breaches.push_back({to - stride, to});
  }
  return breaches;
}

}  // namespace rollcall
