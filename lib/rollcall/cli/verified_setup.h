#pragma once

#include <string>

#include "rollcall/cli/inputs.h"

/// For commands that run the rules on a log's positions, which is safe only if play can reach them.
namespace rollcall::cli {

/// The log's set-up, once its whole game has been played again and come out the same. Throws `InputError` otherwise.
SharedSetup verified_setup(const Context& context, const Log& log, const std::string& file);

/// The same, or else null, with a note that `what` is left out and why.
SharedSetup verified_setup_or_note(const Context& context, const Log& log, const std::string& file,
                                   std::string_view what);

}  // namespace rollcall::cli
