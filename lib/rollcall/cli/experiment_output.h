#pragma once

#include "rollcall/cli/command.h"
#include "rollcall/session/commands/compare.h"

namespace rollcall::cli {

/// Throws `UsageError` for flags that ask for two forms of the result, or for one that cannot hold it.
void check_experiment_output(const Context& context);

/// The result of `sweep` or `compare`, in the form that the flags ask for. `--robust` adds the text to a picture.
void deliver_experiment(const Context& context, const ExperimentResult& result, const CompareRequest* compared);

}  // namespace rollcall::cli
