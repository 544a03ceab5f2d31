#include "rollcall/games/fistful_of_tows/model/area.h"

#include <fmt/format.h>

namespace rollcall::fistful_of_tows {

Terrain read_terrain(const RuleSet& values, std::string_view name) {
  const auto path = [&](std::string_view key) { return fmt::format("terrain.{}.{}", name, key); };
  const auto infantry = values.length_or_none(path("move.infantry"));
  const auto gun = values.find(path("move.gun")) != nullptr ? values.length_or_none(path("move.gun")) : infantry;
  return {.name = std::string(name),
          .move{values.length_or_none(path("move.vehicle")), gun, infantry},
          .see = values.length_or_none(path("see")),
          .impact = values.number(path("impact")),
          .save = values.number_or_none(path("save")),
          .level = values.number(path("level"))};
}

}  // namespace rollcall::fistful_of_tows
