#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/game.h"

/// What readers take from a scene or a bill.
namespace rollcall {

/// The game's; or when `setup` is null, as much of it as the log holds.
Legend legend_of(const Header& header, const Setup* setup);

/// The scene of a log's position, less the pieces that its viewer has yet to see. Without the game's code,
/// when `setup` is null, it has no board and no markers.
Scene scene_of(const Header& header, const Setup* setup, const Position& position);
/// What a change, just made, has altered in that; none if all of it must be made again.
std::optional<SceneUpdate> scene_update_of(const Header& header, const Setup* setup, const Position& position,
                                           const Change& change);

/// A marker's places in its own order, with `off-map` past the edge.
std::vector<std::string> place_names(const Scene::Marker& marker);
/// Every place that has such a marker, once, in order.
std::vector<std::string> places_marked(const Scene& scene, Scene::Mark mark);

std::int64_t total_of(std::span<const Charge> bill, Side side);

}  // namespace rollcall
