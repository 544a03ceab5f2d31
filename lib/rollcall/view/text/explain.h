#pragma once

#include "rollcall/session/commands/explain.h"
#include "rollcall/view/text/citations.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// The outcome; each order, ruling, die and modifier that led to it; their rules; and any warnings.
void print_explanation(const ExplainResult& explanation, Printer& out);
RuleCitations citations_of(const ExplainResult& explanation);

}  // namespace rollcall
