#include "rollcall/audit/claim_questions.h"

#include <array>
#include <cmath>
#include <lua.hpp>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/script.h"
#include "rollcall/geometry/hexes.h"
#include "rollcall/geometry/places.h"
#include "rollcall/geometry/tabletop.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/sandbox.h"

namespace rollcall {
namespace {

std::optional<Point> point_on_top(lua_State* state) {
  std::array<int, 2> hundredths{};
  for (std::size_t axis = 0; axis < hundredths.size(); ++axis) {
    const bool is_number = lua_rawgeti(state, -1, static_cast<lua_Integer>(axis) + 1) == LUA_TNUMBER;
    const double inches = lua_tonumber(state, -1);
    lua_pop(state, 1);
    if (!is_number || std::isnan(inches) || std::abs(inches) > limits::table_inches) return std::nullopt;
    hundredths.at(axis) = static_cast<int>(std::lround(inches * Length::inches(1).hundredths));
  }
  return Point(hundredths[0], hundredths[1]);
}

/// None for what has no place, or one that is off the map.
std::optional<Place> place_given(lua_State* state, int argument, const Setup& setup) {
  lua_pushvalue(state, argument);
  if (lua_istable(state, -1) && lua_rawlen(state, -1) == 0) lua_getfield(state, -1, "at");
  if (lua_isnil(state, -1)) return std::nullopt;
  if (lua_istable(state, -1)) {
    if (const std::optional<Point> point = point_on_top(state)) return *point;
  } else if (lua_type(state, -1) == LUA_TSTRING) {
    const std::string_view name = lua_tostring(state, -1);
    if (name == "off-map") return std::nullopt;
    if (const std::optional<Hex> hex = parse_hex(name, setup.hex_grid())) return *hex;
  }
  throw InputError(R"(distance takes units, markers, hexes such as "0505" or points such as {10, 3})");
}

Order order_given(std::string_view text, const Setup& setup) {
  Problems problems;
  Remarks remarks;
  const std::vector<Line> lines = parse_orders({std::string(text)}, setup, problems, remarks);
  problems.throw_if_any();
  const Order* order = lines.size() == 1 ? std::get_if<Order>(&lines.front().says) : nullptr;
  if (order == nullptr) throw InputError(fmt::format("odds takes one order, and {} is not that", in_quotes(text)));
  return *order;
}

}  // namespace

int answer_distance(lua_State* state, const Setup& setup) {
  lua_settop(state, 2);
  const std::optional<Place> from = place_given(state, 1, setup);
  const std::optional<Place> to = place_given(state, 2, setup);
  if (!from || !to) return lua_pushnil(state), 1;
  if (from->index() != to->index()) throw InputError("there is no distance between a hex and a point");
  const int apart = geometry::distance_between(*from, *to).hundredths;
  constexpr int inch = Length::inches(1).hundredths;
  if (std::holds_alternative<Hex>(*from)) return lua_pushinteger(state, apart / inch), 1;
  return lua_pushnumber(state, static_cast<double>(apart) / inch), 1;
}

int answer_odds(lua_State* state, const Setup& setup, const Position& position, const OrderOdds& odds_of) {
  constexpr double cost_in_steps = 1'000;
  LuaSandbox::charge(state, cost_in_steps);
  const Order order = order_given(luaL_checkstring(state, 1), setup);
  const std::string_view id = luaL_checkstring(state, 2);
  const Piece* piece = find_piece(setup.frame(), id);
  if (piece == nullptr) throw InputError(no_such_piece(setup.frame(), id));
  const Status status = status_named(setup.game().statuses(), luaL_checkstring(state, 3));

  const std::variant<Refusal, Chance> odds = odds_of(setup, position, order, piece->entity, status);
  const auto* chance = std::get_if<Chance>(&odds);
  chance != nullptr ? lua_pushnumber(state, chance->value) : lua_pushnil(state);
  lua_pushstring(state, (chance != nullptr ? chance->fraction : std::string(std::get<Refusal>(odds).rule)).c_str());
  return 2;
}

}  // namespace rollcall
