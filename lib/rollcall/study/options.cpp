#include "rollcall/study/options.h"

#include <algorithm>
#include <map>

#include "rollcall/engine/flow.h"
#include "rollcall/log/side_view.h"

namespace rollcall {
namespace {

bool is_required(const Slot& slot) { return slot.count == Slot::Count::one || slot.count == Slot::Count::some; }

bool can_be_listed(const Verb& verb) {
  return std::ranges::all_of(verb.slots, [](const Slot& slot) {
    return !is_required(slot) || slot.type == ValueType::entity || slot.type == ValueType::word;
  });
}

/// Every way to fill the slots that must be filled.
std::vector<Order> fillings(const Verb& verb, Entity actor, const Roster& pieces) {
  std::vector<Order> orders{{verb.word, {actor}}};
  for (const Slot& slot : verb.slots) {
    if (!is_required(slot)) continue;
    std::vector<Value> values(slot.words.begin(), slot.words.end());
    if (slot.type == ValueType::entity) std::ranges::transform(pieces, std::back_inserter(values), &Piece::entity);
    std::vector<Order> longer;
    for (Order& order : orders) {
      if (slot.keyword != word::none) order.arguments.emplace_back(slot.keyword);
      for (const Value value : values) longer.emplace_back(order).arguments.push_back(value);
    }
    orders = std::move(longer);
  }
  return orders;
}

std::map<Entity, std::vector<Order>> examples_of(const Setup& setup, Position view, Side side, const Verb& verb) {
  constexpr std::size_t tries_for_a_piece = 12;
  blank_secrets_from(side, view, setup.game().vocabulary(), setup.game().common_fields());
  KeyedChoices choices(0);
  std::map<Entity, std::vector<Order>> examples;
  for (std::size_t tries = tries_for_a_piece * setup.frame().pieces.size(); tries > 0; --tries) {
    const auto order = setup.random_order(view, side, verb.word, choices);
    if (order && order->actors.size() == 1) examples.try_emplace(order->actors.front(), 1, *order);
  }
  return examples;
}

}  // namespace

std::vector<LegalOrders> legal_orders(const Setup& setup, const Position& position, Side side) {
  const Roster& pieces = setup.frame().pieces;
  const auto is_refused = [&](const Order& order) {
    return judge_order(setup, position, order, Refuse::Reasons::unworded).has_value();
  };
  std::vector<LegalOrders> all;
  for (const Verb& verb : setup.game().book().verbs) {
    if (verb.actors == Verb::Actors::umpire || std::ranges::count(verb.phases, position.clock.phase) == 0) continue;
    const bool complete = can_be_listed(verb);
    std::map<Entity, std::vector<Order>> examples;
    if (!complete) examples = examples_of(setup, position, side, verb);
    for (const Piece& piece : pieces) {
      if (piece.side != side) continue;
      std::vector<Order> orders = complete ? fillings(verb, piece.entity, pieces) : examples[piece.entity];
      std::erase_if(orders, is_refused);
      if (!orders.empty()) all.push_back({piece.entity, &verb, std::move(orders), complete});
    }
  }
  return all;
}

}  // namespace rollcall
