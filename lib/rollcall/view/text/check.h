#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/session/commands/check.h"
#include "rollcall/session/commands/shrink.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A counterexample as a scenario file, which plays its very log.
std::string scenario_text(const Counterexample& found);
/// What is broken, the scenario, and the account of it. `source` is what it was shrunk from: `game 17`.
/// With none, it is a proof's.
void print_counterexample(const Counterexample& found, std::optional<std::string_view> source, Printer& out);

/// With `in_full`, the count of each rule and value too.
void print_check(const CheckRequest& request, const CheckResult& result, bool in_full, Printer& out);
/// The same without its counterexamples.
void print_check_summary(const CheckRequest& request, const CheckResult& result, bool in_full, Printer& out);
void print_shrink(const ShrinkRequest& request, const ShrinkResult& result, Printer& out);

}  // namespace rollcall
