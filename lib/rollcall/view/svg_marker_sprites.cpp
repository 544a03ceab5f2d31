#include "rollcall/view/svg_marker_sprites.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"

namespace rollcall::svg {
namespace {

std::string caption_of(const Scene::Marker& marker, const Frame& frame) {
  std::string caption = fmt::format("{} at {}", name_of(marker.mark), joined(place_names(marker), " "));
  if (marker.side) caption += fmt::format(" ({})", frame.sides[*marker.side]);
  if (!marker.label.empty()) caption += ", " + marker.label;
  if (marker.turns_left > 0)
    caption += fmt::format(", {} left", counted(static_cast<std::uint64_t>(marker.turns_left), "turn"));
  return caption;
}

}  // namespace

void MarkerSprites::show(std::span<const Scene::Marker> markers) {
  if (std::ranges::equal(markers, shown_, {}, {}, &Shown::marker)) return;
  std::vector<Shown> old = std::exchange(shown_, {});
  std::set<std::string> keys;
  bool halos_changed = false;
  // Markers keep their order, so each is looked for only after the last one found.
  auto rest = old.begin();
  for (const Scene::Marker& marker : markers) {
    const auto same = std::ranges::find(rest, old.end(), marker, &Shown::marker);
    if (same == old.end()) {
      shown_.push_back({marker});
      halos_changed = halos_changed || !marker.halo.empty();
    } else {
      keys.insert(shown_.emplace_back(std::exchange(*same, {})).key);
      rest = same + 1;
    }
  }
  for (const Shown& gone : old) {
    if (gone.key.empty()) continue;
    for (const std::string_view part : {"", " label", " tether"}) sprites_->erase(gone.key + std::string(part));
    halos_changed = halos_changed || !gone.marker.halo.empty();
  }
  std::map<Scene::Mark, int> numbers;
  for (Shown& shown : shown_) {
    if (!shown.key.empty()) continue;
    const Scene::Mark mark = shown.marker.mark;
    do {
      shown.key = fmt::format("{} {}", name_of(mark), ++numbers[mark]);
    } while (keys.contains(shown.key));
    draw(shown);
  }
  if (halos_changed)
    sprites_->put({.key = "degraded ground", .layer = Layer::weather, .parts{degraded_ground(markers, *layout_)}});
}

void MarkerSprites::draw(Shown& shown) {
  const Scene::Marker& marker = shown.marker;
  shown.art = marker_art(marker, *layout_, marker.side ? &livery_of(*frame_, *marker.side) : nullptr);
  if (shown.art.drawing.empty()) return;
  sprites_->put(
      {.key = shown.key, .layer = Layer::markers, .parts{shown.art.drawing}, .caption = caption_of(marker, *frame_)});
}

void MarkerSprites::place_labels(const std::map<Entity, Seat>& seats, const std::set<Entity>& moved) {
  for (const Entity counter : moved) {
    const Box box = seats.at(counter).box();
    for (Shown& shown : shown_) {
      if (shown.label && shown.label->overlaps(box)) shown.label.reset();
    }
  }
  const auto needs_room = [](const Shown& shown) { return !shown.label && !shown.art.label.empty(); };
  if (std::ranges::none_of(shown_, needs_room)) return;

  std::vector<Box> taken;
  for (const auto& [counter, seat] : seats) taken.push_back(seat.box());
  for (const Shown& shown : shown_) {
    if (shown.label) taken.push_back(*shown.label);
  }
  Signposts signposts(layout_->size(), std::move(taken));
  for (Shown& shown : shown_) {
    if (!needs_room(shown)) continue;
    const MarkerArt& art = shown.art;
    const Xy at = signposts.place(art.anchor, art.label_size);
    shown.label = Box{at - Xy{art.label_size.x / 2, art.label_size.y / 2}, art.label_size};
    sprites_->put({.key = shown.key + " label", .layer = Layer::labels, .at = at, .parts{art.label}});
    if (at == art.anchor) {
      sprites_->erase(shown.key + " tether");
    } else {
      sprites_->put({.key = shown.key + " tether",
                     .layer = Layer::trails,
                     .at = at,
                     .parts{tether(art.anchor - at, art.colour)}});
    }
  }
}

}  // namespace rollcall::svg
