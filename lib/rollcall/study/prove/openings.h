#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/scenario.h"
#include "rollcall/study/compare/varying.h"

namespace rollcall {

/// A set-up, and the positions in which a proof's games of it open.
struct ProofOpenings {
  /// Says whether it wants more.
  using Sink = std::function<bool(const Position&)>;

  SharedSetup setup;
  Position first;
  std::function<void(const Sink&)> for_each;
};

/// A scenario's own position.
ProofOpenings opening_of(const Scenario& scenario);

/// All small battles of a game, as a designer states them.
struct BattleBounds {
  struct Size {
    int across = 2;  ///< hexes, or inches
    int down = 2;
  };

  std::map<std::string, int> most_pieces;  ///< by a scenario's key for their list: `unit`, `battery`
  std::vector<std::string> kinds;  ///< Of the game's counters. A list of which none is named has all of its own.
  std::vector<Varying> factors;    ///< Each counter that can have one comes with each of its values.
  Size map;
  Length grid = Length::inches(1);  ///< Between the points of a table on which pieces are put.
};

/// What the bounds come to in one game.
struct AllBattles {
  /// The pieces of one list.
  struct Choice {
    std::string key;
    int most = 0;
    std::vector<std::string> kinds;
    std::vector<Varying> factors;
  };
  enum class Board : std::uint8_t { none, hexes, table };
  static constexpr std::size_t most_setups = 10'000;

  std::vector<Choice> choices;
  Board board{};
  std::vector<Varying> varied;  ///< with `all` spelt out
  /// Each choice of counters and their sides, under each variation, the fewest pieces first. Each opens in every
  /// placing that the rules allow and play could reach, with passengers too.
  std::vector<ProofOpenings> setups;
};

/// `varied` may have values of the rules and of the scenario. Throws `InputError`.
AllBattles all_battles(const SharedRules& rules, const BattleBounds& bounds, int turns, std::span<const Varying> varied,
                       const Files& files = disk_files());

}  // namespace rollcall
