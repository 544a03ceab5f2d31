#pragma once

#include "rollcall/engine/scenario.h"

/// Scenarios and rule sets made up from a seed. Any thread may call these.
namespace rollcall {

/// Which positions a generated game may open in.
enum class Openings : std::uint8_t {
  reachable,  ///< those in which the game finds no flaw
  any,        ///< all that a scenario may say
};

/// A small scenario of the game's own devising, with no orders. Throws `Bug` if its rules would not have it.
Scenario generated_scenario(const SharedRules& rules, Seed seed, Openings openings = Openings::reachable);

/// How far from the editions generated rule sets go.
enum class Variety : std::uint8_t {
  switches,     ///< and readings
  house_rules,  ///< also a few numbers, and the order of the phases
};

/// The house rules that a game offers for trying its rules with: each is a table of values.
Node::List house_rule_samples(const Rulebook& book);

/// Draws rule sets: the editions as they stand, and mixes of their switches and readings.
class RuleSetGenerator {
 public:
  explicit RuleSetGenerator(const Rulebook& book, Variety variety = Variety::switches);

  SharedRules draw(Seed seed) const;

 private:
  std::vector<SharedRules> editions_;
  Node::List samples_;
  Variety variety_;
};

}  // namespace rollcall
