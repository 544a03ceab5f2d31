#include <algorithm>
#include <cmath>
#include <map>
#include <numbers>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/view/svg/board.h"
#include "rollcall/view/svg/looks.h"
#include "rollcall/view/svg/paths.h"
#include "rollcall/view/text/board_geometry.h"

namespace rollcall::svg {
namespace {

using TerrainDress = Dress<TerrainLook>;
using HexsideDress = Dress<HexsideLook>;

template <class Where>
std::set<std::string_view> names_in(const std::map<Where, std::set<std::string_view>>& names_by_place) {
  std::set<std::string_view> all;
  for (const auto& [place, here] : names_by_place) all.insert(here.begin(), here.end());
  return all;
}

// Terrain

std::vector<Coat> coats_of(const TerrainLook& look) {
  if (look.id == "water") return {{82, "#ece3bd"}, {70, look.edge}, {66, look.fill}, {40, "#8cc3dc"}};
  if (look.id == "hill") return {{86, look.edge}, {83, look.fill}, {58, look.edge}, {56, "#d2b67b"}, {32, "#c8a768"}};
  if (look.id == "woods") return {{84, "#b4c78a"}, {74, look.fill}};
  if (look.id == "town") return {{82, "#aaa28c"}, {79, look.fill}};
  return {{82, look.edge}, {79, look.fill}};
}

/// One smooth shape for all the hexes that touch.
std::string terrain_ground(const TerrainLook& look, std::span<const Xy> hexes) {
  const std::string shape = skeleton(hexes);
  std::string painted;
  for (const Coat& coat : coats_of(look))
    painted +=
        fmt::format("<path d='{0}' fill='{1}' stroke='{1}' stroke-width='{2}'/>", shape, coat.colour, coat.width);
  return painted;
}

std::string motif(const TerrainDress& dress, Xy hex) {
  const bool mirrored = ((hex.x / 72) + (hex.y / 84)) % 2 == 0;
  return fmt::format("<use href='#{}' transform='translate({}){}'/>", dress.look->id, hex,
                     mirrored ? "scale(-1 1)" : "") +
         (dress.number == 0 ? "" : placed(hex + Xy{0, 8}, number_tag(dress.number)));
}

std::string lone_hex(const TerrainDress& dress) {
  return terrain_ground(*dress.look, std::array{Xy{}}) + motif(dress, {});
}

std::string rounded(std::string_view drawing) {
  return fmt::format("<g stroke-linecap='round' stroke-linejoin='round'>{}</g>", drawing);
}

/// Each terrain of a hex in small, round its middle. The first is the ground that the others lie on.
std::string mixed_hex(Xy hex, std::span<const TerrainDress> dresses) {
  const auto count = static_cast<int>(dresses.size());
  const int percent = std::max(78 - (9 * count), 28);
  const int apart = 44 - (42 * percent / 100);
  std::string drawing;
  for (int place = 0; const TerrainDress& dress : dresses) {
    const double angle = std::numbers::pi * (1 + (2.0 * place / count));
    const Xy offset{static_cast<int>(std::lround(apart * std::cos(angle))),
                    static_cast<int>(std::lround(apart * std::sin(angle) * 0.8)) + 4};
    drawing += placed(hex + offset, place++ == 0 ? motif(dress, {}) : lone_hex(dress), percent);
  }
  return drawing;
}

std::string terrain_of(const Scene::HexMap& map, const Layout& layout) {
  const auto terrain = terrain_by_hex(map);
  const Wardrobe<TerrainLook> wardrobe = dress_terrain(names_in(terrain));
  std::map<std::string_view, std::vector<Xy>> grounds;
  std::map<std::string_view, std::string> motifs;
  std::string mixed;
  for (const auto& [hex, here] : terrain) {
    std::vector<std::string_view> kinds(here.begin(), here.end());
    std::ranges::stable_partition(kinds, [&](std::string_view kind) { return wardrobe.at(kind).look->sparse; });
    std::vector<TerrainDress> dresses;
    for (const std::string_view kind : kinds) dresses.push_back(wardrobe.at(kind));
    const Xy at = *layout.spot(hex);
    grounds[kinds.front()].push_back(at);
    if (dresses.size() == 1) {
      motifs[kinds.front()] += motif(dresses.front(), at);
    } else {
      mixed += mixed_hex(at, dresses);
    }
  }
  std::string drawing;
  for (const auto& [kind, hexes] : grounds) drawing += terrain_ground(*wardrobe.at(kind).look, hexes) + motifs[kind];
  return rounded(drawing + mixed);
}

// Heights

struct Relief {
  std::string ground;    ///< beneath the terrain
  std::string contours;  ///< over it
};

/// From straw for the lowest step to brown for the highest.
std::string tint_of_step(std::size_t step, std::size_t steps) {
  const auto part = static_cast<int>(100 * step / std::max<std::size_t>(steps - 1, 3));
  const auto mix = [&](int low, int high) { return low + ((high - low) * part / 100); };
  return fmt::format("#{:02x}{:02x}{:02x}", mix(0xe8, 0xc2), mix(0xd9, 0x96), mix(0xa4, 0x5e));
}

void add_step(Relief& relief, std::span<const Xy> hexes, std::string_view tint) {
  const std::string shape = rounded_outline(hexes);
  relief.ground +=
      slopes(shape) + fmt::format("<path d='{0}' fill='{1}'/><path d='{0}' fill='url(#grass)'/>", shape, tint);
  relief.contours += fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='2'/>", shape, contour_ink);
}

Relief relief_of(const Scene::HexMap& map, const Layout& layout) {
  const std::map<Hex, int> levels = levels_by_hex(map);
  std::set<int> steps{0};
  for (const auto& [hex, level] : levels) steps.insert(level);
  steps.erase(steps.begin());  // The lowest is the open ground.
  Relief relief;
  for (std::size_t number = 0; const int step : steps) {
    std::vector<Xy> hexes;
    for (const Hex hex : hexes_of(map)) {
      if ((levels.contains(hex) ? levels.at(hex) : 0) >= step) hexes.push_back(*layout.spot(hex));
    }
    add_step(relief, hexes, tint_of_step(number++, steps.size()));
  }
  return relief;
}

/// In the corner of each hex, where a counter does not hide it.
std::string level_figures(const Scene::HexMap& map, const Layout& layout) {
  std::string figures;
  for (const auto& [hex, level] : levels_by_hex(map))
    figures += placed(*layout.spot(hex) + Xy{-33, 3}, level_figure(level), 80);
  return figures;
}

// Hexsides and roads

std::string stroked(std::string_view path, const Coat& coat) {
  const auto [width, colour, dashes] = coat;
  if (width == 0) return {};
  const bool beads = dashes.starts_with("0 ") && std::ranges::count(dashes, ' ') == 1;
  return fmt::format("<path d='{}' fill='none' stroke='{}' stroke-width='{}'{}{}/>", path, colour, width,
                     dashes.empty() ? "" : fmt::format(" stroke-dasharray='{}'", dashes),
                     dashes.empty() || beads ? " stroke-linecap='round'" : "");
}

struct Feature {
  HexsideDress dress;
  std::vector<Segment> edges;
};

/// Each coat goes on all of them before the next, so that a stream runs into a river.
std::string features_drawn(std::span<const Feature> features) {
  std::array<std::string, HexsideLook{}.coats.size()> coats;
  std::string tags;
  for (const auto& [dress, edges] : features) {
    const std::string path = dress.look->flows ? winding(edges) : straight(edges);
    for (std::size_t coat = 0; coat < coats.size(); ++coat) coats[coat] += stroked(path, dress.look->coats[coat]);
    if (dress.number == 0) continue;
    for (const auto& [from, to] : edges) tags += placed(midway(from, to), number_tag(dress.number));
  }
  return joined(coats, "") + tags;
}

std::string road_along(std::span<const Segment> steps) {
  const std::string path = winding(steps);
  return stroked(path, {11, "#6a5235"}) + stroked(path, {8, "#f6e7bf"});
}

/// For a step of a road.
std::string bridge(Segment step) {
  const Xy way = step.second - step.first;
  return fmt::format(
      "<g transform='translate({})rotate({:.0f})'><path d='M-11-7h22v14h-22z' fill='#e4dccb'/><path d='M-16-12l5 "
      "5h22l5-5"
      "M-16 12l5-5h22l5 5' fill='none' stroke='#33302a' stroke-width='2.6' stroke-linejoin='round'/></g>",
      midway(step.first, step.second), std::atan2(way.y, way.x) * 180 / std::numbers::pi);
}

/// What runs between the hexes, and through them.
class Ways {
 public:
  explicit Ways(const Scene::HexMap& map)
      : features_(features_by_hexside(map)), wardrobe_(dress_hexsides(names_in(features_))), steps_(road_steps(map)) {}

