#pragma once

#include "rollcall/study/dispute/stand_ins.h"

namespace rollcall {

/// `{tried, turns_on: [{path, value, other, effect}], not_varied}`.
Node stand_ins_data(const StandIns& stand_ins);

}  // namespace rollcall
