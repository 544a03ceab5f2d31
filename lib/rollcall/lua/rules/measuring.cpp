#include <algorithm>
#include <lua.hpp>
#include <string>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/geometry/hexes.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/battle.h"
#include "rollcall/lua/rules/functions.h"
#include "rollcall/lua/rules/handles.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

// Each of these gives nil, or false, for what has no place.

const Ground& ground_of(lua_State* state) {
  const Call& call = Call::of(state);
  LuaSandbox::charge(state, 10);
  return call.battle().ground(call.position());
}

int give_truth(lua_State* state, bool truth) {
  lua_pushboolean(state, truth ? 1 : 0);
  return 1;
}

int give_place(lua_State* state, const Place& place) {
  push_value(state, to_value(place));
  return 1;
}

std::string_view terrain_named(lua_State* state, int place) {
  const Call& call = Call::of(state);
  const std::string_view name = text_at(state, place);
  const std::vector<std::string> all = terrain_names(call.battle().declared(), call.rules());
  LuaSandbox::charge(state, static_cast<double>(all.size() + ground_of(state).features()));
  if (std::ranges::count(all, name) > 0) return name;
  throw InputError(fmt::format("there is no terrain {}{}", in_quotes(name),
                               suggestion(name, std::vector<std::string_view>(all.begin(), all.end()))));
}

/// A name on the board's compass, or degrees.
int direction_at(lua_State* state, int place) {
  if (lua_type(state, place) != LUA_TSTRING)
    return number_at(state, place, {-limits::number, limits::number}, "a direction in degrees");
  const auto known = direction_names(Call::of(state).battle().declared().place_type);
  const std::string_view name = text_at(state, place);
  if (const auto found = place_of_word(name, known))
    return static_cast<int>(*found * degrees_in_a_circle / known.size());
  throw InputError(fmt::format("there is no direction {}{}", in_quotes(name), suggestion(name, known)));
}

int measure_distance(lua_State* state) {
  const auto from = place_at(state, 1, "an end of a distance");
  const auto to = place_at(state, 2, "an end of a distance");
  from&& to ? push_length(state, distance_between(*from, *to)) : lua_pushnil(state);
  return 1;
}

int measure_bearing(lua_State* state) {
  const auto from = place_at(state, 1, "an end of a bearing");
  const auto to = place_at(state, 2, "an end of a bearing");
  const auto bearing = from && to ? bearing_of(*from, *to) : std::nullopt;
  bearing ? lua_pushinteger(state, *bearing) : lua_pushnil(state);
  return 1;
}

int measure_step(lua_State* state) {
  const auto from = place_at(state, 1, "where a step begins");
  const int direction = direction_at(state, 2);
  const Length far = lua_isnoneornil(state, 3) ? Length::inches(1) : length_at(state, 3, "how far a step goes");
  return from ? give_place(state, place_along(*from, direction, far)) : 0;
}

int measure_toward(lua_State* state) {
  const auto from = place_at(state, 1, "the first argument of toward");
  const auto to = place_at(state, 2, "the second argument of toward");
  const Length far = length_at(state, 3, "the third argument of toward");
  return from && to ? give_place(state, place_toward(*from, *to, far)) : 0;
}

int measure_on_board(lua_State* state) {
  const auto place = place_at(state, 1, "the argument of on_board");
  return give_truth(state, place && ground_of(state).contains(*place));
}

int measure_neighbours(lua_State* state) {
  const auto centre = place_at(state, 1, "the argument of neighbours");
  if (centre && !std::holds_alternative<Hex>(*centre))
    throw InputError("only a hex has neighbours; on a table, use step()");
  lua_newtable(state);
  for (lua_Integer place = 1; const geometry::Direction direction : geometry::directions) {
    if (!centre) break;
    const Hex hex = geometry::step(std::get<Hex>(*centre), direction);
    if (!ground_of(state).contains(hex)) continue;
    push_value(state, hex);
    lua_rawseti(state, -2, place++);
  }
  return 1;
}

int measure_units_near(lua_State* state) {
  const Call& call = Call::of(state);
  const ScriptedBattle& battle = call.battle();
  const auto centre = place_at(state, 1, "the first argument of units_near");
  const Length reach = lua_isnoneornil(state, 2) ? Length{} : length_at(state, 2, "the second argument of units_near");
  LuaSandbox::charge(state, static_cast<double>(battle.frame().pieces.size()));
  lua_newtable(state);
  for (lua_Integer place = 1; const Piece& piece : battle.frame().pieces) {
    const auto at = battle.is_in_play(call.position(), piece.entity) ? battle.place_of(call.position(), piece.entity)
                                                                     : std::nullopt;
    if (!centre || !at || distance_between(*centre, *at) > reach) continue;
    push_entity(state, piece.entity);
    lua_rawseti(state, -2, place++);
  }
  return 1;
}

int measure_terrain(lua_State* state) {
  const auto place = place_at(state, 1, "the first argument of terrain");
  LuaSandbox::charge(state, static_cast<double>(ground_of(state).features()));
  const std::vector<std::string_view> found =
      place ? ground_of(state).terrain_at(*place) : std::vector<std::string_view>();
  if (!lua_isnoneornil(state, 2)) return give_truth(state, std::ranges::count(found, terrain_named(state, 2)) > 0);
  found.empty() ? lua_pushnil(state) : push_text(state, found.front());
  return 1;
}

int measure_terrain_between(lua_State* state) {
  const auto from = place_at(state, 1, "an end of a line");
  const auto to = place_at(state, 2, "an end of a line");
  const std::string_view terrain = terrain_named(state, 3);
  return give_truth(state, from && to && ground_of(state).has_between(*from, *to, terrain));
}

int measure_in_arc(lua_State* state) {
  const Call& call = Call::of(state);
  const Piece* piece = piece_at(state, 1, "the first argument of in_arc");
  const auto from = place_at(state, 1, "");
  const auto to = place_at(state, 2, "the second argument of in_arc");
  const int each_side = number_at(state, 3, {0, degrees_in_a_circle / 2}, "the degrees to each side");
  if (piece == nullptr || !from || !to) return give_truth(state, false);
  const KindInfo& kind = call.battle().vocabulary()[piece->entity.kind];
  std::optional<int> facing;
  if (const auto degrees = kind.field("facing", ValueType::number))
    facing = call.position().cell(piece->entity, *degrees);
  if (const auto way = kind.field("facing", ValueType::point))
    facing = bearing_of(Point(), Codec<Point>::decode(call.position().cell(piece->entity, *way)));
  if (!facing) throw InputError(fmt::format("{} has no facing", piece->name));
  const int apart = std::abs(bearing_of(*from, *to).value_or(*facing) - *facing) % degrees_in_a_circle;
  return give_truth(state, std::min(apart, degrees_in_a_circle - apart) <= each_side);
}

}  // namespace

void offer_measuring(lua_State* state) {
  offer<measure_distance>(state, "distance");
  offer<measure_bearing>(state, "bearing");
  offer<measure_step>(state, "step");
  offer<measure_toward>(state, "toward");
  offer<measure_on_board>(state, "on_board");
  offer<measure_neighbours>(state, "neighbours");
  offer<measure_units_near>(state, "units_near");
  offer<measure_terrain>(state, "terrain");
  offer<measure_terrain_between>(state, "terrain_between");
  offer<measure_in_arc>(state, "in_arc");
}

}  // namespace rollcall::lua_rules
