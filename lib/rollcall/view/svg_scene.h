#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/view/svg_art.h"

namespace rollcall::svg {

/// From the bottom up.
enum class Layer : std::uint8_t { weather, markers, wrecks, trails, counters, passengers, labels, shots };
inline constexpr std::size_t layer_count = index(Layer::shots) + 1;

/// Something on the board that may move, change or go.
struct Sprite {
  std::string key;  ///< The same from one moment to the next.
  Layer layer{};
  Xy at;
  int percent = 100;
  std::vector<std::string> parts;  ///< Kept apart, so that a page need hold each only once.
  std::string caption;             ///< in plain words

  // Of a counter only.
  const Piece* piece = nullptr;
  Status status{};
  std::string place;

  bool operator==(const Sprite&) const = default;
};

/// That of a piece's counter.
inline std::string key_of(const Piece& piece) { return "unit " + piece.name; }

/// Follows a game and draws it. Both the still picture and the page are made of its sprites.
class Painter {
 public:
  /// The header and the set-up, which may be null, must outlive it.
  Painter(const Header& header, const Setup* setup);

  /// Takes the next event, and says whether the picture may have changed.
  bool follow(const Event& event);
  /// The position, with the moves and shots of the order or phase that is under way.
  std::vector<Sprite> sprites();

  const Position& position() const { return position_; }
  const Layout& layout() const { return layout_; }
  const Scene& scene();
  /// The board with these sprites on it, a group to each layer.
  std::string picture(std::span<const Sprite> sprites) const;
  /// For all that `sprites` has drawn.
  std::vector<Key::Entry> key() const { return key_.entries(header_->frame); }

 private:
  void note_move(const Change& change);
  bool note_shot(const Ruling& ruling, bool rolled);
  Sprite counter_sprite(const Scene::Counter& counter, const Seat& seat);
  void add_markers(std::span<const Seat> seats, std::vector<Sprite>& sprites) const;
  void add_action(std::span<const Seat> seats, std::vector<Sprite>& sprites) const;

  const Header* header_;
  const Setup* setup_;
  Position position_;
  Scene scene_;
  bool scene_is_stale_ = false;
  Layout layout_;
  Key key_;
  std::map<Entity, std::string> faces_;
  Seq last_roll_{};
  std::map<Entity, std::vector<Xy>> trails_;
  std::vector<std::pair<Entity, Entity>> shots_;
};

/// The position after an event as a whole file, with a heading and a key.
std::string still(const Log& log, const Setup* setup, Seq seq);

}  // namespace rollcall::svg
