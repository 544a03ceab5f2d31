#pragma once

#include "rollcall/lua/rules/call.h"

struct lua_State;

/// Events as a script is given them.
namespace rollcall::lua_rules {

/// Defines `cites`, and makes a key that no event has an error.
void offer_events(lua_State* state);

/// Pushes a table with the turn, the side and the phase.
void push_clock(lua_State* state, Clock clock);
void push_order(lua_State* state, const Order& order);
/// An order, a ruling or a change, in the keys that claims use. Its pieces are handles. Only where `faces` is given
/// does a ruling have them: play must not depend on a face, which exact odds do not know.
void push_event(lua_State* state, const Event& event, const Faces* faces = nullptr);

}  // namespace rollcall::lua_rules
