#pragma once

#include <array>
#include <cstddef>

#include "rollcall/engine/rulebook.h"

namespace rollcall::fistful_of_tows {

/// Logs number these, so add only at the end.
inline constexpr auto words = names(
    // Orders
    "move", "face", "mount", "dismount", "fire", "overwatch", "call", "place", "set",  //
    "N", "NE", "E", "SE", "S", "SW", "W", "NW",                                        //
    "close", "medium", "long", "front", "flank", "cover", "open", "ok", "destroyed",
    // Purposes of rolls
    "impact", "penetration", "soft-fire", "artillery", "quality",
    // Outcomes
    "miss", "hit", "no effect", "pass", "fail", "moves", "faces", "mounts", "dismounts", "revealed", "arrives",
    "lapses", "called", "lands", "placed", "half-turn over",
    // Labels of items
    "die", "d6", "d10", "scale", "table", "opened", "distance", "allowance", "moves on foot", "toward", "carrier",
    "room", "reach", "fired", "moved", "spotted by", "within", "at", "range", "band", "small arms", "vouched",
    "line clear", "rate", "needs", "impacts", "arc", "armour", "dice", "hits on", "destroys on", "hits",
    "borrowed stand table", "gun as infantry", "failed check", "timing", "hits count", "penetration hits", "cost",
    "halted", "battery", "delay", "radius", "one half-turn only", "wiped out",
    // An owner's weapons and areas
    "with", "save", "saved", "not saved", "weapon", "heat", "shots", "least", "stood still", "terrain",
    "cost of an inch", "sees through", "level", "saves", "by tape");

consteval Word operator""_word(const char* text, std::size_t size) { return find_word(words, {text, size}); }

/// By `RangeBand`.
inline constexpr std::array band_words{"close"_word, "medium"_word, "long"_word};

/// Clockwise from north, as `compass_directions` are.
inline constexpr std::array compass_words{"N"_word, "NE"_word, "E"_word, "SE"_word,
                                          "S"_word, "SW"_word, "W"_word, "NW"_word};

}  // namespace rollcall::fistful_of_tows
