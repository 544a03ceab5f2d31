#pragma once

#include "rollcall/log/header.h"
#include "rollcall/lua/rules/declarations.h"

/// Cells as scenarios and scripts write them.
namespace rollcall::lua_rules {

/// A property with the type of a field of the game's code, and no bounds of its own.
Property property_of(const FieldInfo& field);
FieldInfo info_of(const Property& property);

/// Whether a value of the type means the same in every battle, as a unit, a side or a place does not.
constexpr bool is_plain(ValueType type) {
  return type == ValueType::number || type == ValueType::flag || type == ValueType::length || type == ValueType::choice;
}
/// What a script sees as nil, in a field that is not plain.
constexpr Cell nil_cell(ValueType type) { return type == ValueType::point ? Codec<Point>::encode(no_point) : 0; }

/// A number, where it is a whole one. Throws `InputError` for what a log cannot hold.
Value whole_or_length(Length length);

/// The fallback is given for an absent entry, and for a wrong one.
Cell read_cell(const Property& property, const Entry& entry, Cell fallback, const Frame& frame, HexGrid grid = {});
/// As `read_cell` reads it. Null for `nil_cell`.
Node write_cell(const Property& property, Cell cell, const Frame& frame);

}  // namespace rollcall::lua_rules
