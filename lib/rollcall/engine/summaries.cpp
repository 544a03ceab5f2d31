#include "rollcall/engine/summaries.h"

#include <set>

#include "rollcall/engine/plain_setup.h"

namespace rollcall {

Scene scene_of(const Header& header, const Setup* setup, const Position& position) {
  const CommonFields fields(header.vocabulary);
  Scene scene = setup != nullptr ? setup->scene(position) : plain_scene(header.vocabulary, header.frame, position);
  if (header.seen_by) {
    std::erase_if(scene.counters, [&](const Scene::Counter& counter) {
      return fields.secret(position, counter.entity) == other(*header.seen_by);
    });
  }
  return scene;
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
