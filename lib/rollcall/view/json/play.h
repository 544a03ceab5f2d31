#pragma once

#include <span>

#include "rollcall/session/commands/play.h"

namespace rollcall {

Node play_data(const PlayResult& result);
/// The keys that a turn by e-mail adds to that.
Node waiting_data(const GameSession& session, std::span<const Line> unplayed);
Node refusal_data(const Refusal& refusal);

}  // namespace rollcall
