#pragma once

#include "rollcall/core/node.h"
#include "rollcall/study/search/shrink.h"

namespace rollcall {

/// The figures of a case's pieces that its symptom depends on, as `{id: {key: value}}`: with some other value, the
/// same orders and dice do not show it. A scenario hides those that are defaults, or come from a table of types.
Node deciding_factors(const Case& shown, const Symptom& symptom);

}  // namespace rollcall
