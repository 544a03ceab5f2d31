#pragma once

#include "rollcall/session/commands/check.h"
#include "rollcall/session/commands/shrink.h"

namespace rollcall {

Node counterexample_data(const Counterexample& found);
Node check_data(const CheckResult& result);
Node shrink_data(const ShrinkResult& result);

}  // namespace rollcall
