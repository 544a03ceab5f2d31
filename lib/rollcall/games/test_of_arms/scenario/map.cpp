#include "rollcall/games/test_of_arms/scenario/map.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall::test_of_arms {
namespace {

constexpr int most_hexes = limits::map_hexes * limits::map_hexes;
constexpr int most_hexsides = 3 * most_hexes;
constexpr int highest_level = 99;

template <class Type>
std::vector<std::string_view> names_in(const std::vector<Type>& table) {
  std::vector<std::string_view> listed(table.size());
  std::ranges::transform(table, listed.begin(), [](const Type& type) { return std::string_view(type.name); });
  return listed;
}

bool is_list(const Entry& entry) { return entry && entry.node()->get<Node::List>() != nullptr; }

/// The lists in a list. A list that holds no list is the only one.
std::vector<Entry> lists_in(const Entry& entry) {
  std::vector<Entry> items = entry.items(most_hexsides);
  return items.empty() || std::ranges::any_of(items, is_list) ? items : std::vector{entry};
}

/// For a list under a name that is no slip, and that the rules do not have yet.
void advise_on_new_types(const Entry& table, std::span<const std::string_view> known, std::string_view rules_table) {
  for (const Entry& list : table.members()) {
    if (!is_list(list) || place_of_word(list.key(), known) || suggestion(list.key(), known).ends_with('?')) continue;
    list.complain(fmt::format("to add a type, give its values under [set], as in {}.{} = {{ foot = 2, vehicle = 3 }}",
                              rules_table, printable(list.key())));
  }
}

class MapReader {
 public:
  MapReader(const Entry& entry, const Rules& rules) : entry_(entry), rules_(rules), map_(read_blank_map(entry)) {}

  Map read() && {
    read_terrain();
    for (const Entry& road : lists_in(entry_["roads"])) read_road(road);
    read_hexsides(entry_["hexsides"]);
    read_levels(entry_["levels"]);
    return std::move(map_);
  }

 private:
  /// None, and a problem, unless it is a hex of the map.
  std::optional<Hex> hex_in(const Entry& item) const {
    const Hex hex = read_hex(item, map_);
    return item && as_hex(*item.node(), hex.grid) == hex ? std::optional(hex) : std::nullopt;
  }

  static bool is_within_limit(const Entry& list, std::size_t type, std::string_view what) {
    constexpr std::size_t most = TypeSet<Terrain>::capacity;
    if (type >= most) list.complain(fmt::format("a map may use only the first {} types of {}", most, what));
    return type < most;
  }

  void read_terrain() {
    std::vector<std::string_view> types = names_in(rules_.terrain);
    for (std::string_view& name : types) {
      if (!place_of_word(name, map_keys)) continue;
      entry_.complain(fmt::format("[map] has a key {}, so give terrain.{} another name", in_quotes(name), name));
      name = {};
    }
    // Clear is what is left, and has no list.
    entry_.allow_only(map_keys, std::span(types).subspan(1));
    std::vector<std::string_view> keys(map_keys.begin(), map_keys.end());
    keys.insert(keys.end(), types.begin(), types.end());
    advise_on_new_types(entry_, keys, "terrain");
    for (std::size_t type = 1; type < types.size(); ++type) {
      const Entry list = entry_[types[type]];
      if (!list || !is_within_limit(list, type, "terrain")) continue;
      for (const Entry& item : list.items(most_hexes)) {
        if (const std::optional<Hex> hex = hex_in(item)) map_.add_terrain(*hex, static_cast<Terrain>(type));
      }
    }
  }

  void read_road(const Entry& list) {
    const std::vector<Entry> items = list.items(most_hexes);
    if (items.size() < 2) return list.complain("a road is a list of two or more hexes, each next to the one before");
    Map::Road road;
    std::optional<Hex> last;
    for (const Entry& item : items) {
      const std::optional<Hex> hex = hex_in(item);
      if (hex && last && distance(*last, *hex) != 1) {
        item.complain(*hex == *last ? fmt::format("this road lists {} twice in a row", *hex)
                                    : fmt::format("this road has a gap: {} is not next to {}", *hex, *last));
      } else if (hex) {
        road.push_back(*hex);
      }
      last = hex;
    }
    if (road.size() == items.size()) map_.add_road(std::move(road));
  }

  void read_hexsides(const Entry& table) {
    if (!table) return;
    const std::vector<std::string_view> types = names_in(rules_.hexside);
    table.allow_only(types);
    advise_on_new_types(table, types, "hexside");
    for (std::size_t type = 0; type < types.size(); ++type) {
      const Entry list = table[types[type]];
      if (!list || !is_within_limit(list, type, "hexside")) continue;
      for (const Entry& pair : lists_in(list)) read_hexside(pair, static_cast<Feature>(type));
    }
  }

