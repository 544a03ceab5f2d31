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
  /// Whether a stand has anything that could hurt another, at some range and on some arc.
  bool can_harm(StandId firer, StandId target) const;

  /// What an enemy could do to a stand from where he is.
  struct Threat {
    StandId enemy;
    Worth to_front = 0;
    Worth to_flank = 0;
  };
  using Threats = SmallVector<Threat, 16>;
  Threats threats(StandId stand, Point at) const;
  /// What one of them does to a stand that faces this way.
  Worth harm_from(const Threat& threat, Point at, Point facing) const;
  /// What a stand risks by going to a point. Overwatch meets it as it arrives; for the rest it turns to the worst.
  Worth danger(StandId stand, Point to) const;
  /// Whether only this side has stands at an objective, as far as it knows.
  bool holds(Point objective) const;
  /// Whether the side has a stand at an objective, apart from this one.
  bool has_stand_at(Point objective, StandId apart_from) const;

 private:
  /// What the ground does to a shot, whatever is fired.
  struct Line {
    Length range;
    bool ends_in_cover = false;
    TerrainSet terrain;
    bool after_moving = false;
  };

  /// None if the firer could do the target no harm along it.
  std::optional<Line> line_of_fire(StandId firer, Point from, StandId target, Point to) const;
  Worth chance_to_destroy(Armament armament, const Line& line, StandId target, Arc arc) const;
  /// The greatest chance, of the firer's gun and weapons.
  ScoredStand best_chance(StandId firer, const Line& line, StandId target, Arc arc) const;

  const BotView& view_;
  const Board& board_;
  SmallVector<StandId, 64> enemies_;
};

}  // namespace rollcall::fistful_of_tows
