#pragma once

#include <algorithm>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/events.h"

namespace rollcall::test_of_arms {

/// How many units stand in each hex, kept up change by change, so that no check need look at every unit.
class UnitCounts {
 public:
  struct Occupants {
    BySide<int> counters;
    int individuals = 0;  ///< among the counters
    int passengers = 0;

    int all_counters() const { return counters[Side::first] + counters[Side::second]; }
  };

  explicit UnitCounts(const Battle& battle) : battle_(&battle), hexes_(battle.map.size() + 1) {}

  void open(const Board& board) {
    std::ranges::fill(hexes_, Occupants{});
    for (const UnitId id : board.all<Unit>())
      count(id, board.status(id), board.at(id), board.carrier(id).has_value(), 1);
  }

  /// Takes in a change that is about to be applied to the board. Returns whether it moves, seats or destroys a unit.
  bool note(const Board& board, const Change& change) {
    if (!change.sets(unit::at) && !change.sets(unit::in) && !change.sets(unit::status)) return false;
    const UnitId id = as<Unit>(change.entity);
    const bool mounted = board.carrier(id).has_value();
    count(id, board.status(id), board.at(id), mounted, -1);
    count(id, change.sets(unit::status) ? change.to(unit::status) : board.status(id),
          change.sets(unit::at) ? change.to(unit::at) : board.at(id),
          change.sets(unit::in) ? change.to(unit::in).has_value() : mounted, 1);
    return true;
  }

  const Occupants& operator[](Hex hex) const { return hexes_[place_of(hex)]; }

 private:
  /// All that is off the map shares the last place.
  std::size_t place_of(Hex hex) const {
    return battle_->map.contains(hex) ? battle_->map.index_of(hex) : battle_->map.size();
  }

  void count(UnitId id, Status status, Hex hex, bool mounted, int more) {
    if (status == Status::destroyed) return;
    const UnitCard& card = battle_->units[id.row];
    Occupants& occupants = hexes_[place_of(hex)];
    (mounted ? occupants.passengers : occupants.counters[card.side]) += more;
    if (!mounted && card.is_individual()) occupants.individuals += more;
  }

  const Battle* battle_;
  std::vector<Occupants> hexes_;
};

}  // namespace rollcall::test_of_arms