  std::string drawing(const Layout& layout) const {
    std::vector<Segment> roads;
    std::string bridges;
    for (const HexPair& step : steps_) {
      roads.emplace_back(*layout.spot(step.first), *layout.spot(step.second));
      if (is_bridged(step)) bridges += bridge(roads.back());
    }
    return hexsides(layout) + (roads.empty() ? "" : road_along(roads)) + bridges;
  }

  void add_to_key(std::vector<KeyEntry>& key) const {
    const std::vector<Segment> bend{{{-25, 8}, {0, -8}}, {{0, -8}, {25, 8}}};
    const auto enlarged = [](std::string_view sample) { return placed({}, sample, 160); };
    for (const auto& [name, dress] : wardrobe_)
      key.push_back(
          {enlarged(features_drawn(std::array{Feature{dress, bend}})), fmt::format("{}, on a hexside", name)});
    if (!steps_.empty()) key.push_back({enlarged(road_along(bend)), "road"});
    if (std::ranges::none_of(steps_, [&](const HexPair& step) { return is_bridged(step); })) return;
    const Feature river{dress_hexsides({"river"}).at("river"), {{{0, -22}, {0, 22}}}};
    const Segment across{{-25, 0}, {25, 0}};
    key.push_back({enlarged(features_drawn(std::array{river}) + road_along(std::array{across}) + bridge(across)),
                   "road over water"});
  }

