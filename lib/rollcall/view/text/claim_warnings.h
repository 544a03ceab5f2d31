#pragma once

#include <span>
#include <string>

#include "rollcall/audit/claim_warnings.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// `file:line: warning: what`.
std::string warning_text(const Problem& warning);
/// The values that it read, unless it was broken, and then its warnings.
void print_claim_warnings(const ClaimWarnings& review, Printer& out);

}  // namespace rollcall
