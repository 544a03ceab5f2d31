#pragma once

#include <algorithm>
#include <array>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "rollcall/core/memo.h"
#include "rollcall/engine/legend.h"
#include "rollcall/input/entry.h"
#include "rollcall/log/event.h"
#include "rollcall/log/header.h"

namespace rollcall {

/// How play shows that a rule was used, which is what coverage looks for.
enum class Reach : std::uint8_t {
  ruling,   ///< a ruling or one of its items cites it
  refusal,  ///< it only ever forbids
  outside,  ///< ordinary play cannot reach it: it belongs to set-up, or to the umpire
  house,    ///< as `ruling`, but only under a house rule or in an owner's scenario
};

/// An entry of a game's catalogue. Every game has `turn.sequence` and `victory`.
struct Rule {
  std::string_view id;
  Standing standing{};
  std::string_view sentence;  ///< It may hold the markup of `rule_sentence.h`.
  Reach reach = Reach::ruling;
};

/// For a game's `"fire.odds"_rule`: a misspelt id does not compile.
consteval RuleId find_rule(std::span<const Rule> catalogue, std::string_view id) {
  for (std::size_t i = 0; i < catalogue.size(); ++i) {
    if (catalogue[i].id == id) return static_cast<RuleId>(i);
  }
  throw Bug("no such rule");
}

/// For a game's `"fire"_word`. A game's own words are numbered after the common ones.
consteval Word find_word(std::span<const std::string_view> words, std::string_view text) {
  for (std::size_t i = 0; i < words.size(); ++i) {
    if (words[i] == text) return static_cast<Word>(word::common.size() + i);
  }
  throw Bug("no such word");
}

/// One value that a switch, a reading or another choice may take.
struct Option {
  std::string_view name;
  Standing standing = Standing::interpretation;
  std::string_view meaning;
};

/// Describes the rule-set values at a path. Each is held as canonical text.
struct Setting {
  enum class Type : std::uint8_t {
    revision,    ///< a switch between editions: one of `options`, and never a house rule
    reading,     ///< a switch between readings: likewise, the default first
    choice,      ///< one of `options`, as plain data
    number,      ///< within `bounds`
    length,      ///< in inches, within `bounds`
    flag,        ///< `true` or `false`
    ratio,       ///< `1-2`
    phases,      ///< the game's phases, each once, held with spaces between; its path is `turn.sequence`
    table,       ///< a value `PATH.COLUMN.FACE` for each cell, one of `options`; columns are ratios, rows faces
    halves,      ///< a whole number or a half, such as `1.5`; its `bounds` count halves
    text,        ///< a name in the user's own words
    names,       ///< a list of names, held with `, ` between, or `none`
    sentence,    ///< free text on one line
    multiplier,  ///< held as a ratio
    script,      ///< Lua, held as a summary, with the text as its source
  };

  /// A `*` stands for one name, and a rule set may add names there. The first setting that matches a path
  /// describes it, so a particular one may come before its pattern.
  std::string_view path;
  std::string_view rule;  ///< The rule that uses it, which becomes a house rule when it is changed.
  Type type = Type::number;
  Standing standing = Standing::stand_in;  ///< of the editions' own value; switches take their option's
  std::string_view about;                  ///< For a reading: what the text leaves open, and why our default.
  Bounds bounds;
  std::vector<Option> options;
  bool may_be_none = false;   ///< `none` is a value too
  std::string_view fallback;  ///< For a name added at `*` that leaves it out. Empty: it must be given.
  /// For a setting that came after a release: how the game was played before it, and so in a log that lacks it.
  std::string_view former;
  /// For a table: the choice that names its die. Off its first option, the rows may be any run of whole numbers.
  std::string_view die;
  std::string_view more_results;  ///< For a table: the path below which each name is one more result for its cells.
  /// A rule set may lack it, so the game asks `find` first: a name at `*` that leaves it out and has no `fallback`,
  /// or a log from before the setting, whose game never used it.
  bool may_be_absent = false;
  bool shares_group = false;                ///< One value for the group that it is in serves for it.
  std::vector<std::string_view> not_below;  ///< For a length: the keys beside it that it may not be less than.
  std::string_view names_from;              ///< For a list of names: the path below which each must be.

  bool is_switch() const { return type == Type::revision || type == Type::reading; }
  /// Whether it is part of a modifier or a script. Those alone have no `rule`: they are rules themselves.
  bool is_house() const { return rule.empty() && standing == Standing::house; }
};

struct Edition {
  std::string_view name;
  std::string_view about;
  std::string_view toml;                ///< The first edition gives every value; the others `extends` it.
  std::string_view borrows;             ///< The path below which it has only another edition's values, as stand-ins.
  Memo<std::vector<RuleValue>> values;  ///< Read from `toml` once, for `edition_rules`.
};

/// What stands at one place of an order.
struct Slot {
  enum class Count : std::uint8_t { one, optional, some, any };  ///< `some` is one or more, `any` none or more

