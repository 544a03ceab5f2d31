#pragma once

#include "rollcall/study/dispute/judge.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// A referee's ruling: the verdict, the mistakes, the units, the other readings, and the game as it should have gone.
void print_judgement(const Scenario& scenario, const Judgement& judgement, Printer& out);
/// Its first sentence.
std::string verdict_of(const Judgement& judgement);
/// What it uses that is not the publisher's word.
std::vector<std::string> cautions_on(const Header& header, const Judgement& judgement);

}  // namespace rollcall
