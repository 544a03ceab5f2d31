#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>

#include "rollcall/audit/verify.h"
#include "rollcall/engine/scenario.h"

namespace rollcall {

/// The file behind a page, and what `verify` said of it.
struct Evidence {
  std::string name;  ///< without its folder
  std::string bytes;
  Verification verified;
};

/// A game to be shown.
struct Exhibit {
  Log log;
  SharedSetup setup;                 ///< null if it must be read without its game's code
  bool passed = false;               ///< Whether the file passed `verify`: all that a side's page says of it.
  std::optional<Evidence> evidence;  ///< None for a side's view, so that its page cannot give a secret away.
};

/// Hears how far a game has been drawn.
using PageProgress = std::function<void(Seq)>;

/// One HTML file that replays a game, or two side by side. It fetches nothing, and holds no rules.
std::string page_of(std::span<const Exhibit> exhibits, const PageProgress& progress = {});

}  // namespace rollcall
