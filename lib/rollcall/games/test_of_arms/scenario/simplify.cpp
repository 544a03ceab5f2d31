#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rollcall/games/test_of_arms/model/battle.h"
#include "rollcall/games/test_of_arms/scenario/map.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"
#include "rollcall/input/scalar.h"

namespace rollcall::test_of_arms {
namespace {

std::optional<int> number_at(const Node* table, std::string_view key) {
  const Node* member = table != nullptr ? table->find(key) : nullptr;
  const auto* number = member != nullptr ? member->get<std::int64_t>() : nullptr;
  return number != nullptr ? std::optional(static_cast<int>(*number)) : std::nullopt;
}

std::size_t length_at(const Node* table, std::string_view key) {
  const Node* member = table != nullptr ? table->find(key) : nullptr;
  const auto* list = member != nullptr ? member->get<Node::List>() : nullptr;
  return list != nullptr ? list->size() : 0;
}

Node::List& list_at(Node& table, std::string_view key) { return *table[key].get<Node::List>(); }

/// Whether a hex, or any in a road or a hexside, is off the map.
bool is_outside(const Node& item, const Map& map) {  // NOLINT(misc-no-recursion): trees are of bounded depth
  if (const auto* hexes = item.get<Node::List>())
    return std::ranges::any_of(*hexes,
                               [&](const Node& hex) { return is_outside(hex, map); });  // NOLINT(misc-no-recursion)
  const std::optional<Hex> hex = as_hex(item, map.first().grid);
  return hex && !map.contains(*hex);
}

/// A list in `[map]`, or in one of its tables.
struct MapList {
  std::string_view table;
  std::string_view key;
  std::size_t length = 0;

  Node& holder_in(Node& scenario) const { return table.empty() ? scenario["map"] : scenario["map"][table]; }
  Node::List& in(Node& scenario) const { return list_at(holder_in(scenario), key); }
  void erase_from(Node& scenario) const {
    Node& holder = holder_in(scenario);
    holder.erase(key);
    if (!table.empty() && holder == Node::table()) scenario["map"].erase(table);
  }
};

void add_lists_of(const Node* table, std::string_view name, std::vector<MapList>& lists) {
  const auto* members = table != nullptr ? table->get<Node::Table>() : nullptr;
  if (members == nullptr) return;
  for (const auto& [key, value] : *members) {
    if (const std::size_t length = length_at(table, key); length > 0) lists.push_back({name, key, length});
  }
}

/// Gathers changed copies of a scenario. One that leaves a unit off the map is for the shrinker to turn down.
class Simplifier {
 public:
  explicit Simplifier(const Node& scenario) : scenario_(scenario), map_(scenario.find("map")) {
    add_lists_of(map_, {}, lists_);
    for (const std::string_view table : names("hexsides", "levels"))
      add_lists_of(map_ != nullptr ? map_->find(table) : nullptr, table, lists_);
  }

  std::vector<Node> all() {
    if (scenario_.find("budget") != nullptr) copy().erase("budget");
    clear_terrain();
    shorten_roads();
    crop_map();
    fold_types();
    simplify_units();
    shrink_markers();
    return std::move(simpler_);
  }

 private:
  Node& copy() { return simpler_.emplace_back(scenario_); }

  /// A whole list, then each half of it, then each hex of a short one.
  void clear_terrain() {
    for (const MapList& list : lists_) {
      const auto length = static_cast<std::ptrdiff_t>(list.length);
      list.erase_from(copy());
      const auto drop = [&](std::ptrdiff_t from, std::ptrdiff_t to) {
        Node::List& hexes = list.in(copy());
        hexes.erase(hexes.begin() + from, hexes.begin() + to);
      };
      const std::ptrdiff_t run = length <= 8 ? 1 : (length + 3) / 4;
      for (std::ptrdiff_t from = 0; length > 1 && from < length; from += run) drop(from, std::min(length, from + run));
    }
  }

