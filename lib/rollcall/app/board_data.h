#pragma once

#include "rollcall/engine/scenario.h"

namespace rollcall::app {

/// A game as the page's own board and account take it, with where its places are. `skipped` is as for `page_data_of`.
Node board_data(Log log, const SharedSetup& setup, Seq skipped = {});

}  // namespace rollcall::app
