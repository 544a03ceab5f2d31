#pragma once

#include "rollcall/games/test_of_arms/bots/bots.h"

namespace rollcall::test_of_arms {

/// The hexes that a side's units should keep out of, as far as it knows: those of mines and clouds, and those on
/// which its own missions will land.
class Hazards {
 public:
  Hazards(const Board& board, Side side);

  bool any() const { return !struck_.empty() || !clouds_.empty() || !board_.all<Minefield>().empty(); }
  /// Whether a unit that stays there would be attacked. Mines attack only those who enter.
  bool will_strike(Hex hex) const;
  bool is_dangerous_to_enter(Hex hex) const { return board_.mined(hex) || will_strike(hex); }
  bool weaken_fire_from(Hex hex) const;

 private:
  const Board& board_;
  Hexes struck_;
  SmallVector<Row, 4> clouds_;
};

/// The cloud that one salvo of a weapon would make; for null, an aircraft's store.
Row cloud_from(const Board& board, const Weapon* weapon, Hex hex);

/// The greatest range at which a unit's fire could do anything to a target that has this cover; 0 if there is none.
int useful_range(const Rules& rules, const Factors& firer, const Factors& target, int columns_left);

}  // namespace rollcall::test_of_arms
