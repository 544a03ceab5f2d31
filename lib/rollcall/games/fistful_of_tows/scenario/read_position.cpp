#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

Status read_status(const Entry& entry) {
  return entry.choice(names("ok", "destroyed")) == 0 ? Status::ok : Status::destroyed;
}

/// A compass point, or a step east and north such as `[3, 4]`.
Point read_facing(const Entry& entry) {
  if (!entry || entry.node()->get<Node::List>() == nullptr) return compass_directions[entry.choice(compass_names)];
  const Point step = entry.point(compass_directions.front());
  if (step != Point{}) return direction({}, step);
  entry.complain("a facing of [0, 0] points nowhere; give a compass point, or a step east and north such as [3, 4]");
  return compass_directions.front();
}

class PositionReader {
 public:
  PositionReader(const Battle& battle, Position& position)
      : battle_(battle), position_(position), board_(battle, position) {}

  void read(const Entry& scenario) {
    position_.add<HalfTurn>();
    const std::vector<Entry> units = scenario["unit"].items(limits::pieces);
    for (const Entry& unit : units) read_stand(unit, position_.add<Stand>());
    for (const StandId stand : position_.all<Stand>()) {
      if (const Entry carrier = units[stand.row]["in"]) read_passenger(units, stand, carrier);
      const bool hidden = board_.in_reserve(stand) || board_.get(stand::ambush, stand);
      if (hidden) position_.put(stand::secret, stand, battle_[stand].side);
      if (const Entry flag = units[stand.row]["just_moved"]; flag.flag()) read_mover(flag, stand);
    }
    for (const Entry& battery : scenario["battery"].items(limits::pieces))
      read_battery(battery, position_.add<Battery>());
    for (const Entry& mission : scenario["mission"].items(limits::markers)) read_mission(mission);
  }

 private:
  /// The turn of a side's next phase of this name, the one about to begin included.
  int next_turn_with(Side side, PhaseId phase) const {
    const Calendar& calendar = battle_.frame->calendar;
    const Clock now = position_.clock;
    return now.turn + (calendar.ordinal({now.turn, side, phase}) < calendar.ordinal(now) ? 1 : 0);
  }

  /// A reserve whose turn has gone by is on the table, unless it was lost before it came.
  int read_arrival(const Entry& entry, StandId stand) const {
    const int turn = entry.number({1, limits::turns});
    return turn >= next_turn_with(battle_[stand].side, phase::move) || board_.destroyed(stand) ? turn : 0;
  }

  Length read_moved(const Entry& entry, StandId stand) const {
    if (entry && entry.node()->get<bool>() != nullptr) return entry.flag() ? *allowance_of(board_, stand) : Length{};
    return entry.length(reach_bounds);
  }

  void read_stand(const Entry& unit, StandId stand) {
    const Entry at = unit["at"];
    if (at && unit["in"])
      unit.complain(
          fmt::format("{} needs either `at`, its point, or `in`, its carrier, but not both", battle_.name(stand)));
    position_.put(stand::status, stand, read_status(unit["status"]));
    position_.put(stand::at, stand, at ? on_table(battle_, at, at.point()) : no_point);
    position_.put(stand::facing, stand, read_facing(unit["facing"]));
    position_.put(stand::arrives, stand, read_arrival(unit["arrives"], stand));
    position_.put(stand::moved, stand, read_moved(unit["moved"], stand));
    for (const auto flag : {stand::ambush, stand::fired, stand::transferred, stand::overwatch, stand::halted}) {
      position_.put(flag, stand, unit[flag.name].flag());
    }
    for (const auto tally : {stand::hits, stand::shell_hits}) {
      position_.put(tally, stand, unit[tally.name].number({0, limits::dice_in_a_pool}));
    }
    read_ammunition(unit["spent"], stand);
  }

  void read_ammunition(const Entry& spent, StandId stand) {
    std::vector<std::string_view> limited;
    for (const Name id : *battle_[stand].weapons) {
      const Weapon& weapon = *battle_.weapon(id);
      if (!*weapon.shots) continue;
      limited.emplace_back(weapon.name);
      const AmmunitionId count = position_.add<Ammunition>();
      position_.put(ammunition::stand, count, stand);
      position_.put(ammunition::weapon, count, id);
      position_.put(ammunition::spent, count, spent[weapon.name].number({0, **weapon.shots}));
      position_.put(ammunition::secret, count, battle_[stand].side);
    }
    if (spent && limited.empty())
      return spent.complain(fmt::format("{} has no weapon with a limit of `shots` to spend", battle_.name(stand)));
    spent.allow_only(limited);
  }

