#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "rollcall/view/svg/layout.h"

/// The part of a picture that never changes.
namespace rollcall::svg {

struct KeyEntry {
  std::string icon;  ///< within 50 of the origin
  std::string meaning;
};

/// The textures that all drawings refer to; once in a document.
std::string definitions();
/// The map or the table, and the trays.
std::string ground(const Scene& scene, const Layout& layout, const Frame& frame);
/// For all that is on the map or the table.
std::vector<KeyEntry> board_key(const Scene& scene);

// Each kind of board

std::string hex_map(const Scene::HexMap& map, const Layout& layout);
std::vector<KeyEntry> key_to(const Scene::HexMap& map);
std::string tabletop(const Scene::Tabletop& table, const Layout& layout);
std::vector<KeyEntry> key_to(const Scene::Tabletop& table);

// What they share

inline constexpr std::string_view contour_ink = "#7d5c2b";

std::string filled_box(const Box& box, std::string_view paint);
std::string open_ground(const Box& box);
/// Hachures along a path. The high ground that is drawn next hides their inner half.
std::string slopes(std::string_view shape);
/// About the origin.
std::string level_figure(int level);

}  // namespace rollcall::svg
