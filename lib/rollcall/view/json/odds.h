#pragma once

#include "rollcall/session/commands/odds.h"

namespace rollcall {

Node odds_data(const OddsResult& result);

}  // namespace rollcall