  ValueType type = ValueType::none;  ///< An entity is a piece of any kind: the rules refuse the wrong one.
  Count count = Count::one;
  std::vector<Word> words;  ///< The choices for a word. They are held in this order, each at most once.
  Word keyword{};           ///< Written before it, and held as an argument of its own: `odds 2-1`.
  bool vouches = false;     ///< Giving it makes the order the players' ruling.

  bool is_required() const { return count == Count::one || count == Count::some; }
};

struct Verb {
  enum class Actors : std::uint8_t { one, group, umpire };

  Word word{};
  std::string_view usage;  ///< `U fire T [odds 2-1]`
  Actors actors = Actors::one;
  std::vector<Slot> slots;
  std::vector<PhaseId> phases;  ///< Where it can be legal, which spares the random bot the others.
  bool secret = false;          ///< The other side does not learn its arguments.
  int weight = 1;               ///< How often the random bot tries it.

  bool is_for_players_in(PhaseId phase) const {
    return actors != Actors::umpire && std::ranges::count(phases, phase) > 0;
  }
};

struct PhaseInfo {
  std::string_view name;
  bool waits = true;  ///< for orders; otherwise it runs by itself
};

/// The words with which a ruling under one rule can end.
struct RuleOutcomes {
  RuleId rule{};
  std::vector<Word> words;
};

/// A roll that modifiers may change.
struct ModifiedRoll {
  Word purpose{};
  std::vector<Effect> effects;  ///< Those that it takes.
  std::vector<Word> outcomes;   ///< Those that may be rolled again; none for a pool.
};

class Game;

/// All that is fixed about a game, as data.
struct Rulebook {
  std::string_view name;    ///< `our-game`, as commands and scenarios give it
  std::string_view title;   ///< `Our Game`
  std::string_view credit;  ///< Its authors, and what of it is theirs.
  /// Goes up when the same orders and dice would give other events. Words and rules are only ever appended.
  int revision = 1;
  std::vector<KindInfo> kinds;  ///< in the order of their `Kind`, from `describe_ending()`
  std::span<const std::string_view> words;
  std::span<const Rule> catalogue;
  std::vector<PhaseInfo> phases;
  std::vector<Verb> verbs;
  std::vector<Setting> settings;
  std::vector<Edition> editions;                ///< the default first
  std::vector<std::string_view> scenario_keys;  ///< at the top level, beside those of every game
  std::string_view starter;                     ///< The commented scenario that `rollcall new` prints.
  std::vector<RuleOutcomes> outcomes;           ///< For each rule that makes rulings, to check users' claims by.
  std::vector<std::string_view> short_names;    ///< `OG`, as players call it
  /// In place of the usual five, for each field named `status`. From the best to the worst: `Status{0}` is the first.
  std::vector<StatusInfo> statuses;
  std::vector<SymbolInfo> symbols;  ///< Beside the usual ones: `own_symbol(0)` is the first.
  std::vector<MarkInfo> marks;      ///< Likewise: `own_mark(0)`.
  /// TOML: a `[[sample]]` for each house rule that no small change of a value would bring, such as a new type.
  /// `check --house-rules` mixes them in.
  std::string_view house_rule_samples;

  /// The keys of a scenario's `[type.NAME]`. With any, `type` may also name a spreadsheet that has a row for each.
  std::vector<std::string_view> type_keys;

  std::vector<ModifiedRoll> modified_rolls;  ///< The game asks `Ledger::modify` before each.
  std::vector<RuleId> waivable;              ///< It asks `Refuse::waives` or `Ledger::waives` before applying each.
  std::vector<std::string_view> sorts;       ///< Every `Piece::sort` that needs no type, to check users' words by.

  // The rest is filled in by the engine.

  const Game* game = nullptr;
  std::shared_ptr<const Source> source;  ///< Of a game written in Lua.
  /// The fields of units whose odds are given beside those of statuses: `at`, and those of Lua's that are never reset.
  std::vector<FieldId> lasting_fields;
  std::vector<RuleValue> house_values;    ///< The modifiers and scripts that it has taken in.
  std::shared_ptr<const Rulebook> plain;  ///< The book that they extend.

  bool has_lua() const { return source || plain; }
  const Rulebook& without_house_rules() const { return plain ? *plain : *this; }
  /// Keeps its game alive, if that is shared.
  std::shared_ptr<const Rulebook> shared() const;
  /// Whether this is its name, its title or a short name, in any spelling.
  bool is_called(std::string_view typed) const;
};

}  // namespace rollcall