  void read_hexside(const Entry& pair, Feature feature) {
    const std::vector<Entry> items = pair.items(most_hexes);
    if (items.size() != 2) {
      return pair.complain(fmt::format(R"(a hexside is the two hexes beside it, such as ["{}", "{}"], not {})",
                                       map_.hex(5, 5), map_.hex(6, 5), describe(*pair.node())));
    }
    const std::optional<Hex> one = hex_in(items[0]);
    const std::optional<Hex> other = hex_in(items[1]);
    if (!one || !other) return;
    if (distance(*one, *other) == 1) return map_.add_hexside(*one, *other, feature);
    pair.complain(
        fmt::format("{} and {} do not touch, so no {} can lie between them", *one, *other, rules_[feature].name));
  }

  void read_levels(const Entry& table) {
    std::map<Hex, int> given;
    for (const Entry& list : table.members()) {
      const std::optional<std::int64_t> number = as_integer(Node(list.key()));
      if (!number || *number < -highest_level || *number > highest_level) {
        list.complain(fmt::format("a level is a whole number from {} to {}, not {}", -highest_level, highest_level,
                                  in_quotes(list.key())));
        continue;
      }
      const auto level = static_cast<int>(*number);
      for (const Entry& item : list.items(most_hexes)) {
        const std::optional<Hex> hex = hex_in(item);
        if (!hex) continue;
        if (const int earlier = given.emplace(*hex, level).first->second; earlier != level)
          item.complain(fmt::format("{} cannot be at both level {} and level {}", *hex, earlier, level));
        map_.set_level(*hex, level);
      }
    }
  }

  const Entry& entry_;
  const Rules& rules_;
  Map map_;
};

/// How many columns or rows there are, when the first has this number.
int read_extent(const Entry& entry, int first) {
  const int most = std::min(limits::map_hexes, limits::map_hexes + 1 - first);
  const int count = entry.number({1, limits::map_hexes}, Map::usual_size);
  if (count > most) {
    entry.complain(fmt::format("{} {} from number {} would go past {}, the last that a hex's name can have", count,
                               entry.key(), first, limits::map_hexes));
  }
  return std::min(count, most);
}

void write_levels(const Map& map, Node& table) {
  std::map<int, Node::List> levels;
  for (std::size_t place = 0; map.has_levels() && place < map.size(); ++place) {
    const Hex hex = map.hex_at(place);
    if (map[hex].level != 0) levels[map[hex].level].emplace_back(hex);
  }
  for (auto& [level, hexes] : levels) table["levels"][std::to_string(level)] = std::move(hexes);
}

}  // namespace

Hex read_hex(const Entry& entry, const Map& map) {
  const Hex hex = entry.hex(map.first());
  if (map.contains(hex)) return hex;
  entry.complain(fmt::format("{} is off the map, which runs from {} to {}", hex, map.first(), map.last()));
  return map.first();
}

Map read_blank_map(const Entry& entry) {
  const HexGrid grid{static_cast<Numbering>(entry["numbering"].choice(numberings)),
                     entry["low_columns"].choice(low_columns) == 1};
  const Hex first = entry["first"].hex({1, 1, grid});
  const int columns = read_extent(entry["columns"], first.column);
  return {first, columns, read_extent(entry["rows"], first.row)};
}

Map read_map(const Entry& entry, const Rules& rules) { return MapReader(entry, rules).read(); }

Node write_map(const Map& map, const Rules& rules) {
  Node table = Node::Table{{"columns", map.columns()}, {"rows", map.rows()}};
  const HexGrid grid = map.first().grid;
  if (grid.numbering != HexGrid{}.numbering) table["numbering"] = numberings.at(index(grid.numbering));
  if (map.first() != map.hex(1, 1)) table["first"] = map.first();
  if (grid.odd_columns_low) table["low_columns"] = low_columns.back();
  for (std::size_t type = 1; type < std::min(rules.terrain.size(), TypeSet<Terrain>::capacity); ++type) {
    for (std::size_t place = 0; place < map.size(); ++place) {
      const Hex hex = map.hex_at(place);
      if (map[hex].terrain.has(static_cast<Terrain>(type))) table[rules.terrain[type].name].push(hex);
    }
  }
  for (const Map::Road& road : map.roads()) table["roads"].push(Node::List(road.begin(), road.end()));
  for (const auto& [between, features] : map.hexsides()) {
    for (const Feature feature : features)
      table["hexsides"][rules[feature].name].push(Node::List{between.first, between.second});
  }
  write_levels(map, table);
  return table;
}

MovePoints move_unit_of(const Map& map, const Rules& rules) {
  const auto has_a_half = [](const By<Profile, Cost>& costs) {
    return std::ranges::any_of(costs.items, [](const Cost& cost) { return *cost && !(*cost)->is_whole(); });
  };
  bool halves = !map.roads().empty() && has_a_half(rules.road);
  for (const auto& [between, features] : map.hexsides()) {
    for (const Feature feature : features) halves = halves || has_a_half(rules[feature].cost);
  }
  if (std::ranges::any_of(rules.terrain, has_a_half, &Rules::Ground::cost)) {
    for (std::size_t place = 0; place < map.size(); ++place) {
      for (const Terrain terrain : map[map.hex_at(place)].terrain) halves = halves || has_a_half(rules[terrain].cost);
    }
  }
  return halves ? MovePoints{1} : MovePoints::whole(1);
}

}  // namespace rollcall::test_of_arms
