#include "rollcall/engine/legal_orders.h"

#include <algorithm>
#include <functional>
#include <iterator>

#include "rollcall/dice/thrown.h"
#include "rollcall/engine/match.h"

namespace rollcall {
namespace {

bool takes_a_place(const Slot& slot) {
  return slot.is_required() && slot.type != ValueType::entity && slot.type != ValueType::word;
}

/// Tries every way to fill the slots that a verb requires.
class OrderSearch {
 public:
  /// Hears each legal order, and says whether to look for more.
  using Sink = std::function<bool(const Order&)>;

  OrderSearch(const Setup& setup, const Position& position) : setup_(setup), position_(position) {}

  /// False if the sink had enough.
  bool run(const Verb& verb, Entity actor, const Sink& sink) const {
    Order order{verb.word, {actor}};
    return fill(verb.slots, order, sink);
  }

 private:
  // NOLINTNEXTLINE(misc-no-recursion): a verb has few slots
  bool fill(std::span<const Slot> slots, Order& order, const Sink& sink) const {
    if (slots.empty()) return !is_worth_giving(order) || sink(order);
    const Slot& slot = slots.front();
    if (!slot.is_required()) return fill(slots.subspan(1), order, sink);
    const std::size_t filled = order.arguments.size();
    for (const Value value : values_for(slot, order)) {
      if (slot.keyword != word::none) order.arguments.emplace_back(slot.keyword);
      order.arguments.push_back(value);
      if (!fill(slots.subspan(1), order, sink)) return false;
      order.arguments.resize(filled);
    }
    return true;
  }

  std::vector<Value> values_for(const Slot& slot, const Order& order) const {
    std::vector<Value> values(slot.words.begin(), slot.words.end());
    if (slot.type == ValueType::entity) {
      std::ranges::transform(setup_.frame().pieces, std::back_inserter(values), &Piece::entity);
    } else if (takes_a_place(slot)) {
      values = setup_.places_to_try(position_, order.actors.front(), order.verb);
      std::erase_if(values, [&](Value value) { return value.type != slot.type; });
    }
    return values;
  }

  bool is_worth_giving(const Order& order) const try {
    if (judge_order(setup_, position_, order, Refuse::Reasons::unworded)) return false;
    TableDice no_dice({}, std::nullopt);
    Match trial(setup_, position_, no_dice, nullptr);
    trial.play(order);
    return !changes_nothing(trial.pending());
  } catch (const ShortOfDice&) {
    return true;
  }

  const Setup& setup_;
  const Position& position_;
};

/// Calls `visit` with each verb of this phase and each piece of the side, for as long as it gives true.
template <class Visit>
void for_each_verb_and_piece(const Setup& setup, PhaseId phase, Side side, Visit visit) {
  for (const Verb& verb : setup.game().book().verbs) {
    if (verb.actors == Verb::Actors::umpire || std::ranges::count(verb.phases, phase) == 0) continue;
    for (const Piece& piece : setup.frame().pieces) {
      if (piece.side == side && !visit(verb, piece.entity)) return;
    }
  }
}

}  // namespace

std::vector<LegalOrders> legal_orders(const Setup& setup, const Position& position, Side side) {
  const OrderSearch search(setup, position);
  std::vector<LegalOrders> all;
  for_each_verb_and_piece(setup, position.clock.phase, side, [&](const Verb& verb, Entity actor) {
    LegalOrders found{actor, &verb, {}, std::ranges::none_of(verb.slots, takes_a_place)};
    search.run(verb, actor, [&](const Order& order) { return found.orders.push_back(order), found.complete; });
    if (!found.orders.empty()) all.push_back(std::move(found));
    return true;
  });
  return all;
}

std::optional<Order> first_legal_order(const Setup& setup, const Position& position, Side side) {
  const OrderSearch search(setup, position);
  std::optional<Order> first;
  for_each_verb_and_piece(setup, position.clock.phase, side, [&](const Verb& verb, Entity actor) {
    return search.run(verb, actor, [&](const Order& order) { return first = order, false; });
  });
  return first;
}

}  // namespace rollcall
