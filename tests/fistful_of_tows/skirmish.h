#pragma once

#include <string>
#include <vector>

#include "rollcall/engine/rule_files.h"
#include "support/support.h"

namespace rollcall::fistful_of_tows {

inline const Game& tows() { return game_named(support::games(), "fistful-of-tows"); }

/// Any mix of switches and readings, and now and then another order of phases or other numbers.
inline SharedRules any_rules(Choices& choices) {
  std::vector<std::string> assignments;
  for (const Setting& setting : tows().book().settings) {
    if (setting.is_switch())
      assignments.push_back(fmt::format("{}={}", setting.path, choices.among(setting.options).name));
  }
  if (choices.one_in(3)) {
    std::vector<PhaseInfo> phases = tows().book().phases;
    std::string sequence = "turn.sequence=";
    while (!phases.empty()) {
      const auto next = phases.begin() + static_cast<std::ptrdiff_t>(choices.below(phases.size()));
      sequence.append(next->name).append(" ");
      phases.erase(next);
    }
    assignments.push_back(sequence);
    assignments.emplace_back(
        choices.among(names("artillery.turns=2", "arc.degrees=60", "stands.bradley.carries=2",
                            "stands.infantry.front=1", "d10.penetration.destroys=8", "range.long=2")));
  }
  return with_assignments(*edition_rules(tows().book(), "d10"), assignments);
}

}  // namespace rollcall::fistful_of_tows
