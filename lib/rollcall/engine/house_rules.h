#pragma once

#include <optional>
#include <span>

#include "rollcall/core/errors.h"
#include "rollcall/core/small_vector.h"
#include "rollcall/log/event.h"

/// How modifiers and scripts reach into a game. Without any, none of this is called.
namespace rollcall {

/// The kind to which scripts add fields.
inline constexpr Kind unit_kind{1};

/// What they add is numbered from here, so that their logs still read when the game itself has grown.
namespace house {
inline constexpr RuleId first_rule{128};
inline constexpr Kind first_kind{16};
inline constexpr Word first_word{512};
inline constexpr Word waived{512};
inline constexpr Word rolls_again{513};
inline constexpr auto words = names("waived", "rolls again");
}  // namespace house

constexpr bool is_house(RuleId rule) { return rule >= house::first_rule; }
constexpr bool is_house(Word word) { return word >= house::first_word; }

/// What modifiers do to one roll.
struct Modified {
  struct Reroll {
    RuleId rule{};
    Word outcome{};
  };
  /// Of either term of `times`, which keeps a game's arithmetic within 64 bits.
  static constexpr int most_times = 64;
  /// Of one modifier's `shift`, `plus` or `dice`, either way.
  static constexpr int most_amount = 100;

  int shift = 0;  ///< columns to the right
  int plus = 0;   ///< on each die
  int dice = 0;
  Ratio times;
  SmallVector<Reroll, 1> rerolls;

  /// Takes in an item. False if `times` would pass its limit.
  bool add(const Item& item);
};

/// By the house items of a ruling.
Modified modified_in(const Ruling& ruling);
/// By those of the ruling that rests on one of these rolls.
Modified modified_in(std::span<const Event> events, const Roll& roll);

/// What scripts did to the end of a game.
struct HouseEnding {
  bool ends_it = false;
  BySide<int> points;
};

/// By the house items of the ruling among these events that ends the game.
HouseEnding house_ending_in(std::span<const Event> events);

class HouseRules {
 public:
  virtual ~HouseRules() = default;

  /// Gives the ruling on a coming roll an item for each modifier that applies. `range` is the players' own.
  virtual Modified modify(const Position& position, Word purpose, Ruling& ruling,
                          std::optional<Length> range) const = 0;
  /// The house rule, if any, that now excuses a piece from one of `Rulebook::waivable`.
  virtual std::optional<RuleId> waiver(const Position& position, RuleId rule, Entity piece) const = 0;
};

/// What the log says of a waiver.
Ruling waiver_ruling(RuleId by, RuleId waived, Entity piece);

/// A fault in a user's Lua, at its line.
class LuaError : public InputError {
 public:
  using InputError::InputError;

  /// The same fault, with when it came to light.
  LuaError during(std::string_view moment) const;
};

}  // namespace rollcall
