#include "rollcall/view/svg/layout.h"

#include <algorithm>

#include "rollcall/view/text/board_geometry.h"

namespace rollcall::svg {
namespace {

constexpr int border = 44;
constexpr int weather_strip = 40;
constexpr int narrowest = 640;
constexpr int tray_pitch = counter_size + 14;
constexpr int tray_heading = 28;

constexpr Xy hex_pitch{72, 84};

}  // namespace

Layout::Layout(const Scene& opening, const Frame& frame) {
  if (const auto* map = std::get_if<Scene::HexMap>(&opening.board)) {
    hexes_ = {.columns = map->columns, .rows = map->rows, .first = map->first};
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
    const auto offset = offset_of(hexes_, *hex);
    if (!offset) return std::nullopt;
    return board_.corner + Xy{48 + (offset->columns * hex_pitch.x), (offset->half_rows + 1) * hex_pitch.y / 2};
  }
  const Xy at = project(std::get<Point>(*place));
  const Xy within = at - board_.corner;
  if (inch_ == 0 || within.x < 0 || within.y < 0 || within.x > board_.size.x || within.y > board_.size.y)
    return std::nullopt;
  return at;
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

}  // namespace rollcall::svg
