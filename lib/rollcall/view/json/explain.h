#pragma once

#include "rollcall/session/commands/explain.h"

namespace rollcall {

Node explanation_data(const ExplainResult& explanation);

}  // namespace rollcall
