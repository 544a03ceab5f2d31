#include <algorithm>
#include <array>
#include <string>

#include "rollcall/games/fistful_of_tows/bots/points.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"
#include "rollcall/games/fistful_of_tows/scenario/flaws.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr auto side_names = names("blue", "red");
constexpr std::size_t built_in_terrains = 3;

/// Makes a skirmish in which the stands can reach each other, and sit on the edges of as many rules as it can contrive.
class Generator {
 public:
  Generator(Choices& choices, const RuleSet& values)
      : choices_(choices),
        rules_(values.read_as<Rules>()),
        types_(rules_.stands),
        weapons_(values.names_under("weapons")),
        terrains_(values.names_under("terrain")),
        owners_(!weapons_.empty() || terrains_.size() > built_in_terrains),
        by_tape_(owners_ && choices.one_in(20)) {}

  Node scenario() && {
    lay_table();
    set_clock();
    const int stands = choices_.between(4, 10);
    while (std::ssize(placed_) < stands) add_stand(static_cast<Side>(groups_ < 2 ? groups_ : choices_.below(2)));
    for (const Side side : both_sides) {
      for (int batteries = choices_.between(-1, 2); batteries > 0; --batteries) add_battery(side);
    }
    for (int objectives = choices_.between(-1, 2); objectives > 0; --objectives) {
      scenario_["objectives"].push(near_a_stand(rules_.objective_radius));
    }
    return std::move(scenario_);
  }

 private:
  void lay_table() {
    const int width = choices_.among(std::array{8, 12, 16, 24, 36, 48});
    const int depth = choices_.among(std::array{8, 12, 16, 24, 36, 48});
    scenario_["table"] = Node::Table{{"width", width}, {"depth", depth}};
    table_.to = {width * 100, depth * 100};
    for (int areas = choices_.between(0, 3); areas > 0; --areas) {
      const Point from = whole_inches();
      const int wide = choices_.between(1, 8) * 100;
      cover_.push_back({from, nearest_point_in(table_, from.x + wide, from.y + (choices_.between(1, 8) * 100))});
      scenario_["cover"].push(Node::Table{{"from", from}, {"to", cover_.back().to}});
    }
    if (!owners_ || terrains_.empty() || choices_.one_in(3)) return;
    for (int areas = choices_.between(1, 4); areas > 0; --areas) add_area(choices_.among(terrains_));
  }

  /// On whole inches, so that lines often meet corners and follow edges.
  void add_area(const std::string& terrain) {
    Node& area = scenario_["area"].push(Node::Table{{"terrain", terrain}});
    const Point centre = whole_inches();
    landmarks_.push_back(centre);
    if (choices_.one_in(3)) {
      area["at"] = centre;
      area["radius"] = choices_.between(1, 5);
      return;
    }
    // Corners that go round a centre, less than half a turn apart, make a simple polygon.
    for (std::size_t point = 0; point < compass_directions.size(); point += choices_.below(3) + 1) {
      const int reach = choices_.between(1, 4);
      const Point corner(centre.x + (compass_directions[point].x * reach),
                         centre.y + (compass_directions[point].y * reach));
      area["points"].push(corner);
      if (table_.holds(corner)) landmarks_.push_back(corner);
    }
  }

  void set_clock() {
    int turns = choices_.between(4, 7);
    if (choices_.one_in(3)) {
      mid_game_ = true;
      turn_ = choices_.between(1, 3);
      turns += turn_;
      const std::string_view side = choices_.among(side_names);
      scenario_["start"] = fmt::format("turn {} {} {}", turn_, side, choices_.among(phase::all));
    }
    scenario_["turns"] = turns;
  }

  Point whole_inches() {
    const int x = choices_.between(0, table_.to.x / 100) * 100;
    return {x, choices_.between(0, table_.to.y / 100) * 100};
  }

  Point near_a_stand(Length limit) {
    const Point stand = choices_.among(placed_);
    if (choices_.one_in(3)) return stand;
    const Point point = point_at_distance(stand, limit, choices_);
    return nearest_point_in(table_, point.x, point.y);
  }

  Point place_for(const StandType& type) {
    if (!cover_.empty() && choices_.one_in(4)) {
      const Point point = whole_inches();
      return nearest_point_in(choices_.among(cover_), point.x, point.y);
    }
    if (!landmarks_.empty() && choices_.one_in(3)) return choices_.among(landmarks_);
    if (placed_.empty() || choices_.one_in(2)) return whole_inches();
    const Length close = type.close->value_or(rules_.small_arms);
    return near_a_stand(
        choices_.among(std::array{close, longest_range(rules_, type), *rules_.spotting_reach, *rules_.mounting_reach}));
  }

