#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/memo.h"
#include "rollcall/engine/game.h"
#include "rollcall/lua/rules/ground.h"
#include "rollcall/lua/rules/program.h"

namespace rollcall::lua_rules {

/// A number, a flag or a word that is fixed for a piece, and the value of the rule set that gave it, if any did.
struct Factor {
  Cell cell = 0;
  ValueId source{};
};

/// A battle as scripts see it: the set-up of the game's own code, or the plain one of a game in Lua, and what they add.
class ScriptedBattle final : public HouseRules {
 public:
  /// The program and its declarations must outlive it.
  ScriptedBattle(const Program& program, const Declarations& declared, std::unique_ptr<Setup> base,
                 const Entry& scenario);

  const Program& program() const { return *program_; }
  const Declarations& declared() const { return *declared_; }
  const Setup& base() const { return *base_; }
  const Frame& frame() const { return base_->frame(); }
  const Vocabulary& vocabulary() const { return base_->game().vocabulary(); }
  const Ground& ground(const Position& position) const;

  /// A word that a part has declared.
  std::optional<Word> word(std::string_view text, Part part) const;
  bool is_in_play(const Position& position, Entity entity) const {
    return !base_->game().common_fields().out_of_play(position, entity);
  }
  /// Of a piece or a marker; none if it has no place.
  std::optional<Place> place_of(const Position& position, Entity entity) const;
  std::optional<Place> place_in(Kind kind, std::span<const Cell> row) const;

  /// `factor` is one of the declarations'.
  Factor factor(Entity unit, const Property& factor) const;
  /// What a unit has of a factor, or begins with in a field, unless its scenario says otherwise.
  Factor usual(Entity unit, const Property& property) const;
  /// Those of the game's code.
  const Node& base_factors(const Piece& piece) const;
  /// Whether a piece is a `leader`, an `M60` or a `unit`.
  bool is_of_kind(const Piece& piece, std::string_view kind) const;
  /// Throws `InputError`, with the nearest, for a name that no piece could answer to.
  void check_kind(std::string_view kind) const;

  Modified modify(const Position& position, Word purpose, Ruling& ruling, std::optional<Length> range) const override;
  std::optional<RuleId> waiver(const Position& position, RuleId rule, Entity piece) const override;

 private:
  bool applies(const ScriptRule& rule, const Position& position, const Ruling& ruling,
               std::optional<Length> range) const;

  const Program* program_;
  const Declarations* declared_;
  std::unique_ptr<Setup> base_;
  std::vector<Factor> factors_;  ///< for each unit, one for each declared factor
  Memo<Ground> ground_;
  Memo<std::vector<Node>> base_factors_;
  Memo<std::vector<std::string>> kinds_;
};

/// Every name that `terrain` may give under these rules.
std::vector<std::string> terrain_names(const Declarations& declared, const RuleSet& rules);

/// For each piece, its table in a scenario: absent if it has none.
std::vector<Entry> entries_of_pieces(const Entry& scenario, const Frame& frame);
/// Where a part's keys stand in a scenario's, or a piece's, table.
inline Entry entry_of_part(const Entry& table, Part part) { return part == Part::game ? table : table[house_key]; }

}  // namespace rollcall::lua_rules
