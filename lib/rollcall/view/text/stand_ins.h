#pragma once

#include "rollcall/study/dispute/stand_ins.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Says which stand-ins an answer turns on, or that it turns on none. Says nothing if it used none.
void print_stand_ins(const StandIns& stand_ins, Printer& out);

}  // namespace rollcall
