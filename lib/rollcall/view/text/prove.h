#pragma once

#include <string>
#include <vector>

#include "rollcall/session/commands/prove.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// What a proof covers, and where it leaves anything out: a sentence for each.
std::vector<std::string> bounds_in_words(const ProveResult& result);

void print_proof(const ProveResult& result, Printer& out);
/// The same without its counterexamples.
void print_proof_summary(const ProveResult& result, Printer& out);

}  // namespace rollcall
