#pragma once

#include "rollcall/study/odds/luck.h"

namespace rollcall {

Node luck_data(const Luck& luck);

}  // namespace rollcall
