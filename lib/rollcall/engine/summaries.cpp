#include "rollcall/engine/summaries.h"

#include <set>

#include "rollcall/engine/plain_setup.h"

namespace rollcall {
namespace {

void drop_unseen(const Header& header, const Position& position, std::vector<Scene::Counter>& counters) {
  if (!header.seen_by) return;
  const CommonFields fields(header.vocabulary);
  std::erase_if(counters, [&](const Scene::Counter& counter) {
    return fields.secret(position, counter.entity) == other(*header.seen_by);
  });
}

}  // namespace

Legend legend_of(const Header& header, const Setup* setup) {
  return setup != nullptr ? setup->game().legend() : Legend(CommonFields(header.vocabulary).statuses());
}

Scene scene_of(const Header& header, const Setup* setup, const Position& position) {
  Scene scene = setup != nullptr ? setup->scene(position) : plain_scene(header.vocabulary, header.frame, position);
  drop_unseen(header, position, scene.counters);
  return scene;
}

std::optional<SceneUpdate> scene_update_of(const Header& header, const Setup* setup, const Position& position,
                                           const Change& change) {
  std::optional<SceneUpdate> update = setup != nullptr ? setup->scene_update(position, change) : std::nullopt;
  if (!update) return std::nullopt;
  drop_unseen(header, position, update->counters);
  // An update cannot say that a counter has gone from view.
  const bool hides = header.seen_by && change.action == Change::Action::set && change.after != 0 &&
                     change.field == setup->game().common_fields().secret_field(change.entity.kind);
  return hides ? std::nullopt : update;
}

std::vector<std::string> place_names(const Scene::Marker& marker) {
  std::vector<std::string> places;
  places.reserve(marker.places.size());
  for (const auto& place : marker.places) places.push_back(place ? to_string(*place) : "off-map");
  return places;
}

std::vector<std::string> places_marked(const Scene& scene, Scene::Mark mark) {
  std::set<std::string> places;
  for (const Scene::Marker& marker : scene.markers) {
    for (const auto& place : marker.places) {
      if (marker.mark == mark && place) places.insert(to_string(*place));
    }
  }
  return {places.begin(), places.end()};
}

std::int64_t total_of(std::span<const Charge> bill, Side side) {
  std::int64_t total = 0;
  for (const Charge& charge : bill) total += charge.side == side ? std::int64_t{charge.count} * charge.each : 0;
  return total;
}

}  // namespace rollcall
