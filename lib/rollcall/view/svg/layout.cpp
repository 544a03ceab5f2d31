#include "rollcall/view/svg/layout.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

namespace rollcall::svg {
namespace {

constexpr int border = 44;
constexpr int weather_strip = 40;
constexpr int narrowest = 640;
constexpr int tray_pitch = counter_size + 14;
constexpr int tray_heading = 28;

constexpr Xy hex_pitch{72, 84};
/// Clockwise from the west; the edge after each corner is shared with the neighbour of the same number.
constexpr std::array<Xy, 6> corners{{{-48, 0}, {-24, -42}, {24, -42}, {48, 0}, {24, 42}, {-24, 42}}};
constexpr std::array<Xy, 6> neighbours{{{-72, -42}, {0, -84}, {72, -42}, {72, 42}, {0, 84}, {-72, 42}}};

}  // namespace

Layout::Layout(const Scene& opening, const Frame& frame) {
  if (const auto* map = std::get_if<Scene::HexMap>(&opening.board)) {
    last_hex_ = {map->columns, map->rows};
    board_.size = {(map->columns * hex_pitch.x) + 24, (map->rows * hex_pitch.y) + (map->columns > 1 ? 42 : 0)};
  } else if (const auto* table = std::get_if<Scene::Tabletop>(&opening.board)) {
    inch_ = std::clamp(130'000 / std::max(table->width.hundredths, 100), 12, 48);
    board_.size = {span(table->width), span(table->depth)};
  }
  size_.x = std::max(board_.size.x + (2 * border), narrowest);
  const int top = opening.conditions.empty() && !opening.wind ? 0 : weather_strip;
  board_.corner = {(size_.x - board_.size.x) / 2, top + border};
  size_.y = board_.size == Xy{} ? top + 6 : board_.corner.y + board_.size.y + border;

  BySide<int> waiting;
  for (const Scene::Counter& counter : opening.counters) {
    if (!spot(counter.at)) ++waiting[frame.pieces[counter.entity].side];
  }
  const int width = (size_.x - 36) / 2;
  const int in_row = (width - 8) / tray_pitch;
  const int rows = (std::max(waiting[Side::first], waiting[Side::second]) + in_row - 1) / in_row;
  if (rows == 0) return;
  for (const Side side : both_sides) {
    trays_[side] = {{side == Side::first ? 12 : width + 24, size_.y + 6}, {width, tray_heading + (rows * tray_pitch)}};
  }
  size_.y += trays_[Side::first].size.y + 18;
}

std::optional<Xy> Layout::spot(const std::optional<Place>& place) const {
  if (!place) return std::nullopt;
  if (const auto* hex = std::get_if<Hex>(&*place)) {
    if (hex->column < 1 || hex->row < 1 || hex->column > last_hex_.column || hex->row > last_hex_.row)
      return std::nullopt;
    return board_.corner + Xy{(hex->column * hex_pitch.x) - 24, (hex->row * hex_pitch.y) - (hex->column % 2 * 42)};
  }
  const Point point = std::get<Point>(*place);
  const Xy within{span({point.x}), board_.size.y - span({point.y})};
  if (inch_ == 0 || within.x < 0 || within.y < 0 || within.x > board_.size.x || within.y > board_.size.y)
    return std::nullopt;
  return board_.corner + within;
}

void Layout::seat_in_tray(Side side, std::span<Seat> seats) const {
  // One that leaves a board which has no trays, as in a forged log, waits in the border.
  const Box tray = trays_[side].size == Xy{}
                       ? Box{{side == Side::first ? 12 : size_.x / 2, size_.y - 98}, {size_.x / 2, 98}}
                       : trays_[side];
  const int rows = (tray.size.y - tray_heading) / tray_pitch;
  const int in_row = std::max((tray.size.x - 8) / tray_pitch, (static_cast<int>(seats.size()) + rows - 1) / rows);
  const int pitch = std::min(tray_pitch, (tray.size.x - 8) / in_row);
  int number = 0;
  for (Seat& seat : seats) {
    seat.at = tray.corner + Xy{40 + (number % in_row * pitch), tray_heading + 32 + (number / in_row * tray_pitch)};
    ++number;
  }
}

Box Seat::box() const {
  const int half = (counter_size / 2 + 3) * percent / 100;
  return {at - Xy{half, half}, {2 * half, 2 * half}};
}

bool Box::overlaps(const Box& other) const {
  const Xy far = corner + size;
  const Xy beyond = other.corner + other.size;
  return other.corner.x < far.x && other.corner.y < far.y && corner.x < beyond.x && corner.y < beyond.y;
}

Xy LabelPlacement::place(Xy anchor, Xy size) {
  for (int ring = 0; ring <= 9; ++ring) {
    for (const Xy way : {Xy{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}) {
      const Box room{anchor + Xy{(way.x * ring * 24) - (size.x / 2), (way.y * ring * 21) - (size.y / 2)}, size};
      const Xy far = room.corner + size;
      const auto overlaps = [&](const Box& other) { return room.overlaps(other); };
      const bool within = room.corner.x >= 0 && room.corner.y >= 0 && far.x <= bounds_.x && far.y <= bounds_.y;
      if (within && std::ranges::none_of(taken_, overlaps)) return taken_.emplace_back(room).centre();
    }
  }
  return anchor;
}

std::string hexagons(std::span<const Xy> centres) {
  std::string path;
  for (const Xy centre : centres) path += fmt::format("M{}l24-42h48l24 42-24 42h-48z", centre + corners[0]);
  return path;
}

std::string edges_of(std::span<const Xy> centres, const std::function<bool(Xy)>& within) {
  std::map<Xy, Xy> edges;  // clockwise; on a hex grid only one leaves any corner
  for (const Xy centre : centres) {
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
      if (!within(centre + neighbours[edge]))
        edges[centre + corners[edge]] = centre + corners[(edge + 1) % corners.size()];
    }
  }
  std::string path;
  while (!edges.empty()) {
    const Xy start = edges.begin()->first;
    Xy end = start;
    path += fmt::format("M{}", start);
    for (auto edge = edges.extract(start); edge; edge = edges.extract(end)) {
      end = edge.mapped();
      path += fmt::format("l{}", end - edge.key());
    }
    if (end == start) path += 'z';
  }
  return path;
}

std::string outline(std::span<const Xy> centres) {
  const std::set<Xy> all(centres.begin(), centres.end());
  return edges_of(centres, [&](Xy centre) { return all.contains(centre); });
}

std::string skeleton(std::span<const Xy> centres) {
  const std::set<Xy> all(centres.begin(), centres.end());
  std::string path;
  for (const Xy centre : all) {
    path += fmt::format("M{}h.1", centre);
    for (std::size_t way = 2; way <= 4; ++way) {
      if (!all.contains(centre + neighbours[way])) continue;
      path += fmt::format("M{}l{}", centre, neighbours[way]);
      if (way < 4 && all.contains(centre + neighbours[way + 1]))
        path += fmt::format("L{}z", centre + neighbours[way + 1]);
    }
  }
  return path;
}

}  // namespace rollcall::svg
