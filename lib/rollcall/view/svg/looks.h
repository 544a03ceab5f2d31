#pragma once

#include <array>
#include <map>
#include <set>
#include <string>
#include <string_view>

/// How terrain is drawn, whatever an owner calls it. No two looks differ by colour alone.
namespace rollcall::svg {

/// Ground and lines are painted in coats, each narrower than the last.
struct Coat {
  int width = 0;  ///< 0 for a coat that is not used
  std::string_view colour;
  std::string_view dashes;
};

struct TerrainLook {
  std::string_view id;     ///< of the drawing that fills a hex
  std::string_view suits;  ///< words in the names that it suits; with none, it suggests nothing and suits any name
  std::string_view sign;   ///< the drawing that is scattered over it: a tree, a house
  std::string_view edge;
  std::string_view fill;
  bool sparse = false;  ///< It has few signs, and other terrain lies on it.
};

struct HexsideLook {
  std::string_view id;
  std::string_view suits;
  std::array<Coat, 3> coats;
  bool flows = false;  ///< It winds, and a road crosses it by a bridge.
};

template <class Look>
struct Dress {
  const Look* look = nullptr;
  int number = 0;  ///< From 2 for each that wears a look again, when there are more names than looks.
};
template <class Look>
using Wardrobe = std::map<std::string_view, Dress<Look>>;

/// A different dress for each name: a look that suits it if one is free, or else one that suggests nothing.
Wardrobe<TerrainLook> dress_terrain(const std::set<std::string_view>& names);
Wardrobe<HexsideLook> dress_hexsides(const std::set<std::string_view>& names);

/// Defines the `id` of each terrain look that `textures.svg` has only a sign for.
std::string hex_motifs();
/// A dress's number, about the origin; empty for 0.
std::string number_tag(int number);

}  // namespace rollcall::svg
