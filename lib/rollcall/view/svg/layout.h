#pragma once

#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/engine/scene.h"
#include "rollcall/view/svg/markup.h"

namespace rollcall::svg {

inline constexpr int counter_size = 56;

struct Box {
  Xy corner;
  Xy size;

  Xy centre() const { return corner + Xy{size.x / 2, size.y / 2}; }
  Box grown(int by) const { return {corner - Xy{by, by}, size + Xy{2 * by, 2 * by}}; }
  bool overlaps(const Box& other) const;
};

/// Where a counter is drawn.
struct Seat {
  Xy at;
  int percent = 100;
  std::optional<Xy> moved_from;  ///< Its true place, if it had to make room for another.

  Box box() const;
  bool operator==(const Seat&) const = default;
};

/// Where things go in the picture of a game: a strip for the weather, the board, and for each side a tray of what is
/// not on the board. It is fixed by the opening scene.
class Layout {
 public:
  Layout(const Scene& opening, const Frame& frame);

  Xy size() const { return size_; }
  /// Without its border; empty for a game with no board.
  const Box& board() const { return board_; }
  /// Empty for a side that needs none.
  const Box& tray(Side side) const { return trays_[side]; }

  /// None for a place that is not on the board.
  std::optional<Xy> spot(const std::optional<Place>& place) const;
  /// Where a point of a table is, even beyond its edge.
  Xy project(Point point) const { return board_.corner + Xy{span({point.x}), board_.size.y - span({point.y})}; }
  int span(Length length) const { return static_cast<int>(std::int64_t{length.hundredths} * inch_ / 100); }

  bool is_table() const { return inch_ > 0; }
  /// Puts these in rows in a side's tray.
  void seat_in_tray(Side side, std::span<Seat> seats) const;

 private:
  Scene::HexMap hexes_;  ///< with nothing on them
  int inch_ = 0;         ///< 0 unless the board is a table
  Box board_;
  BySide<Box> trays_;
  Xy size_;
};

/// Finds room for labels, clear of the counters and of each other.
class LabelPlacement {
 public:
  LabelPlacement(Xy bounds, std::vector<Box> taken) : bounds_(bounds), taken_(std::move(taken)) {}

  /// The middle of the nearest room, or the anchor itself if there is none near.
  Xy place(Xy anchor, Xy size);

 private:
  Xy bounds_;
  std::vector<Box> taken_;
};

}  // namespace rollcall::svg
