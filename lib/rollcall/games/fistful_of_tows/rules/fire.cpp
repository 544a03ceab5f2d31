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
  if (board.battle[target].armoured() && !can_fire_at_armour(board.battle[firer])) {
    return refuse("fire.impact"_rule, "{} has no {}, and so cannot fire at {}, which is armoured", board.name(firer),
                  *board.battle[firer].penetration ? "rate" : "penetration", board.name(target))
        .assuming(Standing::stand_in);
  }
  return std::nullopt;
}

Verdict judge_range_and_line(const Board& board, StandId firer, StandId target, const Refuse& refuse) {
  const Point from = board.at(firer);
  const Point to = board.at(target);
  if (const Length limit = longest_range(board.rules, board.battle[firer]); !within(from, to, limit)) {
    return refuse("fire.range"_rule, "{} is {}\" away, and {} reaches {}\"", board.name(target), distance(from, to),
                  board.name(firer), limit);
  }
  if (const Rectangle* area = blocking_cover(board.battle, from, to)) {
    return refuse("fire.line"_rule, "the cover from {} to {} blocks the line from {} to {}", area->from, area->to,
                  board.name(firer), board.name(target));
  }
  return std::nullopt;
}

}  // namespace

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity target = *order.argument<Entity>(0);
  if (auto refusal = judge_firer(board, order.actors.front(), refuse)) return refusal;
  if (auto refusal = judge_target(board, actor_of(order), target, refuse)) return refusal;
  const Vouched vouched = vouched_in(order);
  if (vouched.contradicts) return refuse(*vouched.contradicts, "the words after the target contradict each other");
  if (vouched.band) return std::nullopt;
  return judge_range_and_line(board, actor_of(order), as<Stand>(target), refuse);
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
