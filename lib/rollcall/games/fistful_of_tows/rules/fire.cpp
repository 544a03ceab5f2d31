#include "rollcall/games/fistful_of_tows/rules/fire.h"

#include "rollcall/games/fistful_of_tows/rules/ambush.h"
#include "rollcall/games/fistful_of_tows/rules/eligibility.h"
#include "rollcall/games/fistful_of_tows/rules/fire_at_armour.h"
#include "rollcall/games/fistful_of_tows/rules/fire_at_soft.h"
#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"
#include "rollcall/games/fistful_of_tows/rules/sequence.h"
#include "rollcall/games/fistful_of_tows/rules/shot.h"

namespace rollcall::fistful_of_tows {
namespace {

// Rule fire.once: A stand fires at most once in each half-turn, its own or the enemy's.
Verdict judge_first_shot(const Board& board, StandId firer, const Refuse& refuse) {
  if (!board.get(stand::fired, firer)) return std::nullopt;
  return refuse("fire.once"_rule, "{} has already fired in this half-turn", board.name(firer));
}

Verdict judge_firer(const Board& board, Entity piece, const Refuse& refuse) {
  if (auto refusal = judge_firing_phase(board, piece, refuse)) return refusal;
  if (auto refusal = judge_stand_in_play(board, piece, "artillery.delay"_rule, refuse)) return refusal;
  const StandId firer = as<Stand>(piece);
  if (auto refusal = judge_overwatch_firer(board, firer, refuse)) return refusal;
  if (board.mounted(firer)) {
    return refuse("move.transport"_rule, "{} is a passenger, and cannot fire", board.name(firer));
  }
  return judge_first_shot(board, firer, refuse);
}

Verdict judge_target(const Board& board, StandId firer, Entity piece, const Refuse& refuse) {
  if (auto refusal = judge_stand_in_play(board, piece, "fire.range"_rule, refuse)) return refusal;
  const StandId target = as<Stand>(piece);
  if (board.battle[target].side == board.battle[firer].side) {
    return refuse("turn.sequence"_rule, "{} can fire only at the enemy, and {} is on its own side", board.name(firer),
                  board.name(target));
  }
  if (auto refusal = judge_overwatch_target(board, firer, target, refuse)) return refusal;
  if (board.hidden(target)) return refuse("ambush"_rule, "{} is hidden, and cannot be a target", board.name(target));
  if (board.mounted(target)) {
    return refuse("move.transport"_rule, "{} is a passenger; fire at its carrier instead", board.name(target));
  }
  return std::nullopt;
}

/// A shot as far as `judge_fire` has got with it.
struct Aim {
  StandId firer;
  StandId target;
  Armament armament;
  Vouched vouched;

