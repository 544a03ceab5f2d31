#include "rollcall/games/test_of_arms/rules/transport.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/mines.h"
#include "rollcall/games/test_of_arms/rules/movement.h"

namespace rollcall::test_of_arms {

// Rule move.mount: In its side's move phase a troop or individual may pay to mount a friendly vehicle in its hex, or to
// dismount. A vehicle holds as many troops as it carries, and any individuals. Passengers do not move, fire or spot,
// and fire that names one is aimed at the vehicle.
bool has_room(const Board& board, UnitId vehicle, UnitId rider) {
  const auto is_troop = [&](UnitId passenger) { return !board.card(passenger).is_individual(); };
  return !is_troop(rider) ||
         std::ranges::count_if(board.passengers_of(vehicle), is_troop) < board.card(vehicle).carries;
}

namespace {

Verdict judge_can_pay(const Board& board, UnitId rider, std::string_view doing, const Refuse& refuse) {
  if (Verdict refusal = judge_not_halted(board, rider, refuse)) return refusal;
  if (points_left(board, rider) >= MovePoints::whole(board.rules().move.mount)) return std::nullopt;
  return refuse("move.mount"_rule, "{} has too little of its allowance left to {}", board.name(rider), doing);
}

Verdict judge_vehicle(const Board& board, UnitId rider, Entity named, const Refuse& refuse) {
  if (Verdict refusal = judge_alive(board, named, refuse)) return refusal;
  const UnitId vehicle = as<Unit>(named);
  if (!is<Unit>(named) || !board.card(vehicle).is_vehicle() || board.side(vehicle) != board.side(rider)) {
    return refuse("move.mount"_rule, "{} is not a friendly vehicle", board.name(named));
  }
  if (board.at(vehicle) != board.at(rider)) {
    return refuse("move.mount"_rule, "{} is in {}, and {} is in {}", board.name(vehicle), board.at(vehicle),
                  board.name(rider), board.at(rider));
  }
  if (has_room(board, vehicle, rider)) return std::nullopt;
  return refuse("move.mount"_rule, "{} has no room for another troop: it carries {}", board.name(vehicle),
                board.card(vehicle).carries);
}

Seq mount_or_dismount(Play& play, UnitId rider, UnitId vehicle, Word outcome) {
  const Number cost = play.rules().move.mount;
  Ruling ruling{"move.mount"_rule, rider, vehicle, outcome};
  ruling.fact("move.mount"_rule, "cost"_word, *cost, cost.source);
  if (outcome == "dismounts"_word) note_stacking(play.rules(), ruling);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(unit::in, rider, outcome == "mounts"_word ? std::optional(vehicle) : std::nullopt, cause);
  play.set_spent(rider, play.spent(rider) + MovePoints::whole(cost), cause);
  return cause;
}

}  // namespace

Verdict judge_mount(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  if (Verdict refusal = judge_phase(board, actor, phase::move, "mount", refuse)) return refusal;
  if (Verdict refusal = judge_can_act(board, actor, "mount", refuse)) return refusal;
  if (!is<Unit>(actor) || board.card(as<Unit>(actor)).is_vehicle()) {
    return refuse("move.mount"_rule, "{} is neither a troop nor an individual, and cannot mount", board.name(actor));
  }
  if (Verdict refusal = judge_vehicle(board, as<Unit>(actor), *order.argument<Entity>(0), refuse)) return refusal;
  return judge_can_pay(board, as<Unit>(actor), "mount", refuse);
}

void resolve_mount(Play& play, const Order& order) {
  const UnitId vehicle = as<Unit>(*order.argument<Entity>(0));
  offer_reaction(play, {}, mount_or_dismount(play, as<Unit>(order.actors.front()), vehicle, "mounts"_word));
}

Verdict judge_dismount(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  if (Verdict refusal = judge_phase(board, actor, phase::move, "dismount", refuse)) return refusal;
  if (Verdict refusal = judge_status(board, actor, "dismount", refuse)) return refusal;
  const UnitId rider = as<Unit>(actor);
  if (!is<Unit>(actor) || !board.carrier(rider)) {
    return refuse("move.mount"_rule, "{} is not in a vehicle", board.name(actor));
  }
  if (Verdict refusal = judge_can_pay(board, rider, "dismount", refuse)) return refusal;
  return judge_stacking(board, {rider}, board.at(rider), refuse);
}

// Dismounting enters nothing, so neither mines nor a cloud attacks.
void resolve_dismount(Play& play, const Order& order) {
  const UnitId rider = as<Unit>(order.actors.front());
  offer_reaction(play, {rider}, mount_or_dismount(play, rider, *play.carrier(rider), "dismounts"_word));
}

}  // namespace rollcall::test_of_arms
