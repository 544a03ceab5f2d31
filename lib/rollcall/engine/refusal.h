#pragma once

#include <fmt/format.h>

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "rollcall/core/errors.h"
#include "rollcall/engine/rulebook.h"

namespace rollcall {

/// Why the rules forbid an order or a scenario.
struct Refusal {
  std::string_view rule;
  std::string reason;  ///< In the game's terms, with no full stop: `tank has already fired in this player turn`.
  Origin origin;
  Standing detail = Standing::published;  ///< Of the clause that refuses, where that is less firm than its rule.
  std::shared_ptr<const void> book;       ///< Keeps `rule` alive, where that is a script's.

  Refusal assuming(Standing standing) && {
    detail = standing;
    return std::move(*this);
  }
  /// `file:line: reason [rule]`.
  std::string message() const { return origin.locate(fmt::format("{} [{}]", reason, rule)); }
};

/// None if it is allowed.
using Verdict = std::optional<Refusal>;

/// Grounds for refusal that are the same in every game, and so are in no game's catalogue.
namespace grounds {
inline constexpr std::string_view dead_stay_dead = "dead-stay-dead";
inline constexpr std::string_view too_few_dice = "dice.too-few";
inline constexpr std::string_view too_many_dice = "dice.too-many";
}  // namespace grounds

/// Makes refusals: `return refuse("fire.once"_rule, "{} has already fired", name)`.
/// Bots try many orders and read no reasons, so for them it spares the words.
class Refuse {
 public:
  enum class Reasons : std::uint8_t { worded, unworded };

  using Waives = std::function<bool(RuleId, Entity)>;

  Refuse(const Rulebook& book, Reasons reasons) : book_(&book), reasons_(reasons) {}
  /// The same, under house rules that may excuse a piece from a rule.
  Refuse(const Refuse& plain, const Waives& waives) : book_(plain.book_), reasons_(plain.reasons_), waives_(&waives) {}

  template <class... Args>
  Refusal operator()(RuleId rule, fmt::format_string<Args...> reason, Args&&... args) const {
    return (*this)(book_->catalogue[index(rule)].id, reason, std::forward<Args>(args)...);
  }
  template <class... Args>
  Refusal operator()(std::string_view rule, fmt::format_string<Args...> reason, Args&&... args) const {
    if (!worded()) return {.rule = rule};
    return {.rule = rule, .reason = fmt::format(reason, std::forward<Args>(args)...), .book = book_->shared()};
  }
  /// Ask only when the rule would refuse, since the log says that it was waived.
  bool waives(RuleId rule, Entity piece) const { return waives_ != nullptr && (*waives_)(rule, piece); }
  bool worded() const { return reasons_ == Reasons::worded; }

 private:
  const Rulebook* book_;
  Reasons reasons_;
  const Waives* waives_ = nullptr;
};

}  // namespace rollcall
