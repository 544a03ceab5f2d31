#pragma once

#include <array>
#include <optional>
#include <string>

#include "rollcall/games/fistful_of_tows/model/geometry.h"
#include "rollcall/games/fistful_of_tows/model/stand_type.h"

/// Woods, towns, hills and an owner's own terrain.
namespace rollcall::fistful_of_tows {

struct Terrain {
  std::string name;
  std::array<Cited<std::optional<Length>>, 3> move;  ///< What an inch costs, by `StandKind`; none if it is barred.
  Cited<std::optional<Length>> see;                  ///< None if a line may cross any length of it.
  Cited<int> impact;
  Cited<std::optional<int>> save;
  Cited<int> level;
};

/// The terrain must be among `values.names_under("terrain")`.
Terrain read_terrain(const RuleSet& values, std::string_view name);

}  // namespace rollcall::fistful_of_tows
