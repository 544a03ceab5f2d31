#pragma once

#include <span>

#include "rollcall/session/commands/test.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Each expectation that failed, and then how many scenarios hold.
void print_tested(std::span<const TestedFile> files, Printer& out);
void print_malformed(std::span<const TestedFile> files, Printer& errors);

}  // namespace rollcall
