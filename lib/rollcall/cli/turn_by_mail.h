#pragma once

#include <optional>

#include "rollcall/cli/session_output.h"

namespace rollcall::cli {

/// Plays the own side's orders, and then those of its bot if it has one, until the other player has a choice.
Exit play_turn_by_mail(const Context& context, GameSession& session, SessionOutput& output, std::vector<Line> lines,
                       std::optional<Bot> bot);

/// Says who must act next, and what the player should do about it. The game must not be over.
void say_who_must_act(const GameSession& session, Printer& out);

}  // namespace rollcall::cli
