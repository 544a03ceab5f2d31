#include "rollcall/games/test_of_arms/rules/map.h"

namespace rollcall::test_of_arms {

// Rule map.hex: A hex is named by its column and row, 0101 at top left. Columns run top to bottom, the even ones half a
// hex lower, and the directions are N, NE, SE, S, SW and NW. Orders may name only hexes of the map.
Verdict judge_on_map(const Board& board, Hex hex, const Refuse& refuse) {
  if (board.map().contains(hex)) return std::nullopt;
  return refuse("map.hex"_rule, "{} is off the map, which runs from 0101 to {}", hex,
                Hex(board.map().columns(), board.map().rows()));
}

// Rule map.terrain: Terrain sets the cost of entering a hex, on foot and by vehicle, or bars it. Its cover shifts
// direct fire, HE, ICMDP and bombs to the left, but not chemicals or mines.
const NumberOrNone& cost_of_entering(const Board& board, UnitId mover, Hex hex) {
  return board.ground(hex).cost[board.card(mover).profile()];
}

Number cover_in(const Board& board, Hex hex) { return board.ground(hex).shift; }

// Rule map.line: A line of fire joins two hex centres, and is blocked by blocking terrain strictly between them: along
// a hexside only if both hexes block, and never by a corner or a unit.
std::optional<Crossing> obstacle_between(const Board& board, Hex from, Hex to) {
  const auto blocks = [&](Hex hex) { return board.map().contains(hex) && *board.ground(hex).blocks; };
  for (const Crossing crossing : line_between(from, to)) {
    if (blocks(crossing.left) && blocks(crossing.right)) return crossing;
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
