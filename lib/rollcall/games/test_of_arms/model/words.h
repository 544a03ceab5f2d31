#pragma once

#include <optional>

#include "rollcall/engine/rulebook.h"
#include "rollcall/games/test_of_arms/model/enums.h"

/// The words of which a log's orders and rulings are made.
namespace rollcall::test_of_arms {

/// Logs number these, so add only at the end.
inline constexpr auto words = names(
    // In the order of `Munition`, `Terrain`, `Status` and `Result`.
    "he", "smoke", "illum", "chem", "icmdp", "fascam", "counter-battery", "bomb", "flare",  //
    "clear", "woods", "town", "hill", "water",                                              //
    "ok", "pinned", "damaged", "suppressed", "destroyed",                                   //
    "miss", "pin", "kill",
    // Orders.
    "move", "mount", "dismount", "fire", "odds", "fly", "place", "set", "result", "P", "X",
    // What a die is for.
    "direct-fire", "lot", "companion", "passenger", "bombardment", "mines", "chemical",
    // Outcomes.
    "no effect", "no attack", "survives", "drawn", "spared", "moves", "cut short", "halted", "mounts", "dismounts",
    "takes", "recovers", "stays pinned", "plotted", "flies", "lands", "laid", "lifted", "cancelled", "ages",
    "disperses", "contaminates", "placed",
    // Figures and modifiers.
    "attack", "defence", "range", "column", "seen", "sight", "lit", "lit in rain", "unaided", "near a cloud",
    "reaction", "close range", "long range", "night", "degraded", "the players' odds", "two pins", "second P",
    "area fire", "shielded", "leader", "cost", "points", "die", "dies on", "rate", "available", "spotted", "left",
    "size", "radius", "salvoes", "downwind", "timing", "loses", "drifts", "map edge", "pressurised", "chemical suits",
    "enclosed", "rain", "protection", "built", "succession", "straight line", "for the game", "last missions",
    "stacking limit", "wiped out",
    // For an owner's own map, counters and table. An item's source names the terrain, hexside or result.
    "shift", "drm", "the players' word", "terrain", "hexes", "road steps", "hexsides", "level", "target level",
    "sees over", "soft target", "firer");

consteval Word operator""_word(const char* text, std::size_t size) { return find_word(words, {text, size}); }

/// The word for the first value of an enumeration; those for the others follow it.
constexpr Word first_word(Munition /*tag*/) { return "he"_word; }
constexpr Word first_word(Terrain /*tag*/) { return "clear"_word; }
constexpr Word first_word(Status /*tag*/) { return "ok"_word; }
constexpr Word first_word(Result /*tag*/) { return "miss"_word; }

template <Named E>
constexpr Word word_of(E value) {
  return static_cast<Word>(index(first_word(value)) + index(value));
}

/// An owner's own types share one word.
constexpr Word word_of(Terrain terrain) {
  return index(terrain) < names_of(Terrain{}).size() ? word_of<Terrain>(terrain) : "terrain"_word;
}

/// The value that a word names, if it names one of this enumeration's.
template <Named E>
constexpr std::optional<E> meaning(Word said) {
  const std::size_t place = index(said) - index(first_word(E{}));
  return place < names_of(E{}).size() ? std::optional(static_cast<E>(place)) : std::nullopt;
}

}  // namespace rollcall::test_of_arms
