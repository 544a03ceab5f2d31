#include "rollcall/games/fistful_of_tows/invariants/ground.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>
#include <vector>

namespace rollcall::fistful_of_tows {
namespace {

/// A point or a step, in hundredths of an inch.
using Spot = std::complex<double>;

constexpr double slack = 1e-3;
constexpr double hair = 1e-8;
constexpr double impassable = std::numeric_limits<double>::infinity();

Spot spot_of(Point point) { return {static_cast<double>(point.x), static_cast<double>(point.y)}; }
double cross(Spot a, Spot b) { return (a.real() * b.imag()) - (a.imag() * b.real()); }
double dot(Spot a, Spot b) { return (a.real() * b.real()) + (a.imag() * b.imag()); }

/// By how often the edge winds round it.
bool encloses(const Area& area, Spot spot) {
  if (area.is_circle()) return std::norm(spot - spot_of(area.points.front())) < std::pow(area.radius.hundredths, 2);
  int windings = 0;
  Spot from = spot_of(area.points.back()) - spot;
  for (const Point corner : area.points) {
    const Spot to = spot_of(corner) - spot;
    if (from.real() <= 0 && to.real() > 0 && cross(from, to) < 0) --windings;
    if (from.real() > 0 && to.real() <= 0 && cross(from, to) > 0) ++windings;
    from = to;
  }
  return windings != 0;
}

double distance_to_edge(const Area& area, Spot spot) {
  if (area.is_circle()) return std::abs(std::abs(spot - spot_of(area.points.front())) - area.radius.hundredths);
  double least = impassable;
  Spot from = spot_of(area.points.back());
  for (const Point corner : area.points) {
    const Spot edge = spot_of(corner) - from;
    least = std::min(least,
                     std::abs(from + (edge * std::clamp(dot(spot - from, edge) / dot(edge, edge), 0.0, 1.0)) - spot));
    from = spot_of(corner);
  }
  return least;
}

bool touches(const Area& area, Point point) {
  return encloses(area, spot_of(point)) || distance_to_edge(area, spot_of(point)) < hair;
}

/// A piece of a line that meets no edge, by a spot a hair to each side of its middle.
struct Slice {
  double length = 0;
  Spot left;
  Spot right;

  bool is_inside(const Area& area) const { return encloses(area, left) && encloses(area, right); }
};

std::vector<Slice> slices_of(const Battle& battle, Point from, Point to) {
  if (from == to) return {};
  const Spot start = spot_of(from);
  const Spot step = spot_of(to) - start;
  std::vector<double> cuts{0, 1};
  for (const Area& area : battle.areas) {
    Spot last = spot_of(area.points.back()) - start;
    if (area.is_circle()) {
      const double nearest = dot(last, step) / dot(step, step);
      const double square = (std::pow(area.radius.hundredths, 2) * dot(step, step)) - std::pow(cross(last, step), 2);
      const double half = std::sqrt(std::max(square, 0.0)) / dot(step, step);
      cuts.insert(cuts.end(), {nearest - half, nearest + half});
      continue;
    }
    for (const Point corner : area.points) {
      const Spot edge = spot_of(corner) - start - last;
      if (cross(step, edge) != 0) cuts.push_back(cross(last, edge) / cross(step, edge));
      last += edge;
    }
  }
  std::erase_if(cuts, [](double cut) { return cut < 0 || cut > 1; });
  std::ranges::sort(cuts);
  const Spot aside = step / std::abs(step) * Spot(0, hair);
  std::vector<Slice> slices;
  for (std::size_t cut = 1; cut < cuts.size(); ++cut) {
    const Spot middle = start + (step * (cuts[cut - 1] + cuts[cut]) / 2.0);
    slices.push_back({(cuts[cut] - cuts[cut - 1]) * std::abs(step), middle + aside, middle - aside});
  }
  return slices;
}

template <class Test>
bool any_area_of(const Battle& battle, const Terrain& terrain, Test test) {
  return std::ranges::any_of(battle.areas,
                             [&](const Area& area) { return &battle.terrain_of(area) == &terrain && test(area); });
}

bool runs_through(const Battle& battle, const Slice& slice, const Terrain& terrain) {
  return any_area_of(battle, terrain, [&](const Area& area) { return encloses(area, slice.left); }) &&
         any_area_of(battle, terrain, [&](const Area& area) { return encloses(area, slice.right); });
}

/// Of the terrains that pass the test.
template <class Test>
int highest_level(const Battle& battle, Test test) {
  int level = 0;
  for (const Terrain& terrain : battle.terrains) {
    if (*terrain.level > level && test(terrain)) level = terrain.level;
  }
  return level;
}

}  // namespace

CostOfLeg measure_leg(const Battle& battle, StandKind kind, Point from, Point to) {
  if (battle.areas.empty()) return {distance(from, to).hundredths, distance(from, to).hundredths};
  const Terrain* barring = nullptr;
  const auto rate_at = [&](Spot spot) {
    std::optional<double> rate;
    for (const Area& area : battle.areas) {
      if (!encloses(area, spot)) continue;
      const std::optional<Length> inch = battle.terrain_of(area).move[index(kind)];
      if (!inch) barring = &battle.terrain_of(area);
      rate = std::max(rate.value_or(0), inch ? inch->hundredths / 100.0 : impassable);
    }
    return rate.value_or(1);
  };
  double cost = 0;
  for (const Slice& slice : slices_of(battle, from, to)) {
    const double rate = std::min(rate_at(slice.left), rate_at(slice.right));
    if (rate != impassable) {
      cost += slice.length * rate;
    } else if (slice.length > slack) {
      return {.barred_by = barring};
    }
  }
  const auto rounded_up = [](double length) { return std::max<std::int64_t>(1, std::llround(std::ceil(length))); };
  return {rounded_up(cost - slack), rounded_up(cost + slack)};
}

const Terrain* terrain_in_the_way(const Battle& battle, Point firer, Point target) {
  if (battle.areas.empty()) return nullptr;
  const std::vector<Slice> slices = slices_of(battle, firer, target);
  const auto level_at = [&](Point end) {
    return highest_level(battle, [&](const Terrain& terrain) { return is_in_terrain(battle, terrain, end); });
  };
  const int first = level_at(firer);
  const int second = level_at(target);
  for (const Area& area : battle.areas) {
    const int level = battle.terrain_of(area).level;
    const bool is_seen_over = first > level || second > level || (first == level && second == level);
    if (is_seen_over || touches(area, firer) || touches(area, target)) continue;
    if (std::ranges::any_of(slices, [&](const Slice& slice) { return slice.length > slack && slice.is_inside(area); }))
      return &battle.terrain_of(area);
  }
  for (const Terrain& terrain : battle.terrains) {
    if (!*terrain.see) continue;
    double crossed = 0;
    for (const Slice& slice : slices) {
      if (!runs_through(battle, slice, terrain)) continue;
      const int ground =
          highest_level(battle, [&](const Terrain& under) { return runs_through(battle, slice, under); });
      if (first <= ground || second <= ground) crossed += slice.length;
    }
    if (crossed > terrain.see.value->hundredths + slack) return &terrain;
  }
  return nullptr;
}

bool is_in_terrain(const Battle& battle, const Terrain& terrain, Point point) {
  return any_area_of(battle, terrain, [&](const Area& area) { return touches(area, point); });
}

bool is_deep_in_terrain(const Battle& battle, const Terrain& terrain, Point point) {
  return any_area_of(battle, terrain, [&](const Area& area) {
    return encloses(area, spot_of(point)) && distance_to_edge(area, spot_of(point)) > hair;
  });
}

}  // namespace rollcall::fistful_of_tows
