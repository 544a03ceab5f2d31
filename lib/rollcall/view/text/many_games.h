#pragma once

#include <string>

#include "rollcall/study/compare/experiment.h"
#include "rollcall/view/text/printer.h"

/// What `compare` and `sweep` say.
namespace rollcall {

/// The games, their seed and their bots, on which all the figures depend.
void print_comparison_terms(const Comparison& comparison, Printer& out);
/// The second variant against the first; then each further one, which is one change to the first, in a line.
void print_comparison(const Comparison& comparison, Printer& out);

/// The scenario's own orders that some games skipped.
void print_skipped_lines(const Comparison& comparison, Printer& out);

/// A share as a percentage, anything else to two places. A difference has its sign, unless it is exactly zero.
std::string amount_of(const Metric& metric, double amount, bool is_difference = false);

/// `+3.5% ±3.3% *`, with the star if the interval leaves zero out.
Toned difference_with_reach(const Metric& metric, const Average& difference);
/// Those for which there is room when each variant has only a line.
inline bool is_headline(const Metric& metric) { return metric.of != Metric::Of::points && metric.sort.empty(); }

/// `blue wins`, `red losses`, `red losses: troop`.
std::string metric_name(const Metric& metric, const Comparison& comparison);

}  // namespace rollcall