  /// A few tries at a point with no stand on it.
  template <class Draw>
  Point with_room(Draw draw) {
    Point point = draw();
    const auto is_too_close = [&](Point stand) { return within(stand, point, room_for_a_stand); };
    for (int tries = 0; tries < 3 && std::ranges::any_of(placed_, is_too_close); ++tries) point = draw();
    return point;
  }

  const StandType& row(std::size_t type) const { return types_[type].values; }

  Node& add_unit(Side side, std::size_t type, Point at) {
    placed_.push_back(at);
    Node& unit = scenario_["unit"].push(Node::Table{{"id", fmt::format("{}{}", types_[type].name, placed_.size())},
                                                    {"side", side_names[index(side)]},
                                                    {"type", types_[type].name}});
    if (choices_.one_in(2)) unit["quality"] = choices_.among(names_of(Quality{}));
    return unit;
  }

  void add_stand(Side side) {
    ++groups_;
    const std::size_t type = choices_.below(types_.size());
    const Point at = with_room([&] { return place_for(row(type)); });
    Node& unit = add_unit(side, type, at);
    if (!by_tape_) unit["at"] = at;
    unit["facing"] = choices_.among(compass_names);
    if (choices_.one_in(owners_ ? 4 : 10)) add_own_value(row(type), unit);
    if (!weapons_.empty() && choices_.one_in(4)) unit["weapons"].push(choices_.among(weapons_));
    const bool reserve = choices_.one_in(7);
    if (reserve) unit["arrives"] = turn_ + choices_.between(0, 2);
    if (choices_.one_in(5)) unit["ambush"] = true;
    if (!reserve && choices_.one_in(4)) unit["overwatch"] = true;
    if (!reserve && mid_game_) add_history(unit);
    if (*row(type).kind == StandKind::infantry || *row(type).carries == 0 || choices_.one_in(4)) return;
    const Node carrier = *unit.find("id");
    add_infantry(side, carrier, at);
  }

  void add_own_value(const StandType& type, Node& unit) {
    constexpr auto usual = names("front", "flank", "penetration", "rate", "close");
    constexpr auto owners = names("move", "front_heat", "flank_heat", "medium", "long");
    const std::string_view column = choices_.among(owners_ && !choices_.one_in(3) ? owners : usual);
    const int value = choices_.between(1, 8);
    if (std::ranges::count(names_of(RangeBand{}), column) == 0) {
      unit[column] = value;
    } else if (!*type.medium && !*type.long_range) {  // so that the ranges stay in order
      const int beyond = column == "close" ? 0 : type.close->value_or(Length{}).hundredths;
      unit[column] =
          Length{std::min(beyond + Length::inches(value).hundredths, Length::inches(reach_bounds.most).hundredths)};
    }
  }

  /// What does not fit the phase is a flaw, and is taken out again.
  void add_history(Node& unit) {
    if (choices_.one_in(4)) unit["fired"] = true;
    if (choices_.one_in(4)) unit["moved"] = choices_.one_in(2) ? Node(true) : Node(Length{choices_.between(1, 300)});
    if (choices_.one_in(4)) unit["hits"] = choices_.between(1, 3);
  }

  /// Aboard a carrier, or about as far from it as it may be to mount.
  void add_infantry(Side side, const Node& carrier, Point at) {
    for (std::size_t type = 0; type < types_.size(); ++type) {
      if (*row(type).kind != StandKind::infantry) continue;
      const Point beside = point_at_distance(at, rules_.mounting_reach, choices_);
      Node& unit = add_unit(side, type, at);
      if (!by_tape_ && choices_.one_in(3)) {
        unit["at"] = nearest_point_in(table_, beside.x, beside.y);
      } else {
        unit["in"] = carrier;
      }
      return;
    }
  }

  void add_battery(Side side) {
    Node& battery = scenario_["battery"].push(
        Node::Table{{"id", fmt::format("battery{}", ++batteries_)}, {"side", side_names[index(side)]}});
    if (choices_.one_in(3)) battery["plotted"].push(fmt::format("call {}", near_a_stand(rules_.artillery_radius)));
  }

  Choices& choices_;
  const Rules& rules_;
  std::span<const NamedType> types_;
  std::vector<std::string> weapons_;
  std::vector<std::string> terrains_;
  /// Only an owner's rules get his kind of scenario. Users' claims about the editions may count on the usual kind.
  bool owners_;
  bool by_tape_;
  Node scenario_ = Node::table();
  Rectangle table_;
  std::vector<Rectangle> cover_;
  std::vector<Point> landmarks_;  ///< the centres and corners of areas
  std::vector<Point> placed_;
  std::size_t groups_ = 0;
  int batteries_ = 0;
  int turn_ = 1;
  bool mid_game_ = false;
};

}  // namespace

Node generate_scenario(Choices& choices, const RuleSet& values) { return Generator(choices, values).scenario(); }

}  // namespace rollcall::fistful_of_tows
