#include <algorithm>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/movement.h"
#include "rollcall/games/test_of_arms/rules/sequence.h"

namespace rollcall::test_of_arms {
namespace {

/// Proposes orders that are likely to be legal and to matter. It rules nothing out itself: `judge` does that.
class RandomOrders {
 public:
  explicit RandomOrders(const Decision& decision)
      : decision_(decision), board_(decision.board), choices_(decision.choices) {}

  std::optional<Order> propose(Word verb) {
    if (verb == "fly"_word) return fly();
    if (const std::optional<Munition> munition = meaning<Munition>(verb)) return plot(*munition);
    if (decision_.friends().empty()) return std::nullopt;
    if (verb == "move"_word) return move();
    if (verb == "fire"_word) return with_others(fire());
    if (verb == "mount"_word) return mount();
    if (verb == "dismount"_word) return Order{verb, {choices_.among(decision_.friends())}};
    return std::nullopt;
  }

 private:
  UnitId any_unit() { return choices_.among(board_.all<Unit>()); }

  Hex any_hex() { return board_.map().hex_at(choices_.below(board_.map().size())); }

  /// Somewhere that things happen: by a unit, a cloud, mines or an objective.
  Hex somewhere() {
    switch (choices_.below(8)) {
      case 0: return any_hex();
      case 1: return hex_of(cloud::at);
      case 2: return hex_of(minefield::at);
      case 3: return hex_of(objective::at);
      default: return hex_of(unit::at);
    }
  }

  template <class K>
  Hex hex_of(Field<K, Hex> at) {
    if (board_.all<K>().empty()) return any_hex();
    // A counter-battery mission has no hex, and so not the map's grid.
    const Hex hex = board_.get(at, choices_.among(board_.all<K>()));
    return board_.map().hex(hex.column, hex.row);
  }

  Hex step_from(Hex here, Hex goal) {
    const Hex one = step(here, choices_.among(directions));
    const Hex another = step(here, choices_.among(directions));
    return board_.map().contains(one) && distance(one, goal) <= distance(another, goal) ? one : another;
  }

  Order move() {
    const UnitId mover = choices_.among(decision_.friends());
    Order order{"move"_word, {mover}};
    if (choices_.one_in(4)) {
      for (const UnitId other : board_.counters_in(board_.at(mover))) {
        if (other != mover && !choices_.one_in(4)) order.actors.emplace_back(other);
      }
    }
    // Now and then it plans on the whole allowance, whatever has been spent, and goes a little over.
    const int points = choices_.one_in(8) ? board_.card(mover).move + 1 : steps_left(board_, mover);
    const Hex goal = somewhere();
    Hex here = board_.at(mover);
    for (int steps = choices_.between(1, std::clamp(points, 1, 8)); steps > 0; --steps) {
      here = step_from(here, goal);
      order.arguments.emplace_back(here);
    }
    if (choices_.one_in(12)) order.arguments = {here};
    return order;
  }

  Order with_others(Order shot) {
    if (board_.rules().fire.combined == Toggle::off || !choices_.one_in(3)) return shot;
    for (int count = choices_.between(1, 2); count > 0; --count) {
      const Entity other = choices_.among(decision_.friends());
      if (!holds(shot.actors, other)) shot.actors.push_back(other);
    }
    return shot;
  }

  Order fire() {
    const UnitId firer = choices_.among(decision_.friends());
    if (!board_.all<Mover>().empty() && !choices_.one_in(6)) {
      const UnitId mover = board_.get(mover::unit, choices_.among(board_.all<Mover>())).value_or(firer);
      return Order{"fire"_word, {firer}, {mover}};
    }
    if (decision_.enemies().empty() || choices_.one_in(24)) return Order{"fire"_word, {firer}, {any_unit()}};
    const UnitId one = choices_.among(decision_.enemies());
    const UnitId another = choices_.among(decision_.enemies());
    const auto range = [&](UnitId target) { return distance(board_.at(firer), board_.at(target)); };
    return Order{"fire"_word, {firer}, {range(one) <= range(another) ? one : another}};
  }

  Order mount() {
    const UnitId rider = choices_.among(decision_.friends());
    if (choices_.one_in(6)) return {"mount"_word, {rider}, {any_unit()}};
    const Units stack = board_.counters_in(board_.at(rider));
    return {"mount"_word, {rider}, {stack.empty() ? rider : choices_.among(stack)}};
  }

  std::optional<Order> fly() {
    if (board_.all<Aircraft>().empty()) return std::nullopt;
    const AircraftId plane = choices_.among(board_.all<Aircraft>());
    if (board_.side(plane) != decision_.side) return std::nullopt;
    const Hex over = somewhere();
    const Direction heading = choices_.among(directions);
    const Hex from = step(over, heading, -choices_.between(0, 2));
    const Hex to = choices_.one_in(10) ? any_hex() : step(over, heading, choices_.between(0, 3));
    return Order{"fly"_word, {plane}, {from, to}};
  }

  /// On a unit, upwind of one, or where another mission is bound.
  Hex aim() {
    if (!board_.all<Mission>().empty() && choices_.one_in(4)) return hex_of(mission::at);
    const Hex hex = somewhere();
    if (choices_.one_in(2)) return hex;
    if (choices_.one_in(2)) return step(hex, choices_.among(directions));
    return step(hex, board_.weather().wind, -choices_.between(1, 4));
  }

  std::optional<Order> drop(Munition munition) {
    if (board_.all<Aircraft>().empty()) return std::nullopt;
    const AircraftId plane = choices_.among(board_.all<Aircraft>());
    if (board_.side(plane) != decision_.side) return std::nullopt;
    const std::optional<Row> line = flight_of(board_, plane);
    const Hex hex = line && !choices_.one_in(3) ? (*line)[choices_.between(0, line->length)] : aim();
    return Order{word_of(munition), {plane}, {hex}};
  }

  std::optional<Order> plot(Munition munition) {
    const std::vector<Entity>& guns = board_.battle().guns[decision_.side];
    const bool air_only = munition == Munition::bomb || munition == Munition::flare;
    const bool by_air = munition == Munition::chem && !board_.all<Flight>().empty() && choices_.one_in(2);
    if (air_only || by_air) return drop(munition);
    if (guns.empty()) return std::nullopt;
    const Entity gun = choices_.among(guns);
    if (munition != Munition::counter_battery) return Order{word_of(munition), {gun}, {aim()}};
    const Side target_side = choices_.one_in(10) ? decision_.side : other(decision_.side);
    const std::vector<Entity>& targets = board_.battle().guns[target_side];
    if (targets.empty()) return std::nullopt;
    return Order{word_of(munition), {gun}, {choices_.among(targets)}};
  }

  const Decision& decision_;
  const Board& board_;
  Choices& choices_;
};

}  // namespace

bool Decision::may(const Order& order) const {
  return !judge_by_verb(board, order, Refuse(book, Refuse::Reasons::unworded));
}

std::optional<Order> random_order_for(const Decision& decision, Word verb) {
  // An order out of turn gets a rare try, so that a rule that wrongly allowed it would come to light.
  const bool in_turn = decision.is_active() != (verb == "fire"_word && decision.board.phase() == phase::move);
  if (!in_turn && !decision.choices.one_in(8)) return std::nullopt;
  const int tries = !in_turn ? 1 : verb == "move"_word ? 8 : decision.is_active() ? 4 : 2;
  RandomOrders orders(decision);
  for (int attempt = 0; attempt < tries; ++attempt) {
    std::optional<Order> order = orders.propose(verb);
    if (order && decision.may(*order)) return order;
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
