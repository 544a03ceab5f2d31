#pragma once

#include <array>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/study/compare/comparable_events.h"

/// Where two games part, and how they end. Arrays of two hold the first game's, then the second's.
namespace rollcall {

/// An order or a phase that goes differently in two games, or is in only one.
struct Divergence {
  /// Two events that answer to each other. Where one game has no such comparable event, its place is empty.
  struct Row {
    std::array<std::optional<ComparableEvent>, 2> events_compared;
    bool differs = false;
  };

  /// In the first game: the ruling that differs, or else the event nearest to where it would be.
  /// None for games that differ only in their opening positions.
  Seq seq{};
  std::string rule;                   ///< That of the first ruling that differs, or the nearest that applies.
  std::string when;                   ///< `turn 2 red move`
  std::array<Seq, 2> begins{};        ///< The order or phase in each game; none where it has none.
  std::array<std::string, 2> orders;  ///< Empty for a phase, and where there is none.
  Verdict refusal;                    ///< Why the second game skipped the order.
  std::vector<Row> rows;
};

/// How a piece ends in two games. A game that lacks the piece has no status for it.
struct Fate {
  std::string name;
  std::array<std::optional<std::string>, 2> status;  ///< By name, since the two may be games with other statuses.
  std::array<Harm, 2> harm{};
  std::array<std::string, 2> place;  ///< Empty for a piece that has none, or is out of play.

  bool status_differs() const { return status[0] != status[1]; }
};

/// An order or a phase, in either game or in both, whether or not it differs.
struct Pairing {
  int turn = 0;
  Side side{};
  std::ptrdiff_t phase = 0;  ///< its place among the phases of both games
  /// For each two events that answer to each other, their last events. None where a game has no such comparable event.
  std::vector<std::array<Seq, 2>> events_compared;
};

struct LogDiff {
  std::vector<Pairing> pairings;        ///< Both games from end to end, in the order of the first.
  std::vector<Divergence> divergences;  ///< In the order of the first game.
  std::vector<Fate> fates;              ///< Of the pieces that end in another state or place.
  std::array<Position, 2> endings;
  std::vector<RuleDifference> rules;
  std::vector<RuleDifference> setup;     ///< The scenarios and opening positions, by dotted paths.
  std::optional<std::size_t> beginning;  ///< The game that is the beginning of the other, if one is.

  bool same() const { return divergences.empty(); }
};

/// The first game's orders that the second's rules refused.
using Skipped = std::map<Seq, Refusal>;

/// Compares two games by what happens in them: `alike` says what counts. events are told by these set-ups, or
/// where one is null in the log's own words.
LogDiff diff_logs(const Log& first, const Log& second, std::array<const Setup*, 2> setups = {},
                  const Skipped& skipped = {});

/// A game's episodes, with the header that names its phases.
struct ComparableGame {
  const Header& header;
  std::span<const ComparableEpisode> episodes;
};

/// Pairs episodes by turn, side and phase, and within a phase by their orders.
std::vector<Divergence> divergences_of(ComparableGame first, ComparableGame second, const Skipped& skipped = {});

/// The divergence of two games whose pieces or markers do not stand alike as they open.
std::optional<Divergence> opening_divergence(const Header& first, const Header& second);

std::vector<Fate> fates_of(std::array<const Header*, 2> headers, const std::array<Position, 2>& endings);

}  // namespace rollcall
