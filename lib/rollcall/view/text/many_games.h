#pragma once

#include <string>

#include "rollcall/study/compare/sweep.h"
#include "rollcall/view/text/printer.h"

/// What `compare` and `sweep` say.
namespace rollcall {

/// The games, their seed and their bots, on which all the figures depend.
void print_comparison_terms(const Comparison& comparison, Printer& out);
/// The second variant against the first; then each further one, which is one change to the first, in a line.
void print_comparison(const Comparison& comparison, Printer& out);
void print_sweep(const Sweep& sweep, Printer& out);
/// The scenario's own orders that some games skipped.
void print_skipped_lines(const Comparison& comparison, Printer& out);

/// `blue wins`, `red losses`, `red losses: troop`.
std::string metric_name(const Metric& metric, const Comparison& comparison);

}  // namespace rollcall
