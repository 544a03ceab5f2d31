#pragma once

#include <optional>

#include "rollcall/engine/bots.h"
#include "rollcall/engine/scenario.h"

namespace rollcall {

/// Who and what plays beside a script.
struct Players {
  std::optional<Seed> seed;         ///< For rolls that the thrown dice leave open, and for the bots, who else use 0.
  BySide<std::optional<Bot>> bots;  ///< If a side has one, the game is played out, and a side with none passes.
};

struct Stop {
  Verdict refusal;
  Remarks remarks;
};

/// Plays a script, from the start or from where the match stands, then lets any bots play the game out.
/// It stops at the first refusal, with all before it committed. The match is left without dice.
Stop play_script(Match& match, const Script& script, const Players& players);

/// A game played in memory.
struct Played {
  Log log;
  Position position;  ///< where it stopped
  Verdict refusal;
};

/// Plays a scenario's own orders and dice. Without a seed in `players` it takes the scenario's, and draws none.
Played play_scenario(const Scenario& scenario, Players players = {});

}  // namespace rollcall
