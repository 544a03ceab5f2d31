#include "rollcall/view/svg/paths.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>
#include <vector>

namespace rollcall::svg {
namespace {

/// Clockwise from the west; the edge after each corner is shared with the neighbour of the same number.
constexpr std::array<Xy, 6> corners{{{-48, 0}, {-24, -42}, {24, -42}, {48, 0}, {24, 42}, {-24, 42}}};
constexpr std::array<Xy, 6> neighbours{{{-72, -42}, {0, -84}, {72, -42}, {72, 42}, {0, 84}, {-72, 42}}};

/// The corners along each unbroken run of edges. A loop ends where it began.
std::vector<std::vector<Xy>> runs_of_edges(std::span<const Xy> centres, const std::function<bool(Xy)>& within) {
  std::map<Xy, Xy> edges;  // clockwise; on a hex grid only one leaves any corner
  for (const Xy centre : centres) {
    for (std::size_t edge = 0; edge < corners.size(); ++edge) {
      if (!within(centre + neighbours[edge]))
        edges[centre + corners[edge]] = centre + corners[(edge + 1) % corners.size()];
    }
  }
  std::vector<std::vector<Xy>> runs;
  while (!edges.empty()) {
    std::vector<Xy>& run = runs.emplace_back(1, edges.begin()->first);
    while (const auto edge = edges.extract(run.back())) run.push_back(edge.mapped());
  }
  return runs;
}

std::function<bool(Xy)> is_among(std::span<const Xy> centres) {
  return [all = std::set<Xy>(centres.begin(), centres.end())](Xy centre) { return all.contains(centre); };
}

}  // namespace

std::string polyline(std::span<const Xy> points) {
  std::string path;
  for (const Xy point : points) path += fmt::format("{}{}", path.empty() ? 'M' : 'L', point);
  return path;
}

std::string hexagons(std::span<const Xy> centres) {
  std::string path;
  for (const Xy centre : centres) path += fmt::format("M{}l24-42h48l24 42-24 42h-48z", centre + corners[0]);
  return path;
}

std::string edges_of(std::span<const Xy> centres, const std::function<bool(Xy)>& within) {
  std::string path;
  for (const std::vector<Xy>& run : runs_of_edges(centres, within)) {
    path += fmt::format("M{}", run.front());
    for (std::size_t corner = 1; corner < run.size(); ++corner)
      path += fmt::format("l{}", run[corner] - run[corner - 1]);
    if (run.back() == run.front()) path += 'z';
  }
  return path;
}

std::string outline(std::span<const Xy> centres) { return edges_of(centres, is_among(centres)); }

std::string rounded_outline(std::span<const Xy> centres) {
  std::string path;
  for (const std::vector<Xy>& loop : runs_of_edges(centres, is_among(centres))) {
    path += fmt::format("M{}", midway(loop[loop.size() - 2], loop.back()));
    for (std::size_t corner = 1; corner < loop.size(); ++corner)
      path += fmt::format("Q{} {}", loop[corner - 1], midway(loop[corner - 1], loop[corner]));
    path += 'z';
  }
  return path;
}

std::string skeleton(std::span<const Xy> centres) {
  const std::set<Xy> all(centres.begin(), centres.end());
  std::string path;
  for (const Xy centre : all) {
    path += fmt::format("M{}h.1", centre);
    for (std::size_t way = 2; way <= 4; ++way) {
      if (!all.contains(centre + neighbours[way])) continue;
      path += fmt::format("M{}l{}", centre, neighbours[way]);
      if (way < 4 && all.contains(centre + neighbours[way + 1]))
        path += fmt::format("L{}z", centre + neighbours[way + 1]);
    }
  }
  return path;
}

Segment edge_between(Xy one, Xy other) {
  const auto edge = static_cast<std::size_t>(std::ranges::find(neighbours, other - one) - neighbours.begin());
  return {one + corners.at(edge), one + corners[(edge + 1) % corners.size()]};
}

std::string straight(std::span<const Segment> segments) {
  std::string path;
  for (const auto& [from, to] : segments) path += fmt::format("M{}l{}", from, to - from);
  return path;
}

std::string winding(std::span<const Segment> segments) {
  std::map<Xy, std::vector<Xy>> middles_by_end;
  for (const auto& [from, to] : segments) {
    for (const Xy end : {from, to}) middles_by_end[end].push_back(midway(from, to));
  }
  std::string path;
  for (const auto& [end, middles] : middles_by_end) {
    if (middles.size() == 2) {
      path += fmt::format("M{}q{} {}", middles[0], end - middles[0], middles[1] - middles[0]);
    } else {
      for (const Xy middle : middles) path += fmt::format("M{}l{}", middle, end - middle);
    }
  }
  return path;
}

}  // namespace rollcall::svg
