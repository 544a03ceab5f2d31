#pragma once

#include <array>
#include <span>
#include <string>

#include "rollcall/study/compare/smallest_position.h"
#include "rollcall/view/text/printer.h"

/// What `diff` says of two rule sets.
namespace rollcall {

struct TwoRuleSets {
  std::array<std::string, 2> names;
  std::array<SharedRules, 2> rules;
};

/// A difference between two rule sets, with a position that shows it if one was found.
struct Revision {
  RuleChange change;
  Search search;
};

/// `stacks: random (reported) → target (published)`.
std::string with_standings(const RuleChange& change, const TwoRuleSets& sets);

void print_revisions_heading(const TwoRuleSets& sets, std::span<const RuleChange> changes, Printer& out);
void print_revision(const TwoRuleSets& sets, const Revision& revision, Printer& out);
Node revisions_data(const TwoRuleSets& sets, std::span<const Revision> revisions);

/// A revision's smallest position as a scenario file, with both results in its comments.
std::string revision_file(const TwoRuleSets& sets, const Revision& revision);

}  // namespace rollcall
