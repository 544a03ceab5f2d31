#pragma once

#include <map>
#include <optional>
#include <set>
#include <span>
#include <string>
#include <vector>

#include "rollcall/view/svg/art.h"
#include "rollcall/view/svg/sprites.h"

namespace rollcall::svg {

/// Keeps the sprites of a board's markers and their labels. A marker that has not changed is not drawn again.
class MarkerSprites {
 public:
  /// All must outlive it.
  MarkerSprites(const Layout& layout, const Frame& frame, const Legend& legend, Sprites& sprites)
      : layout_(&layout), frame_(&frame), legend_(&legend), sprites_(&sprites) {}

  /// Shows these, and no others of their mark.
  void show(Scene::Mark mark, std::span<const Scene::Marker> markers);
  /// Finds room for each label that is new, or that a counter which has `moved` now covers.
  void place_labels(const std::map<Entity, Seat>& seats, const std::set<Entity>& moved);

 private:
  struct Shown {
    Scene::Marker marker;
    std::string key;  ///< empty until it has been drawn
    int number = 0;   ///< the lowest that was free among its mark
    MarkerArt art;
    std::optional<Box> label;  ///< none until it has been placed
  };

  void draw(Shown& shown);
  void count_halo(const Scene::Marker& marker, int step);
  void draw_degraded_ground();
  void place_label(Shown& shown, LabelPlacement& labels);

  const Layout* layout_;
  const Frame* frame_;
  const Legend* legend_;
  Sprites* sprites_;
  std::map<Scene::Mark, std::vector<Shown>> shown_;
  /// How many clouds degrade in each hex. That ground is drawn in square patches, so that a cloud's change costs no
  /// more on a board with many.
  std::map<Xy, std::map<Xy, int>> degraded_by_patch_;
  std::set<Xy> stale_patches_;
  bool has_new_labels_ = false;
};

}  // namespace rollcall::svg
