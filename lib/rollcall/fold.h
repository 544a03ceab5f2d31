#pragma once

#include <cstdint>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

#include "rollcall/read.h"

/// Folding a log's events into positions. Stable, on the terms in `read.h`.
namespace rollcall::v1 {

/// A unit, a battery or an aircraft.
struct Unit {
  std::string side;
  std::string kind;     ///< what players call its like: `observer`, `battery`
  std::string status;   ///< `ok`, `pinned`, `damaged`, `suppressed` or `destroyed`, unless the game has its own
  std::string at;       ///< as orders write it, `0505` or `12,30.5`; empty off the map
  std::string carrier;  ///< the id of the unit that it rides in, if any
};

/// Something on the map that is not a unit.
struct Marker {
  std::string kind;                 ///< `cloud`, `smoke`, `light`, `mines`, `plotted`, `flight` or `objective`
  std::vector<std::string> places;  ///< a cloud's upwind first, with `off-map` past the edge
};

/// How a game stands. For a game that this rollcall does not have, there are no markers or carriers.
struct Position {
  std::uint64_t seq = 0;  ///< the event that it follows; 0 for the set-up
  int turn = 0;
  std::string side;  ///< whose player turn it is
  std::string phase;
  std::map<std::string, Unit> units;  ///< by id
  std::vector<Marker> markers;
  bool over = false;
  std::string winner;                 ///< empty for a draw, and until it is over
  std::map<std::string, int> points;  ///< by side, once it is over
  std::string json;                   ///< as `rollcall state --json` prints it
};

/// The position at the end of a log.
Position fold(const std::filesystem::path& log);
/// The position after an event; after 0, the set-up. It reads all the log, so damage further on is still an error.
Position fold(const std::filesystem::path& log, std::uint64_t seq);

/// The position after the last event that a reader gave: the way to see many positions in one pass.
Position position(const Reader& reader);

}  // namespace rollcall::v1
