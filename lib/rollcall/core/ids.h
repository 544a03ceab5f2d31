#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

namespace rollcall {

/// The place of an id in the table that it numbers. A wider id is refused, since `size_t` has 32 bits in a browser.
template <class E>
  requires(std::is_enum_v<E> && sizeof(E) <= sizeof(std::uint32_t))
constexpr std::size_t index(E id) {
  return static_cast<std::size_t>(id);
}

/// An event's number in its log, from 1. `Seq{}` is no event: the opening position.
enum class Seq : std::uint32_t {};
constexpr Seq next(Seq seq) { return static_cast<Seq>(index(seq) + 1); }

enum class Seed : std::uint64_t {};
constexpr std::uint64_t index(Seed seed) { return static_cast<std::uint64_t>(seed); }

enum class RuleId : std::uint16_t {};   ///< A rule of the game's catalogue.
enum class Word : std::uint16_t {};     ///< A verb, purpose, outcome or label of the game's vocabulary.
enum class PhaseId : std::uint8_t {};   ///< A phase of the game's list, whatever order they are played in.
enum class Kind : std::uint8_t {};      ///< A kind of entity: unit, battery, cloud.
enum class FieldId : std::uint8_t {};   ///< A field of one kind.
enum class ValueId : std::uint16_t {};  ///< A value of the rule set, from 1. `ValueId{}` is none.

/// Stands for a name that a scenario or its rules bring, such as a weapon's, whatever other names come and go.
enum class Name : std::int32_t {};

enum class Side : std::uint8_t { first, second };
inline constexpr std::array both_sides{Side::first, Side::second};
constexpr Side other(Side side) { return side == Side::first ? Side::second : Side::first; }

/// One thing for each side.
template <class T>
struct BySide {
  std::array<T, 2> items{};

  constexpr T& operator[](Side side) { return items[index(side)]; }
  constexpr const T& operator[](Side side) const { return items[index(side)]; }
  bool operator==(const BySide&) const = default;
};

/// A row of a position. `Entity{}` is the game itself, and stands for nobody where a piece is wanted.
struct Entity {
  Kind kind{};
  std::uint16_t row = 0;

  explicit constexpr operator bool() const { return *this != Entity{}; }
  auto operator<=>(const Entity&) const = default;
};

/// An entity known to be of kind `K`, a tag type with a `static constexpr Kind kind`.
template <class K>
struct Id {
  std::uint16_t row = 0;

  constexpr Id() = default;
  explicit constexpr Id(std::size_t number) : row(static_cast<std::uint16_t>(number)) {}
  constexpr operator Entity() const { return {K::kind, row}; }  // NOLINT(*-explicit-*): only forgets the type
  auto operator<=>(const Id&) const = default;
};

template <class K>
constexpr bool is(Entity entity) {
  return entity.kind == K::kind;
}

/// The entity as an id of kind `K`; the caller has checked `is<K>`.
template <class K>
constexpr Id<K> as(Entity entity) {
  return Id<K>(entity.row);
}

}  // namespace rollcall
