#pragma once

#include "rollcall/session/commands/test.h"

namespace rollcall {

Node tested_data(const TestedFile& file);

}  // namespace rollcall
