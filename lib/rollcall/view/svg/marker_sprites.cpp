#include "rollcall/view/svg/marker_sprites.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"

namespace rollcall::svg {
namespace {

std::string caption_of(const Scene::Marker& marker, const Frame& frame, const Legend& legend) {
  std::string caption = fmt::format("{} at {}", legend[marker.mark].name, joined(place_names(marker), " "));
  if (marker.side) caption += fmt::format(" ({})", frame.sides[*marker.side]);
  if (!marker.label.empty()) caption += ", " + marker.label;
  if (marker.turns_left > 0)
    caption += fmt::format(", {} left", counted(static_cast<std::uint64_t>(marker.turns_left), "turn"));
  return caption;
}

/// The patch of degraded ground that a point is in.
Xy patch_of(Xy point) {
  constexpr int side = 1000;
  return {point.x / side, point.y / side};
}

}  // namespace

void MarkerSprites::show(Scene::Mark mark, std::span<const Scene::Marker> markers) {
  std::vector<Shown>& all = shown_[mark];
  if (std::ranges::equal(markers, all, {}, {}, &Shown::marker)) return;
  std::vector<Shown> old = std::exchange(all, {});
  all.reserve(markers.size());
  std::set<int> numbers;
  // Markers keep their order, so each is looked for only after the last one found.
  auto rest = old.begin();
  for (const Scene::Marker& marker : markers) {
    const auto same = std::ranges::find(rest, old.end(), marker, &Shown::marker);
    if (same == old.end()) {
      all.push_back({marker});
    } else {
      numbers.insert(all.emplace_back(std::exchange(*same, {})).number);
      rest = same + 1;
    }
  }
  for (const Shown& gone : old) {
    if (gone.key.empty()) continue;
    for (const std::string_view part : {"", " label", " tether"}) sprites_->erase(gone.key + std::string(part));
    count_halo(gone.marker, -1);
  }
  int number = 0;
  for (Shown& shown : all) {
    if (!shown.key.empty()) continue;
    while (numbers.contains(number)) ++number;
    shown.number = number++;
    shown.key = fmt::format("mark {} {}", index(mark), shown.number);
    count_halo(shown.marker, 1);
    draw(shown);
  }
  draw_degraded_ground();
}

void MarkerSprites::count_halo(const Scene::Marker& marker, int step) {
  for (const Hex hex : marker.halo) {
    const auto spot = layout_->spot(hex);
    if (!spot) continue;
    std::map<Xy, int>& patch = degraded_by_patch_[patch_of(*spot)];
    const int clouds = patch[*spot] += step;
    if (clouds == 0) patch.erase(*spot);
    if (clouds != 0 && clouds != step) continue;
    // The boundary has moved, and a part of it may belong to the next patch.
    constexpr int hex_apart = 84;
    for (const Xy way : {Xy{-1, -1}, {-1, 1}, {1, -1}, {1, 1}})
      stale_patches_.insert(patch_of(*spot + Xy{way.x * hex_apart, way.y * hex_apart}));
  }
}

void MarkerSprites::draw_degraded_ground() {
  const auto is_degraded = [&](Xy spot) {
    const auto patch = degraded_by_patch_.find(patch_of(spot));
    return patch != degraded_by_patch_.end() && patch->second.contains(spot);
  };
  for (const Xy patch : std::exchange(stale_patches_, {})) {
    std::vector<Xy> hexes;
    for (const auto& [spot, clouds] : degraded_by_patch_[patch]) hexes.push_back(spot);
    const std::string key = fmt::format("degraded {}", patch);
    if (hexes.empty()) {
      sprites_->erase(key);
    } else {
      sprites_->put({.key = key, .layer = Layer::weather, .parts{degraded_ground(hexes, is_degraded)}});
    }
  }
}

void MarkerSprites::draw(Shown& shown) {
  const Scene::Marker& marker = shown.marker;
  shown.art = marker_art(marker, *legend_, *layout_, marker.side ? &style_of(*frame_, *marker.side) : nullptr);
  if (shown.art.drawing.empty()) return;
  has_new_labels_ = true;
  sprites_->put({.key = shown.key,
                 .layer = Layer::markers,
                 .parts{shown.art.drawing},
                 .caption = caption_of(marker, *frame_, *legend_)});
}

void MarkerSprites::place_labels(const std::map<Entity, Seat>& seats, const std::set<Entity>& moved) {
  if (moved.empty() && !has_new_labels_) return;
  has_new_labels_ = false;
  std::vector<Box> taken;
  std::vector<Shown*> waiting;
  std::vector<Box> arrivals;
  for (const Entity counter : moved) arrivals.push_back(seats.at(counter).box());
  for (auto& [mark, all] : shown_) {
    for (Shown& shown : all) {
      if (shown.art.label.empty()) continue;
      const auto covers = [&](const Box& counter) { return counter.overlaps(*shown.label); };
      if (shown.label && std::ranges::none_of(arrivals, covers)) {
        taken.push_back(*shown.label);
      } else {
        waiting.push_back(&shown);
      }
    }
  }
  if (waiting.empty()) return;
  for (const auto& [counter, seat] : seats) taken.push_back(seat.box());
  LabelPlacement labels(layout_->size(), std::move(taken));
  for (Shown* shown : waiting) place_label(*shown, labels);
}

void MarkerSprites::place_label(Shown& shown, LabelPlacement& labels) {
  const MarkerArt& art = shown.art;
  const Xy at = labels.place(art.anchor, art.label_size);
  shown.label = Box{at - Xy{art.label_size.x / 2, art.label_size.y / 2}, art.label_size};
  sprites_->put({.key = shown.key + " label", .layer = Layer::labels, .at = at, .parts{art.label}});
  if (at == art.anchor) return sprites_->erase(shown.key + " tether");
  sprites_->put(
      {.key = shown.key + " tether", .layer = Layer::trails, .at = at, .parts{tether(art.anchor - at, art.colour)}});
}

}  // namespace rollcall::svg
