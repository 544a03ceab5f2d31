#pragma once

#include "rollcall/engine/scenario.h"

namespace rollcall::app {

/// What can be put down and changed in a scenario, with the values that it has now.
Node form_data(const Scenario& scenario);

}  // namespace rollcall::app
