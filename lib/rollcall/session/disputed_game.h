#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/scenario.h"

namespace rollcall {

/// How a table's game stands after its orders so far: enough to go on entering it. `judge` gives the ruling.
struct DisputedGame {
  struct WrittenLine {
    enum class Is : std::uint8_t { order, heading, other };
    struct MissingDice {
      std::string what;  ///< `the companion roll for observer (1 d6) is 1 die short`
      int sides = 0;
    };

    std::size_t number = 0;  ///< among the `OrderLines`
    int in_file = 0;         ///< its line of the scenario, by which the ruling names it
    Is is{};
    std::string text;  ///< without its faces
    ThrownFaces faces;
    Verdict fault;
    std::optional<MissingDice> missing;
  };

  std::vector<WrittenLine> lines;
  Log log;  ///< The legal game, up to the first open roll.
  /// Where the next order would be given. Open rolls on the way are made from a seed, so it is only a guide.
  Position position;
  bool has_open_rolls = false;
  bool has_rolls_to_come = false;  ///< The orders stop short of a roll that they have made due.
};

constexpr auto names_of(DisputedGame::WrittenLine::Is /*tag*/) { return names("order", "heading", "other"); }

/// Throws `InputError` for an impossible face.
DisputedGame disputed_game(const Scenario& scenario);

}  // namespace rollcall
