#include "rollcall/games/test_of_arms/rules/movement.h"

#include <algorithm>
#include <cstddef>
#include <utility>

#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/combat.h"
#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/mines.h"
#include "rollcall/games/test_of_arms/rules/paths.h"
#include "rollcall/games/test_of_arms/rules/victory.h"

namespace rollcall::test_of_arms {
namespace {

/// One unit of a move in progress.
struct MovingUnit {
  UnitId id;
  Units passengers;
  MovePoints spent;
  bool began_pinned = false;  ///< as only a house rule allows
};

// Rule move.path: In its side's move phase a unit, or a group from one hex, enters adjacent hexes free of the enemy
// until its allowance is spent, in one order or several; damage cuts the allowance, rounding down. Given only the last
// hex, it takes the cheapest path (a mixed group its vehicles'), ties going to the earlier direction. All stop where
// one is pinned, destroyed, meets mines or can no longer pay.
MovePoints allowance_of(const Board& board, UnitId mover) {
  const int move = board.card(mover).move;
  return MovePoints::whole(board.status(mover) == Status::damaged ? share_of(move, board.rules().move.damaged) : move);
}

/// Of a step that has been judged.
MovePoints price_of(const Board& board, UnitId mover, Hex from, Hex to) {
  return cost_of_step(board.battle(), board.card(mover).profile(), from, to).value();
}

/// The hexes that an order lists or, for a lone distant one, the cheapest path there. Empty if there is none.
Hexes path_of(const Board& board, const Units& group, const Order& order) {
  Hexes listed;
  for (const Value& argument : order.arguments) listed.push_back(*argument.get<Hex>());
  const Hex from = board.at(group.front());
  if (listed.size() > 1 || distance(from, listed.front()) <= 1) return listed;

  // A mixed group takes its vehicles' path.
  const auto vehicle = std::ranges::find_if(group, [&](UnitId mover) { return board.card(mover).is_vehicle(); });
  const UnitId guide = vehicle != group.end() ? *vehicle : group.front();
  return cheapest_path(board, board.side(guide), board.card(guide).profile(), from, listed.front(),
                       points_left(board, guide));
}

bool can_go_on(const Board& board, const MovingUnit& moving, Hex next) {
  const Status status = board.status(moving.id);
  const bool has_been_pinned = status == Status::pinned && !moving.began_pinned;
  if (has_been_pinned || status == Status::destroyed || board.get(unit::halted, moving.id)) return false;
  return moving.spent + price_of(board, moving.id, board.at(moving.id), next) <= allowance_of(board, moving.id);
}

// Rule move.stacking: No move or dismount may be ordered to end in a hex over the stacking limit, which leaves out
// individuals and passengers.
std::ptrdiff_t counters_stacked(const Board& board, const Units& arrivals, Hex hex) {
  const auto counts = [&](UnitId counter) { return !board.card(counter).is_individual(); };
  const auto stays = [&](UnitId counter) { return counts(counter) && !holds(arrivals, counter); };
  return std::ranges::count_if(arrivals, counts) + std::ranges::count_if(board.counters_in(hex), stays);
}

Verdict judge_group(const Board& board, const Order& order, const Refuse& refuse) {
  for (const Entity actor : order.actors) {
    if (Verdict refusal = judge_phase(board, actor, phase::move, "move", refuse)) return refusal;
  }
  for (const Entity actor : order.actors) {
    if (Verdict refusal = judge_can_act(board, actor, "move", refuse)) return refusal;
    if (!is<Unit>(actor)) return refuse("move.path"_rule, "{} is not on the map, and cannot move", board.name(actor));
    if (Verdict refusal = judge_not_halted(board, as<Unit>(actor), refuse)) return refusal;
    if (std::ranges::count(order.actors, actor) > 1) {
      return refuse("move.path"_rule, "{} is named twice", board.name(actor));
    }
    if (const Entity first = order.actors.front(); board.at(as<Unit>(actor)) != board.at(as<Unit>(first))) {
      return refuse("move.path"_rule, "{} and {} are in different hexes, and cannot move together", board.name(first),
                    board.name(actor));
    }
  }
  return std::nullopt;
}

Refusal refuse_entry(const Board& board, UnitId mover, Hex hex, const Refuse& refuse) {
  const Terrain terrain = dearest_terrain(board.battle(), board.card(mover).profile(), hex);
  return refuse("map.terrain"_rule, "{} is {}, which {} cannot enter", hex, board.rules()[terrain].name,
                board.name(mover));
}

Verdict judge_destination(const Board& board, const Units& group, Hex hex, const Refuse& refuse) {
  if (Verdict refusal = judge_on_map(board, hex, refuse)) return refusal;
  for (const UnitId mover : group) {
    if (!is_open_to(board.battle(), board.card(mover).profile(), hex)) return refuse_entry(board, mover, hex, refuse);
  }
  return std::nullopt;
}

Verdict judge_ground(const Board& board, const Units& group, Hex from, Hex to, const Refuse& refuse) {
  if (Verdict refusal = judge_on_map(board, to, refuse)) return refusal;
  for (const UnitId mover : group) {
    const Profile profile = board.card(mover).profile();
    if (cost_of_step(board.battle(), profile, from, to)) continue;
    const Tolls tolls = tolls_of_step(board.battle(), profile, from, to);
    const Toll& bar = *std::ranges::find_if(tolls, [](const Toll& toll) { return !*toll.cost; });
    if (bar.rule == "map.terrain"_rule) return refuse_entry(board, mover, to, refuse);
    return refuse("map.hexside"_rule, "{} cannot cross the {} between {} and {}", board.name(mover),
                  board.rules().hexside[bar.type].name, from, to);
  }
  return std::nullopt;
}

Verdict judge_steps(const Board& board, const Units& group, const Hexes& path, const Refuse& refuse) {
  Hex here = board.at(group.front());
  const Hexes enemies = enemy_hexes_near(board, board.active_side(), here, static_cast<int>(path.size()));
  for (const Hex hex : path) {
    if (hex == here) return refuse("move.path"_rule, "{} is in {} already", board.name(group.front()), hex);
    if (distance(here, hex) != 1) return refuse("move.path"_rule, "{} is not next to {}", hex, here);
    if (Verdict refusal = judge_ground(board, group, here, hex, refuse)) return refusal;
    if (holds(enemies, hex)) return refuse("move.path"_rule, "{} is held by the enemy", hex);
    here = hex;
  }
  return std::nullopt;
}

Verdict judge_cost(const Board& board, UnitId mover, const Hexes& path, const Refuse& refuse) {
  MovePoints cost;
  for (Hex here = board.at(mover); const Hex hex : path) cost += price_of(board, mover, std::exchange(here, hex), hex);
  if (cost <= points_left(board, mover)) return std::nullopt;
  return refuse("move.path"_rule, "the path costs {} {} of its allowance, and it has {} left", board.name(mover),
                cost.as_decimal(), points_left(board, mover).as_decimal());
}

/// An item holds no half, and no name of an owner's. For those it counts the steps, and its source has the rest.
void note_toll(const Toll& toll, int times, Ruling& ruling) {
  const Word terrain = word_of(static_cast<Terrain>(toll.type));
  if (toll.rule != "map.terrain"_rule) {
    ruling.fact(toll.rule, toll.rule == "map.road"_rule ? "road steps"_word : "hexsides"_word, times, toll.cost.source);
  } else if (const MovePoints each = **toll.cost; each.is_whole() && terrain != "terrain"_word) {
    ruling.plus(toll.rule, terrain, times * each.rounded_up(), toll.cost.source);
  } else {
    ruling.fact(toll.rule, "hexes"_word, times, toll.cost.source);
  }
}

/// Itemises what the first of the group is to pay, by terrain, road and hexside.
Ruling ruling_on_move(const Board& board, const Units& group, const Hexes& path) {
  const UnitId mover = group.front();
  SmallVector<Toll, 16> tolls;
  for (Hex here = board.at(mover); const Hex hex : path) {
    const Tolls more = tolls_of_step(board.battle(), board.card(mover).profile(), std::exchange(here, hex), hex);
    tolls.insert(tolls.end(), more.begin(), more.end());
  }
  const auto sort_of = [](const Toll& toll) { return std::pair(toll.rule, toll.type); };
  std::ranges::stable_sort(tolls, {}, sort_of);

  Ruling ruling{"move.path"_rule, mover, {}, "moves"_word};
  for (auto toll = tolls.begin(); toll != tolls.end();) {
    const auto times = std::ranges::count(toll, tolls.end(), sort_of(*toll), sort_of);
    note_toll(*toll, static_cast<int>(times), ruling);
    toll += times;
  }
  if (board.status(mover) == Status::damaged) {
    ruling.fact("move.path"_rule, "damaged"_word, {}, board.rules().move.damaged.source);
  }
  if (group.size() > 1) note_stacking(board.rules(), ruling);
  return ruling;
}

}  // namespace

MovePoints points_left(const Board& board, UnitId mover) {
  return std::max(MovePoints{}, allowance_of(board, mover) - board.spent(mover));
}

int steps_left(const Board& board, UnitId mover) { return board.battle().in_move_units(points_left(board, mover)); }

Verdict judge_stacking(const Board& board, const Units& arrivals, Hex hex, const Refuse& refuse) {
  const std::ptrdiff_t counters = counters_stacked(board, arrivals, hex);
  if (counters <= *board.rules().move.stacking) return std::nullopt;
  if (std::ranges::all_of(arrivals, [&](UnitId id) { return refuse.waives("move.stacking"_rule, id); }))
    return std::nullopt;
  return refuse("move.stacking"_rule, "that would leave {} counters in {}, and a hex holds {}", counters, hex,
                *board.rules().move.stacking);
}

void note_stacking(const Rules& rules, Ruling& ruling) {
  ruling.fact("move.stacking"_rule, "stacking limit"_word, *rules.move.stacking, rules.move.stacking.source);
}

// Markers are reused, which saves an event on nearly every move.
void offer_reaction(Play& play, const Units& movers, Seq cause) {
  play.remove_if<Mover>([&](Id<Mover> marker) { return marker.row >= movers.size(); }, cause);
  for (std::size_t row = 0; row < movers.size(); ++row) {
    if (row < play.all<Mover>().size()) {
      play.set(mover::unit, Id<Mover>(row), movers[row], cause);
    } else {
      play.create<Mover>({{mover::unit, movers[row]}}, cause);
    }
  }
}

void put_in_hex(Play& play, UnitId counter, const Units& passengers, Hex hex, Seq cause) {
  play.set(unit::at, counter, hex, cause);
  for (const UnitId passenger : passengers) play.set(unit::at, passenger, hex, cause);
}

// A move is judged whole, before any die.
Verdict judge_move(const Board& board, const Order& order, const Refuse& refuse) {
  if (Verdict refusal = judge_group(board, order, refuse)) return refusal;
  const Units group = group_of(order);
  const Hex end = *order.arguments.back().get<Hex>();
  if (Verdict refusal = judge_destination(board, group, end, refuse)) return refusal;
  const Hexes path = path_of(board, group, order);
  if (path.empty()) {
    return refuse("move.path"_rule, "{} has no path to {} that is clear of the enemy and within its allowance",
                  board.name(group.front()), end);
  }
  if (Verdict refusal = judge_steps(board, group, path, refuse)) return refusal;
  for (const UnitId mover : group) {
    if (Verdict refusal = judge_cost(board, mover, path, refuse)) return refusal;
  }
  return judge_stacking(board, group, end, refuse);
}

void resolve_move(Play& play, const Order& order) {
  const Units group = group_of(order);
  const Hexes path = path_of(play, group, order);
  const Seq move = play.rule(ruling_on_move(play, group, path), play.episode());
  offer_reaction(play, group, move);

  SmallVector<MovingUnit, 4> movers;
  for (const UnitId mover : group) {
    const bool carries = play.card(mover).is_vehicle();
    movers.push_back({mover, carries ? play.passengers_of(mover) : Units{}, play.spent(mover),
                      play.status(mover) == Status::pinned});
  }
  for (const Hex hex : path) {
    const Hex from = play.at(group.front());
    const auto stopped =
        std::ranges::find_if(movers, [&](const MovingUnit& moving) { return !can_go_on(play, moving, hex); });
    if (stopped != movers.end()) {
      play.rule({"move.path"_rule, {}, stopped->id, "cut short"_word}, move);
      break;
    }
    // All arrive before any is attacked, and mines come before clouds.
    for (MovingUnit& moving : movers) {
      moving.spent += price_of(play, moving.id, from, hex);
      put_in_hex(play, moving.id, moving.passengers, hex, move);
    }
    take_objective(play, group.front(), move);
    step_into_mines(play, group, move);
    step_into_clouds(play, group, from, move);
  }
  for (const MovingUnit& moving : movers) {
    if (!play.destroyed(moving.id)) play.set_spent(moving.id, moving.spent, move);
  }
}

}  // namespace rollcall::test_of_arms
