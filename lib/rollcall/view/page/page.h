#pragma once

#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/session/commands/report.h"

namespace rollcall {

/// Hears how far a game has been drawn.
using PageProgress = std::function<void(Seq)>;

/// One HTML file that replays a game, or two side by side. It fetches nothing, and holds no rules.
std::string page_of(std::span<const PageGame> games_shown, const PageProgress& progress = {});

}  // namespace rollcall
