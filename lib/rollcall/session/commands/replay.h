#pragma once

#include <optional>
#include <string>

#include "rollcall/session/open_log.h"

namespace rollcall {

struct ReplayRequest {
  std::string log;
  std::optional<std::string> side;
  bool needs_setup = true;  ///< Without it, the listener gets none.
};

struct ReplayResult {
  Header header;
  std::optional<DamagedLog> damage;  ///< The listener has heard all that is before it.
};

ReplayResult answer(Host& host, const ReplayRequest& request, GameListener& listener);

}  // namespace rollcall
