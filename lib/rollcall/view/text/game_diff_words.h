#pragma once

#include <array>
#include <string>
#include <vector>

#include "rollcall/study/compare/causes.h"
#include "rollcall/view/text/printer.h"

/// The words for how two games differ, which `diff` and the page share.
namespace rollcall {

using TableRows = std::vector<std::vector<Toned>>;

/// Two games as a report names them.
struct TwoGames {
  std::array<std::string, 2> names;
  std::array<const Log*, 2> logs;
};

/// What each game has at one point.
struct SideBySide {
  std::array<std::string, 2> texts;
  bool differs = true;                   ///< in a way that the texts show
  const Divergence::Row* row = nullptr;  ///< null for the orders themselves
};

std::vector<SideBySide> sides_of(const Divergence& divergence);
/// `event 12, turn 2 red move`, with the order if both games have it.
std::string heading_of(const Divergence& divergence);
/// `2 → 1`.
std::string from_and_to(const RuleDifference& difference);
/// A row of headings, then how the game and each piece that differs end.
TableRows fates_table(const TwoGames& games, const LogDiff& diff, bool whole_game);

std::string causes_sentence(const Causes& causes);
std::string other_causes_sentence(const Causes& causes);
std::string other_fates_sentence(const LogDiff& diff);
std::string sameness_sentence(const TwoGames& games);
std::string beginning_sentence(const TwoGames& games, std::size_t shorter);
/// Empty if the games begin with the same seed.
std::string seeds_sentence(const TwoGames& games);
/// Empty if no order was refused.
std::string refusals_sentence(const TwoGames& games, const LogDiff& diff);

}  // namespace rollcall
