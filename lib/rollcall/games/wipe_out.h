#pragma once

#include <cstdint>

#include "rollcall/engine/rulebook.h"

/// The rule on a side that is wiped out, which both games have in the same words.
namespace rollcall {

enum class WipeOut : std::uint8_t { wins, points };
constexpr auto names_of(WipeOut /*tag*/) { return names("wins", "points"); }

inline constexpr Rule wipe_out_rule{
    "victory.wipe-out", Standing::stand_in,
    "[[|{victory.wipe_out|points=Not in use. }]]"
    "A side that began with units and has none when the game ends loses, whatever the points, unless the other has "
    "none either. Reserves count as units; batteries and aircraft do not."};

inline Setting wipe_out_setting() {
  return {.path = "victory.wipe_out",
          .rule = wipe_out_rule.id,
          .type = Setting::Type::choice,
          .about = "What it means to destroy all of the enemy's units.",
          .options{{"wins", Standing::stand_in, "the side that does so wins"},
                   {"points", Standing::stand_in, "only the points count"}},
          .former = "points"};
}

}  // namespace rollcall
