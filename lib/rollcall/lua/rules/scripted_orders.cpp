#include "rollcall/lua/rules/scripted_orders.h"

#include <algorithm>
#include <lua.hpp>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/rules/events.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

using Is = OrderForm::Argument::Is;

/// How far from the unit an order's places and targets may be; none for any distance.
std::optional<Length> reach_of(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                               Entity actor) {
  std::optional<Length> reach;
  if (rule.order.value().within == Function{}) return reach;
  Call call(battle, position, rule);
  battle.program().call(
      call, rule.order.value().within, [&](lua_State* state) { push_entity(state, actor); },
      [&](lua_State* state) { reach = length_at(state, -1, "what `within` gives"); });
  return reach;
}

Verdict judge_in_play(const ScriptedBattle& battle, const Position& position, const Piece& piece,
                      const Refuse& refuse) {
  const Game& game = battle.base().game();
  if (battle.base().is_in_reserve(position, piece.entity))
    return refuse(game.sequence_rule(), "{} has yet to arrive", piece.name);
  if (battle.is_in_play(position, piece.entity)) return std::nullopt;
  return refuse(grounds::dead_stay_dead, "{} is {}", piece.name,
                game.statuses()[game.common_fields().status(position, piece.entity)]);
}

Verdict judge_target(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule, const Piece& actor,
                     Is is, const Piece& target, const Refuse& refuse) {
  if (battle.base().game().common_fields().secret(position, target.entity) == other(actor.side))
    return refuse(rule.number, "{} has not been seen", target.name);
  if (Verdict refusal = judge_in_play(battle, position, target, refuse)) return refusal;
  if (target.entity.kind != unit_kind) return refuse(rule.number, "{} is no unit", target.name);
  if (is == Is::enemy && target.side == actor.side)
    return refuse(rule.number, "{} is no enemy of {}", target.name, actor.name);
  if (is == Is::friendly && (target.side != actor.side || &target == &actor))
    return refuse(rule.number, "{} is no other unit of {}'s side", target.name, actor.name);
  return std::nullopt;
}

Verdict judge_argument(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                       const Piece& actor, OrderForm::Argument argument, Value value, const Refuse& refuse) {
  if (argument.is == Is::word) return std::nullopt;
  if (argument.is == Is::number) {
    const auto [least, most] = argument.bounds;
    return value.cell >= least && value.cell <= most
               ? Verdict()
               : refuse(rule.number, "{} is not from {} to {}", value.cell, least, most);
  }
  std::optional<Place> there = to_place(value);
  if (there && !battle.ground(position).contains(*there))
    return refuse(rule.number, "{} is off the board", to_string(*there));
  if (const auto target = value.get<Entity>()) {
    if (Verdict refusal =
            judge_target(battle, position, rule, actor, argument.is, battle.frame().pieces[*target], refuse))
      return refusal;
    there = battle.place_of(position, *target);
  }
  const std::optional<Length> reach = reach_of(battle, position, rule, actor.entity);
  const std::optional<Place> here = reach ? battle.place_of(position, actor.entity) : std::nullopt;
  if (!reach || (here && there && distance_between(*here, *there) <= *reach)) return std::nullopt;
  const std::string what = refuse.worded() ? Wording(battle.vocabulary(), battle.frame()).of(value) : "";
  if (!here || !there) return refuse(rule.number, "there is no distance from {} to {}", actor.name, what);
  return refuse(rule.number, "{} is {} from {}, and the limit is {}", what, distance_between(*here, *there), actor.name,
                *reach);
}

Verdict judge_own_order(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                        const Order& order, const Refuse& refuse) {
  const OrderForm& form = rule.order.value();
  const Piece& first = battle.frame().pieces[order.actors.front()];
  for (const Entity actor : order.actors) {
    const Piece& piece = battle.frame().pieces[actor];
    if (Verdict refusal = judge_actor(battle, position, rule, actor, refuse)) return refusal;
    if (piece.side != first.side) return refuse(rule.number, "{} is no friend of {}", piece.name, first.name);
    if (std::ranges::count(order.actors, actor) > 1) return refuse(rule.number, "{} is named twice", piece.name);
    for (std::size_t place = 0; place < form.arguments.size(); ++place) {
      if (Verdict refusal =
              judge_argument(battle, position, rule, piece, form.arguments[place], order.arguments[place], refuse))
        return refusal;
    }
  }
  if (form.forbids == Function{}) return std::nullopt;
  const Verdict refusal = ask_if_forbidden(battle, position, rule, form.forbids, refuse,
                                           [&](lua_State* state) { push_unit_and_arguments(state, form, order); });
  return refusal && !refuse.waives(rule.number, first.entity) ? refusal : std::nullopt;
}

std::vector<Value> ask_what_to_try(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                                   const Order& so_far, OrderForm::Argument argument) {
  std::vector<Value> values;
  const auto read = [&](lua_State* state) {
    if (!lua_istable(state, -1))
      throw InputError(fmt::format("`tries` should give a list, not {}", type_at(state, -1)));
    for (lua_Integer place = 1; lua_geti(state, -1, place) != LUA_TNIL; ++place, lua_pop(state, 1)) {
      LuaSandbox::charge(state, 100);
      const int top = lua_gettop(state);
      const auto at = argument.is == Is::place ? place_at(state, top, "what `tries` gives") : std::nullopt;
      if (argument.is == Is::place && !at) continue;
      const Value value =
          at ? to_value(*at) : number_at(state, top, {-limits::number, limits::number}, "what `tries` gives");
      if (std::ranges::count(values, value) == 0) values.push_back(value);
    }
  };
  Call call(battle, position, rule);
  battle.program().call(
      call, rule.order.value().tries,
      [&](lua_State* state) { push_unit_and_arguments(state, rule.order.value(), so_far); }, read);
  return values;
}

}  // namespace

