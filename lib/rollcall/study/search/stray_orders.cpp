#include "rollcall/study/search/stray_orders.h"

#include <algorithm>
#include <array>

#include "rollcall/core/limits.h"

namespace rollcall {
namespace {

bool repeats(const Slot& slot) { return slot.count == Slot::Count::some || slot.count == Slot::Count::any; }

bool have_one_form(const Verb& first, const Verb& second) {
  return first.actors == second.actors &&
         std::ranges::equal(first.slots, second.slots, [](const Slot& a, const Slot& b) {
           return a.type == b.type && a.count == b.count && a.words == b.words && a.keyword == b.keyword &&
                  a.vouches == b.vouches;
         });
}

class OrderMutator {
 public:
  OrderMutator(const Setup& setup, const Position& position, Choices& choices)
      : setup_(setup), position_(position), choices_(choices) {}

  void mutate(Order& order) {
    const Verb& verb = *setup_.game().verb(order.verb);
    switch (choices_.below(6)) {
      case 0: return change_actors(order, verb);
      case 1: return change_verb(order, verb);
      case 2: return change_path(order, verb);
      default:
        return order.arguments.empty() ? change_actors(order, verb)
                                       : change(order.arguments[choices_.below(order.arguments.size())]);
    }
  }

 private:
  Entity any_piece() { return choices_.among(std::span(setup_.frame().pieces)).entity; }

  void change_actors(Order& order, const Verb& verb) {
    const Entity piece = any_piece();
    if (verb.actors != Verb::Actors::group || choices_.one_in(2)) order.actors.clear();
    if (std::ranges::count(order.actors, piece) == 0) order.actors.push_back(piece);
  }

  void change_verb(Order& order, const Verb& verb) {
    SmallVector<Word, 16> alike;
    for (const Verb& other : setup_.game().book().verbs) {
      if (have_one_form(verb, other)) alike.push_back(other.word);
    }
    order.verb = choices_.among(alike);
  }

  /// One step further, or straight to where some piece stands.
  void change_path(Order& order, const Verb& verb) {
    if (verb.slots.size() != 1 || !repeats(verb.slots.front()) || order.arguments.empty())
      return change_actors(order, verb);
    const Value last = order.arguments.back();
    if (choices_.one_in(2)) {
      order.arguments.push_back(nudged(last));
    } else {
      order.arguments = {place_of_a_piece(last)};
    }
  }

  void change(Value& argument) {
    if (argument.type == ValueType::entity) {
      argument = any_piece();
    } else if (argument.type == ValueType::name) {
      argument = choices_.among(std::span(setup_.frame().names)).name;
    } else {
      argument = choices_.one_in(2) ? nudged(argument) : place_of_a_piece(argument);
    }
  }

  Value nudged(Value place) {
    const int across = choices_.between(-2, 2);
    const int along = choices_.between(-2, 2);
    if (const auto hex = place.get<Hex>()) {
      // Only a map that has a column or a row 0 gives a reason to name one.
      const auto moved = [](int from, int by) { return std::clamp(from + by, from == 0 ? 0 : 1, limits::map_hexes); };
      return Hex(moved(hex->column, across), moved(hex->row, along), hex->grid);
    }
    const auto point = place.get<Point>();
    if (!point) return place;
    constexpr int furthest = Length::inches(limits::table_inches).hundredths;
    const int step = choices_.among(std::array{1, Length::inches(1).hundredths});
    return Point(std::clamp(point->x + (across * step), 0, furthest),
                 std::clamp(point->y + (along * step), 0, furthest));
  }

  Value place_of_a_piece(Value otherwise) {
    const Value place = setup_.game().common_fields().at(position_, any_piece());
    return place.type == otherwise.type && place != Value(no_point) ? place : otherwise;
  }

  const Setup& setup_;
  const Position& position_;
  Choices& choices_;
};

}  // namespace

void mutate_order(Order& order, const Setup& setup, const Position& position, Choices& choices) {
  OrderMutator(setup, position, choices).mutate(order);
}

}  // namespace rollcall
