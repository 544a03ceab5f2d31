#pragma once

#include "rollcall/study/dispute/explain.h"
#include "rollcall/study/dispute/stand_ins.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A story, and all that is needed to tell it.
struct Explanation {
  const Log* log = nullptr;
  const Setup* setup = nullptr;  ///< may be null
  Entity piece;                  ///< whose story it is; nobody for an event's
  Story story;
  std::map<Seq, ExactOdds> attacks;
  std::optional<StandIns> stand_ins;  ///< None if the game cannot be played again.
};

/// The outcome; each order, ruling, die and modifier that led to it; their rules; and any warnings.
void print_explanation(const Explanation& explanation, Printer& out);
Node explanation_data(const Explanation& explanation);

}  // namespace rollcall
