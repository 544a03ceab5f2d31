#include "rollcall/lua/rules/lua_data.h"

#include <algorithm>
#include <cmath>
#include <lua.hpp>
#include <utility>
#include <variant>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/overloaded.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/frozen.h"
#include "rollcall/lua/rules/call.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall::lua_rules {
namespace {

constexpr char kept_functions = 0;
constexpr std::string_view function_key = "(function)";

Node node_of_number(lua_State* state, int place) {
  if (lua_isinteger(state, place) != 0) return std::int64_t{lua_tointeger(state, place)};
  const double hundredths = std::round(lua_tonumber(state, place) * Length::inches(1).hundredths);
  if (!(std::abs(hundredths) <= Length::inches(limits::number).hundredths))
    throw InputError(fmt::format("{} is too large a number, or none", lua_tonumber(state, place)));
  return Length{static_cast<std::int32_t>(hundredths)};
}

class NodeReader {
 public:
  NodeReader(lua_State* state, Origin origin) : state_(state), origin_(std::move(origin)) {}

  Node read(int place, int depth) {  // NOLINT(misc-no-recursion): depth is bounded
    LuaSandbox::charge(state_, 10 + (static_cast<double>(text_at(state_, place).size()) / 8));
    Node node = read_data(lua_absindex(state_, place), depth);
    node.set_origin(origin_);
    return node;
  }

 private:
  Node read_data(int place, int depth) {  // NOLINT(misc-no-recursion)
    switch (lua_type(state_, place)) {
      case LUA_TBOOLEAN: return lua_toboolean(state_, place) != 0;
      case LUA_TNUMBER: return node_of_number(state_, place);
      case LUA_TSTRING: return text_at(state_, place);
      case LUA_TUSERDATA: return name_of_handle(state_, place);
      case LUA_TTABLE: return read_table(place, depth + 1);
      case LUA_TFUNCTION:
        if (!Call::of(state_).is_declaring()) throw InputError("a function cannot stand here; is a () missing?");
        lua_pushvalue(state_, place);
        return node_for(keep_function(state_));
      default: return {};
    }
  }

  Node read_table(int table, int depth) {  // NOLINT(misc-no-recursion)
    if (depth > limits::nesting) throw InputError(fmt::format("tables may nest at most {} deep", limits::nesting));
    luaL_checkstack(state_, LUA_MINSTACK, nullptr);
    const int top = lua_gettop(state_);
    if (push_frozen_contents(state_, table)) table = lua_gettop(state_);
    std::vector<std::variant<lua_Integer, std::string>> keys;
    for (lua_pushnil(state_); lua_next(state_, table) != 0; lua_pop(state_, 1)) {
      if (lua_isinteger(state_, -2) != 0) {
        keys.emplace_back(lua_tointeger(state_, -2));
      } else if (lua_type(state_, -2) == LUA_TSTRING) {
        LuaSandbox::charge(state_, static_cast<double>(text_at(state_, -2).size()) / 8);
        keys.emplace_back(std::string(text_at(state_, -2)));
      } else {
        throw InputError("a table's keys should be texts or whole numbers");
      }
    }
    std::ranges::sort(keys);
    const auto is = [](const auto& key, lua_Integer number) { return key.index() == 0 && std::get<0>(key) == number; };
    const bool is_list = !keys.empty() && is(keys.front(), 1) && is(keys.back(), std::ssize(keys));
    Node node = keys.empty() ? Node() : is_list ? Node::list() : Node::table();
    for (const auto& key : keys) {
      const auto* text = std::get_if<std::string>(&key);
      text != nullptr ? push_text(state_, *text) : lua_pushinteger(state_, std::get<0>(key));
      lua_rawget(state_, table);
      Node value = read(-1, depth);
      lua_pop(state_, 1);
      if (is_list) {
        node.push(std::move(value));
      } else {
        node.get<Node::Table>()->push_back(
            {text != nullptr ? *text : std::to_string(std::get<0>(key)), std::move(value)});
      }
    }
    lua_settop(state_, top);
    return node;
  }

  lua_State* state_;
  Origin origin_;
};

}  // namespace

std::string_view text_at(lua_State* state, int place) {
  std::size_t size = 0;
  const char* text = lua_type(state, place) == LUA_TSTRING ? lua_tolstring(state, place, &size) : "";
  return {text, size};
}

void push_text(lua_State* state, std::string_view text) { lua_pushlstring(state, text.data(), text.size()); }

void push_length(lua_State* state, Length length) {
  const int inch = Length::inches(1).hundredths;
  if (length.hundredths % inch == 0) return lua_pushinteger(state, length.hundredths / inch);
  lua_pushnumber(state, static_cast<double>(length.hundredths) / inch);
}

