#include <algorithm>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

Point end_of(Value leg) { return *leg.get<Point>(); }

Length path_length(Point from, const Order& order) {
  Length total;
  for (const Value leg : order.arguments) {
    total.hundredths += distance(from, end_of(leg)).hundredths;
    from = end_of(leg);
  }
  return total;
}

/// What every order of the move phase needs: the right moment, and a stand that has not finished.
Verdict judge_mover(const Board& board, const Order& order, RuleId rule, const Refuse& refuse) {
  if (auto refusal = judge_moment(board, order, phase::move, refuse)) return refusal;
  if (auto refusal = judge_presence(board, order.actors.front(), rule, refuse)) return refusal;
  const StandId stand = actor_of(order);
  if (!board.get(stand::transferred, stand)) return std::nullopt;
  return refuse("move.transport"_rule, "{} has {}, and does no more in this phase", board.name(stand),
                board.mounted(stand) ? "mounted" : "dismounted");
}

Verdict judge_on_foot(const Board& board, StandId stand, const Refuse& refuse) {
  const auto carrier = board.get(stand::carrier, stand);
  if (!carrier) return std::nullopt;
  return refuse("move.transport"_rule, "{} is riding in {}", board.name(stand), board.name(*carrier));
}

Verdict judge_carrier(const Board& board, StandId rider, Entity piece, const Refuse& refuse) {
  constexpr RuleId transport = "move.transport"_rule;
  if (auto refusal = judge_presence(board, piece, transport, refuse)) return refusal;
  const StandId carrier = as<Stand>(piece);
  const Profile& profile = board.battle[carrier];
  if (profile.side != board.battle[rider].side) return refuse(transport, "{} is the enemy's", board.name(carrier));
  if (*profile.carries == 0 || *profile.kind == StandKind::infantry) {
    return refuse(transport, "{} carries no passengers", board.name(carrier));
  }
  if (std::ssize(board.passengers(carrier)) >= *profile.carries) {
    return refuse(transport, "{} has no room for another stand", board.name(carrier));
  }
  if (!within(board.at(rider), board.at(carrier), board.rules.mounting_reach)) {
    return refuse(transport, "{} is {}\" from {}, and must be within {}\" to mount", board.name(rider),
                  distance(board.at(rider), board.at(carrier)), board.name(carrier), *board.rules.mounting_reach)
        .assuming(Standing::stand_in);
  }
  return std::nullopt;
}

/// A side's next order closes the window for fire at its last mover, unless the enemy cannot know of that order.
void close_window(const Play& play, StandId actor) {
  if (!play.hidden(actor)) play.set(half_turn::mover, {}, std::nullopt, play.episode());
}

Ruling move_ruling(const Play& play, StandId stand, Length length) {
  constexpr RuleId rule = "move.distance"_rule;
  const Cited<Length> allowance = play.allowance(stand);
  const Cited<StandKind> kind = play.battle[stand].kind;
  Ruling ruling{.rule = rule, .actor = stand, .subject = stand, .outcome = "moves"_word};
  ruling.fact(rule, "distance"_word, length)
      .fact(rule, "allowance"_word, *allowance, allowance.source)
      .fact(rule, "moves on foot"_word, *kind != StandKind::vehicle, kind.source)
      .fact(rule, "scale"_word, *play.rules.scale == Scale::opened ? "opened"_word : "table"_word,
            play.rules.scale.source);
  return ruling;
}

}  // namespace

Verdict judge_move(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "move.distance"_rule;
  if (auto refusal = judge_mover(board, order, rule, refuse)) return refusal;
  const StandId stand = actor_of(order);
  if (auto refusal = judge_on_foot(board, stand, refuse)) return refusal;
  if (auto refusal = judge_overwatch_cost(board, stand, refuse)) return refusal;
  const Rectangle& table = board.battle.table;
  for (const Value leg : order.arguments) {
    if (table.holds(end_of(leg))) continue;
    return refuse(rule, "{} is off the table, which runs from 0,0 to {}", end_of(leg), table.to);
  }
  const Length length = path_length(board.at(stand), order);
  const Length allowance = board.allowance(stand);
  const Length left{std::max(0, allowance.hundredths - board.get(stand::moved, stand).hundredths)};
  if (length <= left) return std::nullopt;
  return refuse(rule, "that move is {}\", and {} has {}\" left of its {}\"", length, board.name(stand), left,
                allowance);
}

