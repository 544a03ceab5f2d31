#pragma once

#include <span>

#include "rollcall/session/commands/diff.h"

namespace rollcall {

Node revisions_data(const TwoRuleSets& sets, std::span<const Revision> revisions);

}  // namespace rollcall
