#include "rollcall/games/test_of_arms/rules/script_changes.h"

#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/umpire.h"

namespace rollcall::test_of_arms {
namespace {

void require_on_map(const Board& board, Hex hex) {
  if (!board.map().contains(hex)) throw InputError(fmt::format("{} is off the map; ask on_board() first", hex));
}

/// False if it is none of a piece's that a script may make.
bool change_piece(Play& play, const Change& change, Seq cause) {
  if (change.sets(unit::status) || change.sets(battery::status) || change.sets(aircraft::status)) {
    const Status status = Codec<Status>::decode(change.after);
    if (!can_have(play, change.entity, status))
      throw InputError(fmt::format("{} cannot be {}", play.name(change.entity), name_of(status)));
    give_status(play, change.entity, status, cause);
  } else if (change.sets(unit::at)) {
    require_on_map(play, change.to(unit::at));
    place_unit(play, as<Unit>(change.entity), change.to(unit::at), cause);
  } else if (change.sets(unit::fired)) {
    play.set(unit::fired, as<Unit>(change.entity), change.to(unit::fired), cause);
  } else {
    return false;
  }
  return true;
}

/// Leaves only the markers that the reading on the map's edge keeps.
void trim_cloud(Play& play, CloudId id, Seq cause) {
  const int kept = markers_kept(play.battle(), play.markers_of(id));
  if (kept > 0) return play.set(cloud::size, id, kept, cause);
  play.remove_all<Exposure>(cause);  // They count clouds by their places in the list.
  play.remove(id, cause);
}

void lay_screen(Ledger& ledger, const Play& play, const Change& change, Seq cause) {
  using Laid = Screen<Smoke>;  // Light has the same fields.
  require_on_map(play, change.to(Laid::at));
  const Entity by = change.to(Laid::by);
  if (by && play.side(by) != change.to(Laid::side))
    throw InputError(fmt::format("{} is not of that side", play.name(by)));
  ledger.create_row(change.entity.kind, change.row, cause);
}

/// False if it is none of a marker's that a script may make.
bool change_marker(Ledger& ledger, Play& play, const Change& change, Seq cause) {
  const Entity marker = change.entity;
  if (!is<Cloud>(marker) && !is<Minefield>(marker) && !is<Smoke>(marker) && !is<Light>(marker)) return false;
  if (change.action == Change::Action::remove) {
    if (is<Cloud>(marker)) play.remove_all<Exposure>(cause);
    play.remove(marker, cause);
    return true;
  }
  const bool creates = change.action == Change::Action::create;
  if (!is<Cloud>(marker)) {
    if (!creates) return false;
    if (!is<Minefield>(marker)) return lay_screen(ledger, play, change, cause), true;
    require_on_map(play, change.to(minefield::at));
    if (!play.mined(change.to(minefield::at))) ledger.create_row(marker.kind, change.row, cause);
    return true;
  }
  if (play.rules().chemical != Chemical::cloud) throw InputError("these rules have no clouds");
  if (creates || change.sets(cloud::at)) require_on_map(play, change.to(cloud::at));
  if ((creates || change.sets(cloud::size)) && (change.to(cloud::size) < 1 || change.to(cloud::size) > longest_row))
    throw InputError(fmt::format("a cloud's size is from 1 to {}, not {}", longest_row, change.to(cloud::size)));
  if (creates) {
    ledger.create_row(marker.kind, change.row, cause);
  } else {
    ledger.set(marker, change.field, change.after, cause);
  }
  trim_cloud(play, as<Cloud>(marker), cause);
  return true;
}

}  // namespace

void make_change_for_script(Ledger& ledger, const Battle& battle, const Change& change, Seq cause) {
  Play play(battle, ledger);
  if (change_piece(play, change, cause) || change_marker(ledger, play, change, cause)) return;
  throw InputError(
      "of the game's own, a script may change a piece's `status`, a unit's `at` and `fired`, and clouds; it may lay "
      "and remove minefields, smoke and light");
}

void change_weather(Play& play, Weather now, Seq cause) {
  if (now == play.weather()) return;
  if (now == play.battle().weather) {
    play.remove_all<NewWeather>(cause);
  } else if (play.all<NewWeather>().empty()) {
    play.create<NewWeather>(
        {{new_weather::night, now.night}, {new_weather::rain, now.rain}, {new_weather::wind, now.wind}}, cause);
  } else {
    play.set(new_weather::night, {}, now.night, cause);
    play.set(new_weather::rain, {}, now.rain, cause);
    play.set(new_weather::wind, {}, now.wind, cause);
  }
  for (std::size_t row = play.all<Cloud>().size(); row-- > 0;) trim_cloud(play, CloudId(row), cause);
}

}  // namespace rollcall::test_of_arms
