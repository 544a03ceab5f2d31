#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "rollcall/games/test_of_arms/model/battle.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

constexpr auto map_lists = names("woods", "town", "hill", "water", "mines");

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

/// Gathers changed copies of a scenario. One that leaves a unit off the map is for the shrinker to turn down.
class Simplifier {
 public:
  explicit Simplifier(const Node& scenario) : scenario_(scenario), map_(scenario.find("map")) {}

  std::vector<Node> all() {
    if (scenario_.find("budget") != nullptr) copy().erase("budget");
    clear_terrain();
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
    for (const std::string_view key : map_lists) {
      const auto length = static_cast<std::ptrdiff_t>(length_at(map_, key));
      if (length == 0) continue;
      copy()["map"].erase(key);
      const auto drop = [&](std::ptrdiff_t from, std::ptrdiff_t to) {
        Node::List& hexes = list_at(copy()["map"], key);
        hexes.erase(hexes.begin() + from, hexes.begin() + to);
      };
      const std::ptrdiff_t run = length <= 8 ? 1 : (length + 3) / 4;
      for (std::ptrdiff_t from = 0; length > 1 && from < length; from += run) drop(from, std::min(length, from + run));
    }
  }

  void crop_map() {
    const int columns = number_at(map_, "columns").value_or(Map::usual_size);
    const int rows = number_at(map_, "rows").value_or(Map::usual_size);
    if (columns > 3) crop_to(columns / 2, rows);
    if (rows > 3) crop_to(columns, rows / 2);
    if (columns > 1) crop_to(columns - 1, rows);
    if (rows > 1) crop_to(columns, rows - 1);
  }

  void crop_to(int columns, int rows) {
    Node& map = copy()["map"];
    map["columns"] = columns;
    map["rows"] = rows;
    for (const std::string_view key : map_lists) {
      if (length_at(&map, key) == 0) continue;
      std::erase_if(list_at(map, key), [&](const Node& item) {
        const auto* text = item.get<std::string>();
        const std::optional<Hex> hex = text != nullptr ? parse_hex(*text) : std::nullopt;
        return hex && (hex->column > columns || hex->row > rows);
      });
      if (list_at(map, key).empty()) map.erase(key);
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
      for (const std::string_view key : names("attack", "range", "defence", "move")) {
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
  std::vector<Node> simpler_;
};

}  // namespace

std::vector<Node> simpler_scenarios(const Node& scenario) { return Simplifier(scenario).all(); }

}  // namespace rollcall::test_of_arms
