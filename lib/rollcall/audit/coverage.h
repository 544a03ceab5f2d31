#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/audit/invariant_checker.h"
#include "rollcall/engine/game.h"

namespace rollcall {

/// How hard some games have tried the rules: how often each rule, value and invariant came into them.
class Coverage final : public Listener {
 public:
  struct RuleUse {
    std::uint64_t rulings = 0;  ///< that cite it, themselves or in an item
    std::uint64_t refusals = 0;
  };
  struct InvariantUse {
    std::string name;
    std::uint64_t games = 0;  ///< in which it was checked
    std::uint64_t premises = 0;
    std::uint64_t games_broken = 0;
  };

  /// The games that it hears are played under these rules; those that are added need not be.
  explicit Coverage(SharedRules rules);

  void hear(std::span<const Event> events) override;
  void note_refusal(std::string_view rule);
  void note_game(std::span<const InvariantResult> results);
  /// Has the invariant listed, though no game may come to check it.
  InvariantUse& invariant(std::string_view name);
  void add(const Coverage& other);

  const RuleSet& rule_set() const { return *rule_set_; }
  std::uint64_t games() const { return games_; }
  std::uint64_t orders() const { return orders_; }  ///< without passes
  std::uint64_t events() const { return events_; }
  RuleUse use_of(RuleId rule) const { return rules_[index(rule)]; }
  /// A refusal counts only for a rule that does nothing but forbid: it shows no more than that another rule is off.
  std::uint64_t times_reached(RuleId rule) const;
  /// For each value of `rule_set()`, how often a ruling cited it or a die fell on it.
  std::span<const std::uint64_t> values() const { return std::span(values_).subspan(1); }
  std::span<const InvariantUse> invariants() const { return invariants_; }

  /// The rules that play can reach, and these games did not.
  std::vector<RuleId> rules_not_reached() const;

 private:
  void note(const Ruling& ruling);
  void note(const Roll& roll);

  SharedRules rule_set_;
  std::uint64_t games_ = 0;
  std::uint64_t orders_ = 0;
  std::uint64_t events_ = 0;
  std::vector<RuleUse> rules_;
  std::vector<std::uint64_t> values_;  ///< by `ValueId`
  std::vector<InvariantUse> invariants_;
};

}  // namespace rollcall
