#pragma once

#include "rollcall/session/commands/rules.h"

namespace rollcall {

Node rules_data(const RulesResult& found);
Node games_data(const Games& games);

}  // namespace rollcall
