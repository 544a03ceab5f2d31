#pragma once

#include <fmt/format.h>
#include <gmock/gmock.h>

#include "support/support.h"

namespace rollcall::support {

/// A tank at 2-1 on some rifles, whose side also has a leader apart.
inline constexpr std::string_view duel = R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
turns = 1
unit = [
  { id = "tank", side = "blue", kind = "afv", at = "0501", attack = 6, range = 6, move = 2 },
  { id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3 },
  { id = "major", side = "red", kind = "leader", at = "0909" },
]
)";

/// Two units, for a game in Lua with no board.
inline constexpr std::string_view pair = R"(game = "ours.lua"
turns = 1
unit = [{ id = "a", side = "blue" }, { id = "b", side = "red" }]
)";

/// A folder with `ours.lua` and `ours.toml`.
class LuaFolder : public testing::Test {
 protected:
  /// Runs a command on `duel` under a script.
  Ran under(std::string_view lua, std::string_view orders, const std::string& command = "play",
            const std::vector<std::string>& more = {}) const {
    std::vector<std::string> words{command, scenario(duel, orders), "--rules", scratch.write("ours.lua", lua)};
    words.insert(words.end(), more.begin(), more.end());
    return run(words);
  }
  /// Runs a command on `pair`, in a game whose one order, `act`, has this body.
  Ran acting(std::string_view body, const std::string& command = "odds", std::string_view dice = "") const {
    scratch.write(
        "ours.lua",
        fmt::format("game {{ name = 'ours', phases = {{ 'only' }} }} add_field {{ name = 'n' }}\n"
                    "add_order {{ id = 'act', text = 'Acts.', arguments = {{ 'enemy' }}, words = {{ 'low', 'high' }},\n"
                    "does = function(u, target) {} end }}\n",
                    body));
    return run({command, scenario(pair, fmt::format("a act b {}", dice)), "--json"});
  }
  std::string scenario(std::string_view top, std::string_view orders) const {
    return scratch.write("ours.toml", fmt::format("{}orders = '''\n{}\n'''\n", top, orders));
  }

  Scratch scratch;
};

}  // namespace rollcall::support