  /// A weapon answers for all that is wrong with its use.
  RuleId rule_or(RuleId own_gun) const { return armament.weapon != nullptr ? "fire.weapon"_rule : own_gun; }
  const std::string& gun_name(const Board& board) const {
    return armament.weapon != nullptr ? armament.weapon->name : board.name(firer);
  }
};

Verdict judge_against_armour(const Board& board, const Aim& aim, const Refuse& refuse) {
  const Gun& gun = *aim.armament.gun;
  if (!board.battle[aim.target].armoured() || can_fire_at_armour(gun)) return std::nullopt;
  return refuse(aim.rule_or("fire.impact"_rule), "{} has no {}, and so cannot fire at {}, which is armoured",
                aim.gun_name(board), *gun.penetration ? "rate" : "penetration", board.name(aim.target))
      .assuming(Standing::stand_in);
}

/// Without both points, the players must say what we would have measured.
Verdict judge_tape(const Board& board, const Aim& aim, const Refuse& refuse) {
  const StandId unplaced = board.has_point(aim.firer) ? aim.target : aim.firer;
  if (board.has_point(unplaced)) return std::nullopt;
  if (!aim.vouched.gives_range()) {
    return refuse("fire.range"_rule, R"({} has no `at`, so the order must give the range: 22", close, medium or long)",
                  board.name(unplaced));
  }
  if (aim.vouched.arc || !board.battle[aim.target].armoured()) return std::nullopt;
  return refuse("fire.arc"_rule, "{} has no `at`, so the order must say front or flank", board.name(unplaced));
}

Verdict judge_range(const Board& board, const Aim& aim, Length range, const Refuse& refuse) {
  const Gun& gun = *aim.armament.gun;
  const RuleId rule = aim.rule_or("fire.range"_rule);
  if (range < Length{}) return refuse("fire.range"_rule, "a range cannot be {}\"", range);
  if (const Length limit = longest_range(board.rules, gun); range > limit) {
    return refuse(rule, "{} is {}\" away, and {} reaches {}\"", board.name(aim.target), range, aim.gun_name(board),
                  limit);
  }
  if (const Length least = aim.armament.least_range(); range < least) {
    return refuse(rule, "{} is {}\" away, and {} needs at least {}\"", board.name(aim.target), range,
                  aim.gun_name(board), least);
  }
  if (!aim.vouched.band) return std::nullopt;
  const RangeBand band = range_band(board.rules, gun, range);
  if (band == *aim.vouched.band) return std::nullopt;
  return refuse("fire.range"_rule, "{}\" is {} range for {}, not {}", range, name_of(band), aim.gun_name(board),
                name_of(*aim.vouched.band));
}

Verdict judge_line(const Board& board, const Aim& aim, const Refuse& refuse) {
  constexpr RuleId rule = "fire.line"_rule;
  const Point from = board.at(aim.firer);
  const Point to = board.at(aim.target);
  if (const Rectangle* area = blocking_cover(board.battle, from, to)) {
    return refuse(rule, "the cover from {} to {} blocks the line from {} to {}", area->from, area->to,
                  board.name(aim.firer), board.name(aim.target));
  }
  const SightLine line = sight_line(board.battle, from, to);
  if (line.blocked_by == nullptr) return std::nullopt;
  const Terrain& terrain = *line.blocked_by;
  if (line.crosses) {
    return refuse(rule, "the line from {} to {} crosses {}\" of {}, and may cross {}\"", board.name(aim.firer),
                  board.name(aim.target), *line.crosses, terrain.name, **terrain.see);
  }
  return refuse(rule, "{} at level {} blocks the line from {} to {}", terrain.name, *terrain.level,
                board.name(aim.firer), board.name(aim.target));
}

}  // namespace

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity target = *order.argument<Entity>(0);
  if (auto refusal = judge_firer(board, order.actors.front(), refuse)) return refusal;
  const StandId firer = actor_of(order);
  const Weapon* weapon = weapon_in(board.battle, order);
  if (weapon == nullptr && order.argument<Name>(2))
    return refuse("fire.weapon"_rule, "these rules have no such weapon");
  if (auto refusal = weapon != nullptr ? judge_weapon(board, firer, *weapon, refuse) : std::nullopt) return refusal;
  if (auto refusal = judge_target(board, firer, target, refuse)) return refusal;
  const Aim aim{firer, as<Stand>(target), {board.battle[firer], weapon}, vouched_in(order)};
  if (auto refusal = judge_against_armour(board, aim, refuse)) return refusal;
  if (const auto rule = aim.vouched.contradicts)
    return refuse(*rule, "the words after the target contradict each other");
  if (auto refusal = judge_tape(board, aim, refuse)) return refusal;
  if (aim.vouched.range) return judge_range(board, aim, *aim.vouched.range, refuse);
  if (aim.vouched.band) return std::nullopt;
  if (auto refusal = judge_range(board, aim, distance(board.at(firer), board.at(aim.target)), refuse)) return refusal;
  Verdict blocked = judge_line(board, aim, refuse);
  return blocked && refuse.waives("fire.line"_rule, firer) ? std::nullopt : blocked;
}

void resolve_fire(const Play& play, const Order& order) {
  const Shot shot = shot_of(play, order);
  if (play.hidden(shot.firer)) leave_ambush(play, shot.firer, "fired"_word);
  if (play.battle[shot.target].armoured()) {
    fire_at_armour(play, shot);
  } else {
    fire_at_soft(play, shot);
  }
}

}  // namespace rollcall::fistful_of_tows
