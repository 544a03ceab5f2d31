#pragma once

#include <optional>
#include <string>

#include "rollcall/session/open_log.h"

namespace rollcall {

struct StateRequest {
  std::string log;
  std::optional<Seq> at;  ///< By default the end of the log; 0 is the set-up.
  std::optional<std::string> side;
  bool keep_events = false;  ///< A picture needs them, to show what was being done.
};

struct StateResult {
  Log log;            ///< It may have only its header, unless the events were to be kept.
  SharedSetup setup;  ///< as `setup_for_reading`
  Seq seq{};
  Position position;
};

StateResult answer(Host& host, const StateRequest& request);

}  // namespace rollcall
