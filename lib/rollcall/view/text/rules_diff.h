#pragma once

#include <array>
#include <span>
#include <string>

#include "rollcall/session/commands/diff.h"
#include "rollcall/view/text/printer.h"

/// What `diff` says of two rule sets.
namespace rollcall {

/// `stacks: random (reported) → target (published)`.
std::string with_standings(const RuleChange& change, const TwoRuleSets& sets);
/// The names of those rule sets in which the changed value is a stand-in.
std::vector<std::string> stand_in_sides(const RuleChange& change, const TwoRuleSets& sets);

void print_revisions_heading(const TwoRuleSets& sets, std::span<const RuleChange> changes, Printer& out);
void print_revision(const TwoRuleSets& sets, const Revision& revision, Printer& out);

/// A revision's smallest position as a scenario file, with both results in its comments.
std::string revision_file(const TwoRuleSets& sets, const Revision& revision);

}  // namespace rollcall
