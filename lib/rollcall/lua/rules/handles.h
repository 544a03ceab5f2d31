#pragma once

#include <array>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/lua/rules/call.h"

struct lua_State;

/// Pieces, markers and the battle as a script holds them. A handle has no cells: it reads and sets those of the
/// position.
namespace rollcall::lua_rules {

/// `Entity{}` is the battle, or a side.
struct Handle {
  Entity entity;
  std::optional<Side> side;
  Seq since{};  ///< A marker had this row after that event.
  bool is_absent = false;
  std::array<Cell, most_marker_fields> last_row{};
};

bool is_marker(const Call& call, Entity entity);
/// A handle as things stand now: removing a marker moves up those after it.
Handle handle_at(lua_State* state, int place);

/// Defines `battle` and `side`, and how handles are read and set.
void offer_handles(lua_State* state);

/// Pushes a piece, or a marker as the position had it after an event; nil for nobody.
void push_entity(lua_State* state, Entity entity, std::optional<Seq> since = {});
/// Pushes a marker that is not on the board, with these cells.
void push_absent_marker(lua_State* state, Kind kind, std::span<const Cell> row);
/// A piece is its handle, a hex its name, and a point a list of two lengths.
void push_value(lua_State* state, Value value);
void push_cell(lua_State* state, const FieldInfo& field, Cell cell);

// These throw `InputError` for a value of another type. `what` is for that message.

/// Null for nil.
const Piece* piece_at(lua_State* state, int place, std::string_view what);
/// None for one that has been removed.
std::optional<Entity> marker_at(lua_State* state, int place, std::string_view what);
/// A hex, a point, or that of a piece or a marker. None for nil, and for what has no place.
std::optional<Place> place_at(lua_State* state, int place, std::string_view what);
/// What a script gives for a field.
Cell cell_at(lua_State* state, int place, const Property& field);

std::string name_of_handle(lua_State* state, int place);

}  // namespace rollcall::lua_rules
