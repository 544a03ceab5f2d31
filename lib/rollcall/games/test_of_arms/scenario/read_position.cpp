#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/games/test_of_arms/model/weather.h"
#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/equipment_costs.h"
#include "rollcall/games/test_of_arms/rules/plotting.h"
#include "rollcall/games/test_of_arms/rules/transport.h"
#include "rollcall/games/test_of_arms/rules/umpire.h"
#include "rollcall/games/test_of_arms/scenario/map.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/scalar.h"

namespace rollcall::test_of_arms {
namespace {

/// How far past the edge a cloud may be said to be: further than any can drift.
constexpr Bounds far_off{-2'000, 2'000};

/// A mission that a scenario has already plotted.
struct Plotted {
  Entry entry;
  Entity by;
  Munition munition{};
  Hex at;
  std::optional<BatteryId> target;
  bool fresh = false;
};

/// Reads what a scenario says of the position, beside what `read_battle` has read.
class BoardReader {
 public:
  BoardReader(const Entry& scenario, const Battle& battle, const Frame& frame, Position& position)
      : scenario_(scenario), frame_(frame), position_(position), board_(battle, position) {}

  void read() {
    position_.add<Battlefield>();
    read_new_weather();
    read_units();
    read_batteries();
    read_aircraft();
    read_objectives();
    read_mines();
    read_clouds();
    read_screens<Smoke>(scenario_["smoke"]);
    read_screens<Light>(scenario_["light"]);
    for (const Plotted& plotted : missions()) add_mission(plotted);
    read_flights();
    read_exposures();
  }

  /// Those under each piece's `plotted`, in scenario order, and then those under `mission`.
  std::vector<Plotted> missions() const {
    std::vector<Plotted> found;
    for (const auto& [key, kind] :
         {std::pair("unit", Unit::kind), std::pair("battery", Battery::kind), std::pair("aircraft", Aircraft::kind)}) {
      Entity by{kind};
      for (const Entry& piece : scenario_[key].items(limits::pieces)) {
        for (const Entry& item : piece["plotted"].items(limits::markers)) read_mission(item, by, false, found);
        ++by.row;
      }
    }
    for (const Entry& entry : scenario_["mission"].items(limits::markers)) {
      entry.allow_only({"by", "plotted", "fresh"});
      const Piece* by = read_piece(entry.required("by"), frame_);
      const Entry plotted = entry.required("plotted");
      if (by != nullptr && plotted) read_mission(plotted, by->entity, entry["fresh"].flag(), found);
    }
    return found;
  }

 private:
  const Map& map() const { return board_.map(); }

  /// Whether the position has room for another marker of this kind.
  template <class K>
  bool has_room_for(const Entry& entry) const {
    if (position_.all<K>().size() < limits::markers) return true;
    entry.complain(fmt::format("a scenario may have at most {} markers of a kind", with_commas(limits::markers)));
    return false;
  }

  template <class K>
  std::optional<Id<K>> read_piece_of(const Entry& entry, std::string_view kind) const {
    const Piece* piece = read_piece(entry, frame_);
    if (piece == nullptr) return std::nullopt;
    if (!is<K>(piece->entity)) entry.complain(fmt::format("{} is not {}", piece->name, kind));
    return if_a<K>(piece->entity);
  }

  Status read_status(const Entry& entry, Entity piece) const {
    const Status status = entry["status"].choice(Status::ok);
    if (can_have(board_, piece, status)) return status;
    entry["status"].complain(
        fmt::format("{} cannot be {}: troops and individuals are pinned, vehicles damaged and batteries suppressed",
                    board_.name(piece), name_of(status)));
    return Status::ok;
  }

  /// A pin or a suppression is fresh only in its own side's player turn.
  bool read_fresh(const Entry& entry, Entity piece) const {
    const Status status = board_.status(piece);
    return entry["fresh"].flag() && (status == Status::pinned || status == Status::suppressed) &&
           board_.side(piece) == board_.active_side();
  }

  void read_units() {
    const std::vector<Entry> entries = scenario_["unit"].items(limits::pieces);
    for (const Entry& entry : entries) read_unit(entry, position_.add<Unit>());
    for (const UnitId id : board_.all<Unit>()) {
      if (entries[id.row]["in"]) read_carrier(entries[id.row], id);
    }
  }

