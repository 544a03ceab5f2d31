#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <variant>

#include "rollcall/core/ids.h"
#include "rollcall/core/measures.h"
#include "rollcall/core/terms.h"

namespace rollcall {

/// All state is held in these.
using Cell = std::int32_t;

/// How a cell is to be read. `schemas/replay.capnp` gives the encodings.
enum class ValueType : std::uint8_t { none, number, flag, word, entity, hex, point, length, ratio, side, choice, name };

/// Turns a `T` into a cell and back.
template <class T>
struct Codec;

constexpr Cell pack_pair(int high, int low) {
  return static_cast<Cell>((static_cast<std::uint32_t>(high) << 16) | (static_cast<std::uint32_t>(low) & 0xffffU));
}
constexpr int high_half(Cell cell) { return cell >> 16; }
constexpr int low_half(Cell cell) { return static_cast<std::int16_t>(cell); }

template <class T, ValueType Type>
struct CastCodec {
  static constexpr ValueType type = Type;
  static constexpr Cell encode(T value) { return static_cast<Cell>(value); }
  static constexpr T decode(Cell cell) { return static_cast<T>(cell); }
};

template <class T, ValueType Type>
struct PairCodec {
  static constexpr ValueType type = Type;
  static constexpr Cell encode(T value) {
    const auto [high, low] = value;
    return pack_pair(high, low);
  }
  static constexpr T decode(Cell cell) { return T(high_half(cell), low_half(cell)); }
};

// clang-format off
template <> struct Codec<int> : CastCodec<int, ValueType::number> {};
template <> struct Codec<bool> : CastCodec<bool, ValueType::flag> {};
template <> struct Codec<Word> : CastCodec<Word, ValueType::word> {};
template <> struct Codec<Name> : CastCodec<Name, ValueType::name> {};
template <Named E> struct Codec<E> : CastCodec<E, ValueType::choice> {};
template <> struct Codec<Point> : PairCodec<Point, ValueType::point> {};
template <> struct Codec<Ratio> : PairCodec<Ratio, ValueType::ratio> {};
// clang-format on

/// The grid goes in the column's spare bits, which the usual grid leaves as they are.
template <>
struct Codec<Hex> {
  static constexpr ValueType type = ValueType::hex;
  static constexpr int grid_step = 4096;
  static constexpr int grids = 6;

  static constexpr Cell encode(Hex hex) {
    const int grid = (2 * static_cast<int>(hex.grid.numbering)) + (hex.grid.odd_columns_low ? 1 : 0);
    return pack_pair(hex.column + (grid * grid_step), hex.row);
  }
  static constexpr Hex decode(Cell cell) {
    constexpr int half_step = grid_step / 2;
    if (high_half(cell) < half_step || high_half(cell) >= (grids * grid_step) - half_step) [[likely]]
      return {high_half(cell), low_half(cell)};
    const int grid = (high_half(cell) + half_step) / grid_step;
    return {high_half(cell) - (grid * grid_step), low_half(cell), {static_cast<Numbering>(grid / 2), grid % 2 == 1}};
  }
};

template <>
struct Codec<Length> {
  static constexpr ValueType type = ValueType::length;
  static constexpr Cell encode(Length length) { return length.hundredths; }
  static constexpr Length decode(Cell cell) { return {cell}; }
};

template <>
struct Codec<std::optional<Side>> {
  static constexpr ValueType type = ValueType::side;
  static constexpr Cell encode(std::optional<Side> side) { return side ? static_cast<Cell>(*side) + 1 : 0; }
  static constexpr std::optional<Side> decode(Cell cell) {
    return cell == 0 ? std::nullopt : std::optional(cell == 1 ? Side::first : Side::second);
  }
};

template <>
struct Codec<Side> {
  static constexpr ValueType type = ValueType::side;
  static constexpr Cell encode(Side side) { return Codec<std::optional<Side>>::encode(side); }
  static constexpr Side decode(Cell cell) { return cell == 2 ? Side::second : Side::first; }
};

template <>
struct Codec<Entity> {
  static constexpr ValueType type = ValueType::entity;
  static constexpr Cell encode(Entity entity) { return pack_pair(static_cast<int>(entity.kind), entity.row); }
  static constexpr Entity decode(Cell cell) {
    return {static_cast<Kind>(high_half(cell)), static_cast<std::uint16_t>(cell)};
  }
};

/// Reads as none if it names another kind, so that a forged cell cannot lead outside a table.
template <class K>
struct Codec<std::optional<Id<K>>> {
  static constexpr ValueType type = ValueType::entity;
  static constexpr Cell encode(std::optional<Id<K>> id) { return id ? Codec<Entity>::encode(*id) : 0; }
  static constexpr std::optional<Id<K>> decode(Cell cell) {
    const Entity entity = Codec<Entity>::decode(cell);
    return is<K>(entity) ? std::optional(as<K>(entity)) : std::nullopt;
  }
};

/// A cell with its type: an argument of an order, or a figure in a ruling.
struct Value {
  ValueType type = ValueType::none;
  Cell cell = 0;

  // NOLINTBEGIN(*-explicit-*): rules pass their own types
  constexpr Value() = default;
  constexpr Value(ValueType of_type, Cell content) : type(of_type), cell(content) {}
  template <class T>
    requires(Codec<T>::type != ValueType::choice)  // only a field knows a choice's names: use a word
  constexpr Value(T value) : type(Codec<T>::type), cell(Codec<T>::encode(value)) {}
  template <class K>
  constexpr Value(Id<K> id) : Value(Entity(id)) {}
  // NOLINTEND(*-explicit-*)

  /// The value, if it is a `T`.
  template <class T>
  constexpr std::optional<T> get() const {
    return type == Codec<T>::type ? std::optional<T>(Codec<T>::decode(cell)) : std::nullopt;
  }
  bool operator==(const Value&) const = default;
};

inline Value to_value(const Place& place) {
  return std::visit([](auto where) { return Value(where); }, place);
}

/// None unless it is a hex or a point.
inline std::optional<Place> to_place(Value value) {
  if (const auto hex = value.get<Hex>()) return *hex;
  if (const auto point = value.get<Point>()) return *point;
  return std::nullopt;
}

}  // namespace rollcall