 private:
  bool flows(std::string_view feature) const { return wardrobe_.at(feature).look->flows; }

  bool is_bridged(const HexPair& step) const {
    const auto crossed = features_.find(step);
    return crossed != features_.end() &&
           std::ranges::any_of(crossed->second, [&](std::string_view feature) { return flows(feature); });
  }

  std::string hexsides(const Layout& layout) const {
    std::map<std::string_view, std::vector<Segment>> edges;
    for (const auto& [pair, here] : features_) {
      const Xy one = *layout.spot(pair.first);
      const Xy other = *layout.spot(pair.second);
      const auto [from, to] = edge_between(one, other);
      std::vector<std::string_view> features(here.begin(), here.end());
      std::ranges::stable_partition(features, [&](std::string_view feature) { return flows(feature); });
      // Those that share a hexside lie abreast: 0, 1, -1, 2, ... eighths of the way across.
      for (int place = 0; const std::string_view feature : features) {
        const int eighths = place % 2 == 0 ? -place / 2 : (place + 1) / 2;
        const Xy aside{(other.x - one.x) * eighths / 8, (other.y - one.y) * eighths / 8};
        edges[feature].emplace_back(from + aside, to + aside);
        ++place;
      }
    }
    std::vector<Feature> water;
    std::vector<Feature> rest;
    for (auto& [name, along] : edges) (flows(name) ? water : rest).push_back({wardrobe_.at(name), std::move(along)});
    return features_drawn(water) + features_drawn(rest);
  }

  std::map<HexPair, std::set<std::string_view>> features_;
  Wardrobe<HexsideLook> wardrobe_;
  std::set<HexPair> steps_;
};

// The grid

std::string grid_lines(const Scene::HexMap& map, const Layout& layout) {
  std::vector<Xy> hexes;
  for (const Hex hex : hexes_of(map)) hexes.push_back(*layout.spot(hex));
  return fmt::format("<path d='{}' fill='none' stroke='#4f5238' stroke-opacity='.4'/>", hexagons(hexes));
}

std::string hex_names(const Scene::HexMap& map, const Layout& layout) {
  // Where lines may cross the names, a pale rim keeps them clear.
  std::string inside = fmt::format(
      "<g font-size='11' fill='#4f5238' text-anchor='middle'{}>",
      has_lines(map)
          ? " stroke='#ece8c4' stroke-opacity='.8' stroke-width='3' stroke-linejoin='round' paint-order='stroke'"
          : "");
  std::string edges = "<g font-size='15' font-weight='700' fill='#e9e4cf' text-anchor='middle'>";
  const auto write = [](std::string& to, Xy at, std::string_view name) {
    to += fmt::format("<text x='{}' y='{}'>{}</text>", at.x, at.y, name);
  };
  const Box& board = layout.board();
  for (const Hex hex : hexes_of(map)) write(inside, *layout.spot(hex) - Xy{0, 29}, to_string(hex));
  for (int column = 0; column < map.columns; ++column) {
    const Hex top = hex_from_first(map, column, 0);
    for (const int y : {board.corner.y - 14, board.corner.y + board.size.y + 25})
      write(edges, {layout.spot(top)->x, y}, column_name(top));
  }
  for (int row = 0; row < map.rows; ++row) {
    const Hex left = hex_from_first(map, 0, row);
    const Hex right = hex_from_first(map, map.columns - 1, row);
    write(edges, {board.corner.x - 20, layout.spot(left)->y + 5}, row_name(left));
    write(edges, {board.corner.x + board.size.x + 20, layout.spot(right)->y + 5}, row_name(right));
  }
  return inside + "</g>" + edges + "</g>";
}

}  // namespace

std::string hex_map(const Scene::HexMap& map, const Layout& layout) {
  const Relief relief = relief_of(map, layout);
  return filled_box(layout.board().grown(38), "rx='8' fill='#3d4636'") + open_ground(layout.board().grown(3)) +
         relief.ground + terrain_of(map, layout) + grid_lines(map, layout) + relief.contours +
         Ways(map).drawing(layout) + level_figures(map, layout) + hex_names(map, layout);
}

std::vector<KeyEntry> key_to(const Scene::HexMap& map) {
  std::vector<KeyEntry> key;
  for (const auto& [name, dress] : dress_terrain(names_in(terrain_by_hex(map))))
    key.push_back({rounded(lone_hex(dress)), std::string(name)});
  if (const std::map<Hex, int> levels = levels_by_hex(map); !levels.empty()) {
    Relief sample;
    add_step(sample, std::array{Xy{}}, tint_of_step(0, 1));
    key.push_back(
        {placed({}, sample.ground + sample.contours, 90) + placed({0, 6}, level_figure(levels.begin()->second), 220),
         "a hex's level"});
  }
  Ways(map).add_to_key(key);
  return key;
}

}  // namespace rollcall::svg
