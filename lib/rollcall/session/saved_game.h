#pragma once

#include <memory>
#include <optional>
#include <string>

#include "rollcall/session/game_session.h"
#include "rollcall/session/host.h"

/// A game that is kept as its log between one order and the next, and shown to one side at a time.
namespace rollcall {

/// A game's beginning: its scenario with any orders that it has. With `thrown`, no seed is drawn for it.
/// Throws `InputError` if the rules forbid the scenario or one of those orders.
Log begin_saved_game(Host& host, const std::string& scenario, std::optional<Seed> seed, bool thrown);

/// A line whose rolls have yet to get all their faces.
struct PendingLine {
  std::string text;   ///< Empty if the rolls are a bot's, or come of a phase.
  std::string faces;  ///< as after a colon
};

struct SavedGameStep {
  std::string log;
  Seating seating;  ///< With no own side, each player has the screen while he acts.
  bool thrown = false;
  PendingLine line;
  bool rolls_the_rest = false;  ///< The seed makes the faces that are still lacking.
};

struct SteppedGame {
  std::unique_ptr<GameSession> session;  ///< Seated for the side that is to see it.
  Verdict refusal;
  std::optional<ShortOfDice> wanted;
  PendingLine pending;                          ///< To give again, with more faces.
  std::optional<std::string_view> why_no_undo;  ///< of what this step has played
};

/// Plays the line, and on to the next choice: bots play, and a phase in which nobody can do anything is passed.
/// Throws `InputError`.
SteppedGame step_saved_game(Host& host, const SavedGameStep& step);

}  // namespace rollcall