  void read_passenger(const std::vector<Entry>& units, StandId rider, const Entry& entry) {
    const Piece* piece = read_piece(entry, *battle_.frame);
    if (piece == nullptr) return;
    if (!is<Stand>(piece->entity) || units[piece->entity.row]["in"]) {
      entry.complain(
          fmt::format("{} cannot ride in {}, which is not on the table itself", battle_.name(rider), piece->name));
      return;
    }
    const StandId carrier = as<Stand>(piece->entity);
    const int arrives = board_.get(stand::arrives, carrier);
    if (board_.in_reserve(rider) && board_.get(stand::arrives, rider) != arrives) {
      entry.complain(
          fmt::format("{} arrives when its carrier does; give `arrives` to {}", battle_.name(rider), piece->name));
    }
    position_.put(stand::at, rider, board_.at(carrier));
    position_.put(stand::arrives, rider, arrives);
    if (board_.get(stand::ambush, carrier)) position_.put(stand::ambush, rider, true);
    if (!board_.destroyed(rider)) position_.put(stand::carrier, rider, carrier);
  }

  void read_mover(const Entry& flag, StandId stand) {
    if (board_.phase() != phase::move || board_.active_side() != battle_[stand].side || board_.hidden(stand)) {
      flag.complain(
          "`just_moved` is for a stand that the enemy can see, in a game that starts in that stand's move phase");
    } else if (board_.get(half_turn::mover)) {
      flag.complain("only one stand can have `just_moved`");
    }
    position_.put(half_turn::mover, {}, stand);
  }

  void add_mission(BatteryId battery, Point point, int lands) {
    const MissionId mission = position_.add<Mission>();
    position_.put(mission::side, mission, battle_.side(battery));
    position_.put(mission::battery, mission, battery);
    position_.put(mission::at, mission, point);
    position_.put(mission::lands, mission, lands);
    position_.put(mission::secret, mission, battle_.side(battery));
  }

  void read_battery(const Entry& entry, BatteryId battery) {
    position_.put(battery::status, battery, read_status(entry["status"]));
    for (const Entry& plotted : entry["plotted"].items(limits::markers)) {
      const std::string text = plotted.text();
      const std::size_t space = std::min(text.find(' '), text.size());
      const auto point = parse_point(std::string_view(text).substr(space));
      if (!point || !same_keyword(std::string_view(text).substr(0, space), "call")) {
        plotted.complain(fmt::format(R"(a plotted mission is written as "call 10,12", not "{}")", text));
      } else if (position_.rows(Mission::kind) >= limits::markers) {
        plotted.complain(fmt::format("a scenario may have at most {} missions", limits::markers));
      } else {
        add_mission(battery, on_table(battle_, plotted, *point),
                    next_turn_with(battle_.side(battery), phase::artillery));
      }
    }
  }

  void read_mission(const Entry& entry) {
    entry.allow_only({"battery", "at", "lands"});
    const Piece* piece = read_piece(entry.required("battery"), *battle_.frame);
    const Entry at = entry.required("at");
    const Point point = on_table(battle_, at, at.point());
    if (piece == nullptr) return;
    if (!is<Battery>(piece->entity)) {
      entry.complain(fmt::format("a mission is called by a battery, and {} is a stand", piece->name));
      return;
    }
    const int soonest = next_turn_with(piece->side, phase::artillery);
    const int lands = entry["lands"].number({soonest, soonest + *battle_.rules.artillery_delay}, soonest);
    add_mission(as<Battery>(piece->entity), point, lands);
  }

  const Battle& battle_;
  Position& position_;
  Board board_;
};

Verdict judge_passenger(const Battle& battle, const Entry& unit, StandId rider, StandId carrier, int aboard,
                        const Refuse& refuse) {
  constexpr RuleId rule = "move.transport"_rule;
  const Profile& profile = battle[carrier];
  if (*battle[rider].kind != StandKind::infantry) {
    return refuse(rule, "only infantry can ride, and {} is not infantry", battle.name(rider));
  }
  if (profile.side != battle[rider].side) {
    return refuse(rule, "{} cannot ride in {}, which is the enemy's", battle.name(rider), battle.name(carrier));
  }
  if (aboard > *profile.carries || *profile.kind == StandKind::infantry) {
    return refuse(rule, "{} has no room for {}", battle.name(carrier), battle.name(rider));
  }
  if (unit["overwatch"].flag())
    return refuse(rule, "{} is a passenger, and cannot be on overwatch", battle.name(rider));
  return std::nullopt;
}

}  // namespace

void read_position(const Battle& battle, const Entry& scenario, Position& position) {
  PositionReader(battle, position).read(scenario);
}

Verdict judge_passengers(const Battle& battle, const Entry& scenario, const Refuse& refuse) {
  const std::vector<Entry> units = scenario["unit"].items(limits::pieces);
  const auto lost = [&](StandId stand) { return read_status(units[stand.row]["status"]) == Status::destroyed; };
  std::vector<int> aboard(units.size());
  for (const StandId rider : Ids<Stand>{units.size()}) {
    const Entry& unit = units[rider.row];
    const Piece* piece = read_piece(unit["in"], *battle.frame);
    if (piece == nullptr || lost(rider)) continue;
    const StandId carrier = as<Stand>(piece->entity);
    Verdict verdict = judge_passenger(battle, unit, rider, carrier, ++aboard[carrier.row], refuse);
    if (!verdict && lost(carrier)) {
      verdict = refuse("fire.passengers"_rule, "{} would have been lost with {}", battle.name(rider), piece->name);
    }
    if (!verdict) continue;
    verdict->origin = unit.origin();
    return verdict;
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
