#pragma once

#include <cstdint>
#include <string_view>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/rule_files.h"
#include "support/support.h"

namespace rollcall::support {

/// A random battle of a game, under one of its editions.
inline Scenario generated_scenario(std::string_view name, std::uint64_t number) {
  const Game& game = game_named(games(), name);
  KeyedChoices choices(number);
  const SharedRules rules = edition_rules(game.book(), choices.among(game.book().editions).name);
  return read_scenario(game.generate(choices, *rules), rules);
}

}  // namespace rollcall::support
