#include "rollcall/engine/legal_orders.h"

#include <algorithm>
#include <iterator>
#include <utility>

#include "rollcall/dice/thrown.h"
#include "rollcall/engine/match.h"

namespace rollcall {
namespace {

/// Tries each way to fill a verb's slots.
class OrderLister {
 public:
  /// What becomes of an order that changes nothing.
  enum class Idle : std::uint8_t { left_out, listed };

  OrderLister(const Setup& setup, const Position& position, const OrderSink& sink, Idle idle)
      : setup_(setup), position_(position), sink_(sink), idle_(idle) {}

  Completeness list(const Verb& verb, std::span<const Entity> actors) && {
    if (is_over(position_)) return {};
    Order order{verb.word, {actors.begin(), actors.end()}};
    if (!fill(verb.slots, order)) return {.complete = false, .grid = completeness_.grid};
    for (Order& whole : setup_.whole_orders_to_try(position_, actors.front(), verb.word)) {
      whole.actors = order.actors;
      if (judge_order(setup_, position_, whole, Refuse::Reasons::unworded) || !is_wanted(whole)) continue;
      // There is no end to what players may vouch for.
      if (details_of(setup_, position_.clock, whole).authority != Authority::rules) completeness_.complete = false;
      if (!sink_(whole)) return {.complete = false, .grid = completeness_.grid};
    }
    return completeness_;
  }

 private:
  /// False once the sink has had enough.
  // NOLINTNEXTLINE(misc-no-recursion): a verb has few slots
  bool fill(std::span<const Slot> slots, Order& order) {
    // It fits its verb as it is made, so only the game need judge it.
    if (slots.empty()) return setup_.judge(position_, order, refuse_) || !is_wanted(order) || sink_(order);
    const Slot& slot = slots.front();
    if (!slot.is_required() && !fill(slots.subspan(1), order)) return false;
    if (slot.vouches) return true;
    const std::size_t filled = order.arguments.size();
    for (const Value value : values_for(slot, order)) {
      if (slot.keyword != word::none) order.arguments.emplace_back(slot.keyword);
      order.arguments.push_back(value);
      if (!fill(slots.subspan(1), order)) return false;
      order.arguments.resize(filled);
    }
    return true;
  }

  std::vector<Value> values_for(const Slot& slot, const Order& order) {
    if (slot.type != ValueType::entity && slot.type != ValueType::word) {
      auto [values, completeness] = setup_.arguments_to_try(position_, order);
      if (!completeness.complete) completeness_ = completeness;
      std::erase_if(values, [&](Value value) { return value.type != slot.type; });
      return std::move(values);
    }
    // Several pieces or words in one slot are tried only one at a time.
    if (slot.count == Slot::Count::some || slot.count == Slot::Count::any) completeness_.complete = false;
    std::vector<Value> values;
    values.reserve(slot.words.size() + setup_.frame().pieces.size());
    values.assign(slot.words.begin(), slot.words.end());
    if (slot.type == ValueType::entity)
      std::ranges::transform(setup_.frame().pieces, std::back_inserter(values), &Piece::entity);
    return values;
  }

  bool is_wanted(const Order& order) {
    if (idle_ == Idle::listed) return true;
    if (!trial_) trial_.emplace(setup_, position_, no_dice_, nullptr);
    trial_->roll_back();
    try {
      trial_->play(order);
      return !changes_nothing(trial_->pending());
    } catch (const ShortOfDice&) {
      return true;
    }
  }

  const Setup& setup_;
  const Position& position_;
  const OrderSink& sink_;
  Idle idle_;
  Refuse refuse_{setup_.game().book(), Refuse::Reasons::unworded};
  Completeness completeness_;
  TableDice no_dice_{{}, std::nullopt};
  std::optional<Match> trial_;
};

/// Calls `visit` with each verb of this phase and each piece of the side, for as long as it gives true.
template <class Visit>
void for_each_verb_and_piece(const Setup& setup, PhaseId phase, std::optional<Side> side, Visit visit) {
  for (const Verb& verb : setup.game().book().verbs) {
    if (!verb.is_for_players_in(phase)) continue;
    for (const Piece& piece : setup.frame().pieces) {
      if (side != other(piece.side) && !visit(verb, piece.entity)) return;
    }
  }
}

}  // namespace

bool LegalOrders::are_of_places() const {
  return std::ranges::any_of(verb->slots, [](const Slot& slot) {
    return slot.is_required() && (slot.type == ValueType::hex || slot.type == ValueType::point);
  });
}

Completeness list_orders(const Setup& setup, const Position& position, const Verb& verb, Entity actor,
                         const OrderSink& sink) {
  return OrderLister(setup, position, sink, OrderLister::Idle::left_out).list(verb, {&actor, 1});
}

Completeness list_all_orders(const Setup& setup, const Position& position, const Verb& verb,
                             std::span<const Entity> actors, const OrderSink& sink) {
  return OrderLister(setup, position, sink, OrderLister::Idle::listed).list(verb, actors);
}

std::vector<LegalOrders> legal_orders(const Setup& setup, const Position& position, std::optional<Side> side,
                                      std::size_t most) {
  std::vector<LegalOrders> all;
  for_each_verb_and_piece(setup, position.clock.phase, side, [&](const Verb& verb, Entity actor) {
    LegalOrders found{actor, &verb};
    found.completeness = list_orders(setup, position, verb, actor, [&](const Order& order) {
      if (found.orders.size() == most) return false;
      found.orders.push_back(order);
      return true;
    });
    if (!found.orders.empty()) all.push_back(std::move(found));
    return true;
  });
  return all;
}

std::optional<Order> first_legal_order(const Setup& setup, const Position& position, Side side) {
  std::optional<Order> first;
  const OrderSink keep_first = [&](const Order& order) { return first = order, false; };
  for_each_verb_and_piece(setup, position.clock.phase, side, [&](const Verb& verb, Entity actor) {
    list_orders(setup, position, verb, actor, keep_first);
    return !first;
  });
  return first;
}

}  // namespace rollcall
