#pragma once

#include "rollcall/session/commands/rules.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// With `detail`, every value and each switch's options; else the switches, and the values that were changed.
void print_rules(const RulesResult& found, bool detail, Printer& out);
void print_games(const Games& games, Printer& out);

}  // namespace rollcall
