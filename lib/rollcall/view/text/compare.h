#pragma once

#include "rollcall/session/commands/compare.h"
#include "rollcall/session/commands/sweep.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

void print_compare(const CompareRequest& request, const CompareResult& result, Printer& out);
void print_sweep(const SweepResult& result, Printer& out);

}  // namespace rollcall
