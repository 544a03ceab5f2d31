#include "rollcall/engine/search_bot/search.h"

#include <algorithm>
#include <bit>

#include "rollcall/engine/search_bot/candidates.h"
#include "rollcall/engine/search_bot/playout.h"

namespace rollcall {

namespace {

constexpr std::size_t most_candidates = 32;
/// On average. With fewer, it has fewer candidates.
constexpr int playouts_for_a_candidate = 12;
/// It looks as far ahead as leaves it this many playouts. With fewer, the dice drown what an order does.
constexpr int playouts_for_a_piece = 350;
constexpr int most_rounds = 200;
/// In hundredths of a point. The game's own bot has plans that reach further than a playout, so it wins a near tie.
constexpr int least_gain = 8;

/// One thing that a piece might do, and how much better its games have gone than those after its usual order.
struct Candidate {
  std::optional<Order> order;
  std::int64_t gains = 0;
};

/// Successive halving: all play the same rounds, and at each stage the worse half drops out.
std::optional<Order> choose_for(const Setup& setup, Playouts& playouts, Entity piece, std::span<const Entity> rest,
                                std::int64_t budget) {
  std::optional<Order> usual = playouts.usual_order(piece);
  if (budget <= 0) return usual;
  std::vector<Order> others = candidate_orders(setup, playouts.start(), piece, usual, most_candidates);
  if (others.empty() && !usual) return usual;
  // Most is to be gained in where a piece goes.
  if (std::ranges::none_of(others, [](const Order& order) { return place_named_by(order).has_value(); })) budget /= 4;

  const std::int64_t began = playouts.steps();
  const auto spent = [&] { return playouts.steps() - began; };
  std::int64_t usual_worth = playouts.worth_of(usual, rest, 1, 0);
  std::int64_t steps_in_a_playout = spent();
  const int game_turns = std::max(1, static_cast<int>(budget / steps_in_a_playout / playouts_for_a_piece));
  if (game_turns > 1) {
    usual_worth = playouts.worth_of(usual, rest, game_turns, 0);
    steps_in_a_playout = spent() - steps_in_a_playout;
  }
  const std::int64_t affordable = budget / steps_in_a_playout / playouts_for_a_candidate;
  if (affordable == 0) return usual;

  std::vector<Candidate> candidates;
  if (usual) candidates.emplace_back();
  for (Order& order : others) {
    if (std::ssize(candidates) < affordable) candidates.push_back({std::move(order)});
  }

  constexpr int rounds_to_give_up = 4;
  const int stages = static_cast<int>(std::bit_width(candidates.size()));
  int round = 0;
  bool any_differs = false;
  for (int stage = 1; stage <= stages; ++stage) {
    do {
      if (round > 0) usual_worth = playouts.worth_of(usual, rest, game_turns, round);
      for (Candidate& candidate : candidates) {
        candidate.gains += playouts.worth_of(candidate.order, rest, game_turns, round) - usual_worth;
        any_differs = any_differs || candidate.gains != 0;
      }
      if (++round == rounds_to_give_up && !any_differs) return usual;
    } while (spent() < budget * stage / stages && round < most_rounds * stage / stages);
    std::ranges::stable_sort(candidates, std::greater{}, &Candidate::gains);
    if (round >= rounds_to_give_up && candidates.front().gains <= 0) return usual;
    candidates.resize((candidates.size() + 1) / 2);
  }
  return candidates.front().gains > std::int64_t{least_gain} * round ? candidates.front().order : usual;
}

}  // namespace

int usual_budget(const Setup& setup, const Playouts& playouts) {
  constexpr int effort_for_a_choice = 4'800'000;
  constexpr std::size_t pieces_worth_of_overhead = 6;
  const std::size_t pieces = playouts.forces()[Side::first].size() + playouts.forces()[Side::second].size();
  return effort_for_a_choice / setup.effort_of_an_order() / static_cast<int>(pieces + pieces_worth_of_overhead);
}

std::optional<Order> search_for_order(const Setup& setup, const Position& view, Side side,
                                      std::span<const Entity> have_acted, std::optional<int> budget) {
  Playouts playouts(setup, view, side);
  std::vector<Entity> waiting;
  for (const Entity piece : playouts.forces()[side]) {
    if (std::ranges::count(have_acted, piece) == 0) {
      waiting.push_back(piece);
    } else if (std::optional<Order> order = playouts.usual_order(piece)) {
      return order;  // One that has begun goes on as it did in the playouts.
    }
  }
  // Those before the last to act have been left idle, and get their second chance last.
  const auto last = std::ranges::find(have_acted.rbegin(), have_acted.rend(), side,
                                      [&](Entity piece) { return setup.frame().pieces[piece].side; });
  if (last != have_acted.rend()) std::ranges::rotate(waiting, std::ranges::upper_bound(waiting, *last));

  const int steps = budget.value_or(usual_budget(setup, playouts));
  for (std::span<const Entity> rest = waiting; !rest.empty();) {
    const Entity piece = rest.front();
    rest = rest.subspan(1);
    // If it stays idle, the next will need some of what is left.
    if (std::optional<Order> order = choose_for(setup, playouts, piece, rest, (steps - playouts.steps()) * 2 / 5))
      return order;
  }
  return std::nullopt;
}

}  // namespace rollcall
