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

/// What to call each side of a change: its value if that is short, or else its rule set.
std::array<std::string, 2> labels_of_change(const RuleChange& change, const TwoRuleSets& sets);
/// `close 6 → 8`, for each value of a change that has several.
std::vector<std::string> values_changed(const RuleChange& change);
/// Its author's reason; empty if he gave none.
std::string_view why_of(const RuleChange& change, const TwoRuleSets& sets);
/// What a reader should know before trusting a revision's results.
std::vector<std::string> caveats_of(const Revision& revision, const TwoRuleSets& sets);
/// `tank (odds)`.
std::string difference_subject(const ExactDifference& contrast);

void print_revisions_heading(const TwoRuleSets& sets, std::span<const RuleChange> changes, Printer& out);
void print_revision(const TwoRuleSets& sets, const Revision& revision, Printer& out);

/// A revision's smallest position as a scenario file, with both results in its comments.
std::string revision_file(const TwoRuleSets& sets, const Revision& revision);

}  // namespace rollcall
