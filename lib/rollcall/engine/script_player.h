#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "rollcall/engine/match.h"
#include "rollcall/engine/script.h"

namespace rollcall {

/// For a heading or `resolve`, the ordinal of the phase up to which it passes; none for any other line.
std::optional<int> passes_until(const Line& line, const Calendar& calendar, Clock now);
/// The ordinal of the first phase whose rolls a `roll` line serves.
int serves_from(const Line::SetAside& aside, const Calendar& calendar, Clock now);
/// Whether a game is still going, and has yet to reach that phase.
bool has_yet_to_reach(int ordinal, const Calendar& calendar, const Position& position);
/// Refuses a heading that is already past. `previous` is the line before it, if there is one.
Verdict judge_heading(const Line& line, const Line* previous, const Setup& setup, const Position& position);

/// Plays lines of orders with the dice of a table. Each line is played whole and committed, or leaves no trace.
/// An impossible face throws `InputError`, and leaves none either.
class ScriptPlayer {
 public:
  /// The match must use these dice. Lines must outlive the player.
  ScriptPlayer(Match& match, TableDice& dice) : match_(&match), dice_(&dice) {}

  /// Begins the match, unless it has begun; the `roll` and `seed` lines that lead the orders serve that too.
  /// Then plays each line, up to one that is refused.
  Verdict play(std::span<const Line> lines);
  Verdict play(const Line& line);
  /// Has headings and `resolve` ask before each pass, and stop short if they may not make it.
  void ask_before_passing(std::function<bool()> may_pass) { may_pass_ = std::move(may_pass); }
  /// Refuses faces that are still on the table.
  Verdict finish() const;
  /// On the orders played since it was last asked.
  Remarks take_remarks() { return std::exchange(remarks_, {}); }

  /// Does something to the match as a line of its own: committed, or else refused for lack of dice.
  Verdict attempt(std::span<const ThrownFace> faces, const Origin& origin, const std::function<Verdict()>& play);

 private:
  Verdict carry_out(const Line& line);

  Match* match_;
  TableDice* dice_;
  std::function<bool()> may_pass_;
  const Line* previous_ = nullptr;
  bool ran_on_ = false;  ///< That line went on, through phases that wait for nobody, into the other side's turn.
  Remarks remarks_;
};

/// How many lines lead the orders that only set dice aside or give a seed.
std::size_t leading_dice_lines(std::span<const Line> lines);

/// Names the roll that would come first if nobody gave another order in this player turn; empty if there is none.
std::string roll_to_come(const Setup& setup, const Position& position);

/// The refusal for a roll that has no faces.
Refusal too_few_dice(const Setup& setup, const ShortOfDice& shortage, const Origin& origin);
/// The refusal for faces that no roll wanted, with a hint if rolls are still to come in this player turn.
Refusal too_many_dice(const Setup& setup, const Position& position, std::span<const ThrownFace> faces);

}  // namespace rollcall
