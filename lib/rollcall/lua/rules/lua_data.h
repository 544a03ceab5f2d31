#pragma once

#include <string>
#include <string_view>

#include "rollcall/core/node.h"
#include "rollcall/lua/rules/declarations.h"

struct lua_State;

/// Plain data, to and from Lua.
namespace rollcall::lua_rules {

/// Valid while the value is on the stack. Empty for what is no text.
std::string_view text_at(lua_State* state, int place);
void push_text(lua_State* state, std::string_view text);

/// Null is nil, and a list counts from 1.
void push_node(lua_State* state, const Node& node);
/// In inches: a whole number where it is one.
void push_length(lua_State* state, Length length);

/// The value at a place of the stack. Keys are sorted, a fraction is rounded to hundredths, a unit is its id, and an
/// empty table is null. A function is kept, and stands as its number. Throws `InputError` for anything else.
Node node_at(lua_State* state, int place, const Origin& origin = {});

/// Keeps the function on top of the stack, and pops it.
Function keep_function(lua_State* state);
/// Pushes the list of those that are kept.
void push_kept_functions(lua_State* state);
/// What stands for one in a node; and back.
Node node_for(Function function);
Function read_function(const Entry& entry);

// These throw `InputError` for a value of another type. `what` is for that message.

int number_at(lua_State* state, int place, Bounds bounds, std::string_view what);
Length length_at(lua_State* state, int place, std::string_view what);
/// Lua's own truth, but a number or a text is an error: it is always true, and nobody means that.
bool truth_at(lua_State* state, int place);

/// A text as one printable line; `otherwise` for what is none, or is empty.
std::string sentence_at(lua_State* state, int place, std::string_view otherwise = {});

/// `a number`, `nil`: for a message on a value of the wrong type.
std::string type_at(lua_State* state, int place);

}  // namespace rollcall::lua_rules
