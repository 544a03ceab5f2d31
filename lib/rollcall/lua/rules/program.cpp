#include "rollcall/lua/rules/program.h"

#include <algorithm>
#include <lua.hpp>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/frozen.h"
#include "rollcall/lua/rules/events.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

constexpr auto declaring = names("game", "add_rule", "add_order", "add_modifier", "add_field", "add_factor",
                                 "add_marker", "add_invariant", "add_value", "add_edition", "add_type");

constexpr auto seen_by_conditions = names("firer", "target", "range");

template <std::size_t Which>
int declare(lua_State* state) {
  constexpr std::string_view what = declaring[Which];
  Call& call = Call::of(state);
  if (!call.is_declaring())
    throw InputError(fmt::format("{} belongs at the top of the file, outside any function", what));
  if (!lua_istable(state, 1)) throw InputError(fmt::format("{0} takes a table of keys: {0} {{ ... }}", what));
  const Origin origin = LuaSandbox::where(state);
  Node table = node_at(state, 1, origin);
  if (table.get<Node::Table>() == nullptr)
    throw InputError(fmt::format("{} takes keys with values, as name = \"x\"", what));
  call.declare(what, std::move(table));
  return 0;
}

template <std::size_t... Which>
void offer_declaring(lua_State* state, std::index_sequence<Which...> /*each*/) {
  (offer<declare<Which>>(state, declaring[Which].data()), ...);  // NOLINT(*-suspicious-stringview-data-usage): literals
}

int unknown_global(lua_State* state) {
  std::vector<std::string_view> known;
  for (lua_pushnil(state); lua_next(state, 1) != 0; lua_pop(state, 1)) known.push_back(text_at(state, -2));
  std::ranges::sort(known);
  const std::string_view name = text_at(state, 2);
  if (name == "print") throw InputError("there is no print; to see a value, stop with error(tostring(value))");
  throw InputError(fmt::format("there is no {}{}", in_quotes(name), suggestion(name, known)));
}

int refuse_random(lua_State* /*state*/) {
  throw InputError("there is no math.random, since every die must be in the log; use roll { }");
}

/// Gives the function on top of the stack globals of its own, among which a name that is not there is an error.
void give_own_globals(lua_State* state, std::span<const std::string_view> locals) {
  lua_newtable(state);
  // Only so that they are suggested.
  for (const std::string_view name : locals) {
    push_text(state, name);
    lua_pushboolean(state, 0);
    lua_rawset(state, -3);
  }
  lua_pushglobaltable(state);
  for (lua_pushnil(state); lua_next(state, -2) != 0;) {
    lua_pushvalue(state, -2);
    lua_insert(state, -2);
    lua_rawset(state, -5);
  }
  lua_pop(state, 1);
  lua_newtable(state);
  lua_pushcfunction(state, guarded<unknown_global>);
  lua_setfield(state, -2, "__index");
  lua_setmetatable(state, -2);
  lua_setupvalue(state, -2, 1);
}

/// `Call::of` finds the call for as long as the code runs.
void run_in(LuaSandbox& sandbox, Call& call, const std::function<void(lua_State*)>& code) try {
  const auto with_call = [&](lua_State* state) {
    call.attach(state);
    Call::guard(state, [&] { code(state); });
  };
  sandbox.call(std::cref(with_call));
} catch (const LuaError& error) {
  call.rethrow(error);
}

}  // namespace

Program::Program(std::vector<Chunk> chunks) : chunks_(std::move(chunks)) {
  idle_.push_back(load(declared_, conditions_));
}

std::unique_ptr<LuaSandbox> Program::load(std::vector<Declared>& declared, std::vector<Function>& conditions) const {
  auto sandbox = std::make_unique<LuaSandbox>(LuaSandbox::Use::script);
  Part part{};
  Call call(
      [&](std::string_view what, Node table) { declared.push_back({std::string(what), std::move(table), part}); });
  run_in(*sandbox, call, [](lua_State* state) {
    offer_declaring(state, std::make_index_sequence<declaring.size()>());
    offer_handles(state);
    offer_events(state);
    offer_asking(state);
    offer_measuring(state);
    offer_rolling(state);
    offer_acting(state);
    lua_getglobal(state, "math");
    lua_pushcfunction(state, guarded<refuse_random>);
    lua_setfield(state, -2, "random");
  });
  for (const auto& [is, source] : chunks_) {
    part = is == Chunk::Is::game ? Part::game : Part::house;
    const bool is_condition = is == Chunk::Is::condition;
    const Source text{
        is_condition ? "local firer, target, range = ... return " + plain_punctuation(source.text) : source.text,
        source.origin};
    run_in(*sandbox, call, [&](lua_State* state) {
      LuaSandbox::load(state, text);
      give_own_globals(state, std::span(seen_by_conditions).first(is_condition ? seen_by_conditions.size() : 0));
      if (is_condition) return conditions.push_back(keep_function(state));
      lua_call(state, 0, 0);
    });
  }
  run_in(*sandbox, call, [](lua_State* state) {
    lua_newtable(state);
    push_kept_functions(state);
    lua_rawseti(state, -2, 1);
    // A text's methods lead to the library, whatever a script has done with its name.
    lua_getglobal(state, "string");
    lua_rawseti(state, -2, 2);
    freeze(state);
  });
  sandbox->note_frozen();
  return sandbox;
}

std::unique_ptr<LuaSandbox> Program::borrow() const {
  if (const std::scoped_lock lock(mutex_); !idle_.empty()) {
    std::unique_ptr<LuaSandbox> sandbox = std::move(idle_.back());
    idle_.pop_back();
    return sandbox;
  }
  std::vector<Declared> declared;
  std::vector<Function> conditions;
  return load(declared, conditions);
}

int Program::push_function(lua_State* state, Function function) {
  push_kept_functions(state);
  lua_geti(state, -1, static_cast<lua_Integer>(function));
  return lua_gettop(state);
}

void Program::call_above(lua_State* state, int function) { lua_call(state, lua_gettop(state) - function, 1); }

void Program::run(Call& call, const Code& code) const {
  std::unique_ptr<LuaSandbox> sandbox = borrow();
  const auto checked = [&](lua_State* state) {
    code(state);
    check_frozen(state);
  };
  // A sandbox that has failed may have a changed variable, and is not used again.
  run_in(*sandbox, call, std::cref(checked));
  const std::scoped_lock lock(mutex_);
  idle_.push_back(std::move(sandbox));
}

}  // namespace rollcall::lua_rules
