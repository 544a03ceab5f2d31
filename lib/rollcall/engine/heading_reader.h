#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "rollcall/engine/order_text.h"
#include "rollcall/engine/script.h"

namespace rollcall {

/// Reads the turn, side and phase of a heading. Throws `InputError`, with no origin.
class HeadingReader {
 public:
  HeadingReader(const Vocabulary& vocabulary, const Frame& frame) : vocabulary_(&vocabulary), frame_(&frame) {}

  /// What follows the word `turn`.
  Clock read(OrderText& text) const;
  /// `move`, `red move`. Takes nothing from the line unless it succeeds.
  std::optional<Line::Heading> read_bare(OrderText& text) const;
  /// For a line that is no order. Throws if it seems to be a heading without a turn, but names no phase.
  void check_is_no_heading(OrderText text) const;

 private:
  std::string example() const;
  bool take_side(OrderText& text, Side side, bool exactly) const;
  bool begins_with_side(OrderText text) const;
  bool take_phase(OrderText& text, PhaseId& phase) const;
  bool read_side_and_phase(OrderText& text, Clock& clock) const;
  /// One side's name may begin the other's, so each is tried to the end of the heading.
  bool read_side(OrderText& text, bool with_phase, Clock& clock) const;
  [[noreturn]] void fail(OrderText text) const;
  [[noreturn]] void fail_on_phase(std::string_view typed) const;
  std::string phase_suggestion(std::string_view typed) const;

  const Vocabulary* vocabulary_;
  const Frame* frame_;
};

}  // namespace rollcall
