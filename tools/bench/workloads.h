#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "rollcall/engine/play.h"

namespace rollcall::finder {

inline constexpr Seed seed{7};

/// A game that has been played, to be run again.
struct Workload {
  Workload(const Node& tree, Bot bot, const Games& games);

  Scenario scenario;
  Log log;
  std::string bytes;
  std::vector<Order> orders;  ///< passes too
  double counted_orders = 0;  ///< passes apart
};

/// With no objectives, so that the game lasts all its turns.
Node with_turns(Node scenario, int turns);
/// Ten copies of the battle side by side, each with its own ground.
Node ten_times_over(const Node& scenario);
/// Writes a log of at least this size, of a game in which the random bot only moves.
void write_long_log(const Node& scenario, const Games& games, const std::filesystem::path& path, std::size_t bytes);

}  // namespace rollcall::finder
