#include "rollcall/games/fistful_of_tows/rules/umpire.h"

#include <utility>

#include "rollcall/games/fistful_of_tows/rules/eligibility.h"
#include "rollcall/games/fistful_of_tows/rules/losses.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"

namespace rollcall::fistful_of_tows {

// Rule umpire: In any phase the umpire may place a stand, which is not a move and sets nothing off, or destroy a stand
// or battery. He revives nobody.
Verdict judge_umpire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity piece = *order.argument<Entity>(0);
  if (board.destroyed(piece)) {
    return refuse(grounds::dead_stay_dead, "{} has been destroyed, and not even the umpire changes that",
                  board.name(piece));
  }
  const auto point = order.argument<Point>(1);
  if (!point) return std::nullopt;
  if (!is<Stand>(piece)) {
    return refuse("umpire"_rule, "{} is a battery, and has no place on the table", board.name(piece));
  }
  return judge_point_on_table(board, *point, "move.distance"_rule, refuse);
}

void resolve_umpire_place(const Play& play, const Order& order) {
  const StandId stand = as<Stand>(*order.argument<Entity>(0));
  const Point point = *order.argument<Point>(1);
  Ruling ruling{.rule = "umpire"_rule, .subject = stand, .outcome = "placed"_word};
  ruling.fact(ruling.rule, "at"_word, point);
  const Seq cause = play.rule(std::move(ruling), play.episode());
  play.set(stand::carrier, stand, std::nullopt, cause);
  place_with_passengers(play, stand, point, cause);
}

void resolve_umpire_set(const Play& play, const Order& order) {
  const Entity piece = *order.argument<Entity>(0);
  const Word status = *order.argument<Word>(1);
  const Seq cause = play.rule({.rule = "umpire"_rule, .subject = piece, .outcome = status}, play.episode());
  if (status != "destroyed"_word) return;
  if (is<Stand>(piece)) {
    destroy(play, as<Stand>(piece), Loss::outright, cause);
  } else {
    play.set(battery::status, as<Battery>(piece), Status::destroyed, cause);
  }
}

}  // namespace rollcall::fistful_of_tows
