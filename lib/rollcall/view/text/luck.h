#pragma once

#include "rollcall/study/odds/luck.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// The test of each kind of die, then who gained. `name_files` is for the dice of several logs.
void print_luck(const Luck& luck, bool name_files, Printer& out);

}  // namespace rollcall
