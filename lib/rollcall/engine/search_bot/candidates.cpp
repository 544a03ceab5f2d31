#include "rollcall/engine/search_bot/candidates.h"

#include <algorithm>

#include "rollcall/engine/flow.h"
#include "rollcall/engine/legal_orders.h"
#include "rollcall/geometry/places.h"

namespace rollcall {

namespace {

std::optional<Place> place_of_piece(const Setup& setup, const Position& position, Entity piece) {
  return to_place(setup.game().common_fields().at(position, piece));
}

std::vector<Place> places_of_enemies(const Setup& setup, const Position& position, Side side) {
  std::vector<Place> places;
  for (const Piece& piece : setup.frame().pieces) {
    if (piece.side == side || setup.game().common_fields().out_of_play(position, piece.entity)) continue;
    if (const std::optional<Place> place = place_of_piece(setup, position, piece.entity)) places.push_back(*place);
  }
  return places;
}

std::vector<Order> orders_with(const Setup& setup, const Position& position, const Verb& verb, Entity piece) {
  std::vector<Order> orders;
  list_all_orders(setup, position, verb, {&piece, 1}, [&](const Order& order) {
    if (details_of(setup, position.clock, order).authority == Authority::rules) orders.push_back(order);
    return orders.size() < LegalOrders::most;
  });
  return orders;
}

/// Takes one out of a list: of a few drawn at random, the nearest to a place, if one is given.
Order take_one(std::vector<Order>& orders, std::optional<Place> near, Choices& choices) {
  const auto how_far = [&](std::size_t number) {
    const std::optional<Place> place = place_named_by(orders[number]);
    return place ? geometry::distance_between(*place, *near) : Length{};
  };
  std::size_t taken = choices.below(orders.size());
  constexpr int more_draws = 8;
  for (int tries = near ? more_draws : 0; tries > 0; --tries) {
    if (const std::size_t another = choices.below(orders.size()); how_far(another) < how_far(taken)) taken = another;
  }
  std::swap(orders[taken], orders.back());
  Order order = std::move(orders.back());
  orders.pop_back();
  return order;
}

}  // namespace

std::optional<Place> place_named_by(const Order& order) {
  return order.arguments.empty() ? std::nullopt : to_place(order.arguments.back());
}

std::vector<Order> candidate_orders(const Setup& setup, const Position& position, Entity piece,
                                    const std::optional<Order>& usual, std::size_t most) {
  std::vector<std::vector<Order>> by_verb;
  for (const Verb& verb : setup.game().book().verbs) {
    if (!verb.is_for_players_in(position.clock.phase)) continue;
    std::erase(by_verb.emplace_back(orders_with(setup, position, verb, piece)), usual);
    if (by_verb.back().empty()) by_verb.pop_back();
  }
  const std::optional<Place> own_place = place_of_piece(setup, position, piece);
  const std::optional<Place> usual_place = usual && place_named_by(*usual) ? place_named_by(*usual) : own_place;
  const std::vector<Place> enemies = places_of_enemies(setup, position, setup.frame().pieces[piece].side);

  KeyedChoices choices(static_cast<std::uint64_t>(setup.key_of(piece)) +
                       static_cast<std::uint64_t>(setup.frame().calendar.ordinal(position.clock)));
  // With too little room for every verb, none is always the one that is left out.
  if (!by_verb.empty())
    std::ranges::rotate(by_verb, by_verb.begin() + static_cast<std::ptrdiff_t>(choices.below(by_verb.size())));
  const auto any_landmark = [&]() -> std::optional<Place> {
    const std::size_t drawn = choices.below(10);
    if (drawn < 4 && !enemies.empty()) return choices.among(enemies);
    return drawn < 7 ? usual_place : std::nullopt;
  };
  std::vector<Order> chosen;
  for (bool is_first_lap = true; chosen.size() < most && !by_verb.empty(); is_first_lap = false) {
    for (std::vector<Order>& orders : by_verb) {
      // Where a unit goes has far more ways to differ than what else it does.
      const int share = !is_first_lap && place_named_by(orders.front()) ? 4 : 1;
      for (int taken = 0; taken < share && chosen.size() < most && !orders.empty(); ++taken)
        chosen.push_back(take_one(orders, any_landmark(), choices));
    }
    std::erase_if(by_verb, [](const std::vector<Order>& orders) { return orders.empty(); });
  }
  return chosen;
}

}  // namespace rollcall
