#pragma once

#include "rollcall/study/dispute/judge.h"

namespace rollcall {

Node judgement_data(const Scenario& scenario, const Judgement& judgement);

}  // namespace rollcall
