#include "rollcall/lua/rules/cells.h"

#include <string_view>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/engine/game.h"

namespace rollcall::lua_rules {

Property property_of(const FieldInfo& field) {
  return {.name = field.name,
          .type = field.type,
          .choices = field.choices,
          .bounds{-limits::number, limits::number},
          .may_be_nil = false};
}

FieldInfo info_of(const Property& property) { return {property.name, property.type, property.choices}; }

Value whole_or_length(Length length) {
  constexpr int inch = Length::inches(1).hundredths;
  const Value value = length.hundredths % inch == 0 ? Value(length.hundredths / inch) : Value(length);
  if (value.cell < -limits::number || value.cell > limits::number)
    throw InputError(fmt::format("{} is too large a number for a log", length));
  return value;
}

Cell read_cell(const Property& property, const Entry& entry, Cell fallback, const Frame& frame, HexGrid grid) {
  if (!entry) return fallback;
  switch (property.type) {
    case ValueType::flag: return Codec<bool>::encode(entry.flag(fallback != 0));
    case ValueType::length: return entry.length(property.bounds, {fallback}).hundredths;
    case ValueType::hex: return Codec<Hex>::encode(entry.hex({1, 1, grid}));
    case ValueType::point: return Codec<Point>::encode(entry.point());
    case ValueType::side: return Codec<Side>::encode(read_side(entry, frame));
    case ValueType::entity: {
      const Piece* piece = read_piece(entry, frame);
      return piece != nullptr ? Codec<Entity>::encode(piece->entity) : fallback;
    }
    case ValueType::choice: {
      const std::vector<std::string_view> choices(property.choices.begin(), property.choices.end());
      return static_cast<Cell>(entry.choice(choices, static_cast<std::size_t>(fallback)));
    }
    default: return entry.number(property.bounds, fallback);
  }
}

Node write_cell(const Property& property, Cell cell, const Frame& frame) {
  switch (property.type) {
    case ValueType::flag: return cell != 0;
    case ValueType::length: return Length{cell};
    case ValueType::hex: return cell != 0 ? Node(Codec<Hex>::decode(cell)) : Node();
    case ValueType::point: return Codec<Point>::decode(cell);
    case ValueType::side: return cell != 0 ? Node(frame.sides[Codec<Side>::decode(cell)]) : Node();
    case ValueType::entity: {
      const Piece* piece = frame.pieces.find(Codec<Entity>::decode(cell));
      return piece != nullptr ? Node(piece->name) : Node();
    }
    case ValueType::choice: return property.choices.at(static_cast<std::size_t>(cell));
    default: return cell;
  }
}

}  // namespace rollcall::lua_rules
