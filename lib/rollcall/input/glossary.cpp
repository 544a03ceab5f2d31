#include "rollcall/input/glossary.h"

#include <algorithm>
#include <array>

#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

struct Gloss {
  Sense sense;
  std::string_view word;
  std::string_view others;  ///< parted by commas
};

// A name belongs here only if it can mean nothing else where its word may stand. So `alive` is not `ok`, since the
// pinned are alive too, and `northerly` is not `N`, since such a wind blows south.
constexpr auto glossary = std::to_array<Gloss>({
    {Sense::keyword, "end", "end phase, end of phase, next phase"},
    {Sense::keyword, "roll", "rolls, rolled, roll for"},
    {Sense::keyword, "umpire", "the umpire, referee, the referee"},

    {Sense::verb, "fire",
     "fires, fired, shoot, shoots, shot, attack, attacks, attacked, engage, engages, engaged, react, reacts, reacted, "
     "opens fire, returns fire, return fire, fires on overwatch"},
    {Sense::verb, "move", "moves, moved, advance, advances, advanced, go to, goes to, went to, drives, drove"},
    {Sense::verb, "mount",
     "mounts, mounted, board, boards, boarded, embark, embarks, embarked, load, loads, loaded, get in, gets in, "
     "gets into"},
    {Sense::verb, "dismount",
     "dismounts, dismounted, disembark, disembarks, disembarked, debus, debusses, unload, unloads, unloaded, get out, "
     "gets out"},
    {Sense::verb, "face", "faces, faced, turn to face, turns to face"},
    {Sense::verb, "overwatch", "overwatches, on overwatch, go on overwatch, goes on overwatch, went on overwatch"},
    {Sense::verb, "call", "calls, called, calls a mission, calls fire"},
    {Sense::verb, "he", "high explosive, shell, shells, shelled, bombard, bombards, bombarded"},
    {Sense::verb, "smoke", "smokes"},
    {Sense::verb, "illum", "illumination, illuminate, illuminates, illuminated, star shell, starshell"},
    {Sense::verb, "chem", "gas, gasses, gases, gassed, chemical, chemicals, chemical bomb, gas bomb"},
    {Sense::verb, "icmdp", "ICM, ICM-DP, DPICM"},
    {Sense::verb, "fascam", "mines"},
    {Sense::verb, "counter-battery", "CB, CB fire, counterbattery, counter-battery fire, counterbattery fire"},
    {Sense::verb, "fly", "flies, flew"},
    {Sense::verb, "bomb", "bombs, bombed"},
    {Sense::verb, "flare", "flares"},
    {Sense::verb, "place", "places, placed, put, puts"},
    {Sense::verb, "set", "sets"},

    {Sense::phase, "plot", "plots, plotting"},
    {Sense::phase, "first-fire", "1st fire"},
    {Sense::phase, "last-fire", "second fire, 2nd fire, final fire"},
    {Sense::phase, "move", "moves, movement"},
    {Sense::phase, "fire", "fires, firing, shooting"},
    {Sense::phase, "return-fire", "returns fire"},
    {Sense::phase, "overwatch", "overwatch fire"},
    {Sense::phase, "artillery", "arty"},

    {Sense::value, "ok", "okay, unharmed, unhurt"},
    {Sense::value, "pinned", "pin, pinned down"},
    {Sense::value, "destroyed", "dead, dies, died, kill, killed, eliminated, knocked out, wrecked, lost, KIA"},
    {Sense::value, "P", "pin"},
    {Sense::value, "X", "kill"},
    {Sense::value, "N", "north"},
    {Sense::value, "NE", "north-east, northeast"},
    {Sense::value, "E", "east"},
    {Sense::value, "SE", "south-east, southeast"},
    {Sense::value, "S", "south"},
    {Sense::value, "SW", "south-west, southwest"},
    {Sense::value, "W", "west"},
    {Sense::value, "NW", "north-west, northwest"},
    {Sense::value, "ir", "infra-red, infrared, ir sight"},
    {Sense::value, "ii",
     "starlight, starlight scope, image intensifier, image intensifying, image intensification, ii sight"},
    {Sense::value, "thermal", "thermals, thermal imager, thermal imaging, TI, thermal sight"},
    {Sense::value, "afv", "tank, armour, armoured vehicle, armored vehicle"},
    {Sense::value, "soft-vehicle", "truck, lorry, soft-skin, softskin"},
    {Sense::value, "troop", "troops, infantry"},
    {Sense::value, "observer", "forward observer, FO, spotter"},
    {Sense::value, "anti-tank", "antitank, anti-tank gun, AT gun"},
    {Sense::value, "close", "close range, at close range, short range, at short range"},
    {Sense::value, "medium", "medium range, at medium range"},
    {Sense::value, "long", "long range, at long range"},
    {Sense::value, "front", "frontal, front armour, on its front"},
    {Sense::value, "flank", "flank armour, on its flank, in the flank, side, rear"},
    {Sense::value, "cover", "in cover"},
    {Sense::value, "open", "in the open"},

    // Keys are only suggested.
    {Sense::key, "id", "name"},
    {Sense::key, "at", "hex, position, location"},
    {Sense::key, "move", "movement, speed"},
    {Sense::key, "attack", "firepower"},
    {Sense::key, "chem_suits", "chemical suits, suits, NBC"},
    {Sense::key, "penetration", "pen"},
    {Sense::key, "rate", "ROF, rate of fire"},
    {Sense::key, "woods", "forest, forests, trees"},
    {Sense::key, "town", "village, villages, city"},
    {Sense::key, "water", "lake, lakes"},
    {Sense::key, "mines", "minefield, minefields"},
    {Sense::key, "wind_toward", "wind"},
});

}  // namespace

std::vector<std::string_view> other_names(std::string_view word, Sense sense) {
  const auto gloss =
      std::ranges::find_if(glossary, [&](const Gloss& known) { return known.sense == sense && known.word == word; });
  if (gloss == glossary.end()) return {};
  std::vector<std::string_view> others = split(gloss->others, ',');
  std::ranges::transform(others, others.begin(), trim);
  return others;
}

std::optional<std::size_t> place_of_meaning(std::string_view typed, std::span<const std::string_view> known,
                                            Sense sense) {
  if (const auto own = place_of_word(typed, known)) return own;
  std::optional<std::size_t> meant;
  for (std::size_t place = 0; place < known.size(); ++place) {
    if (!place_of_word(typed, other_names(known[place], sense))) continue;
    if (meant) return std::nullopt;
    meant = place;
  }
  return meant;
}

}  // namespace rollcall
