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

/// A game, or two side by side, as the body of a page and the data for its script.
struct Replay {
  /// The app verifies a log itself, and says so in its own place.
  enum class Evidence : std::uint8_t { shown, left_out };

  std::string title;
  std::string_view layout;  ///< the class of what holds the markup
  std::string markup;
  Node data;
};
Replay replay_of(std::span<const PageGame> games_shown, Replay::Evidence evidence, const PageProgress& progress = {});

/// One HTML file that replays a game, or two side by side. It fetches nothing, and holds no rules.
std::string page_of(std::span<const PageGame> games_shown, const PageProgress& progress = {});

}  // namespace rollcall
