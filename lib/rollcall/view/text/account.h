#pragma once

#include <optional>
#include <string>

#include "rollcall/engine/game.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// An event's line in the account of the battle; empty if it needs none. Phases and passes need none.
/// With a null `setup` it is worded from the log alone.
std::string sentence_for(const Header& header, const Setup* setup, const Telling& telling);

/// `[stacks.companion, published]`.
std::string citation_of(const Header& header, const Ruling& ruling);

/// `Our Game, revised rules, as red saw it`.
std::string rules_line(const Header& header, const Setup* setup);
/// `After event 120: turn 2 red move`, with the result if the game is over.
std::string moment_line(const Header& header, const Position& position, Seq seq);

/// The game's title, its rules and, in a side's view, whose it is.
void print_heading(const Header& header, const Setup* setup, Printer& out);

/// Says how the game ended or where it stands, and the losses.
void print_conclusion(const Header& header, const Position& position, Printer& out);

/// Tells a game as its events come, under a heading for each phase in which something happens.
class Narrator final : public Listener {
 public:
  /// All must outlive it. `setup` may be null.
  Narrator(const Header& header, const Setup* setup, Printer& out);

  void hear(std::span<const Event> events) override;
  /// Follows the game without telling it.
  void skip(std::span<const Event> events);
  const Position& position() const { return position_; }

 private:
  void tell(const Telling& telling);
  Tone tone_for(const Telling& telling) const;

  const Header* header_;
  const Setup* setup_;
  Printer* out_;
  CommonFields fields_;
  Position position_;
  std::optional<Clock> headed_;
};

}  // namespace rollcall
