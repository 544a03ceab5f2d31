#include <algorithm>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/rules/fire.h"

namespace rollcall::test_of_arms {
namespace {

/// Below this a shot is held back, if there is a later chance in the player turn.
constexpr int poor_shot = 25;

int worth_of_unit(const Board& board, UnitId victim) {
  const UnitCard& card = board.card(victim);
  const bool on_objective = board.marker_in(objective::at, board.at(victim)).has_value();
  return 100 + (8 * std::min(card.attack, 12)) + (card.mortar || card.kind == UnitKind::observer ? 40 : 0) +
         (on_objective ? 60 : 0);
}

}  // namespace

int worth_of_attack(const Board& board, std::optional<std::size_t> column, UnitId victim) {
  if (!column) return 0;
  const std::vector<std::size_t>& cells = board.rules().fire.table.columns[*column].cells;
  const bool already_hit = board.status(victim) != Status::ok;
  int thirds = 0;  // of a kill, over all faces
  for (const std::size_t cell : cells) {
    if (cell == index(Result::kill)) thirds += 3;
    if (cell == index(Result::pin)) thirds += already_hit ? 3 : 1;
  }
  return worth_of_unit(board, victim) * thirds / (3 * static_cast<int>(cells.size()));
}

// The first unit that has a shot worth taking takes its best. Where the search starts is left to chance.
std::optional<Order> best_shot(const Decision& decision) {
  const Board& board = decision.board;
  const std::vector<UnitId>& friends = decision.friends();
  if (friends.empty()) return std::nullopt;
  Units targets;
  if (board.phase() == phase::move) {
    for (const Id<Mover> id : board.all<Mover>()) targets.push_back(*board.get(mover::unit, id));
  } else {
    targets.assign(decision.enemies().begin(), decision.enemies().end());
  }
  const auto gone = std::ranges::remove_if(targets, [&](UnitId target) { return !board.is_counter(target); });
  targets.erase(gone.begin(), gone.end());

  const std::size_t start = decision.choices.below(friends.size());
  for (std::size_t turn = 0; turn < friends.size() && !targets.empty(); ++turn) {
    const UnitId firer = friends[(start + turn) % friends.size()];
    if (board.card(firer).attack == 0 || board.get(unit::fired, firer) || !board.is_counter(firer)) continue;
    const int reach = reach_of(board.rules(), board.card(firer));
    std::optional<Order> best;
    int best_worth = board.phase() == phase::last_fire ? 0 : poor_shot;
    for (const UnitId target : targets) {
      if (distance(board.at(firer), board.at(target)) > reach) continue;
      Order order{"fire"_word, {firer}, {target}};
      if (!decision.may(order)) continue;
      const int worth = worth_of_attack(board, direct_attack(board, firer, target, target).column, target);
      if (worth <= best_worth) continue;
      best_worth = worth;
      best = std::move(order);
    }
    if (best) return best;
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
