#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/core/node.h"
#include "rollcall/core/terms.h"
#include "rollcall/input/entry.h"

namespace rollcall {

/// What a user may put into a scenario without typing it. It only offers: reading the scenario is still the judge.
/// Each `key` is a dotted path of the scenario, or of a piece's table.
struct ScenarioForm {
  struct Field {
    enum class Type : std::uint8_t { number, length, flag, text, choice, piece };
    std::string key;
    Type type{};
    Bounds bounds;
    std::vector<std::string> choices;
    std::string label;  ///< if its key would puzzle a player

    Field called(std::string words) && {
      label = std::move(words);
      return std::move(*this);
    }
  };
  /// A piece that is ready to be put down, once it has an id, a side and a place.
  struct Counter {
    std::string name;
    Node values;
    Node of_its_type;  ///< The values that it has without giving them.
  };
  struct PieceList {
    std::string key;
    bool on_board = true;
    std::vector<Counter> counters;
    std::vector<Field> fields;
  };
  /// Adds an item to the list at its key.
  struct Brush {
    enum class Shape : std::uint8_t {
      place,      ///< a hex or a point
      hexside,    ///< two hexes that touch
      path,       ///< hexes that each touch the one before
      rectangle,  ///< a table with `from` and `to`
      area,       ///< a table with `points`, and the brush's name as its `terrain`
    };
    std::string name;
    Shape shape{};
    std::string key;
  };

  std::vector<PieceList> lists;  ///< A scenario's own types are for the first.
  std::vector<Brush> brushes;
  std::vector<Field> fields;
  std::vector<Field> type_fields;  ///< Of a `[type.NAME]`; none if the game has no such table.
  Node blank = Node::table();      ///< What a new scenario begins with, beside its `game`.
  std::string caveat;              ///< What to know before trusting the counters.
  int die_sides = 6;               ///< For faces that no roll has asked for.
};

constexpr auto names_of(ScenarioForm::Field::Type /*tag*/) {
  return names("number", "length", "flag", "text", "choice", "piece");
}
constexpr auto names_of(ScenarioForm::Brush::Shape /*tag*/) {
  return names("place", "hexside", "path", "rectangle", "area");
}

namespace form_field {

using Type = ScenarioForm::Field::Type;

inline ScenarioForm::Field number(std::string key, Bounds bounds) { return {std::move(key), Type::number, bounds}; }
inline ScenarioForm::Field length(std::string key, Bounds bounds) { return {std::move(key), Type::length, bounds}; }
inline ScenarioForm::Field flag(std::string key) { return {std::move(key), Type::flag}; }
inline ScenarioForm::Field text(std::string key) { return {std::move(key), Type::text}; }
inline ScenarioForm::Field piece(std::string key) { return {std::move(key), Type::piece}; }
inline ScenarioForm::Field choice(std::string key, std::span<const std::string_view> choices) {
  return {std::move(key), Type::choice, {}, {choices.begin(), choices.end()}};
}

}  // namespace form_field
}  // namespace rollcall
