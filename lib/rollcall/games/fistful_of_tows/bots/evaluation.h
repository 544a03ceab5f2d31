#pragma once

#include <optional>

#include "rollcall/games/fistful_of_tows/bots/bots.h"
#include "rollcall/games/fistful_of_tows/rules/shot.h"

namespace rollcall::fistful_of_tows {

/// A rough worth, in thousandths of a stand destroyed. Whole numbers, because a bot's orders reach the log.
using Worth = int;

/// What a side makes of the enemy that it can see.
class Evaluation {
 public:
  explicit Evaluation(const BotView& view);

  struct ScoredStand {
    StandId stand;
    Worth worth = 0;
    const Weapon* weapon = nullptr;  ///< for a shot: null for the firer's own gun
  };

  const SmallVector<StandId, 64>& enemies() const { return enemies_; }
  /// What a stand would gain by firing from a point at an enemy, with its best weapon; 0 if it could not.
  ScoredStand shot_at(StandId firer, Point from, StandId target) const;
  std::optional<ScoredStand> best_shot(StandId firer, Point from) const;
  /// The enemy who could do a stand most harm at a point, were its flank to him.
  std::optional<ScoredStand> worst_threat(StandId stand, Point at) const;
  /// What a stand risks at a point, facing the enemy.
  Worth danger(StandId stand, Point at) const;
  /// Whether only this side has stands at an objective, as far as it knows.
  bool holds(Point objective) const;
  /// Whether the side has a stand at an objective, apart from this one.
  bool has_stand_at(Point objective, StandId apart_from) const;

 private:
  Worth chance_to_destroy(Armament armament, Point from, StandId target, Point to, Arc arc) const;
  /// The greatest chance, of the firer's gun and weapons.
  ScoredStand best_chance(StandId firer, Point from, StandId target, Point to, Arc arc) const;

  const BotView& view_;
  const Board& board_;
  SmallVector<StandId, 64> enemies_;
};

}  // namespace rollcall::fistful_of_tows
