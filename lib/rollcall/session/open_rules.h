#pragma once

#include "rollcall/engine/scenario.h"
#include "rollcall/session/host.h"

/// Rule sets, as a request names them. The host hears how they were read.
namespace rollcall {

/// The edition or file that the options name, or else the default edition, with their assignments.
SharedRules open_rules(Host& host, const Game& game, const RuleOptions& options);
/// A second rule set: the one that `against` names, or else the first, with its assignments. Null if it says nothing.
SharedRules open_second_rules(Host& host, const RuleSet& first, const RuleOptions& against);

inline bool changes_rules(const RuleOptions& options) { return options.rules || !options.assignments.empty(); }

}  // namespace rollcall
