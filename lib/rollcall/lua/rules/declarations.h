#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/house_rules.h"
#include "rollcall/engine/rulebook.h"

namespace rollcall::lua_rules {

/// One of a script's functions, by its place among them, from 1. `Function{}` is none.
enum class Function : std::uint32_t {};

/// A game in Lua is one part; all the modifiers and scripts of a rule set are the other.
enum class Part : std::uint8_t { game, house };

/// The most cells of a script's marker.
inline constexpr std::size_t most_marker_fields = 16;

/// A field or a factor: what it may hold.
struct Property {
  enum class Reset : std::uint8_t { never, phase, player_turn, turn };

  std::string name;
  ValueType type = ValueType::number;
  std::vector<std::string> choices;
  Bounds bounds;
  Cell usual = 0;
  Part part{};
  bool may_be_nil = true;  ///< if it is a side or a place
  Reset resets{};
  bool of_battle = false;  ///< It is not held by each unit, but once.
  bool of_sides = false;   ///< With `of_battle`: once for each side, in the rows of its kind.
  Kind kind{};             ///< With `field`, where it is held. Not for a factor.
  FieldId field{};
};
constexpr auto names_of(Property::Reset /*tag*/) { return names("never", "phase", "player-turn", "turn"); }

struct MarkerKind {
  std::string name;
  std::vector<Property> fields;
  Part part{};
  Kind kind{};
  Scene::Mark mark{};
};

struct Waiver {
  RuleId of{};
  Function applies{};
};

/// What makes a rule an order.
struct OrderForm {
  struct Argument {
    enum class Is : std::uint8_t { unit, friendly, enemy, place, number, word };

    Is is{};
    Bounds bounds;  ///< of a number
  };
  enum class By : std::uint8_t { active, waiting, either };

  Word verb{};
  std::string usage;
  std::vector<Argument> arguments;
  std::vector<Slot> slots;  ///< one for each argument
  By by{};
  bool is_joint = false;  ///< Several units may give it together.
  Function forbids{};
  Function does{};
  Function within{};
  Function tries{};
};
constexpr auto names_of(OrderForm::By /*tag*/) { return names("active", "waiting", "either"); }

/// What makes a rule a modifier.
struct Modifier {
  std::vector<Word> purposes;
  Function when{};
  std::vector<Item> items;
  std::vector<Word> rerolls;
};

struct ScriptRule {
  std::string id;
  std::string text;
  Standing standing{};
  Part part{};
  Origin origin;
  RuleId number{};
  std::vector<Word> words;      ///< Its id, which is the purpose of its rolls, and then its outcomes and facts.
  std::vector<PhaseId> phases;  ///< of its order, or else of `on_phase` and `on_phase_end`
  std::optional<OrderForm> order;
  std::optional<Modifier> modifier;
  std::vector<Waiver> waivers;
  Function forbids{};
  Function forbids_setup{};
  Function on_order{};
  Function on_ruling{};
  Function on_change{};
  Function on_phase{};
  Function on_phase_end{};
  Function score{};
  Function ends_game{};
  Function tell{};

  bool is_of_phase(PhaseId phase) const { return std::ranges::count(phases, phase) > 0; }
  bool reacts() const { return on_ruling != Function{} || on_change != Function{}; }
  /// Whether it has a function that may roll, rule and change.
  bool acts() const {
    return order || reacts() || on_order != Function{} || on_phase != Function{} || on_phase_end != Function{};
  }
};

struct ScriptInvariant {
  std::string name;
  std::string text;
  Part part{};
  Origin origin;
  Function on_order{};
  Function on_ruling{};
  Function on_change{};
  Function on_settled{};
};

/// What `game { }` says.
struct GameForm {
  enum class Board : std::uint8_t { none, hexes, table };

  Board board{};
  bool has_facing = false;
  std::vector<std::string> terrain;
  Origin origin;
  Function generate{};
  Function simpler{};
  Function label{};
};
constexpr auto names_of(GameForm::Board /*tag*/) { return names("none", "hexes", "table"); }

/// The words that each part has without asking. Its own are numbered after them, so stored logs need this list as it
/// is.
inline constexpr auto given_words = names("applies", "miss", "hit", "hits", "needs", "total", "attack", "defence",
                                          "shift", "column", "for side", "rule value");

/// All that some Lua files declare, checked and numbered.
struct Declarations {
  std::optional<GameForm> game;
  std::vector<ScriptRule> rules;
  std::vector<Property> fields;
  std::vector<Property> factors;
  std::vector<MarkerKind> markers;
  std::vector<ScriptInvariant> invariants;
  std::vector<Property> house_values;  ///< Numbers, named by their paths. A rule set has only those that it changes.
  /// For each part whose rules act as a phase begins: the flag that says that they have, in this phase.
  std::vector<Property> begun;
  std::array<std::optional<Kind>, 2> battle_kinds;  ///< by `Part`: that of its one row for the battle
  std::array<std::optional<Kind>, 2> side_kinds;    ///< likewise, of its two rows for the sides
  ValueType place_type = ValueType::none;

  bool has_waivers() const {
    return std::ranges::any_of(rules, [](const ScriptRule& rule) { return !rule.waivers.empty(); });
  }
  /// Null for a rule of the game's code.
  const ScriptRule* rule(RuleId number) const {
    const auto found = std::ranges::find(rules, number, &ScriptRule::number);
    return found != rules.end() ? &*found : nullptr;
  }
  /// Null for a verb of the game's code.
  const ScriptRule* rule_of_verb(Word verb) const {
    const auto found =
        std::ranges::find_if(rules, [&](const ScriptRule& rule) { return rule.order && rule.order->verb == verb; });
    return found != rules.end() ? &*found : nullptr;
  }
  /// Null for a cell of the game's code.
  const Property* field(Kind kind, FieldId field) const;
  const MarkerKind* marker(Kind kind) const {
    const auto found = std::ranges::find(markers, kind, &MarkerKind::kind);
    return found != markers.end() ? &*found : nullptr;
  }
};

inline const Property* Declarations::field(Kind kind, FieldId field) const {
  if (const MarkerKind* of_marker = marker(kind)) return &of_marker->fields.at(index(field));
  for (const auto* list : {&fields, &begun}) {
    for (const Property& property : *list) {
      if (property.kind == kind && property.field == field) return &property;
    }
  }
  return nullptr;
}

}  // namespace rollcall::lua_rules
