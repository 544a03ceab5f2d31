#include "rollcall/lua/rules/scripted_bots.h"

#include <algorithm>
#include <utility>

#include "rollcall/engine/legal_orders.h"
#include "rollcall/lua/rules/scripted_orders.h"

namespace rollcall::lua_rules {
namespace {

bool is_allowed(const ScriptedBattle& battle, const Position& view, const Order& order) {
  return !judge(battle, view, order, Refuse(battle.base().game().book(), Refuse::Reasons::unworded));
}

const Piece& any_piece(const ScriptedBattle& battle, Choices& choices) {
  return std::span(battle.frame().pieces.begin(),
                   battle.frame().pieces.end())[choices.below(battle.frame().pieces.size())];
}

bool takes(const OrderForm& form, OrderForm::Argument::Is is) {
  return std::ranges::count(form.arguments, is, &OrderForm::Argument::is) > 0;
}

/// False if there is none to give.
bool add_random_argument(const ScriptedBattle& battle, const Position& view, const ScriptRule& rule, const Slot& slot,
                         Order& order, Choices& choices) {
  if (slot.type == ValueType::entity) {
    order.arguments.emplace_back(any_piece(battle, choices).entity);
  } else if (slot.type == ValueType::word) {
    order.arguments.emplace_back(choices.among(slot.words));
  } else {
    const std::vector<Value> values = arguments_to_try(battle, view, rule, order).values;
    if (values.empty()) return false;
    order.arguments.push_back(choices.among(values));
  }
  return true;
}

/// Each unit that may join in does so, two times in three.
Order joined_by_others(const ScriptedBattle& battle, const Position& view, Order order, Choices& choices) {
  for (const Piece& piece : battle.frame().pieces) {
    order.actors.push_back(piece.entity);
    if (choices.one_in(3) || !is_allowed(battle, view, order)) order.actors.pop_back();
  }
  return order;
}

/// By this piece or, if it is null, by any of the side's.
std::optional<Order> random_own_order(const ScriptedBattle& battle, const Position& view, Side side, const Piece* only,
                                      const ScriptRule& rule, Choices& choices) {
  const OrderForm& form = rule.order.value();
  if (battle.frame().pieces.size() == 0 || !may_give(form, side, view.clock) || !rule.is_of_phase(view.clock.phase))
    return std::nullopt;
  // Most places will do, but few targets.
  const int tries_at_an_order = only != nullptr && takes(form, OrderForm::Argument::Is::place) ? 4 : 40;
  for (int tries = 0; tries < tries_at_an_order; ++tries) {
    const Piece& actor = only != nullptr ? *only : any_piece(battle, choices);
    Order order{form.verb, {actor.entity}};
    const auto fill = [&](const Slot& slot) { return add_random_argument(battle, view, rule, slot, order, choices); };
    if (std::ranges::all_of(form.slots, fill) && actor.side == side && is_allowed(battle, view, order))
      return form.is_joint ? joined_by_others(battle, view, std::move(order), choices) : order;
  }
  return std::nullopt;
}

/// The game's own bots know nothing of what a script allows, but the legal list does.
std::optional<Order> random_listed_order(const ScriptedBattle& battle, const Setup& setup, const Position& view,
                                         Side side, Word verb, Choices& choices) {
  const Piece& actor = any_piece(battle, choices);
  std::optional<Order> drawn;
  if (actor.side != side) return drawn;
  std::size_t seen = 0;
  list_orders(setup, view, *setup.game().verb(verb), actor.entity, [&](const Order& order) {
    if (choices.one_in(++seen)) drawn = order;
    return true;
  });
  return drawn;
}

std::optional<Length> distance_to_enemy(const ScriptedBattle& battle, const Position& view, Side side,
                                        const Place& from) {
  std::optional<Length> least;
  for (const Piece& piece : battle.frame().pieces) {
    const auto at = piece.side != side && battle.is_in_play(view, piece.entity) ? battle.place_of(view, piece.entity)
                                                                                : std::nullopt;
    if (at) least = std::min(least.value_or(distance_between(from, *at)), distance_between(from, *at));
  }
  return least;
}

/// The same order, to the place nearest an enemy that is allowed, if its last argument is a place.
Order closing_in(const ScriptedBattle& battle, const Position& view, Side side, const ScriptRule& rule,
                 const Order& allowed) {
  Order order = allowed;
  if (rule.order.value().arguments.back().is != OrderForm::Argument::Is::place) return order;
  order.arguments.pop_back();
  std::vector<std::pair<std::optional<Length>, Value>> places;
  for (const Value value : arguments_to_try(battle, view, rule, order).values) {
    if (const auto place = to_place(value)) places.emplace_back(distance_to_enemy(battle, view, side, *place), value);
  }
  std::ranges::stable_sort(places, {}, &std::pair<std::optional<Length>, Value>::first);
  order.arguments.emplace_back();
  for (const auto& [distance, place] : places) {
    order.arguments.back() = place;
    if (is_allowed(battle, view, order)) return order;
  }
  return allowed;
}

std::optional<Order> best_own_order(const ScriptedBattle& battle, const Position& view, Side side, const Piece* only,
                                    Stance stance, Choices& choices) {
  using Is = OrderForm::Argument::Is;
  for (const bool attacks : {true, false}) {
    for (const ScriptRule& rule : battle.declared().rules) {
      if (!rule.order || rule.part != Part::game || takes(*rule.order, Is::enemy) != attacks) continue;
      const bool moves = !attacks && takes(*rule.order, Is::place);
      if (moves && stance == Stance::hold) continue;
      if (const auto order = random_own_order(battle, view, side, only, rule, choices))
        return moves ? closing_in(battle, view, side, rule, *order) : *order;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Order> random_order(const ScriptedBattle& battle, const Setup& setup, const Position& view, Side side,
                                  Word verb, Choices& choices) {
  constexpr int tries_past_a_script = 4;
  if (const ScriptRule* own = battle.declared().rule_of_verb(verb))
    return random_own_order(battle, view, side, nullptr, *own, choices);
  if (battle.declared().has_waivers() && battle.frame().pieces.size() > 0 && choices.one_in(2)) {
    if (auto order = random_listed_order(battle, setup, view, side, verb, choices)) return order;
  }
  for (int tries = 0; tries < tries_past_a_script; ++tries) {
    std::optional<Order> order = battle.base().random_order(view, side, verb, choices);
    if (!order || is_allowed(battle, view, *order)) return order;
  }
  return std::nullopt;
}

std::optional<Order> best_order(const ScriptedBattle& battle, const Position& view, Side side, Stance stance,
                                Choices& choices) {
  if (battle.declared().game) return best_own_order(battle, view, side, nullptr, stance, choices);
  std::optional<Order> order = battle.base().best_order(view, side, stance, choices);
  if (!order || is_allowed(battle, view, *order)) return order;
  // It would give the same order again, so it is asked what it would do without that piece.
  const Game& game = battle.base().game();
  Position without = view;
  while (order && !is_allowed(battle, view, *order)) {
    const Entity actor = order->actors.empty() ? Entity{} : order->actors.front();
    const std::optional<FieldId> status = game.common_fields().status_field(actor.kind);
    if (!status || !battle.is_in_play(without, actor)) return std::nullopt;
    without.cell(actor, *status) = Codec<Status>::encode(game.statuses().all().back());
    if (battle.is_in_play(without, actor)) return std::nullopt;
    order = battle.base().best_order(without, side, stance, choices);
  }
  return order;
}

std::optional<Order> best_order_for(const ScriptedBattle& battle, const Position& view, Entity piece, Stance stance,
                                    Choices& choices) {
  const Piece& only = battle.frame().pieces[piece];
  if (battle.declared().game) return best_own_order(battle, view, only.side, &only, stance, choices);
  const std::optional<Order> order = battle.base().best_order_for(view, piece, stance, choices);
  return order && is_allowed(battle, view, *order) ? order : std::nullopt;
}

}  // namespace rollcall::lua_rules
