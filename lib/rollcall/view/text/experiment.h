#pragma once

#include "rollcall/study/compare/robustness.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A line for each combination of the values.
void print_cells(const Experiment& experiment, Printer& out);
/// Where a result changes its sign, or that it does not.
void print_crossings(const Experiment& experiment, Printer& out);
/// Says so if one side wins nearly always.
void print_lopsided_cells(const Experiment& experiment, Printer& out);
void print_robustness(const Experiment& experiment, const Robustness& robustness, Printer& out);

}  // namespace rollcall
