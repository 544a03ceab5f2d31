#pragma once

#include <functional>

#include "rollcall/lua/rules/battle.h"

/// Which orders scripts allow.
namespace rollcall::lua_rules {

/// Calls a `forbids`, which gives its reason, or nothing.
Verdict ask_if_forbidden(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                         Function forbids, const Refuse& refuse, const std::function<void(lua_State*)>& push);
/// The unit, or for a joint order a list of them; and then each argument.
void push_unit_and_arguments(lua_State* state, const OrderForm& form, const Order& order);
/// A fault, with the order that brought it to light.
LuaError during_order(const LuaError& error, const ScriptedBattle& battle, Clock clock, const Order& order);

/// Whether it is the side's turn to give this order.
bool may_give(const OrderForm& form, Side side, Clock clock);
/// Whether the unit could give such an order now, whatever its arguments and the script's own word.
Verdict judge_actor(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule, Entity actor,
                    const Refuse& refuse);
/// `waives` is asked of each rule that would refuse, and may be waived.
Verdict judge(const ScriptedBattle& battle, const Position& position, const Order& order, const Refuse& refuse,
              const Refuse::Waives& waives);
Verdict judge(const ScriptedBattle& battle, const Position& position, const Order& order, const Refuse& refuse);

/// For the next argument of a script's order, which is a place or a number.
ArgumentsToTry arguments_to_try(const ScriptedBattle& battle, const Position& position, const ScriptRule& rule,
                                const Order& so_far);

}  // namespace rollcall::lua_rules
