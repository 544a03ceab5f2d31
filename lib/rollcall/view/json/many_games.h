#pragma once

#include <string>

#include "rollcall/session/paired_games.h"

namespace rollcall {

Node experiment_data(const ExperimentResult& result);

/// A row for each variant and metric.
std::string experiment_csv(const Experiment& experiment);

}  // namespace rollcall