  void read_unit(const Entry& entry, UnitId id) {
    if (!entry["at"] && !entry["in"] && entry.node()->get<Node::Table>() != nullptr) {
      entry.complain(fmt::format(R"({} needs "at", a hex, or "in", a vehicle)", board_.name(id)));
    }
    position_.put(unit::at, id, read_hex(entry["at"], map()));
    position_.put(unit::status, id, read_status(entry, id));
    position_.put(unit::fresh, id, read_fresh(entry, id));
    if (entry["just_moved"].flag()) position_.put(mover::unit, position_.add<Mover>(), id);

    const int spent = read_moved(entry["moved"], id);
    const bool fired = entry["fired"].flag();
    const bool halted = entry["halted"].flag();
    if (board_.destroyed(id)) return;
    position_.put(unit::moved, id, spent);
    position_.put(unit::fired, id, fired);
    position_.put(unit::halted, id, halted);
  }

  /// On a map where no step costs a half, half a point buys nothing, and so counts as spent.
  int read_moved(const Entry& moved, UnitId id) const {
    const auto cell_for = [&](MovePoints spent) {
      return std::min(board_.battle().in_move_units(spent), limits::number);
    };
    if (!moved) return 0;
    if (moved.node()->get<bool>() != nullptr)
      return moved.flag() ? cell_for(MovePoints::whole(board_.card(id).move)) : 0;
    const Length half = MovePoints{1}.as_decimal();
    const std::optional<Length> given = as_length(*moved.node());
    if (given && *given >= half && given->hundredths % half.hundredths == 0)
      return cell_for({given->hundredths / half.hundredths});
    return cell_for(MovePoints::whole(moved.number({0, limits::number})));
  }

  void read_carrier(const Entry& entry, UnitId rider) {
    const Entry in = entry["in"];
    const std::optional<UnitId> vehicle = read_piece_of<Unit>(in, "a vehicle");
    if (!vehicle) return;
    const std::string& carrier = board_.name(*vehicle);
    if (board_.card(rider).is_vehicle()) {
      in.complain(fmt::format("{} is a vehicle, and cannot be a passenger", board_.name(rider)));
    } else if (!board_.card(*vehicle).is_vehicle() || board_.side(*vehicle) != board_.side(rider)) {
      in.complain(fmt::format("{} is not a friendly vehicle", carrier));
    } else if (entry["at"] && board_.at(rider) != board_.at(*vehicle)) {
      in.complain(fmt::format(R"({} is in {}, so leave out its "at")", board_.name(rider), carrier));
    } else if (board_.destroyed(rider)) {
      position_.put(unit::at, rider, board_.at(*vehicle));
    } else if (board_.destroyed(*vehicle)) {
      in.complain(fmt::format("{} is destroyed, and carries nobody", carrier));
    } else if (!has_room(board_, *vehicle, rider)) {
      in.complain(fmt::format(R"({} has no room for {}: its "carries" is {})", carrier, board_.name(rider),
                              board_.card(*vehicle).carries));
    } else {
      position_.put(unit::at, rider, board_.at(*vehicle));
      position_.put(unit::in, rider, vehicle);
    }
  }

  void read_batteries() {
    for (const Entry& entry : scenario_["battery"].items(limits::pieces)) {
      const BatteryId id = position_.add<Battery>();
      position_.put(battery::status, id, read_status(entry, id));
      position_.put(battery::used, id, entry["used"].flag());
      position_.put(battery::fresh, id, read_fresh(entry, id));
      const LastP last_p = entry["last_p"].choice(LastP::none);
      if (!board_.destroyed(id) && board_.rules().reading.succession == Succession::rolls) {
        position_.put(battery::last_p, id, last_p);
      }
      if (!entry["spent"]) continue;
      const By<Munition, int> spent = read_salvoes(entry["spent"]);
      if (!board_.card(id).salvoes) continue;
      for (const Munition munition : shells) position_.put(battery::spent[index(munition)], id, spent[munition]);
    }
  }

  void read_aircraft() {
    for (const Entry& entry : scenario_["aircraft"].items(limits::pieces)) {
      const AircraftId id = position_.add<Aircraft>();
      position_.put(aircraft::status, id, read_status(entry, id));
      position_.put(aircraft::spent, id, entry["spent"].number({0, board_.card(id).bombs}));
    }
  }

