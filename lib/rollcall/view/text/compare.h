#pragma once

#include "rollcall/session/commands/compare.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// The whole result of `sweep` or `compare`. The latter gives its request, for the commands that play a pair again.
void print_experiment(const ExperimentResult& result, const CompareRequest* compared, Printer& out);

}  // namespace rollcall
