#pragma once

#include <optional>
#include <string>

#include "rollcall/engine/scenario.h"
#include "rollcall/session/host.h"

namespace rollcall {

/// Files that take the place of a scenario's own orders and dice.
struct ScriptFiles {
  std::optional<std::string> orders;
  std::optional<std::string> dice;
  int sides = 0;                        ///< Take only the rolls of this die; 0 for all.
  std::optional<std::string> own_side;  ///< The side whose orders they are, if they are not both sides'.
};

struct ScenarioFiles {
  std::string file;
  RuleOptions rules;
  ScriptFiles script;
};

/// The host hears how it was read.
Scenario open_scenario(Host& host, const ScenarioFiles& source);
void read_script_files(Host& host, const ScriptFiles& files, Scenario& scenario);

}  // namespace rollcall
