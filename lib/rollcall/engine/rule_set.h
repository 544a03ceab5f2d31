#pragma once

#include <any>
#include <filesystem>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/memo.h"
#include "rollcall/engine/rulebook.h"
#include "rollcall/log/header.h"

namespace rollcall {

/// A rule-set value that remembers where it came from, so that a ruling can cite it.
template <class T>
struct Cited {
  T value{};
  ValueId source{};

  constexpr operator const T&() const { return value; }  // NOLINT(*-explicit-*): it is the value
  constexpr const T& operator*() const { return value; }
  constexpr const T* operator->() const { return &value; }
  bool operator==(const Cited&) const = default;
};

/// A `Setting::Type::table`, its columns from the worst odds to the best.
struct ResultTable {
  struct Column {
    Ratio odds;
    std::vector<std::size_t> cells;  ///< for each row, the place of its result among `results`
    ValueId source{};                ///< of the first row
  };
  std::vector<Column> columns;
  int first_row = 1;
  std::vector<std::string> results;  ///< the setting's options, and then those that the rule set adds

  int last_row() const { return first_row + static_cast<int>(columns.front().cells.size()) - 1; }
};

/// An author's reasons for his changes, by the path of a value or of a group. They are in no log.
using AuthorsReasons = std::map<std::string, std::string, std::less<>>;

/// Every switch, number and table of a game: complete, checked and immutable. `rule_files.h` makes them.
class RuleSet {
 public:
  /// The values are canonical and complete, with their standings. They are sorted by `naturally_before`.
  RuleSet(const Rulebook& book, std::string name, std::string edition, std::vector<RuleValue> values,
          std::vector<std::filesystem::path> files = {}, std::vector<Problem> remarks = {}, OwnersRulebook owners = {},
          AuthorsReasons reasons = {});

  /// With its modifiers and scripts taken in. So is `book().game`.
  const Rulebook& book() const { return *book_; }
  /// A house rule's own name, or else the edition's.
  const std::string& name() const { return name_; }
  const std::string& edition() const { return edition_; }
  /// As a log holds them: those of an older log lack the settings that came later.
  std::span<const RuleValue> values() const { return values_; }
  /// What is in force for each setting that they lack.
  std::vector<RuleValue> former_values() const;
  /// The house-rule files and tables that it was read from.
  const std::vector<std::filesystem::path>& files() const { return files_; }
  /// What its author should hear of how it was read.
  const std::vector<Problem>& remarks() const { return remarks_; }
  const OwnersRulebook& owners_rulebook() const { return owners_; }
  const AuthorsReasons& reasons() const { return reasons_; }
  /// The `why` of a value, a group or a modifier, or else of the nearest group above it; empty if none has one.
  std::string_view why(std::string_view path) const;

  const RuleValue* find(std::string_view path) const;

  /// The catalogue's standing; `house` if a value of that rule was changed; `rulebook` on an owner's word.
  Standing standing(RuleId rule) const { return rule_standings_[index(rule)]; }
  /// For a use of the rule that assumes a detail with a standing of its own.
  Standing standing(RuleId rule, Standing detail) const {
    if (!owners_.confirmed.empty()) detail = owners_.standing(book_->catalogue[index(rule)].id, detail);
    return weakest(standing(rule), detail);
  }
  /// `published`, the firmest, for `ValueId{}`.
  Standing standing(ValueId value) const {
    return value == ValueId{} ? Standing::published : values_[index(value) - 1].standing;
  }

  /// A game reads its values once, into its own types. A wrong path or type throws `Bug`.
  /// A former value has no source.
  Cited<int> number(std::string_view path) const;
  Cited<Length> length(std::string_view path) const;
  Cited<bool> flag(std::string_view path) const;
  Cited<Ratio> ratio(std::string_view path) const;
  Cited<std::optional<int>> number_or_none(std::string_view path) const;
  Cited<std::optional<Length>> length_or_none(std::string_view path) const;
  /// In halves: 3 for `1.5`.
  Cited<std::optional<int>> halves_or_none(std::string_view path) const;
  Cited<std::optional<Ratio>> ratio_or_none(std::string_view path) const;
  Cited<std::size_t> choice(std::string_view path, std::span<const std::string_view> names) const;
  template <Named E>
  Cited<E> choice(std::string_view path) const {
    const auto [place, source] = choice(path, names_of(E{}));
    return {static_cast<E>(place), source};
  }
  ResultTable table(std::string_view path) const;
  /// The names one step below a path: under `artillery.types`, the types.
  std::vector<std::string> names_under(std::string_view path) const;
  std::vector<PhaseId> sequence() const;
  /// For a list of names that are each one step below `group`: those that it holds, in the group's order.
  Cited<std::vector<std::string>> names_listed(std::string_view path, std::string_view group) const;

  /// The game's one type for its values, made from these when it is first wanted. Many scenarios may then share it.
  template <class Rules>
  const Rules& read_as() const {
    return std::any_cast<const Rules&>(read_.get([this] { return std::any(Rules(*this)); }));
  }

 private:
  std::shared_ptr<const Rulebook> book_;
  std::string name_;
  std::string edition_;
  std::vector<RuleValue> values_;
  std::vector<std::filesystem::path> files_;
  std::vector<Problem> remarks_;
  OwnersRulebook owners_;
  AuthorsReasons reasons_;
  std::vector<Standing> rule_standings_;
  Memo<std::any> read_;
};

using SharedRules = std::shared_ptr<const RuleSet>;

/// The setting that describes a path, or null.
const Setting* setting_for(const Rulebook& book, std::string_view path);
/// How a log that lacks the value at a path was played; empty if every log has it.
std::string_view former_value(const Rulebook& book, std::string_view path);

struct RuleDifference {
  std::string path;
  std::optional<std::string> first;  ///< None where that rule set has no such value.
  std::optional<std::string> second;
};

/// Every value in which two rule sets differ, in the order of their paths.
std::vector<RuleDifference> differences(std::span<const RuleValue> first, std::span<const RuleValue> second);
/// The same for the values in force.
std::vector<RuleDifference> differences(const RuleSet& first, const RuleSet& second);

}  // namespace rollcall
