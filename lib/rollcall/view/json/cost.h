#pragma once

#include "rollcall/session/commands/cost.h"

namespace rollcall {

Node cost_data(const CostResult& result);

}  // namespace rollcall
