#pragma once

#include "rollcall/audit/cautions.h"

namespace rollcall {

/// The cautions that one side may be told of: those found in its view, whose set-up may be null, and that the seed
/// was changed. When and to what would tell it secrets, so those of the `whole` log are only counted.
Cautions cautions_in_view(const Log& view, const Setup* setup, const Cautions& whole);

}  // namespace rollcall
