#include <string_view>
#include <utility>

#include "rollcall/games/fistful_of_tows/rulebook.h"

namespace rollcall::fistful_of_tows {
namespace {

Setting revision(std::string_view path, std::string_view rule, std::string_view about, std::vector<Option> options) {
  return {path, rule, Setting::Type::revision, Standing::published, about, {}, std::move(options)};
}

Setting reading(std::string_view path, std::string_view rule, std::string_view about, std::vector<Option> options) {
  return {path, rule, Setting::Type::reading, Standing::interpretation, about, {}, std::move(options)};
}

}  // namespace

std::vector<Setting> switches() {
  using enum Standing;
  return {
      revision("dice", "fire.impact", "The die, and with it the table of numbers to roll",
               {{"d10", published, "ten-sided dice, and the values under d10"},
                {"d6", reported, "six-sided dice, and the values under d6"}}),
      revision("scale", "move.distance", "How far stands move and small arms reach",
               {{"opened", published, "the variant's longer distances, the values under opened"},
                {"table", reported, "the original's distances, the values under table"}}),
      reading(
          "reading.overwatch", "overwatch.cost",
          "The review says that a stand on overwatch cannot move, but not which move it gives up. The default needs no "
          "memory from one turn to the next, and makes overwatch the reward for standing still",
          {{"stood-still", interpretation, "a stand that moved in this half-turn cannot be placed"},
           {"next-move", interpretation, "any stand can be placed, and cannot move in its own next half-turn"},
           {"free", interpretation, "overwatch costs nothing"}}),
      reading(
          "reading.check", "quality.check",
          "Hit stands check when the fire is over, which may mean that phase's or the whole half-turn's. The default "
          "keeps the advantage of firing first, which is what overwatch is for",
          {{"each-phase", interpretation, "as each phase ends, hits from the move phase waiting for overwatch to end"},
           {"after-all-fire", interpretation, "as return-fire ends, so a stand that is hit can still shoot back"}}),
      reading(
          "reading.hits", "quality.hits",
          "The review adds to the die for each penetration hit and fails only a 1, so armour could never fail; yet it "
          "says that a hit stand fails one time in ten. The default gives that chance for one hit, and makes more hits "
          "worse",
          {{"against", interpretation, "every penetration hit but the first raises the number needed"},
           {"against-all", interpretation, "every penetration hit raises the number needed"},
           {"per-hit", interpretation, "an unmodified check for every hit of any kind, and all are rolled"},
           {"as-written", interpretation, "penetration hits are added to the die, so they make failure impossible"}}),
  };
}

}  // namespace rollcall::fistful_of_tows
