#include "rollcall/study/odds/step_odds.h"

#include <algorithm>
#include <map>

#include "rollcall/dice/enumerating.h"
#include "rollcall/engine/flow.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/log/episodes.h"
#include "rollcall/study/dispute/explain.h"

namespace rollcall {
namespace {

using TakeStep = std::function<Progress(Ledger&)>;

std::optional<std::vector<RolledStep::Risk>> risks_of(const Setup& setup, const TakeStep& step, const Position& before,
                                                      const Position& after) try {
  const Roster& pieces = setup.frame().pieces;
  const auto is_lost = [&fields = setup.game().common_fields()](const Position& position, Entity piece) {
    return fields.out_of_play(position, piece);
  };
  std::vector<const Piece*> living;
  for (const Piece& piece : pieces) {
    if (!is_lost(before, piece.entity)) living.push_back(&piece);
  }

  EnumeratingDice dice(budget_of_one_attack.positions);
  Ledger ledger(setup, before, dice, Ledger::Keeps::nothing);
  std::map<std::size_t, Weight> losses;  // by the piece's place among the living
  std::size_t paths = 0;
  do {
    if (++paths > budget_of_one_attack.steps) return std::nullopt;
    ledger.reset(before);
    step(ledger);
    for (std::size_t place = 0; place < living.size(); ++place) {
      if (is_lost(ledger.position(), living[place]->entity))
        losses[place] += dice.weight() != nullptr ? *dice.weight() : Weight::certain();
    }
  } while (dice.next_path());

  std::vector<RolledStep::Risk> risks;
  for (const auto& [place, weight] : losses) {
    const Entity piece = living[place]->entity;
    if (const Chance chance = weight.reduced(); !chance.certain())
      risks.push_back({piece, chance, is_lost(after, piece)});
  }
  return risks;
} catch (const InputError&) {  // a pool with too many ways to fall, or on some path a limit of the engine's
  return std::nullopt;
}

}  // namespace

void for_each_rolled_step(const Setup& setup, const Log& log, const std::function<void(const RolledStep&)>& visit) {
  LoggedDice dice;
  Ledger game(setup, log.header.opening, dice, Ledger::Keeps::events);
  Position before;
  for_each_order(log.events, [&](std::span<const Event> logged) {
    const auto is_roll = [](const Event& event) { return event.get<Roll>() != nullptr; };
    const Event* episode = &logged.front();
    const auto take = [&](const TakeStep& step) {
      before = game.position();
      const std::size_t earlier = game.pending().size();
      const Progress progress = step(game);
      const std::span<const Event> events = logged.subspan(earlier, game.pending().size() - earlier);
      if (std::ranges::any_of(events, is_roll))
        visit({episode, events, risks_of(setup, step, before, game.position())});
      for (const Event& event : events) episode = event.begins_episode() ? &event : episode;
      return progress;
    };
    dice.load(logged);
    const auto* given = logged.front().get<Given>();
    Progress progress = take([&](Ledger& ledger) {
      return given != nullptr ? carry_out(setup, ledger, given->order) : begin_game(ledger, std::nullopt);
    });
    while (!progress.waiting()) progress = take([&](Ledger& ledger) { return take_step(setup, ledger, progress); });
    game.commit();
  });
}

}  // namespace rollcall
