#pragma once

#include <map>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/view/svg/counter_placement.h"
#include "rollcall/view/svg/marker_sprites.h"

namespace rollcall::svg {

/// That of a piece's counter.
inline std::string key_of(const Piece& piece) { return "unit " + piece.name; }

/// Follows a game and draws it. Both the still picture and the page are made of its sprites. The work for an event
/// does not grow with the number of counters, since only those that it touches are drawn again.
class Painter {
 public:
  /// The header and the set-up, which may be null, must outlive it.
  Painter(const Header& header, const Setup* setup);
  Painter(const Painter&) = delete;
  Painter& operator=(const Painter&) = delete;

  void follow(const Event& event);
  /// The same for many, with no trail or shot to draw.
  void skip(std::span<const Event> events);
  /// The position, with the moves and shots of the order or phase that is under way.
  Sprites& sprites();

  const Position& position() const { return position_; }
  const Layout& layout() const { return layout_; }
  const Scene& scene();
  /// What lies under the sprites.
  std::string ground() const;
  /// For all that `sprites` has drawn.
  std::vector<Key::Entry> key() const { return key_.entries(header_->frame); }

 private:
  struct Shot {
    Entity firer;
    Entity target;

    bool operator==(const Shot&) const = default;
  };

  Scene::Counter* counter_of(Entity entity);
  void mark_all_markers_stale();
  void replace_markers(SceneUpdate::Markers markers);
  void update_scene(const Change& change);
  void clear_action();
  void note_move(const Change& change);
  void note_shot(const Ruling& ruling);
  void draw_counter(Entity entity);
  void draw_shot(std::size_t number);
  void draw_action(const std::set<Entity>& moved);

  const Header* header_;
  const Setup* setup_;
  Legend legend_;
  Position position_;
  Scene scene_;
  Layout layout_;
  Key key_;
  Sprites sprites_;
  CounterPlacement placement_;
  MarkerSprites markers_;
  std::map<Entity, std::string> faces_;
  Seq last_roll_{};
  std::map<Entity, std::vector<Xy>> trails_;
  std::vector<Shot> shots_;

  // What has yet to be made, or drawn, again.
  bool scene_is_stale_ = false;
  bool weather_is_stale_ = true;
  bool trails_are_stale_ = false;
  std::set<Entity> stale_counters_;
  std::set<Scene::Mark> stale_marks_;
  std::size_t shots_drawn_ = 0;
};

/// The position after an event as a whole file, with a heading and a key.
std::string picture_at(const Log& log, const Setup* setup, Seq seq);

}  // namespace rollcall::svg
