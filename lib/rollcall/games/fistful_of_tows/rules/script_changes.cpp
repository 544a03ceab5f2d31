#include "rollcall/games/fistful_of_tows/rules/script_changes.h"

#include "rollcall/core/limits.h"
#include "rollcall/games/fistful_of_tows/rules/losses.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"

namespace rollcall::fistful_of_tows {

void make_change_for_script(const Play& play, const Change& change, Seq cause) {
  const StandId id = as<Stand>(change.entity);
  if (change.sets(stand::status) || change.sets(battery::status)) {
    if (Codec<Status>::decode(change.after) != Status::destroyed)
      throw InputError("in this game a piece is ok or destroyed; add a field for any other state");
    if (is<Stand>(change.entity)) return destroy(play, id, Loss::outright, cause);
    return play.set(battery::status, as<Battery>(change.entity), Status::destroyed, cause);
  }
  if (is<Stand>(change.entity) && play.in_reserve(id))
    throw InputError("a stand that has yet to arrive cannot be changed; look at its `arrives` first");
  if (change.sets(stand::at)) {
    const Point point = change.to(stand::at);
    if (!play.battle.table.holds(point))
      throw InputError(fmt::format("{} is off the table; ask on_board() first", point));
    play.set(stand::carrier, id, std::nullopt, cause);
    return place_with_passengers(play, id, point, cause);
  }
  if (change.sets(stand::hits)) {
    const int hits = change.to(stand::hits);
    if (hits < 0 || hits > limits::dice_in_a_pool)
      throw InputError(fmt::format("a stand has from 0 to {} hits, not {}", limits::dice_in_a_pool, hits));
    return play.set(stand::hits, id, hits, cause);
  }
  if (change.sets(stand::fired)) return play.set(stand::fired, id, change.to(stand::fired), cause);
  throw InputError("of the game's own, a script may change a piece's `status`, and a stand's `at`, `fired` and `hits`");
}

}  // namespace rollcall::fistful_of_tows