  /// An objective is held by whoever stands in it, unless `[held]` says otherwise.
  void read_objectives() {
    for (const Hex hex : board_.battle().objectives) {
      const Id<Objective> id = position_.add<Objective>();
      position_.put(objective::at, id, hex);
      for (const UnitId counter : board_.counters_in(hex)) position_.put(objective::held, id, board_.side(counter));
    }
    const BySide<Entry> held = entries_by_side(scenario_["held"], frame_.sides);
    for (const Side side : both_sides) {
      for (const Entry& item : held[side].items(limits::markers)) {
        const Hex hex = item.hex(map().first());
        if (const auto id = board_.marker_in(objective::at, hex)) {
          position_.put(objective::held, *id, side);
        } else {
          item.complain(fmt::format("{} is not one of the objectives", hex));
        }
      }
    }
  }

  void read_mines() {
    std::vector<bool> mined;
    for (const Entry& item : scenario_["map"]["mines"].items(limits::markers)) {
      const Hex hex = read_hex(item, map());
      mined.resize(map().size());
      if (!mined[map().index_of(hex)]) position_.put(minefield::at, position_.add<Minefield>(), hex);
      mined[map().index_of(hex)] = true;
    }
  }

  /// A cloud's upwind marker may be past the edge, where it is written `[column, row]`.
  Hex read_cloud_hex(const Entry& at) const {
    if (!at || at.node()->get<Node::List>() == nullptr) return at.hex(map().first());
    const std::vector<Entry> pair = at.items(2);
    if (pair.size() == 2) return map().hex(pair[0].number(far_off), pair[1].number(far_off));
    at.complain("a hex past the edge is written [column, row]");
    return map().first();
  }

  void read_new_weather() {
    const Entry changed = scenario_["weather"]["changed"];
    if (!changed) return;
    changed.allow_only(weather_keys);
    const Weather now = read_weather(changed, board_.weather());
    if (now == board_.weather()) return;
    const Id<NewWeather> id = position_.add<NewWeather>();
    position_.put(new_weather::night, id, now.night);
    position_.put(new_weather::rain, id, now.rain);
    position_.put(new_weather::wind, id, now.wind);
  }

  /// Under the map-wide rule a cloud stands for a strike in the past.
  void read_clouds() {
    const bool map_wide = board_.rules().chemical == Chemical::map_wide;
    position_.put(battlefield::contaminated, {}, scenario_["contaminated"].flag() && map_wide);
    for (const Entry& entry : scenario_["cloud"].items(limits::markers)) {
      entry.allow_only({"side", "at", "size", "strength"});
      const Side side = read_side(entry.required("side"), frame_);
      const Row markers{read_cloud_hex(entry.required("at")), board_.weather().wind,
                        entry.required("size").number({1, longest_row}, 1)};
      const Strength strength = entry["strength"].choice(Strength::light);
      const int size = map_wide ? 0 : markers_kept(board_.battle(), markers);
      if (map_wide) position_.put(battlefield::contaminated, {}, true);
      cloud_rows_.push_back(size > 0 ? std::optional(position_.add<Cloud>()) : std::nullopt);
      if (size == 0) continue;
      const CloudId id = *cloud_rows_.back();
      position_.put(cloud::side, id, side);
      position_.put(cloud::at, id, markers.first);
      position_.put(cloud::size, id, size);
      position_.put(cloud::strength, id, strength);
    }
  }

  template <class K>
  void read_screens(const Entry& list) {
    for (const Entry& entry : list.items(limits::markers)) {
      entry.allow_only({"side", "hexes", "by"});
      const Piece* by = read_piece(entry["by"], frame_);
      const Side side = by != nullptr && !entry["side"] ? by->side : read_side(entry.required("side"), frame_);
      if (by != nullptr && by->side != side) entry["by"].complain(fmt::format("{} is of the other side", by->name));
      for (const Entry& item : entry.required("hexes").items(limits::markers)) {
        if (!has_room_for<K>(item)) return;
        const Id<K> id = position_.add<K>();
        position_.put(Screen<K>::side, id, side);
        position_.put(Screen<K>::at, id, read_hex(item, map()));
        position_.put(Screen<K>::by, id, by != nullptr ? by->entity : Entity{});
      }
    }
  }

