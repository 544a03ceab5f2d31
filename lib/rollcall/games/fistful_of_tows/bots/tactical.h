#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/bots/bots.h"

/// The tactical bot's choice in each phase. None means that it has no more to do there.
namespace rollcall::fistful_of_tows {

std::optional<Order> best_mission(const BotView& view, Stance stance, Choices& choices);
std::optional<Order> best_move(const BotView& view, Stance stance);
/// Fire at the stand that has just moved, before it can turn or unload.
std::optional<Order> best_reaction(const BotView& view);
std::optional<Order> best_fire(const BotView& view);
std::optional<Order> best_overwatch(const BotView& view, Stance stance);

}  // namespace rollcall::fistful_of_tows