void move(const Play& play, const Order& order) {
  const StandId stand = actor_of(order);
  Point here = play.at(stand);
  const Length length = path_length(here, order);
  if (length == Length{}) {
    // Legs that go nowhere are no move.
    close_window(play, stand);
    play.rule(move_ruling(play, stand, length), play.episode());
    return;
  }
  break_ambush(play, stand, "moved"_word);
  const Seq ruling = play.rule(move_ruling(play, stand, length), play.episode());
  Point facing;
  for (const Value leg : order.arguments) {
    if (end_of(leg) == here) continue;
    facing = direction(here, end_of(leg));
    here = end_of(leg);
    spot_ambushes(play, stand, here, ruling);
  }
  carry_to(play, stand, here, ruling);
  play.set(stand::facing, stand, facing, ruling);
  play.set(stand::moved, stand, {play.get(stand::moved, stand).hundredths + length.hundredths}, ruling);
  play.set(half_turn::mover, {}, stand, ruling);
}

void carry_to(const Play& play, StandId stand, Point point, Seq cause) {
  play.set(stand::at, stand, point, cause);
  for (const StandId rider : play.passengers(stand)) play.set(stand::at, rider, point, cause);
}

Verdict judge_face(const Board& board, const Order& order, const Refuse& refuse) {
  if (auto refusal = judge_mover(board, order, "move.distance"_rule, refuse)) return refusal;
  return judge_on_foot(board, actor_of(order), refuse);
}

void face(const Play& play, const Order& order) {
  const StandId stand = actor_of(order);
  const Word point = *order.argument<Word>(0);
  close_window(play, stand);
  Ruling ruling{.rule = "move.distance"_rule, .actor = stand, .subject = stand, .outcome = "faces"_word};
  ruling.fact(ruling.rule, "toward"_word, point);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::facing, stand, compass_directions.at(index(point) - index(compass_words.front())), cause);
}

Verdict judge_mount(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "move.transport"_rule;
  if (auto refusal = judge_mover(board, order, rule, refuse)) return refusal;
  const StandId rider = actor_of(order);
  if (*board.battle[rider].kind != StandKind::infantry) {
    return refuse(rule, "only infantry can ride, and {} is not infantry", board.name(rider));
  }
  if (auto refusal = judge_on_foot(board, rider, refuse)) return refusal;
  if (board.has_moved(rider)) return refuse(rule, "{} has moved, and so cannot mount", board.name(rider));
  if (auto refusal = judge_overwatch_cost(board, rider, refuse)) return refusal;
  return judge_carrier(board, rider, *order.argument<Entity>(0), refuse);
}

void mount(const Play& play, const Order& order) {
  constexpr RuleId rule = "move.transport"_rule;
  const StandId rider = actor_of(order);
  const StandId carrier = as<Stand>(*order.argument<Entity>(0));
  if (!play.hidden(carrier)) break_ambush(play, rider, "moved"_word);
  close_window(play, rider);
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

Verdict judge_dismount(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "move.transport"_rule;
  if (auto refusal = judge_mover(board, order, rule, refuse)) return refusal;
  const StandId rider = actor_of(order);
  if (!board.mounted(rider)) return refuse(rule, "{} is not riding in anything", board.name(rider));
  if (board.has_moved(rider)) return refuse(rule, "{} has moved, and so cannot dismount", board.name(rider));
  return judge_overwatch_cost(board, rider, refuse);
}

void dismount(const Play& play, const Order& order) {
  const StandId rider = actor_of(order);
  // It is out before it is seen, so that nothing points to a carrier that stays in ambush.
  if (play.hidden(rider)) play.set(stand::carrier, rider, std::nullopt, play.episode());
  break_ambush(play, rider, "moved"_word);
  Ruling ruling{.rule = "move.transport"_rule, .actor = rider, .subject = rider, .outcome = "dismounts"_word};
  ruling.fact(ruling.rule, "at"_word, play.at(rider));
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::carrier, rider, std::nullopt, cause);
  play.set(stand::transferred, rider, true, cause);
  play.set(half_turn::mover, {}, rider, cause);
}

}  // namespace rollcall::fistful_of_tows
