#include <algorithm>
#include <array>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/games/test_of_arms/model/board.h"
#include "rollcall/games/test_of_arms/scenario/map.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

constexpr auto side_names = names("blue", "red");

/// Draws one scenario. Each statement makes at most one choice, so that all compilers make them in one order.
class ScenarioGenerator {
 public:
  ScenarioGenerator(Choices& choices, const Rules& rules)
      : choices_(choices),
        weapons_(rules.artillery.types),
        terrain_(rules.terrain),
        hexsides_(rules.hexside),
        has_light_(rules.illumination == Toggle::on),
        missions_wait_(rules.reading.missions_land == MissionsLand::next_turn) {}

  Node draw() {
    draw_clock();
    draw_map();
    draw_weather();
    crowd_ = choices_.one_in(6);
    const int units = choices_.between(crowd_ ? 6 : 4, 8);
    for (int number = 0; number < units; ++number) draw_unit(number);
    const int batteries = choices_.among(std::array{0, 1, 2, 2, 2, 3});
    for (int number = 0; number < batteries; ++number) draw_battery(number);
    if (choices_.one_in(3)) draw_aircraft();
    if (choices_.one_in(2)) {
      for (int count = choices_.between(1, 3); count > 0; --count) scenario_["objectives"].push(any_hex());
    }
    if (under_way_) draw_markers();
    return std::move(scenario_);
  }

 private:
  /// A unit that others may join or ride in.
  struct Placed {
    std::string id;
    std::string_view side;
    Hex at;
    int seats = -1;  ///< for troops; -1 if it is no vehicle
  };

  Hex any_hex() {
    const int column = first_.column + choices_.between(0, columns_ - 1);
    return {column, first_.row + choices_.between(0, rows_ - 1), first_.grid};
  }

  std::optional<Hex> any_neighbour(Hex hex) {
    const Hex next = step(hex, choices_.among(directions));
    const bool on_map = next.column >= first_.column && next.column < first_.column + columns_ &&
                        next.row >= first_.row && next.row < first_.row + rows_;
    return on_map ? std::optional(next) : std::nullopt;
  }

  void draw_clock() {
    under_way_ = choices_.one_in(3);
    const int first = under_way_ ? choices_.between(1, 3) : 1;
    scenario_["turns"] = first + choices_.between(5, 9);
    if (!under_way_) return;
    active_ = choices_.among(side_names);
    scenario_["start"] = fmt::format("turn {} {} {}", first, active_, choices_.among(phase::all));
  }

  // Most maps are small, so that everything meets; a few are long, for the greatest ranges.
  void draw_map() {
    long_map_ = choices_.one_in(8);
    columns_ = long_map_ ? choices_.between(1, 3) : choices_.between(3, 7);
    rows_ = long_map_ ? choices_.between(12, 24) : choices_.between(3, 8);
    Node map = Node::Table{{"columns", columns_}, {"rows", rows_}};
    // Users' claims about the editions may count on the usual hex names, and on there being no bridges.
    const bool has_own_types =
        terrain_.size() > names_of(Terrain{}).size() || hexsides_.size() > names_of(Feature{}).size();
    owners_ = has_own_types && !choices_.one_in(3);
    if (owners_) draw_numbering(map);
    Hexes taken;
    for (int count = choices_.between(0, long_map_ ? 3 : columns_ * rows_ / 3); count > 0; --count) {
      const Hex hex = any_hex();
      if (holds(taken, hex)) continue;
      taken.push_back(hex);
      map[choices_.among(names("woods", "woods", "town", "hill", "water"))].push(hex);
    }
    for (int count = choices_.one_in(4) ? 2 : 0; count > 0; --count) map["mines"].push(any_hex());
    if (owners_) {
      draw_more_terrain(map);
      draw_roads(map);
      draw_hexsides(map);
      draw_levels(map);
    }
    scenario_["map"] = std::move(map);
  }

  void draw_numbering(Node& map) {
    const auto numbering = static_cast<Numbering>(choices_.below(numberings.size()));
    const HexGrid grid{numbering, choices_.one_in(2)};
    // From 25, a lettered map reaches its doubled letters.
    const int column = choices_.among(std::array{numbering == Numbering::letters ? 1 : 0, 1, 2, 25});
    first_ = {column, choices_.among(std::array{0, 1, 1, 8}), grid};
    map["numbering"] = numberings.at(index(numbering));
    map["first"] = first_;
    map["low_columns"] = low_columns.at(grid.odd_columns_low ? 1 : 0);
  }

  /// Of every type, and on top of what is there. The later types, which are the owner's, come up most.
  void draw_more_terrain(Node& map) {
    for (int count = choices_.between(0, columns_ * rows_ / 2); count > 0; --count) {
      const std::size_t one = 1 + choices_.below(terrain_.size() - 1);
      const std::size_t type = std::max(one, 1 + choices_.below(terrain_.size() - 1));
      const Hex hex = any_hex();
      if (type != index(Terrain::water) && type < TypeSet<Terrain>::capacity) map[terrain_[type].name].push(hex);
    }
  }

