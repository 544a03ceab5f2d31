#include "rollcall/session/editing/terrain_edits.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

#include "rollcall/input/scalar.h"
#include "rollcall/input/tree_edits.h"

namespace rollcall {
namespace {

using BrushShape = ScenarioForm::Brush::Shape;

/// A finger is not exact, so a point is met from anywhere so near.
constexpr Length near_a_point = Length::inches(1);

bool is_at(const Node& item, const Place& place) {
  if (const auto* hex = std::get_if<Hex>(&place)) return as_hex(item, hex->grid) == *hex;
  const std::optional<Point> point = as_point(item);
  const Point here = std::get<Point>(place);
  return point && std::max(std::abs(point->x - here.x), std::abs(point->y - here.y)) <= near_a_point.hundredths;
}

bool passes_through(const Node& line, const Place& place) {
  const auto* places = line.get<Node::List>();
  return places != nullptr && std::ranges::any_of(*places, [&](const Node& item) { return is_at(item, place); });
}

/// Whether a point is within the least rectangle round an area.
bool is_over(const Node& area, Point point) {
  std::vector<Point> corners;
  const auto add = [&](const Node* corner) {
    if (const auto given = corner != nullptr ? as_point(*corner) : std::nullopt) corners.push_back(*given);
  };
  for (const std::string_view key : names("from", "to", "at")) add(member_of(area, key));
  if (const Node* points = member_of(area, "points"); points != nullptr && points->get<Node::List>() != nullptr) {
    for (const Node& corner : *points->get<Node::List>()) add(&corner);
  }
  if (corners.empty()) return false;
  const Node* radius = member_of(area, "radius");
  const int reach = radius != nullptr ? as_length(*radius).value_or(Length{}).hundredths : 0;
  const auto spans = [&](std::int16_t Point::* axis) {
    const auto [least, most] = std::ranges::minmax(corners, {}, axis);
    return point.*axis >= least.*axis - reach && point.*axis <= most.*axis + reach;
  };
  return spans(&Point::x) && spans(&Point::y);
}

/// A file may give one item in place of a list of them.
Node::List items_of(const Node& scenario, const ScenarioForm::Brush& brush) {
  const Node* given = value_at(scenario, brush.key);
  if (given == nullptr) return {};
  const auto* items = given->get<Node::List>();
  const bool holds_lines = brush.shape == BrushShape::path || brush.shape == BrushShape::hexside;
  const bool is_one = items == nullptr || (holds_lines && !items->empty() && !items->front().get<Node::List>());
  return is_one ? Node::List(1, *given) : *items;
}

void set_items(Node& scenario, const ScenarioForm::Brush& brush, Node::List items) {
  set_value(scenario, steps_of(brush.key), items.empty() ? Node() : Node(std::move(items)));
}

Node item_for(const ScenarioForm::Brush& brush, std::span<const Place> places) {
  Node::List nodes(places.size());
  std::ranges::transform(places, nodes.begin(), place_node);
  if (brush.shape == BrushShape::place) return nodes.front();
  if (brush.shape == BrushShape::rectangle) return Node::Table{{"from", nodes.front()}, {"to", nodes.back()}};
  if (brush.shape != BrushShape::area) return nodes;
  if (places.size() == 2) {
    const Point from = std::get<Point>(places.front());
    const Point to = std::get<Point>(places.back());
    nodes = {from, Point(to.x, from.y), to, Point(from.x, to.y)};
  }
  return Node::Table{{"terrain", brush.name}, {"points", std::move(nodes)}};
}

/// What is left of a path on each side of a place.
Node::List without_place(const Node& path, const Place& place) {
  Node::List parts(1, Node::list());
  for (const Node& step : *path.get<Node::List>())
    is_at(step, place) ? parts.emplace_back(Node::list()) : parts.back().push(step);
  std::erase_if(parts, [](const Node& part) { return part.get<Node::List>()->size() < 2; });
  return parts;
}

}  // namespace

Node place_node(const Place& place) {
  return std::visit([](auto where) { return Node(where); }, place);
}

void paint(Node& scenario, const ScenarioForm::Brush& brush, std::span<const Place> places) {
  if (places.size() < (brush.shape == BrushShape::place ? 1U : 2U))
    throw InputError(fmt::format("{} needs more places than that", brush.name));
  const auto is_the_same = [&](const Node& item) {
    if (brush.shape == BrushShape::place) return is_at(item, places.front());
    return brush.shape == BrushShape::hexside && passes_through(item, places.front()) &&
           passes_through(item, places.back());
  };
  Node::List items = items_of(scenario, brush);
  if (std::erase_if(items, is_the_same) == 0) items.push_back(item_for(brush, places));
  set_items(scenario, brush, std::move(items));
}

void erase_terrain(Node& scenario, std::span<const ScenarioForm::Brush> brushes, const Place& place) {
  const auto* point = std::get_if<Point>(&place);
  for (const ScenarioForm::Brush& brush : brushes) {
    Node::List kept;
    for (Node& item : items_of(scenario, brush)) {
      if (passes_through(item, place) && point == nullptr) {
        std::ranges::move(without_place(item, place), std::back_inserter(kept));
      } else if (!is_at(item, place) && (point == nullptr || !is_over(item, *point))) {
        kept.push_back(std::move(item));
      }
    }
    set_items(scenario, brush, std::move(kept));
  }
}

}  // namespace rollcall
