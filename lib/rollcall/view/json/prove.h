#pragma once

#include "rollcall/core/node.h"
#include "rollcall/session/commands/prove.h"

namespace rollcall {

Node proof_data(const ProveResult& result);

}  // namespace rollcall
