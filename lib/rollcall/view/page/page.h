#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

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
struct PageGame {
  Log log;
  SharedSetup setup;                    ///< null if it must be read without its game's code
  std::string label;                    ///< What tells it from another game on the page.
  std::vector<std::string> invariants;  ///< Those that `verify` was asked to check too.
  bool passed = false;                  ///< Whether the file passed `verify`.
  Cautions cautions;                    ///< For a side's view, those that the side could know of.
  std::optional<Evidence> evidence;     ///< None for a side's view, so that its page cannot give a secret away.
};

/// Hears how far a game has been drawn.
using PageProgress = std::function<void(Seq)>;

/// One HTML file that replays a game, or two side by side. It fetches nothing, and holds no rules.
std::string page_of(std::span<const PageGame> games_shown, const PageProgress& progress = {});

}  // namespace rollcall