  /// `he 0507`, or `counter-battery guns`.
  void read_mission(const Entry& entry, Entity by, bool fresh, std::vector<Plotted>& found) const {
    const std::string text = entry.text();
    const std::size_t gap = std::min(text.find(' '), text.size());
    const std::string_view aim = trim(std::string_view(text).substr(gap));
    const auto place = place_of_meaning(std::string_view(text).substr(0, gap), names_of(Munition{}), Sense::verb);
    const auto munition = static_cast<Munition>(place.value_or(0));
    const std::optional<Hex> hex = parse_hex(aim, map().first().grid);
    if (!place || (munition != Munition::counter_battery && !hex)) {
      entry.complain(
          fmt::format(R"(a plotted mission is written like "he {}" or "counter-battery guns")", map().hex(5, 7)));
    } else if (munition != Munition::counter_battery) {
      if (!map().contains(*hex)) entry.complain(fmt::format("{} is off the map", *hex));
      found.push_back({entry, by, munition, *hex, std::nullopt, fresh});
    } else if (const Piece* target = find_piece(frame_, aim); target == nullptr) {
      entry.complain(no_such_piece(frame_, aim));
    } else if (!is<Battery>(target->entity) || target->side == board_.side(by)) {
      entry.complain(fmt::format("{} is not an enemy battery", target->name));
    } else {
      found.push_back({entry, by, munition, {}, as<Battery>(target->entity), fresh});
    }
  }

  void add_mission(const Plotted& plotted) {
    if (!has_room_for<Mission>(plotted.entry)) return;
    const MissionId id = position_.add<Mission>();
    position_.put(mission::secret, id, board_.side(plotted.by));
    position_.put(mission::side, id, board_.side(plotted.by));
    position_.put(mission::by, id, plotted.by);
    position_.put(mission::munition, id, plotted.munition);
    position_.put(mission::at, id, plotted.at);
    position_.put(mission::target, id, plotted.target);
    position_.put(mission::fresh, id, plotted.fresh);
  }

  void read_flights() {
    for (const Entry& entry : scenario_["flight"].items(limits::pieces)) {
      entry.allow_only({"by", "from", "to"});
      const std::optional<AircraftId> plane = read_piece_of<Aircraft>(entry.required("by"), "an aircraft");
      const Hex from = read_hex(entry.required("from"), map());
      const Hex to = read_hex(entry.required("to"), map());
      if (!row_between(from, to)) entry.complain("a flight is a line along one of the six directions");
      if (!plane) continue;
      if (flight_of(board_, *plane)) entry.complain(fmt::format("{} has two flights", board_.name(*plane)));
      const Id<Flight> id = position_.add<Flight>();
      position_.put(flight::secret, id, board_.side(*plane));
      position_.put(flight::by, id, *plane);
      position_.put(flight::from, id, from);
      position_.put(flight::to, id, to);
    }
  }

  void read_exposures() {
    for (const Entry& entry : scenario_["entered"].items(limits::markers)) {
      entry.allow_only({"unit", "cloud"});
      const std::optional<UnitId> who = read_piece_of<Unit>(entry.required("unit"), "a unit on the map");
      const auto listed = static_cast<std::size_t>(entry.required("cloud").number({1, limits::markers}, 1));
      if (listed > cloud_rows_.size()) {
        entry.complain(fmt::format("the scenario has no cloud number {}", listed));
      } else if (const std::optional<CloudId> entered = cloud_rows_[listed - 1]; entered && who) {
        const Id<Exposure> id = position_.add<Exposure>();
        position_.put(exposure::unit, id, who);
        position_.put(exposure::cloud, id, entered->row + 1);
      }
    }
  }

  const Entry& scenario_;
  const Frame& frame_;
  Position& position_;
  Board board_;
  std::vector<std::optional<CloudId>> cloud_rows_;  ///< for each that is listed; none if the rules leave nothing of it
};

Verdict with_origin(Verdict verdict, const Entry& entry) {
  if (verdict) verdict->origin = entry.origin();
  return verdict;
}

}  // namespace

void read_board(const Entry& scenario, const Battle& battle, const Frame& frame, Position& position) {
  BoardReader(scenario, battle, frame, position).read();
}

Verdict judge_battle(const Entry& scenario, const Battle& battle, const Setup& setup) {
  const Refuse refuse(setup.game().book(), Refuse::Reasons::worded);
  for (std::size_t row = 0; row < battle.units.size(); ++row) {
    if (Verdict refusal = judge_date(battle, battle.units[row], refuse)) {
      return with_origin(std::move(refusal), scenario["unit"].items(limits::pieces)[row]);
    }
  }
  for (const Side side : both_sides) {
    if (Verdict refusal = judge_budget(battle, setup.rule_set(), side, refuse)) {
      return with_origin(std::move(refusal), scenario["budget"][battle.sides[side]]);
    }
  }
  Position unread;
  for (const Plotted& plotted : BoardReader(scenario, battle, setup.frame(), unread).missions()) {
    if (Verdict refusal = judge_munition({battle, unread}, plotted.by, plotted.munition, refuse)) {
      return with_origin(std::move(refusal), plotted.entry);
    }
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