void push_node(lua_State* state, const Node& node) {  // NOLINT(misc-no-recursion): trees are of bounded depth
  luaL_checkstack(state, 4, nullptr);
  LuaSandbox::charge(state, 1);
  if (const auto* items = node.get<Node::List>()) {
    lua_createtable(state, static_cast<int>(items->size()), 0);
    for (lua_Integer place = 1; const Node& item : *items) {
      push_node(state, item);
      lua_rawseti(state, -2, place++);
    }
  } else if (const auto* members = node.get<Node::Table>()) {
    lua_createtable(state, 0, static_cast<int>(members->size()));
    for (const auto& [key, value] : *members) {
      push_node(state, value);
      lua_setfield(state, -2, key.c_str());
    }
  } else {
    std::visit(Overloaded{[&](bool flag) { lua_pushboolean(state, flag ? 1 : 0); },
                          [&](std::int64_t number) { lua_pushinteger(state, number); },
                          [&](const Decimal& /*digits*/) { push_length(state, as_length(node).value_or(Length{})); },
                          [&](const std::string& text) { push_text(state, text); },
                          [&](const auto& /*nothing*/) { lua_pushnil(state); }},
               node.data());
  }
}

Node node_at(lua_State* state, int place, const Origin& origin) { return NodeReader(state, origin).read(place, 0); }

void push_kept_functions(lua_State* state) {
  if (lua_rawgetp(state, LUA_REGISTRYINDEX, &kept_functions) != LUA_TNIL) return;
  lua_pop(state, 1);
  lua_newtable(state);
  lua_pushvalue(state, -1);
  lua_rawsetp(state, LUA_REGISTRYINDEX, &kept_functions);
}

Function keep_function(lua_State* state) {
  push_kept_functions(state);
  lua_insert(state, -2);
  const lua_Unsigned place = lua_rawlen(state, -2) + 1;
  lua_rawseti(state, -2, static_cast<lua_Integer>(place));
  lua_pop(state, 1);
  return static_cast<Function>(place);
}

Node node_for(Function function) {
  return Node::Table{{std::string(function_key), static_cast<std::uint32_t>(function)}};
}

Function read_function(const Entry& entry) {
  if (!entry) return {};
  const Node* number = entry.node()->find(function_key);
  if (const auto place = number != nullptr ? as_integer(*number) : std::nullopt) return static_cast<Function>(*place);
  entry.complain(fmt::format("`{}` should be a function, not {}", entry.key(), describe(*entry.node())));
  return {};
}

int number_at(lua_State* state, int place, Bounds bounds, std::string_view what) {
  int is_whole = 0;
  const bool is_number = lua_type(state, place) == LUA_TNUMBER;
  const lua_Integer number = is_number ? lua_tointegerx(state, place, &is_whole) : 0;
  if (is_whole != 0 && number >= bounds.least && number <= bounds.most) return static_cast<int>(number);
  throw InputError(fmt::format("{} should be a whole number from {} to {}, not {}", what, bounds.least, bounds.most,
                               is_number ? fmt::to_string(lua_tonumber(state, place)) : type_at(state, place)));
}

Length length_at(lua_State* state, int place, std::string_view what) {
  const auto length = lua_type(state, place) == LUA_TNUMBER ? as_length(node_of_number(state, place)) : std::nullopt;
  if (!length) throw InputError(fmt::format("{} should be a distance, not {}", what, type_at(state, place)));
  return *length;
}

bool truth_at(lua_State* state, int place) {
  if (lua_isstring(state, place) != 0 || lua_isfunction(state, place))
    throw InputError(fmt::format("this should give true or false, not {}", type_at(state, place)));
  return lua_toboolean(state, place) != 0;
}

std::string sentence_at(lua_State* state, int place, std::string_view otherwise) {
  constexpr std::size_t longest = 1'000;
  const std::string_view text = trim(text_at(state, place).substr(0, longest));
  std::string line = printable(text.empty() ? otherwise : text);
  std::ranges::replace(line, '\n', ' ');
  return line;
}

std::string type_at(lua_State* state, int place) {
  switch (lua_type(state, place)) {
    case LUA_TNONE:
    case LUA_TNIL: return "nil";
    case LUA_TSTRING: return "the text " + in_quotes(text_at(state, place));
    case LUA_TUSERDATA: return name_of_handle(state, place);
    default: return fmt::format("a {}", luaL_typename(state, place));
  }
}

}  // namespace rollcall::lua_rules
