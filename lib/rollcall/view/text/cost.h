#pragma once

#include "rollcall/session/commands/cost.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

void print_cost(const CostResult& result, Printer& out);

}  // namespace rollcall
