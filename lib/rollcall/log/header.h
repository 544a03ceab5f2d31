#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/node.h"
#include "rollcall/log/event.h"
#include "rollcall/log/vocabulary.h"

namespace rollcall {

/// The order of play.
struct Calendar {
  int turns = 10;
  std::vector<PhaseId> sequence;  ///< The phases of a player turn, each once.

  /// How many phases of the game come before this one.
  int ordinal(Clock clock) const;
  Clock at(int ordinal) const;
  Clock after(Clock clock) const { return at(ordinal(clock) + 1); }
  Clock before(Clock clock) const { return at(ordinal(clock) - 1); }
  bool ends_player_turn(Clock clock) const { return clock.phase == sequence.back(); }
  bool operator==(const Calendar&) const = default;
};

/// An entity with a name, which orders can address: a unit, a battery, an aircraft.
struct Piece {
  std::string name;
  Side side{};
  Entity entity;
  std::string sort;  ///< What players call its like: `observer`, `heavy-tank`, `battery`.

  bool operator==(const Piece&) const = default;
};

/// A game's pieces, in the order of their entities.
class Roster {
 public:
  /// Each must be the next row of its kind, and kinds must come in order. Throws `Bug` otherwise.
  void add(Piece piece);

  const Piece* find(Entity entity) const;
  const Piece* find(std::string_view name) const;
  /// Throws `Bug` for an entity that is no piece.
  const Piece& operator[](Entity entity) const;
  std::size_t place_of(const Piece& piece) const { return static_cast<std::size_t>(&piece - pieces_.data()); }

  auto begin() const { return pieces_.begin(); }
  auto end() const { return pieces_.end(); }
  std::size_t size() const { return pieces_.size(); }
  bool operator==(const Roster&) const = default;

 private:
  struct Run {
    std::size_t first = 0;
    std::size_t count = 0;
    bool operator==(const Run&) const = default;
  };
  std::vector<Piece> pieces_;
  std::array<Run, Position::most_kinds> runs_{};
};

/// The `Name` that stands for this text. It is a hash, so a game must see that two of its names do not share one.
Name name_for(std::string_view text);

/// The texts of a scenario's `Name`s.
class NameList {
 public:
  struct Listed {
    Name name{};
    std::string text;
    bool operator==(const Listed&) const = default;
  };

  void add(std::string text) { listed_.push_back({name_for(text), std::move(text)}); }
  /// Null if it has no such name.
  const std::string* find(Name name) const;
  /// `?` if it has no such name.
  std::string_view operator[](Name name) const;

  auto begin() const { return listed_.begin(); }
  auto end() const { return listed_.end(); }
  std::size_t size() const { return listed_.size(); }
  bool operator==(const NameList&) const = default;

 private:
  std::vector<Listed> listed_;
};

/// What the scenarios of all games have in common.
struct Frame {
  std::string title;
  BySide<std::string> sides;
  Calendar calendar;
  Roster pieces;
  NameList names;  ///< Those that orders and rulings may hold.

  bool operator==(const Frame&) const = default;
};

/// One value of a rule set, as canonical text: `companion.dies_on` is `2`.
struct RuleValue {
  std::string path;
  std::string text;
  Standing standing = Standing::published;
  /// For part of a modifier, or a script: as it was written, and where. A script's `text` is a summary of it.
  std::shared_ptr<const Source> source;

  bool operator==(const RuleValue& other) const {
    return path == other.path && text == other.text && standing == other.standing;
  }
};

/// The printed rules from which an owner says that he copied each value with the standing `rulebook`.
struct OwnersRulebook {
  std::string title;                   ///< Empty if there are none.
  std::vector<std::string> confirmed;  ///< The rules that he says are as it has them: ids, sorted.

  /// What a rule, or a detail of it, with this standing comes to.
  Standing standing(std::string_view rule, Standing ours) const;
  bool operator==(const OwnersRulebook&) const = default;
};

/// All that a log holds beside its events. With it they can be read without the game's code.
struct Header {
  std::string game;
  int revision = 0;  ///< of the game's rules as rollcall implements them
  Frame frame;
  Vocabulary vocabulary;  ///< Rules have their standing under this rule set.
  std::string rules_name;
  std::string edition;
  std::vector<RuleValue> rule_values;  ///< `ValueId` 1 is the first.
  Node setup;                          ///< The game's part of the scenario, less what the position says.
  Position opening;
  std::optional<Side> seen_by;  ///< Set in one side's view of a log.
  std::vector<Entity>
      revealed;  ///< In such a view: the pieces that began hidden from it, in the order that it saw them.
  OwnersRulebook rulebook;
  std::string game_source;  ///< Of a game written in Lua.

  /// Null for `ValueId{}`.
  const RuleValue* value(ValueId id) const { return id == ValueId{} ? nullptr : &rule_values.at(index(id) - 1); }
  bool operator==(const Header&) const = default;
};

/// A whole game in memory. Event `seq` is `events[seq - 1]`.
struct Log {
  Header header;
  std::vector<Event> events;
};

/// Keeps what it hears.
class Recorder final : public Listener {
 public:
  /// `source` is for messages.
  explicit Recorder(std::vector<Event>& events, Origin source = {}) : events_(&events), source_(std::move(source)) {}
  /// Throws `InputError` past `limits::events_in_memory`.
  void hear(std::span<const Event> events) override;

 private:
  std::vector<Event>* events_;
  Origin source_;
};

}  // namespace rollcall
