#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/fold.h"

/// Playing a scenario. Stable, on the terms in `read.h`.
namespace rollcall::v1 {

/// Each means what the option of `rollcall play` does, and the same options give the same log.
struct PlayOptions {
  /// `--seed`; else the scenario's. None is ever drawn: without one, an open roll is refused as `dice.too-few`.
  std::optional<std::uint64_t> seed;
  std::vector<std::string> bots;  ///< `--bot`: `tactical` for both sides, or `red=random` for one
  std::string rules;              ///< `--rules`: an edition or a house-rule file; else the scenario's
  std::vector<std::string> set;   ///< `--set`: each `KEY=VALUE`
  std::filesystem::path output;   ///< `-o`: where to write the log, which appears whole or not at all; else nowhere
};

/// Why the rules forbid an order, or the scenario itself.
struct Refusal {
  std::string rule;  ///< its id
  int line = 0;      ///< in the scenario's file; 0 if no line is at fault
  std::string text;  ///< for people: the file, the line, the reason and the rule
};

struct Played {
  Position position;               ///< where the game ended or stopped; its `seq` is the number of events
  std::optional<Refusal> refusal;  ///< what stopped it, if anything did
  std::string digest;              ///< of the log, written or not; empty if the scenario itself was refused
};

/// Plays the scenario's orders with its dice, then lets any bots play the game out. A refusal is a result, not an
/// error, and the log up to there is still written. It throws for a game of more than a million events.
Played play(const std::filesystem::path& scenario, const PlayOptions& options = {});

}  // namespace rollcall::v1
