#pragma once

#include <optional>
#include <span>
#include <variant>

#include "rollcall/core/small_vector.h"
#include "rollcall/dice/dice.h"
#include "rollcall/log/position.h"

namespace rollcall {

/// The words with which every game's vocabulary begins.
namespace word {
inline constexpr Word none{0};
inline constexpr Word end{1};  ///< the verb of a pass, which finishes the phase
inline constexpr Word win{2};
inline constexpr Word draw{3};
inline constexpr auto common = names("", "end", "win", "draw");
}  // namespace word

/// A phase begins.
struct Phase {
  Clock clock;
  std::optional<Seed> seed;  ///< On a game's first event: the seed of the rolls that follow.

  bool operator==(const Phase&) const = default;
};

/// On whose word an order stands.
enum class Authority : std::uint8_t {
  rules,    ///< all of it is checked
  players,  ///< they vouch for part of it, such as the odds
  umpire,
};
constexpr auto names_of(Authority /*tag*/) { return names("rules", "players", "umpire"); }

/// What a player says: `actors verb arguments`.
struct Order {
  Word verb{};
  SmallVector<Entity, 2> actors;  ///< None for a pass and for the umpire, whose piece is his first argument.
  SmallVector<Value, 6> arguments;

  static Order pass() { return {.verb = word::end}; }
  bool is_pass() const { return verb == word::end; }
  /// See `StandingOrder`.
  bool is_standing() const { return verb == word::none; }
  /// The argument, if there is one of that type. A log may hold any order, so ask rather than assume.
  template <class T>
  std::optional<T> argument(std::size_t number) const {
    return number < arguments.size() ? arguments[number].get<T>() : std::nullopt;
  }
  bool operator==(const Order&) const = default;
};

/// An order as it was given.
struct Given {
  Order order;
  Clock clock;
  std::optional<Side> by;  ///< None for a pass and for the umpire.
  Authority authority = Authority::rules;
  bool secret = false;       ///< Only its own side may know its arguments.
  std::optional<Seed> seed;  ///< A new seed, for the rolls from here on.

  bool operator==(const Given&) const = default;
};

struct Roll {
  Throw asked;
  int occurrence = 0;
  Faces faces;

  /// How many of its faces mean this.
  int count(Word outcome) const;
  bool operator==(const Roll&) const = default;
};

/// What an item of a ruling does.
enum class Effect : std::uint8_t {
  fact,   ///< states a figure, or with no value a circumstance: `attack 6`, `line clear`
  times,  ///< multiplies by a `Ratio`
  shift,  ///< moves by columns, to the left if negative
  plus,   ///< adds a number
  dice,   ///< adds dice to a pool
};

constexpr auto names_of(Effect /*tag*/) { return names("fact", "times", "shift", "plus", "dice"); }

/// A figure or modifier of a ruling, with the rule that brings it.
struct Item {
  RuleId rule{};
  Word label{};
  Effect effect = Effect::fact;
  Standing standing = Standing::published;  ///< The ledger weakens it to that of its rule and its source.
  ValueId source{};                         ///< The rule-set value that it came from, if any.
  Value value;

  bool operator==(const Item&) const = default;
};

/// A rule is applied. Its cause is its roll, if it has one.
struct Ruling {
  RuleId rule{};
  Entity actor;    ///< What brings it about: a firer, a mission, a cloud.
  Entity subject;  ///< Whom it befalls.
  Word outcome{};
  Standing standing = Standing::published;  ///< The ledger sets it: the weakest that the ruling used.
  SmallVector<Item, 8> items;

  Ruling& fact(RuleId by, Word label, Value value = {}, ValueId source = {}) {
    return with({by, label, Effect::fact, {}, source, value});
  }
  Ruling& times(RuleId by, Word label, Ratio factor, ValueId source = {}) {
    return with({by, label, Effect::times, {}, source, factor});
  }
  Ruling& shift(RuleId by, Word label, int columns, ValueId source = {}) {
    return with({by, label, Effect::shift, {}, source, columns});
  }
  Ruling& plus(RuleId by, Word label, int amount, ValueId source = {}) {
    return with({by, label, Effect::plus, {}, source, amount});
  }
  /// Records that it rests on a detail of a rule that is less firm than the rule itself.
  Ruling& assuming(RuleId by, Word label, Standing detail) { return with({by, label, Effect::fact, detail, {}, {}}); }
  Ruling& with(const Item& item) {
    items.push_back(item);
    return *this;
  }

  /// The first item with this label, or null.
  const Item* item(Word label) const;
  bool operator==(const Ruling&) const = default;
};

/// The position changes. It holds both the old and the new, so it folds either way.
struct Change {
  enum class Action : std::uint8_t { set, create, remove };

  Action action = Action::set;
  FieldId field{};  ///< For `set`, with `before` and `after`.
  Entity entity;
  Cell before = 0;
  Cell after = 0;
  SmallVector<Cell, 8> row;  ///< For `create` and `remove`: the marker's cells.

  template <class K, class T>
  bool sets(Field<K, T> handle) const {
    return action == Action::set && is<K>(entity) && field == handle.id;
  }
  template <class K>
  bool creates() const {
    return action == Action::create && is<K>(entity);
  }
  template <class K>
  bool removes() const {
    return action == Action::remove && is<K>(entity);
  }
  /// The old value of a field that it sets, or of a marker that it removes.
  template <class K, class T>
  T from(Field<K, T> handle) const {
    return Codec<T>::decode(action == Action::set ? before : row[index(handle.id)]);
  }
  /// The new value of a field that it sets, or of a marker that it creates.
  template <class K, class T>
  T to(Field<K, T> handle) const {
    return Codec<T>::decode(action == Action::set ? after : row[index(handle.id)]);
  }
  bool operator==(const Change&) const = default;
};

struct Event {
  Seq seq{};
  Seq cause{};  ///< None for an order and for the first phase; else an event of the same episode, or the one before.
  std::variant<Phase, Given, Roll, Ruling, Change> what;

  template <class T>
  const T* get() const {
    return std::get_if<T>(&what);
  }
  /// An episode is an order or a phase, and all that follows from it up to the next.
  bool begins_episode() const { return get<Phase>() != nullptr || get<Given>() != nullptr; }
  /// `phase`, `order`, `roll`, `ruling` or `change`.
  std::string_view kind() const { return names("phase", "order", "roll", "ruling", "change").at(what.index()); }
  bool operator==(const Event&) const = default;
};

/// The event with this number among consecutive events, or null.
const Event* find_event(std::span<const Event> events, Seq seq);
/// The event that caused this one, if it is among them and comes before it; so a walk of causes ends.
const Event* cause_of(std::span<const Event> events, const Event& event);
/// The roll that a ruling rests on, or null.
const Roll* roll_of(std::span<const Event> events, const Event& ruling);

/// Takes a game's events as they become final, in whole episodes.
class Listener {
 public:
  virtual ~Listener() = default;
  virtual void hear(std::span<const Event> events) = 0;
};

}  // namespace rollcall
