#include "rollcall/games/fistful_of_tows/rules/transport.h"

#include <utility>

#include "rollcall/games/fistful_of_tows/rules/ambush.h"
#include "rollcall/games/fistful_of_tows/rules/eligibility.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"

namespace rollcall::fistful_of_tows {

// Rule move.transport: In its move phase infantry may get out where its carrier is or, if it has not moved, board a
// friendly carrier within reach that has room. Either is its whole move, and the last thing it does in the phase. A
// passenger cannot fire, go on overwatch or be a target.
Verdict judge_mount(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "move.transport"_rule;
  if (auto refusal = judge_mover(board, order, rule, refuse)) return refusal;
  const StandId rider = actor_of(order);
  if (*board.battle[rider].kind != StandKind::infantry) {
    return refuse(rule, "only infantry can ride, and {} is not infantry", board.name(rider));
  }
  if (auto refusal = judge_not_riding(board, rider, refuse)) return refusal;
  if (has_moved(board, rider)) return refuse(rule, "{} has moved, and so cannot mount", board.name(rider));
  if (auto refusal = judge_move_after_overwatch(board, rider, refuse)) return refusal;

  const Entity named = *order.argument<Entity>(0);
  if (auto refusal = judge_stand_in_play(board, named, rule, refuse)) return refusal;
  const StandId carrier = as<Stand>(named);
  const Profile& profile = board.battle[carrier];
  if (profile.side != board.battle[rider].side) return refuse(rule, "{} is the enemy's", board.name(carrier));
  if (*profile.carries == 0 || *profile.kind == StandKind::infantry) {
    return refuse(rule, "{} carries no passengers", board.name(carrier));
  }
  if (std::ssize(board.passengers(carrier)) >= *profile.carries) {
    return refuse(rule, "{} has no room for another stand", board.name(carrier));
  }
  for (const StandId stand : {rider, carrier}) {
    if (auto refusal = judge_has_point(board, stand, rule, refuse)) return refusal;
  }
  if (!within(board.at(rider), board.at(carrier), board.rules.mounting_reach)) {
    return refuse(rule, "{} is {}\" from {}, and must be within {}\" to mount", board.name(rider),
                  distance(board.at(rider), board.at(carrier)), board.name(carrier), *board.rules.mounting_reach)
        .assuming(Standing::stand_in);
  }
  return std::nullopt;
}

Verdict judge_dismount(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "move.transport"_rule;
  if (auto refusal = judge_mover(board, order, rule, refuse)) return refusal;
  const StandId rider = actor_of(order);
  if (!board.mounted(rider)) return refuse(rule, "{} is not riding in anything", board.name(rider));
  if (has_moved(board, rider)) return refuse(rule, "{} has moved, and so cannot dismount", board.name(rider));
  if (const Terrain* terrain = barring_terrain(board.battle, StandKind::infantry, board.at(rider)))
    return refuse("table.area"_rule, "{} cannot dismount in {}", board.name(rider), terrain->name);
  return judge_move_after_overwatch(board, rider, refuse);
}

void resolve_mount(const Play& play, const Order& order) {
  constexpr RuleId rule = "move.transport"_rule;
  const StandId rider = actor_of(order);
  const StandId carrier = as<Stand>(*order.argument<Entity>(0));
  if (!play.hidden(carrier)) leave_ambush(play, rider, "moved"_word);
  end_fire_at_last_mover(play, rider);
  if (play.hidden(carrier)) {
    // The carrier has neither moved nor fired, so it stays in ambush, and its passenger with it.
    play.set(stand::secret, rider, play.battle[rider].side, play.episode());
    play.set(stand::ambush, rider, true, play.episode());
  }
  const Cited<int> room = play.battle[carrier].carries;
  Ruling ruling{.rule = rule, .actor = rider, .subject = rider, .outcome = "mounts"_word};
  ruling.fact(rule, "carrier"_word, carrier)
      .fact(rule, "room"_word, *room, room.source)
      .fact(rule, "reach"_word, *play.rules.mounting_reach, play.rules.mounting_reach.source);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::carrier, rider, carrier, cause);
  play.set(stand::at, rider, play.at(carrier), cause);
  play.set(stand::transferred, rider, true, cause);
  play.set(stand::overwatch, rider, false, cause);
}

void resolve_dismount(const Play& play, const Order& order) {
  const StandId rider = actor_of(order);
  // It is out before it is seen, so that nothing points to a carrier that stays in ambush.
  if (play.hidden(rider)) play.set(stand::carrier, rider, std::nullopt, play.episode());
  leave_ambush(play, rider, "moved"_word);
  Ruling ruling{.rule = "move.transport"_rule, .actor = rider, .subject = rider, .outcome = "dismounts"_word};
  ruling.fact(ruling.rule, "at"_word, play.at(rider));
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::carrier, rider, std::nullopt, cause);
  play.set(stand::transferred, rider, true, cause);
  play.set(half_turn::mover, {}, rider, cause);
}

}  // namespace rollcall::fistful_of_tows
