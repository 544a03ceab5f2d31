#pragma once

#include <string>

#include "rollcall/session/paired_games.h"

namespace rollcall::svg {

/// The wins at each value of the first key, or under each arm; and for `compare`, the differences. A whole file.
std::string experiment_chart(const ExperimentResult& result);

}  // namespace rollcall::svg
