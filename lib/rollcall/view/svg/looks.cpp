#include "rollcall/view/svg/looks.h"

#include <algorithm>
#include <span>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/markup.h"

namespace rollcall::svg {
namespace {

/// The first four have a drawing for a whole hex in `textures.svg`.
constexpr std::size_t looks_with_a_motif = 4;
// clang-format off
constexpr auto terrain_looks = std::to_array<TerrainLook>({
    {"water", "water lake sea pond pool reservoir ocean river canal", "water", "#5f9dbd", "#a3d0e3", true},
    {"hill", "hill ridge knoll rise slope crest height", "hill", "#a98c55", "#dcc791", true},
    {"woods", "wood woodland copse", "tree", "#5f8a4b", "#9bb877"},
    {"town", "town village hamlet farm building", "house", "#8d8570", "#d3ccb9"},
    {"ridge", "ridge hill knoll rise slope crest height mountain peak", "crest", "#97753f", "#cdad72", true},
    {"shallows", "shallow stream brook creek ford river water lake pond", "ripple", "#6faac0", "#c4e3e6"},
    {"road", "road track lane highway street runway", "cobbles", "#6a5235", "#f6e7bf"},
    {"forest", "forest wood pine conifer jungle", "pine", "#5f8a66", "#93b58d"},
    {"orchard", "orchard vineyard grove plantation", "fruit-tree", "#93ab5e", "#d0dfa0"},
    {"scrub", "scrub brush bush heath thicket bocage hedge hedgerow", "bush", "#a5a765", "#cdcf94"},
    {"marsh", "marsh swamp bog fen mud paddy wetland", "reeds", "#86ada0", "#bcd6c2"},
    {"rough", "rough rock rocky broken boulder scree crag mountain", "rock", "#ab9a78", "#d5c8a8"},
    {"crops", "crop field cornfield farmland wheat corn grain", "crop", "#c4a94f", "#ecdc93"},
    {"sand", "sand desert dune beach", "dune", "#d4ba7c", "#f4e7bd"},
    {"city", "city urban factory industrial town village building", "block", "#85848a", "#c9c6c2"},
    {"ruins", "ruin rubble", "ruin", "#a08e7e", "#d8cbbd"},
    {"rings", "", "ring", "#a08fb3", "#d9cfe0"},
    {"crosses", "", "cross", "#7fa9a4", "#c3dcd6"},
    {"lozenges", "", "lozenge", "#c4978b", "#ebcfc4"},
    {"chevrons", "", "chevron", "#c9a062", "#efd5a6"},
    {"striped", "", "stripes", "#94a1bb", "#cfd7e4"},
    {"dotted", "", "dots", "#aaa57c", "#e9e6cc"}});

// A hexside is 48 long, so dashes repeat in a factor of that. Those of no length are beads.
constexpr auto hexside_looks = std::to_array<HexsideLook>({
    {"river", "river canal", {{{18, "#ece3bd"}, {13, "#4f8fb3"}, {10, "#9bcde3"}}}, true},
    {"stream", "stream brook creek river canal", {{{9, "#ece3bd"}, {5, "#4f8fb3"}, {2, "#9bcde3"}}}, true},
    {"hedge", "hedge hedgerow bocage", {{{12, "#3a6532", "0 8"}, {9, "#6fa257", "0 8"}, {3, "#93bf74", "0 8"}}}},
    {"wall", "wall rampart", {{{8, "#4d4a43"}, {5, "#d9d3c4", "0 1 10 1"}}}},
    {"fence", "fence wire", {{{10, "#4a3b2c", "0 5 2 5"}, {2, "#4a3b2c"}}}},
    {"cliff", "cliff slope escarpment ridge crest bank embankment", {{{13, "#6b4a24", "2 2"}, {3, "#6b4a24"}}}},
    {"ditch", "ditch trench gully ravine wadi", {{{11, "#6b4a24"}, {8, "#d9c28f"}, {2, "#6b4a24"}}}},
    {"solid", "", {{{9, "#f7f3e6"}, {5, "#6d3f7d"}}}},
    {"dashed", "", {{{9, "#f7f3e6"}, {5, "#1f625f", "0 3 10 3"}}}},
    {"beaded", "", {{{10, "#f7f3e6"}, {6, "#93382c", "0 12"}}}}});
// clang-format on

/// Whether any word of a name, or its singular, is among some words.
bool has_one_of(std::string_view name, std::string_view words) {
  std::string letters = lower_case(name);
  std::ranges::replace_if(letters, [](char c) { return !is_ascii_letter(c); }, ' ');
  const std::vector<std::string_view> wanted = split_words(words);
  return std::ranges::any_of(split_words(letters), [&](std::string_view word) {
    return std::ranges::count(wanted, word) > 0 ||
           (word.ends_with('s') && std::ranges::count(wanted, word.substr(0, word.size() - 1)) > 0);
  });
}

template <class Look>
Wardrobe<Look> dress_from(std::span<const Look> looks, const std::set<std::string_view>& names) {
  Wardrobe<Look> dresses;
  std::set<const Look*> worn;
  const auto hand_out = [&](const auto& fits) {
    for (const std::string_view name : names) {
      for (const Look& look : looks) {
        if (!dresses.contains(name) && !look.suits.empty() && fits(name, look) && worn.insert(&look).second)
          dresses[name] = {&look};
      }
    }
  };
  // So that `woods` keeps its look beside `light woods`.
  hand_out([](std::string_view name, const Look& look) { return name == look.id; });
  hand_out([](std::string_view name, const Look& look) { return has_one_of(name, look.suits); });

  const std::span<const Look> plain(std::ranges::find(looks, "", &Look::suits), looks.end());
  std::size_t given = 0;
  for (const std::string_view name : names) {
    if (dresses.contains(name)) continue;
    const auto round = static_cast<int>(given / plain.size());
    dresses[name] = {&plain[given++ % plain.size()], round == 0 ? 0 : round + 1};
  }
  return dresses;
}

}  // namespace

Wardrobe<TerrainLook> dress_terrain(const std::set<std::string_view>& names) {
  return dress_from<TerrainLook>(terrain_looks, names);
}

Wardrobe<HexsideLook> dress_hexsides(const std::set<std::string_view>& names) {
  return dress_from<HexsideLook>(hexside_looks, names);
}

std::string hex_motifs() {
  // They leave the top of the hex for its name.
  constexpr std::array<Xy, 7> spots{{{-22, -14}, {22, -15}, {0, -7}, {-27, 10}, {27, 9}, {-9, 24}, {11, 19}}};
  std::string motifs = "<defs>";
  for (const TerrainLook& look : std::span(terrain_looks).subspan(looks_with_a_motif)) {
    motifs += fmt::format("<g id='{}'>", look.id);
    for (const Xy spot : spots) motifs += fmt::format("<use href='#{}' x='{}' y='{}'/>", look.sign, spot.x, spot.y);
    motifs += "</g>";
  }
  return motifs + "</defs>";
}

std::string number_tag(int number) {
  if (number == 0) return {};
  return fmt::format("<circle r='9' fill='#fff' stroke='{}'/>", ink) +
         text({0, 4}, std::to_string(number), {.size = 12, .bold = true, .room = 14});
}

}  // namespace rollcall::svg
