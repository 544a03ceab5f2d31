#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/log/wording.h"
#include "rollcall/lua/reads.h"

namespace rollcall {

/// A game as plain data, by name, which is how a user's own claims see it. It needs no game's code.
class GameData {
 public:
  /// The member of an event, or of an item, that has the keys which only `replay --json` names so. A claim reads
  /// them as it does the others, but `pairs` leaves them out.
  static constexpr std::string_view aliases = "json";
  static constexpr auto event_kinds = names("phase", "order", "roll", "ruling", "change");
  static constexpr auto actions = names("set", "create", "remove");
  static constexpr auto effects = names_of(Effect{});

  /// The keys that such a table may have in any game.
  static std::vector<std::string_view> keys_of(Holder holder);
  /// The key of an event that says what this one is the value of: `rule`, for `outcome`. Null for most.
  static const char* topic_key(std::string_view key);

  /// What it is made from must outlive it.
  explicit GameData(const Setup& setup);
  /// `setup` is the log's own, or null.
  GameData(const Header& header, const Setup* setup);

  const Vocabulary& vocabulary() const { return *vocabulary_; }
  const Frame& frame() const { return *frame_; }
  /// Null where the game's code is not at hand.
  const Setup* rules() const { return rules_; }
  /// The game's part of the scenario: its map, weather and so on.
  const Node& setup() const { return setup_; }

  /// What a piece may be called beside its id: `observer`, `M60`, `unit`.
  std::vector<std::string_view> kinds_of(const Piece& piece) const;
  /// Those that the scenario gives it.
  const Node& factors_of(const Piece& piece) const { return factors_[frame_->pieces.place_of(piece)]; }
  /// A rule-set value: a number or a flag if it is one, else text. Null if there is no such path.
  Node rule_value(std::string_view path) const;

  Node describe(Clock clock) const;
  /// A piece with its factors and its cells, or a marker with its cells. Null for nobody.
  Node describe(Entity entity, const Position& position) const;
  /// `position` is the one before the event.
  Node describe(const Event& event, std::span<const Event> episode, const Position& position) const;

 private:
  GameData(const Vocabulary& vocabulary, const Frame& frame, Node setup, std::span<const RuleValue> rule_values);

  Node plain(Value value) const;
  Node plain(Kind kind, FieldId field, Cell cell) const;
  Node describe(Entity entity, std::span<const Cell> row) const;
  void describe(const Given& given, const Position& position, Node& into) const;
  void describe(const Roll& roll, const Position& position, Node& into) const;
  void describe(const Ruling& ruling, const Position& position, Node& into) const;
  void describe(const Change& change, const Position& position, Node& into) const;

  const Vocabulary* vocabulary_;
  const Frame* frame_;
  const Setup* rules_ = nullptr;
  Wording wording_;
  Node setup_;
  std::span<const RuleValue> rule_values_;
  std::vector<Node> factors_;  ///< for each piece
};

}  // namespace rollcall
