#include "rollcall/games/fistful_of_tows/rules/movement.h"

#include <algorithm>
#include <utility>

#include "rollcall/games/fistful_of_tows/rules/ambush.h"
#include "rollcall/games/fistful_of_tows/rules/eligibility.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"
#include "rollcall/games/fistful_of_tows/rules/sequence.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"

namespace rollcall::fistful_of_tows {
namespace {

/// Far beyond any allowance, and far short of an overflow.
constexpr Length dearest_path = Length::inches(limits::number);

Point end_of(Value leg) { return *leg.get<Point>(); }

/// Where a move leaves a stand.
struct Path {
  Length length;
  Length cost;  ///< its length, but for the terrain
  Point end;
  Point last_leg;  ///< as a step east and north
  TerrainSet crossed;
  const Terrain* barred_by = nullptr;  ///< If so, the rest is as far as the leg that is barred.
};

// Rule move.distance: In its move phase a stand travels along straight legs, in one order or several, as far as its
// allowance; each leg is rounded up to a hundredth of an inch. It may not leave the table, and ends facing the way it
// last went. Turning to a compass point in that phase is free, and is not moving.
Path path_of(const Board& board, StandId stand, const Order& move) {
  Path path{.end = board.at(stand)};
  for (const Value leg : move.arguments) {
    if (end_of(leg) == path.end) continue;                                 // A leg that goes nowhere does not count.
    path.length.hundredths += distance(path.end, end_of(leg)).hundredths;  // `distance` rounds up.
    const auto [cost, crossed, barred_by] = cost_of_leg(board.battle, board.battle[stand].kind, path.end, end_of(leg));
    path.cost.hundredths = std::min(path.cost.hundredths + cost.hundredths, dearest_path.hundredths);
    path.crossed |= crossed;
    path.barred_by = barred_by;
    path.last_leg = {end_of(leg).x - path.end.x, end_of(leg).y - path.end.y};
    path.end = end_of(leg);
    if (barred_by != nullptr) break;
  }
  return path;
}

}  // namespace

Cited<Length> allowance_of(const Board& board, StandId stand) {
  if (const auto& own = board.battle[stand].move; *own) return {**own, own.source};
  return *board.battle[stand].kind == StandKind::vehicle ? board.rules.vehicle_move : board.rules.foot_move;
}

Length allowance_left(const Board& board, StandId stand) {
  return {std::max(0, allowance_of(board, stand)->hundredths - board.get(stand::moved, stand).hundredths)};
}

bool has_moved(const Board& board, StandId stand) {
  return board.get(stand::moved, stand) > Length{} || board.get(stand::transferred, stand);
}

Verdict judge_mover(const Board& board, const Order& order, RuleId rule, const Refuse& refuse) {
  if (auto refusal = judge_phase(board, order, phase::move, refuse)) return refusal;
  if (auto refusal = judge_stand_in_play(board, order.actors.front(), rule, refuse)) return refusal;
  const StandId stand = actor_of(order);
  if (!board.get(stand::transferred, stand)) return std::nullopt;
  return refuse("move.transport"_rule, "{} has {}, and does no more in this phase", board.name(stand),
                board.mounted(stand) ? "mounted" : "dismounted");
}

Verdict judge_not_riding(const Board& board, StandId stand, const Refuse& refuse) {
  const auto carrier = board.get(stand::carrier, stand);
  if (!carrier) return std::nullopt;
  return refuse("move.transport"_rule, "{} is riding in {}", board.name(stand), board.name(*carrier));
}

Verdict judge_move(const Board& board, const Order& order, const Refuse& refuse) {
  constexpr RuleId rule = "move.distance"_rule;
  if (auto refusal = judge_mover(board, order, rule, refuse)) return refusal;
  const StandId stand = actor_of(order);
  if (auto refusal = judge_not_riding(board, stand, refuse)) return refusal;
  if (auto refusal = judge_has_point(board, stand, rule, refuse)) return refusal;
  if (auto refusal = judge_move_after_overwatch(board, stand, refuse)) return refusal;
  for (const Value leg : order.arguments) {
    if (auto refusal = judge_point_on_table(board, end_of(leg), rule, refuse)) return refusal;
  }
  const Path path = path_of(board, stand, order);
  if (path.barred_by != nullptr) {
    return refuse("table.area"_rule, "{} cannot enter {}, which the leg to {} crosses", board.name(stand),
                  path.barred_by->name, path.end);
  }
  const Length left = allowance_left(board, stand);
  if (path.cost <= left) return std::nullopt;
  if (path.cost != path.length) {
    return refuse(rule, R"(that move is {}" and costs {}" with the terrain, and {} has {}" left of its {}")",
                  path.length, path.cost, board.name(stand), left, *allowance_of(board, stand));
  }
  return refuse(rule, "that move is {}\", and {} has {}\" left of its {}\"", path.length, board.name(stand), left,
                *allowance_of(board, stand));
}

Verdict judge_face(const Board& board, const Order& order, const Refuse& refuse) {
  if (auto refusal = judge_mover(board, order, "move.distance"_rule, refuse)) return refusal;
  return judge_not_riding(board, actor_of(order), refuse);
}

namespace {

Ruling move_ruling(const Board& board, StandId stand, const Path& path) {
  constexpr RuleId rule = "move.distance"_rule;
  const Cited<Length> allowance = allowance_of(board, stand);
  const Cited<StandKind> kind = board.battle[stand].kind;
  Ruling ruling{.rule = rule, .actor = stand, .subject = stand, .outcome = "moves"_word};
  ruling.fact(rule, "distance"_word, path.length);
  for_each_terrain(board.battle, path.crossed, [&](const Terrain& terrain) {
    const auto& inch = terrain.move[index(*kind)];
    ruling.fact("table.area"_rule, "cost of an inch"_word, **inch, inch.source);
  });
  if (path.crossed.any()) ruling.fact("table.area"_rule, "cost"_word, path.cost);
  ruling.fact(rule, "allowance"_word, *allowance, allowance.source);
  if (*board.battle[stand].move) return ruling;
  ruling.fact(rule, "moves on foot"_word, *kind != StandKind::vehicle, kind.source)
      .fact(rule, "scale"_word, *board.rules.scale == Scale::opened ? "opened"_word : "table"_word,
            board.rules.scale.source);
  return ruling;
}

void spot_ambushes_on_the_way(const Play& play, StandId stand, const Order& move, Seq cause) {
  Point here = play.at(stand);
  for (const Value leg : move.arguments) {
    if (end_of(leg) == here) continue;
    here = end_of(leg);
    spot_ambushes(play, stand, here, cause);
  }
}

}  // namespace

void resolve_move(const Play& play, const Order& order) {
  const StandId stand = actor_of(order);
  const Path path = path_of(play, stand, order);
  if (path.length == Length{}) {
    // Legs that go nowhere are no move.
    end_fire_at_last_mover(play, stand);
    play.rule(move_ruling(play, stand, path), play.episode());
    return;
  }
  leave_ambush(play, stand, "moved"_word);
  const Seq cause = play.rule(move_ruling(play, stand, path), play.episode());
  spot_ambushes_on_the_way(play, stand, order, cause);
  place_with_passengers(play, stand, path.end, cause);
  play.set(stand::facing, stand, direction({}, path.last_leg), cause);
  play.set(stand::moved, stand, {play.get(stand::moved, stand).hundredths + path.cost.hundredths}, cause);
  play.set(half_turn::mover, {}, stand, cause);
}

void resolve_face(const Play& play, const Order& order) {
  const StandId stand = actor_of(order);
  const Word point = *order.argument<Word>(0);
  end_fire_at_last_mover(play, stand);
  Ruling ruling{.rule = "move.distance"_rule, .actor = stand, .subject = stand, .outcome = "faces"_word};
  ruling.fact(ruling.rule, "toward"_word, point);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::facing, stand, compass_directions.at(index(point) - index(compass_words.front())), cause);
}

void place_with_passengers(const Play& play, StandId stand, Point point, Seq cause) {
  play.set(stand::at, stand, point, cause);
  for (const StandId rider : play.passengers(stand)) play.set(stand::at, rider, point, cause);
}

}  // namespace rollcall::fistful_of_tows