Verdict ask_if_forbidden(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                         Function forbids, const Refuse& refuse, const std::function<void(lua_State*)>& push) {
  Verdict verdict;
  Call call(battle, position, rule);
  battle.program().call(call, forbids, std::cref(push), [&](lua_State* state) {
    if (lua_toboolean(state, -1) == 0) return;
    if (lua_type(state, -1) != LUA_TSTRING && !lua_isboolean(state, -1))
      throw InputError(fmt::format("this should give the reason, as a text, or nothing; not {}", type_at(state, -1)));
    verdict = refuse(rule.number, "{}", refuse.worded() ? sentence_at(state, -1, "the rule forbids it") : "");
  });
  return verdict;
}

void push_unit_and_arguments(lua_State* state, const OrderForm& form, const Order& order) {
  if (form.is_joint) lua_newtable(state);
  for (lua_Integer place = 1; const Entity actor : order.actors) {
    push_entity(state, actor);
    if (form.is_joint) lua_rawseti(state, -2, place++);
  }
  for (const Value argument : order.arguments) push_value(state, argument);
}

LuaError during_order(const LuaError& error, const ScriptedBattle& battle, Clock clock, const Order& order) {
  const Wording wording(battle.vocabulary(), battle.frame());
  return error.during(fmt::format("at the order `{}`, in {}", wording.of(order), wording.of(clock)));
}

bool may_give(const OrderForm& form, Side side, Clock clock) {
  return form.by == OrderForm::By::either || (side == clock.side) == (form.by == OrderForm::By::active);
}

Verdict judge_actor(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule, Entity actor,
                    const Refuse& refuse) {
  const Piece& piece = battle.frame().pieces[actor];
  const RuleId sequence = battle.base().game().sequence_rule();
  const std::string& verb = battle.vocabulary()[rule.order.value().verb];
  if (!rule.is_of_phase(position.clock.phase))
    return refuse(sequence, "`{}` is no order of the {} phase", verb, battle.vocabulary()[position.clock.phase]);
  if (!may_give(rule.order.value(), piece.side, position.clock))
    return refuse(sequence, "{} cannot {} in {}'s player turn", piece.name, verb,
                  battle.frame().sides[position.clock.side]);
  if (actor.kind != unit_kind) return refuse(rule.number, "{} is no unit", piece.name);
  return judge_in_play(battle, position, piece, refuse);
}

Verdict judge(const ScriptedBattle& battle, const Position& position, const Order& order, const Refuse& refuse,
              const Refuse::Waives& waives) try {
  const Refuse lenient(refuse, waives);
  const ScriptRule* own = battle.declared().rule_of_verb(order.verb);
  if (Verdict refusal = own != nullptr ? judge_own_order(battle, position, *own, order, lenient)
                                       : battle.base().judge(position, order, lenient))
    return refusal;
  for (const ScriptRule& rule : battle.declared().rules) {
    if (rule.forbids == Function{} || order.actors.empty() || !rule.is_of_phase(position.clock.phase)) continue;
    Verdict refusal = ask_if_forbidden(battle, position, rule, rule.forbids, refuse,
                                       [&](lua_State* state) { push_order(state, order); });
    if (refusal && !waives(rule.number, order.actors.front())) return refusal;
  }
  return std::nullopt;
} catch (const LuaError& error) {
  throw during_order(error, battle, position.clock, order);
}

Verdict judge(const ScriptedBattle& battle, const Position& position, const Order& order, const Refuse& refuse) {
  return judge(battle, position, order, refuse,
               [&](RuleId rule, Entity piece) { return battle.waiver(position, rule, piece).has_value(); });
}

ArgumentsToTry arguments_to_try(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                                const Order& so_far) {
  constexpr int most_numbers = 400;
  const Refuse refuse(battle.base().game().book(), Refuse::Reasons::unworded);
  const Entity actor = so_far.actors.front();
  if (judge_actor(battle, position, rule, actor, refuse)) return {};
  const OrderForm& form = rule.order.value();
  if (so_far.arguments.size() == form.arguments.size()) return {};
  for (std::size_t place = 0; place < so_far.arguments.size(); ++place) {
    if (judge_argument(battle, position, rule, battle.frame().pieces[actor], form.arguments[place],
                       so_far.arguments[place], refuse))
      return {};
  }
  const OrderForm::Argument argument = form.arguments.at(so_far.arguments.size());
  if (form.tries != Function{}) return {ask_what_to_try(battle, position, rule, so_far, argument), {.complete = false}};

  ArgumentsToTry found;
  if (argument.is == Is::number) {
    const int step = 1 + ((argument.bounds.most - argument.bounds.least) / most_numbers);
    for (int number = argument.bounds.least; number <= argument.bounds.most; number += step)
      found.values.emplace_back(number);
    found.completeness.complete = step == 1;
    return found;
  }
  const std::vector<Place> places = battle.ground(position).places_near(
      battle.place_of(position, actor), reach_of(battle, position, rule, actor), found.completeness.grid);
  std::ranges::transform(places, std::back_inserter(found.values), to_value);
  found.completeness.complete = !found.completeness.grid;
  return found;
}

}  // namespace rollcall::lua_rules
