#include <algorithm>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/rules/fire.h"

namespace rollcall::test_of_arms {
namespace {

/// Below this a shot is held back, if there is a later chance in the player turn.
constexpr int poor_shot = 25;
constexpr std::size_t most_together = 8;

int worth_of_unit(const Board& board, UnitId victim) {
  const UnitCard& card = board.card(victim);
  const bool on_objective = board.marker_in(objective::at, board.at(victim)).has_value();
  return 100 + (8 * std::min(card.attack, 12)) + (card.mortar || card.kind == UnitKind::observer ? 40 : 0) +
         (on_objective ? 60 : 0);
}

bool is_ready(const Board& board, UnitId firer) {
  return board.card(firer).is_armed() && !board.get(unit::fired, firer) && board.is_counter(firer);
}

bool can_shoot(const Decision& decision, UnitId firer, UnitId target) {
  const Board& board = decision.board;
  const int reach = reach_of(board.rules(), firepower_against(board.card(firer), board.card(target)));
  return distance(board.at(firer), board.at(target)) <= reach && decision.may({"fire"_word, {firer}, {target}});
}

int worth_of_shot(const Board& board, Units firers, UnitId target) {
  if (firers.size() > 1) std::ranges::sort(firers);
  const Attack attack = direct_attack(board, firers, target, target);
  return worth_of_attack(board, attack.column, attack.drm, target);
}

/// Adds each friend who would add more to the shot than he could do to that target alone. Returns its worth.
int gather_firers(const Decision& decision, Units& firers, UnitId target) {
  const Board& board = decision.board;
  int worth = worth_of_shot(board, firers, target);
  if (board.rules().fire.combined == Toggle::off) return worth;
  for (const UnitId other : decision.friends()) {
    if (firers.size() == most_together) break;
    if (holds(firers, other) || !is_ready(board, other) || !can_shoot(decision, other, target)) continue;
    firers.push_back(other);
    if (const int together = worth_of_shot(board, firers, target);
        together > worth + worth_of_shot(board, {other}, target)) {
      worth = together;
    } else {
      firers.pop_back();
    }
  }
  return worth;
}

}  // namespace

int worth_of_attack(const Board& board, std::optional<std::size_t> column, int drm, UnitId victim) {
  if (!column) return 0;
  const Rules& rules = board.rules();
  const Die die = die_of_table(rules);
  const bool already_hit = board.status(victim) != Status::ok;
  std::int64_t thirds = 0;  // of a kill, over all the ways that the die can fall
  const Profile profile = board.card(victim).profile();
  for (int score = die.lowest(); score <= die.highest(); ++score) {
    const Result result = effect_of(rules, cell_for(rules.fire.table, *column, score + drm), profile);
    if (result != Result::miss) thirds += die.ways_to(score) * (result == Result::kill || already_hit ? 3 : 1);
  }
  return static_cast<int>(worth_of_unit(board, victim) * thirds / (3 * die.ways()));
}

std::optional<Order> best_shot(const Decision& decision, UnitId firer) {
  const Board& board = decision.board;
  if (!is_ready(board, firer)) return std::nullopt;
  std::optional<Order> best;
  int best_worth = board.phase() == phase::last_fire ? 0 : poor_shot;
  const auto consider = [&](UnitId target) {
    if (!board.is_counter(target) || !can_shoot(decision, firer, target)) return;
    Units firers{firer};
    const int worth = gather_firers(decision, firers, target);
    if (worth <= best_worth) return;
    best_worth = worth;
    best = Order{"fire"_word, {firers.begin(), firers.end()}, {target}};
  };
  if (board.phase() == phase::move) {
    for (const Id<Mover> id : board.all<Mover>()) consider(*board.get(mover::unit, id));
  } else {
    std::ranges::for_each(decision.enemies(), consider);
  }
  return best;
}

}  // namespace rollcall::test_of_arms