  void draw_roads(Node& map) {
    for (int count = choices_.between(0, 3); count > 0; --count) {
      Hexes road{any_hex()};
      for (int steps = choices_.between(2, 10); steps > 0; --steps) {
        const std::optional<Hex> next = any_neighbour(road.back());
        if (next && !holds(road, *next)) road.push_back(*next);
      }
      if (road.size() > 1) map["roads"].push(Node::List(road.begin(), road.end()));
    }
  }

  void draw_hexsides(Node& map) {
    for (int count = choices_.between(0, columns_ * rows_ / 2); count > 0; --count) {
      const Hex one = any_hex();
      const std::optional<Hex> other = any_neighbour(one);
      const std::size_t type = choices_.below(std::min(hexsides_.size(), TypeSet<Feature>::capacity));
      if (other) map["hexsides"][hexsides_[type].name].push(Node::List{one, *other});
    }
  }

  void draw_levels(Node& map) {
    Hexes taken;
    for (int count = choices_.between(0, columns_ * rows_ * 2 / 3); count > 0; --count) {
      const Hex hex = any_hex();
      if (holds(taken, hex)) continue;
      taken.push_back(hex);
      map["levels"][choices_.among(names("1", "1", "1", "2", "2", "4", "-1"))].push(hex);
    }
  }

  void draw_weather() {
    if (choices_.one_in(3)) scenario_["weather"]["night"] = true;
    if (choices_.one_in(4)) scenario_["weather"]["rain"] = true;
    scenario_["weather"]["wind_toward"] = name_of(choices_.among(directions));
  }

  const Weapon* any_weapon(Mounting mounting) {
    SmallVector<const Weapon*, 8> suitable;
    for (const Weapon& weapon : weapons_) {
      if (weapon.mounting != mounting && weapon.mounting != Mounting::either) continue;
      suitable.push_back(&weapon);
      if (*weapon.counter_battery) suitable.push_back(&weapon);  // It has the most missions to try.
    }
    return suitable.empty() ? nullptr : choices_.among(suitable);
  }

  void draw_factors(UnitKind kind, Node& unit) {
    const bool individual = kind == UnitKind::leader || kind == UnitKind::observer;
    if (!individual || choices_.one_in(4)) {
      unit["attack"] = choices_.one_in(8) ? choices_.between(0, 12) : choices_.between(1, 4);
      unit["range"] = choices_.between(1, long_map_ ? 24 : 5);
      unit["defence"] = choices_.between(1, kind == UnitKind::afv ? 12 : 8);
      if (owners_ && choices_.one_in(2)) unit["attack_soft"] = choices_.between(0, 6);
      if (owners_ && choices_.one_in(2)) unit["range_soft"] = choices_.between(1, 5);
      if (choices_.one_in(6)) unit["missile"] = true;
      const Weapon* mortar = choices_.one_in(5) ? any_weapon(Mounting::mortar) : nullptr;
      if (mortar != nullptr) unit["mortar"] = mortar->name;
    }
    if (!choices_.one_in(3)) unit["move"] = choices_.between(1, 7);
    if (choices_.one_in(2)) unit["sight"] = name_of(choices_.among(std::array{Sight::ir, Sight::ii, Sight::thermal}));
    // Suits and hulls go on any kind, though only some kinds gain by them.
    if (choices_.one_in(4)) unit["chem_suits"] = true;
    if (choices_.one_in(kind == UnitKind::afv ? 3 : 12) != (kind == UnitKind::afv)) {
      unit["enclosed"] = true;
      unit["built"] = choices_.between(1964, 1967);
    }
  }

  void draw_unit(int number) {
    using enum UnitKind;
    constexpr std::array kinds{afv, afv, soft_vehicle, troop, troop, troop, leader, observer, observer};
    const bool in_crowd = crowd_ && number != 1 && number < 6;
    const UnitKind kind = kinds.at(choices_.below(in_crowd ? 6 : kinds.size()));
    const bool vehicle = kind == afv || kind == soft_vehicle;
    Placed placed{fmt::format("{}{}", vehicle ? (kind == afv ? "tank" : "truck") : name_of(kind), number + 1)};
    placed.side = number < 2 ? side_names.at(static_cast<std::size_t>(number)) : choices_.among(side_names);
    Placed* other = number > 1 && choices_.one_in(2) ? &units_[choices_.below(units_.size())] : nullptr;
    if (in_crowd && number > 1) other = &units_.front();
    if (other != nullptr) placed.side = other->side;
    if (in_crowd && number == 5 && !choices_.one_in(4)) other = nullptr;  // It may then try to join them.
    placed.at = other != nullptr ? other->at : free_hex(placed.side);

    Node unit = Node::Table{{"id", placed.id}, {"side", placed.side}, {"kind", name_of(kind)}};
    const int seats = kind == troop ? 1 : 0;
    if (other != nullptr && !vehicle && other->seats >= seats && choices_.one_in(2)) {
      unit["in"] = other->id;
      other->seats -= seats;
    } else {
      unit["at"] = placed.at;
    }
    draw_factors(kind, unit);
    if (vehicle) placed.seats = choices_.one_in(4) ? choices_.between(0, 2) : 1;
    if (vehicle && placed.seats != 1) unit["carries"] = placed.seats;
    if (under_way_ && choices_.one_in(5)) unit["status"] = vehicle ? "damaged" : "pinned";
    if (under_way_ && choices_.one_in(5)) unit["fired"] = true;
    if (under_way_ && choices_.one_in(3)) unit["moved"] = 1;
    scenario_["unit"].push(std::move(unit));
    units_.push_back(std::move(placed));
  }

