#pragma once

#include <cstdint>

#include "rollcall/games/fistful_of_tows/rules/play.h"

/// Marking hits on a stand, and destroying it.
namespace rollcall::fistful_of_tows {

/// Whether each hit brings a quality check of its own.
inline bool checks_each_hit(const Rules& rules) {
  return *rules.hits_count && *rules.hits_reading == HitsReading::per_hit;
}

/// Notes a hit that is no penetration hit, in `hits` or `shell_hits`.
void take_plain_hit(const Play& play, Field<Stand, int> tally, StandId stand, Seq cause);
void take_penetration_hits(const Play& play, StandId stand, int hits, Seq cause);

enum class Loss : std::uint8_t { outright, failed_check };
void destroy(const Play& play, StandId stand, Loss loss, Seq cause);

}  // namespace rollcall::fistful_of_tows
