#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/bots/bots.h"

namespace rollcall::fistful_of_tows {

/// What the tactical bot would have one piece do in each phase. None means that it has no more to do there.
std::optional<Order> best_mission(const BotView& view, BatteryId battery, Stance stance, Choices& choices);
std::optional<Order> best_move(const BotView& view, StandId stand, Stance stance);
/// Fire at the stand that has just moved, before it can turn or unload.
std::optional<Order> best_reaction(const BotView& view, StandId stand);
std::optional<Order> best_fire(const BotView& view, StandId stand);
std::optional<Order> best_overwatch(const BotView& view, StandId stand, Stance stance);

}  // namespace rollcall::fistful_of_tows
