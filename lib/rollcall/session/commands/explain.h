#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>

#include "rollcall/session/open_log.h"
#include "rollcall/study/dispute/explain.h"
#include "rollcall/study/dispute/stand_ins.h"

namespace rollcall {

struct ExplainRequest {
  std::string log;
  std::variant<std::string, Seq> subject;  ///< a unit, or an event
  std::optional<std::string> side;
};

/// A story, and all that is needed to tell it.
struct ExplainResult {
  Log log;
  SharedSetup setup;  ///< as `setup_for_reading`
  Entity piece;       ///< whose story it is; nobody for an event's
  Story story;
  std::map<Seq, ExactOdds> attacks;
  std::optional<StandIns> stand_ins;  ///< None if the game cannot be played again.

  void for_each_step(const std::function<void(const Telling&)>& visit) const;
  std::pair<std::string, Harm> status_at_end() const;
};

ExplainResult answer(Host& host, const ExplainRequest& request);

}  // namespace rollcall
