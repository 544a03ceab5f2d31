#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/lua/rules/call.h"

struct lua_State;

/// Pieces, markers and the battle as a script holds them. A handle has no cells: it reads and sets those of the
/// position.
namespace rollcall::lua_rules {

/// Defines `battle` and `side`, and how handles are read and set.
void offer_handles(lua_State* state);

/// Pushes a piece, or a marker as the position had it after an event; nil for nobody.
void push_entity(lua_State* state, Entity entity, std::optional<Seq> since = {});
/// Pushes a marker that is not on the board, with these cells.
void push_absent_marker(lua_State* state, Kind kind, std::span<const Cell> row);
/// A piece is its handle, a hex its name, and a point a list of two lengths.
void push_value(lua_State* state, Value value);
void push_cell(lua_State* state, const FieldInfo& field, Cell cell);
void push_place(lua_State* state, const Place& place);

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
/// Makes a change through the ledger, and through the game's code if the cells are its own.
void make_change(Call& call, const Change& change);

}  // namespace rollcall::lua_rules
