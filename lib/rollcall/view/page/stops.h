#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "rollcall/study/compare/log_diff.h"
#include "rollcall/view/page/page_data.h"

namespace rollcall::page {

/// A moment at which stepping stops.
struct Stop {
  enum class Ends : std::uint8_t { order, phase, turn };
  Ends ends{};
  std::vector<Seq> seqs;  ///< one for each game
};

/// From the set-up to the last event.
std::vector<Stop> stops_of(const PageGame& game_shown, const PageData& page_data);
/// The same for two games, which keep abreast as `diff` pairs their orders and phases.
std::vector<Stop> stops_of(std::span<const PageGame> games_shown, std::span<const PageData> games_data,
                           std::span<const Pairing> pairings);

}  // namespace rollcall::page
