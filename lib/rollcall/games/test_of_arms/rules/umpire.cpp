#include "rollcall/games/test_of_arms/rules/umpire.h"

#include <utility>

#include "rollcall/games/test_of_arms/rules/batteries.h"
#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/movement.h"
#include "rollcall/games/test_of_arms/rules/results.h"
#include "rollcall/games/test_of_arms/rules/victory.h"

namespace rollcall::test_of_arms {
namespace {

Status status_set_by(const Order& order) { return *meaning<Status>(*order.argument<Word>(1)); }

void umpire_applies(Play& play, Entity piece, Result result) {
  Ruling ruling{"umpire"_rule, {}, piece, word_of(result)};
  if (is<Unit>(piece)) {
    apply_result(play, std::move(ruling), play.episode());
  } else {
    apply_result_to_battery(play, std::move(ruling), play.episode());
  }
}

}  // namespace

// Placing is not a move: nothing attacks, and nobody may react. A passenger is placed on foot.
void place_unit(Play& play, UnitId placed, Hex hex, Seq ruling) {
  play.set(unit::in, placed, std::nullopt, ruling);
  put_in_hex(play, placed, play.passengers_of(placed), hex, ruling);
  take_objective(play, placed, ruling);
}

void give_status(Play& play, Entity piece, Status status, Seq ruling) {
  if (is<Unit>(piece)) {
    set_status(play, as<Unit>(piece), status, ruling);
  } else if (is<Battery>(piece)) {
    if (status == Status::destroyed) cancel_missions(play, as<Battery>(piece), ruling);
    set_status(play, as<Battery>(piece), status, ruling);
  } else {
    play.set(aircraft::status, as<Aircraft>(piece), status, ruling);
  }
}

bool can_have(const Board& board, Entity piece, Status status) {
  switch (status) {
    case Status::pinned: return is<Unit>(piece) && !board.card(as<Unit>(piece)).is_vehicle();
    case Status::damaged: return is<Unit>(piece) && board.card(as<Unit>(piece)).is_vehicle();
    case Status::suppressed: return is<Battery>(piece);
    default: return true;
  }
}

// Rule umpire: In any phase the umpire may place a unit, which sets nothing off; set a status, after which only
// passengers roll; or apply a table result with all that follows from it. Nobody is revived.
Verdict judge_umpire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity piece = *order.argument<Entity>(0);
  if (Verdict refusal = judge_alive(board, piece, refuse)) return refusal;
  if (order.verb == "place"_word) {
    if (!is<Unit>(piece)) return refuse("map.hex"_rule, "{} does not go on the map", board.name(piece));
    return judge_on_map(board, *order.argument<Hex>(1), refuse);
  }
  if (order.verb == "set"_word && !can_have(board, piece, status_set_by(order))) {
    return refuse("fire.result"_rule,
                  "{} cannot be {}: troops and individuals are pinned, vehicles damaged and batteries suppressed",
                  board.name(piece), name_of(status_set_by(order)));
  }
  if (order.verb == "result"_word && is<Aircraft>(piece)) {
    return refuse("fire.result"_rule, "{} is an aircraft, and takes no table results", board.name(piece));
  }
  return std::nullopt;
}

void resolve_umpire(Play& play, const Order& order) {
  const Entity piece = *order.argument<Entity>(0);
  if (order.verb == "place"_word) {
    const Seq ruling = play.rule({"umpire"_rule, {}, piece, "placed"_word}, play.episode());
    place_unit(play, as<Unit>(piece), *order.argument<Hex>(1), ruling);
  } else if (order.verb == "set"_word) {
    const Status status = status_set_by(order);
    give_status(play, piece, status, play.rule({"umpire"_rule, {}, piece, word_of(status)}, play.episode()));
  } else {
    umpire_applies(play, piece, order.argument<Word>(1) == "X"_word ? Result::kill : Result::pin);
  }
}

}  // namespace rollcall::test_of_arms
