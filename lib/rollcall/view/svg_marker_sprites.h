#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rollcall/view/svg_art.h"
#include "rollcall/view/svg_sprites.h"

namespace rollcall::svg {

/// Keeps the sprites of a board's markers and their labels. A marker that has not changed is not drawn again.
class MarkerSprites {
 public:
  /// All must outlive it.
  MarkerSprites(const Layout& layout, const Frame& frame, Sprites& sprites)
      : layout_(&layout), frame_(&frame), sprites_(&sprites) {}

  /// Shows these, and no others.
  void show(std::span<const Scene::Marker> markers);
  /// Finds room for each label that is new, or that a counter which has `moved` now covers.
  void place_labels(const std::map<Entity, Seat>& seats, const std::set<Entity>& moved);

 private:
  struct Shown {
    Scene::Marker marker;
    std::string key;
    MarkerArt art;
    std::optional<Box> label;  ///< none until it has been placed
  };

  void draw(Shown& shown);

  const Layout* layout_;
  const Frame* frame_;
  Sprites* sprites_;
  std::vector<Shown> shown_;
};

}  // namespace rollcall::svg
