#pragma once

#include <string>

#include "rollcall/session/commands/diff.h"

namespace rollcall {

/// For playtesters: each change with its author's reason, its smallest position, and the odds before and after.
std::string changes_page(const DiffRulesResult& result);

}  // namespace rollcall
