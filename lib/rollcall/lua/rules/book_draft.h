#pragma once

#include <deque>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/lua/rules/program.h"

/// Reading what Lua declares into a rulebook.
namespace rollcall::lua_rules {

/// What a `Rulebook` only points to.
struct BookTexts {
  std::deque<std::string> texts;
  std::vector<std::string_view> words;
  std::vector<Rule> catalogue;
};

/// A rulebook while declarations are being added to it, a part at a time.
class BookDraft {
 public:
  /// For a game in Lua.
  BookDraft();
  /// For a game in code, which must outlive what is made of this.
  explicit BookDraft(const Rulebook& plain);

  Part part() const { return part_; }
  /// Leaves room for the game to grow, and goes on to the house's part.
  void begin_house();
  /// Throws `InputError` for all the problems so far. Otherwise the book is ready, and points into `texts`.
  void finish_part(const Origin& origin);

  /// A copy that lasts.
  std::string_view keep(std::string text) { return texts->texts.emplace_back(std::move(text)); }
  /// This part's word, which is added if it is new.
  Word word(std::string_view text);
  std::string_view text_of(Word word) const;
  RuleId add_rule(std::string_view id, std::string_view sentence, Standing standing, Reach reach);
  std::optional<RuleId> find_rule(std::string_view id) const;
  Kind add_kind(KindInfo kind);

  /// The tables of this part's calls of one declaring function.
  std::vector<Entry> calls_of(std::span<const Declared> all, std::string_view what);

  Rulebook book;
  std::unique_ptr<BookTexts> texts = std::make_unique<BookTexts>();
  Declarations declared;
  Problems problems;

 private:
  Part part_ = Part::game;
  std::size_t first_word_ = 0;
};

/// A name that can stand as one word of an order, and as one step of a path.
std::string read_word(const Entry& entry);
std::vector<std::string> read_words(const Entry& entry);

/// `game`.
void read_game(BookDraft& draft, std::span<const Declared> all, const Source& source);
/// `add_field`, `add_factor` and `add_marker`.
void read_properties(BookDraft& draft, std::span<const Declared> all);
/// `add_rule`, `add_order`, `add_modifier` and `add_invariant`.
void read_rules(BookDraft& draft, std::span<const Declared> all);
/// `add_value`, `add_type` and `add_edition`.
void read_values(BookDraft& draft, std::span<const Declared> all);
/// A script's `add_value`, and what the rule set has at `house.NAME` instead.
void read_house_values(BookDraft& draft, std::span<const Declared> all, std::span<const RuleValue> given);

/// Gives the part a field for the whole battle.
void add_to_battle(BookDraft& draft, Property& field);

}  // namespace rollcall::lua_rules