  void shorten_roads() {
    for (std::size_t road = 0; road < length_at(map_, "roads"); ++road) {
      const auto* hexes = map_->find("roads")->get<Node::List>()->at(road).get<Node::List>();
      if (hexes == nullptr || hexes->size() < 3) continue;
      list_at(copy()["map"], "roads")[road] = Node::List(hexes->begin() + 1, hexes->end());
      list_at(copy()["map"], "roads")[road] = Node::List(hexes->begin(), hexes->end() - 1);
    }
  }

  void crop_map() {
    Problems none = Problems::ignored();
    const Map whole = read_blank_map(Entry(scenario_, none)["map"]);
    const int columns = whole.columns();
    const int rows = whole.rows();
    const auto crop_to = [&](int fewer_columns, int fewer_rows) { crop({whole.first(), fewer_columns, fewer_rows}); };
    if (columns > 3) crop_to(columns / 2, rows);
    if (rows > 3) crop_to(columns, rows / 2);
    if (columns > 1) crop_to(columns - 1, rows);
    if (rows > 1) crop_to(columns, rows - 1);
  }

  void crop(const Map& kept) {
    Node& cropped = copy();
    cropped["map"]["columns"] = kept.columns();
    cropped["map"]["rows"] = kept.rows();
    for (const MapList& list : lists_) {
      std::erase_if(list.in(cropped), [&](const Node& item) { return is_outside(item, kept); });
      if (list.in(cropped).empty()) list.erase_from(cropped);
    }
  }

  /// Writes each type's values into its units, where they can be dropped one by one.
  void fold_types() {
    const Node* types = scenario_.find("type");
    if (types == nullptr || length_at(&scenario_, "unit") == 0) return;
    Node& folded = copy();
    folded.erase("type");
    for (Node& unit : list_at(folded, "unit")) {
      const Node* name = unit.find("type");
      const auto* text = name != nullptr ? name->get<std::string>() : nullptr;
      const Node* type = text != nullptr ? types->find(*text) : nullptr;
      if (type == nullptr || type->get<Node::Table>() == nullptr) continue;
      unit.erase("type");
      for (const auto& [key, value] : *type->get<Node::Table>()) {
        if (unit.find(key) == nullptr) unit[key] = value;
      }
    }
  }

  void simplify_units() {
    for (std::size_t row = 0; row < length_at(&scenario_, "unit"); ++row) {
      const Node& unit = scenario_.find("unit")->get<Node::List>()->at(row);
      for (const std::string_view key : names("attack", "range", "defence", "move", "attack_soft", "range_soft")) {
        const int factor = number_at(&unit, key).value_or(0);
        if (factor > 2) list_at(copy(), "unit")[row][key] = 1;
        if (factor > 1) list_at(copy(), "unit")[row][key] = factor - 1;
      }
    }
  }

  void shrink_markers() {
    for (std::size_t row = 0; row < length_at(&scenario_, "cloud"); ++row) {
      const int size = number_at(&scenario_.find("cloud")->get<Node::List>()->at(row), "size").value_or(0);
      if (size > 1) list_at(copy(), "cloud")[row]["size"] = size - 1;
    }
    for (const std::string_view key : names("smoke", "light")) {
      for (std::size_t row = 0; row < length_at(&scenario_, key); ++row) {
        const std::size_t hexes = length_at(&scenario_.find(key)->get<Node::List>()->at(row), "hexes");
        for (std::size_t hex = 0; hexes > 1 && hex < hexes; ++hex) {
          Node::List& list = list_at(list_at(copy(), key)[row], "hexes");
          list.erase(list.begin() + static_cast<std::ptrdiff_t>(hex));
        }
      }
    }
  }

  const Node& scenario_;
  const Node* map_;
  std::vector<MapList> lists_;
  std::vector<Node> simpler_;
};

}  // namespace

std::vector<Node> simpler_scenarios(const Node& scenario) { return Simplifier(scenario).all(); }

}  // namespace rollcall::test_of_arms
