#pragma once

#include <string>

#include "rollcall/session/commands/table.h"

namespace rollcall::svg {

/// Each rule set's chances as coloured cells, and then their difference, as a whole file.
std::string heat_map(const TableResult& result);

}  // namespace rollcall::svg
