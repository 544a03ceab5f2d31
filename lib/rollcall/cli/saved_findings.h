#pragma once

#include <span>

#include "rollcall/cli/command.h"
#include "rollcall/study/search/counterexample.h"

/// What `check`, `shrink` and `verify` do with their findings, beside printing them.
namespace rollcall::cli {

namespace flag {
inline constexpr Flag output_finding{"output", "LOG",
                                     "write the smallest game to this log, and as a scenario beside it", false, 'o'};
}  // namespace flag

/// With `-o`, writes each as a log and a scenario, the first under the name given. The files' names are added to
/// `violations`, which has the JSON of each.
void write_counterexamples(const Context& context, std::span<const Counterexample> found, Node& violations);

/// With `--json`, where the text that has them is not printed, notes the warnings about users' claims.
void note_claim_warnings(const Context& context, std::span<const ClaimWarnings> all);

}  // namespace rollcall::cli
