#pragma once

#include <span>

#include "rollcall/audit/claim_warnings.h"

namespace rollcall {

/// For each claim by its name, `read` and `warnings`.
Node claim_warnings_data(std::span<const ClaimWarnings> reviews);

}  // namespace rollcall