  Hex free_hex(std::string_view side) {
    for (int tries = 0; tries < 8; ++tries) {
      const Hex hex = any_hex();
      const auto holds_enemy = [&](const Placed& unit) { return unit.at == hex && unit.side != side; };
      if (std::ranges::none_of(units_, holds_enemy)) return hex;
    }
    return first_;
  }

  void draw_battery(int number) {
    const Weapon* weapon = any_weapon(Mounting::battery);
    if (weapon == nullptr) return;
    if (number == 0) first_battery_ = choices_.below(2);
    const std::string id = fmt::format("guns{}", number + 1);
    const std::string_view side = side_names.at((first_battery_ + static_cast<std::size_t>(number)) % 2);
    Node battery = Node::Table{{"id", id}, {"side", side}, {"type", weapon->name}};
    if (choices_.one_in(3)) {
      battery["salvoes"] = Node::table();
      for (const Munition munition : shells) {
        if (!choices_.one_in(3)) battery["salvoes"][name_of(munition)] = choices_.between(1, 3);
      }
    }
    if (choices_.one_in(2)) battery["used"] = true;
    if (under_way_) draw_history(*weapon, id, side, battery);
    scenario_["battery"].push(std::move(battery));
  }

  void draw_history(const Weapon& weapon, const std::string& id, std::string_view side, Node& battery) {
    if (choices_.one_in(6)) {
      battery["used"] = true;
      battery["status"] = "suppressed";
      return;
    }
    const bool may_have_plotted = *weapon.chem && battery.find("salvoes") == nullptr;
    if (may_have_plotted && (side == active_ || missions_wait_) && choices_.one_in(2)) {
      scenario_["mission"].push(
          Node::Table{{"by", id}, {"plotted", fmt::format("chem {}", any_hex())}, {"fresh", !missions_wait_}});
    }
    if (!choices_.one_in(3)) return;
    battery["used"] = true;
    const std::string_view screen = has_light_ && choices_.one_in(2) ? "light" : "smoke";
    scenario_[screen].push(Node::Table{{"side", side}, {"hexes", Node::List{any_hex()}}, {"by", id}});
  }

  void draw_aircraft() {
    const std::string_view side = choices_.among(side_names);
    scenario_["aircraft"].push(Node::Table{{"id", "jet"}, {"side", side}, {"bombs", choices_.between(1, 5)}});
  }

  void draw_markers() {
    int largest = 0;
    for (const Weapon& weapon : weapons_) largest = std::max(largest, weapon.chem->value_or(0));
    for (int count = largest > 0 ? choices_.between(0, 2) : 0; count > 0; --count) {
      Node& cloud = scenario_["cloud"].push(Node::Table{{"side", choices_.among(side_names)}});
      cloud["at"] = any_hex();
      cloud["size"] = choices_.between(1, largest);
      cloud["strength"] = choices_.among(names_of(Strength{}));
    }
    for (const std::string_view screen : names("smoke", "light")) {
      if ((screen == "light" && !has_light_) || !choices_.one_in(3)) continue;
      Node& table = scenario_[screen].push(Node::Table{{"side", choices_.among(side_names)}});
      for (int count = choices_.between(1, 4); count > 0; --count) table["hexes"].push(any_hex());
    }
  }

  Choices& choices_;
  std::span<const Weapon> weapons_;
  std::span<const Rules::Ground> terrain_;
  std::span<const Rules::Hexside> hexsides_;
  bool has_light_;
  bool missions_wait_;  ///< for their side's next player turn
  Node scenario_;
  std::string_view active_;
  std::vector<Placed> units_;
  bool owners_ = false;  ///< It uses what only an owner's own map and counters have.
  Hex first_{1, 1};
  int columns_ = 0;
  int rows_ = 0;
  bool long_map_ = false;
  bool under_way_ = false;
  bool crowd_ = false;  ///< Four or five units begin in one hex, to try the stacking limit.
  std::size_t first_battery_ = 0;
};

}  // namespace

Node generate_scenario(Choices& choices, const RuleSet& rules) {
  return ScenarioGenerator(choices, rules.read_as<Rules>()).draw();
}

}  // namespace rollcall::test_of_arms
