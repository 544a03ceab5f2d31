#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rollcall/study/search/check.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A counterexample as a scenario file, which plays its very log.
std::string scenario_text(const Counterexample& found);
/// What is broken, the scenario, and the account of it. `source` is what it was shrunk from: `game 17`.
void print_counterexample(const Counterexample& found, std::string_view source, Printer& out);
Node counterexample_data(const Counterexample& found);
/// For the line of progress.
std::string shrinking_note(const Case& game);

/// How each invariant fared, and what was never reached. With `in_full`, the count of each rule and value too.
void print_coverage(const Coverage& coverage, const RandomGames& series, bool in_full, Printer& out);
/// How each invariant that was asked for fared, unless it was broken.
void print_unbroken(const Coverage& coverage, const UserInvariants& asked_for, Printer& out);
/// `games`, `orders`, `events`, `coverage` and the rest.
Node coverage_data(const Coverage& coverage, const RandomGames& series);

}  // namespace rollcall
