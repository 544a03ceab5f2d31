#pragma once

#include <span>
#include <vector>

#include "rollcall/cli/command.h"
#include "rollcall/study/search/counterexample.h"

/// What `check`, `shrink` and `verify` share.
namespace rollcall::cli {

namespace flag {
inline constexpr Flag never{"never", "\"UNIT STATUS\"",
                            "claim that this unit, or any of this kind, never comes to this status", true};
inline constexpr Flag output_finding{"output", "LOG",
                                     "write the smallest game to this log, and as a scenario beside it", false, 'o'};
}  // namespace flag

/// `--invariant`, `--never` and `--claim`.
UserInvariants user_invariants_of(const Arguments& arguments);

/// The review of each script in questions that are under review, in games like this one.
std::vector<ClaimWarnings> claim_warnings_of(const UserInvariants& asked_for, const Setup& setup);
/// Prints them or, with `--json`, adds them to `data` and notes the warnings.
void report_claim_warnings(const Context& context, std::span<const ClaimWarnings> reviews, Node& data);

/// Refuses an `-o` that could not be written, before the long work and not after.
void try_output(const Arguments& arguments);
/// With `-o`, writes each as a log and a scenario, the first under the name given. Gives each one's JSON.
Node write_counterexamples(const Context& context, std::span<const Counterexample> found);

}  // namespace rollcall::cli
