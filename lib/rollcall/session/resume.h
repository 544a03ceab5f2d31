#pragma once

#include "rollcall/audit/cautions.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/log/reader.h"

namespace rollcall {

/// Plays a log's game again, and gives its cautions. Throws `InputError` if the rules give another game.
Cautions follow_to_the_end(Rerun& rerun, LogReader& reader);

}  // namespace rollcall
