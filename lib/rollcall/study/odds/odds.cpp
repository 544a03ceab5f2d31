#include "rollcall/study/odds/odds.h"

#include <algorithm>
#include <utility>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/odds/separate_odds.h"

namespace rollcall {
namespace {

Branches first_branch_of(const OddsQuestion& question, const OddsBudget& budget) {
  if (const auto* orders = std::get_if<OddsQuestion::Orders>(&question.about)) {
    return {*question.setup, question.position, orders->known, orders->script->dice, budget};
  }
  Position position = question.position;
  apply(std::get<OddsQuestion::Episode>(question.about).first, position);
  return {*question.setup, std::move(position), Branches::Known::nothing, {}, budget};
}

/// Plays each line for as long as `heard`, given its number and its verdict, says to go on.
template <class Heard>
void branch_through(Branches& branches, std::span<const Line> lines, Heard heard) {
  const std::size_t leading = leading_dice_lines(lines);
  for (std::size_t number = 0; number <= lines.size(); ++number) {
    if (number == leading) branches.begin();
    if (number == lines.size() || !heard(number, branches.play(lines[number]))) return;
  }
}

Verdict branch_through(Branches& branches, const Setup& setup, const Event& first) {
  if (const auto* phase = first.get<Phase>()) {
    branches.open_phase();
    if (!setup.game().book().phases[index(phase->clock.phase)].waits) branches.close_phase();
    return std::nullopt;
  }
  const Order& order = first.get<Given>()->order;
  if (!order.is_pass()) return branches.play(Line{order});
  branches.close_phase();
  return std::nullopt;
}

/// A pass is the checks themselves.
bool leads_to_checks(const OddsQuestion::Episode& episode) {
  const auto* given = episode.first.get<Given>();
  return episode.with_checks && (given == nullptr || !given->order.is_pass());
}

/// An order may be legal only after a run of misses that no sample shows, so the extreme dice are tried too.
std::vector<Verdict> refusals_at_the_extremes(const OddsQuestion& question, std::span<const Line> lines) {
  std::vector<Verdict> refusals(lines.size());
  if (lines.empty()) return refusals;
  Branches extremes = first_branch_of(question, budget_of_samples);
  extremes.sample_widely(2);
  branch_through(extremes, lines, [&](std::size_t number, Verdict refusal) {
    refusals[number] = std::move(refusal);
    return true;
  });
  return refusals;
}

}  // namespace

ExactOdds joint_odds(const OddsQuestion& question, const OddsBudget& budget) {
  Branches branches = first_branch_of(question, budget);
  ExactOdds result;
  const auto* episode = std::get_if<OddsQuestion::Episode>(&question.about);
  if (episode != nullptr) {
    result.refusal = branch_through(branches, *question.setup, episode->first);
  } else {
    const std::vector<Line>& lines = std::get<OddsQuestion::Orders>(question.about).script->lines;
    branch_through(branches, lines, [&](std::size_t number, Verdict refusal) {
      if (!branches.report().skipped.impossible())
        result.skippable.push_back({&lines[number], branches.report().skipped});
      result.refusal = std::move(refusal);
      return !result.refusal;
    });
  }
  if (result.refusal) return {.refusal = result.refusal};
  result.status_odds = branches.status_odds();
  if (episode == nullptr) result.still_to_come = branches.roll_to_come();
  result.rolled_for.assign(branches.rolled_for().begin(), branches.rolled_for().end());
  if (episode != nullptr && leads_to_checks(*episode) && branches.follow_up_checks()) {
    result.before_checks = std::exchange(result.status_odds, branches.status_odds());
  }
  result.fields = field_odds(branches, *question.setup);
  return result;
}

ExactOdds odds_within_budget(const OddsQuestion& question, const OddsBudget& budget) {
  constexpr OddsBudget few{.positions = 500, .steps = 20'000};
  try {
    return joint_odds(question, {std::min(budget.positions, few.positions), budget.bytes,
                                 std::min(budget.steps, few.steps), budget.on_step});
  } catch (const OverBudget&) {
    std::optional<ExactOdds> separate = separate_odds(question, budget);
    return separate ? *std::move(separate) : joint_odds(question, budget);
  }
}

ExactOdds exact_odds(const OddsQuestion& question, const OddsBudget& budget) {
  ExactOdds odds = odds_within_budget(question, budget);
  if (odds.not_exact.empty()) return odds;
  throw OverBudget(fmt::format("too many rolls depend on each other for exact odds on {}",
                               question.setup->frame().pieces[odds.not_exact.front()].name));
}

Estimate estimate(const OddsQuestion& question, std::uint64_t samples, Seed seed,
                  const std::function<void(std::uint64_t)>& progress) {
  const Setup& setup = *question.setup;
  const Roster& pieces = setup.frame().pieces;
  const auto* orders = std::get_if<OddsQuestion::Orders>(&question.about);
  const std::span<const Line> lines = orders != nullptr ? std::span(orders->script->lines) : std::span<const Line>();
  Estimate result{.samples = samples, .statuses = setup.game().statuses()};
  result.counts.assign(pieces.size(), std::vector<std::uint64_t>(result.statuses.size()));
  std::vector<Verdict> never_allowed = refusals_at_the_extremes(question, lines);
  for (std::uint64_t sample = 0; sample < samples; ++sample) {
    Branches game = first_branch_of(question, budget_of_samples);
    game.sample_with(nth_seed(seed, sample));
    if (orders != nullptr) {
      branch_through(game, lines, [&](std::size_t number, const Verdict& refusal) {
        if (!refusal) never_allowed[number].reset();
        return true;
      });
    } else {
      const auto& episode = std::get<OddsQuestion::Episode>(question.about);
      if (Verdict refusal = branch_through(game, setup, episode.first)) return {.refusal = std::move(refusal)};
      if (leads_to_checks(episode)) result.with_checks |= game.follow_up_checks();
    }
    for (const Piece& piece : pieces) {
      ++result.counts[pieces.place_of(piece)].at(index(setup.game().common_fields().status(game[0], piece.entity)));
    }
    if (progress) progress(sample + 1);
  }
  if (const auto first =
          std::ranges::find_if(never_allowed, [](const Verdict& refusal) { return refusal.has_value(); });
      first != never_allowed.end())
    result.refusal = *first;
  return result;
}

}  // namespace rollcall
