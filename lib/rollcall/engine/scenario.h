#pragma once

#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/core/files.h"
#include "rollcall/engine/game.h"
#include "rollcall/engine/script.h"

namespace rollcall {

using SharedSetup = std::shared_ptr<const Setup>;

/// A scenario file, read and checked.
struct Scenario {
  SharedSetup setup;
  Position opening;  ///< Before the `start` phase begins.
  Verdict refusal;   ///< If the rules forbid the scenario itself.
  std::optional<Seed> seed;
  Script script;
  Node tree;  ///< As it was read: for `[expect]` and `[claimed]`, and to read again under other rules.
  Remarks remarks;
  bool seedless = false;  ///< It says `seed = "none"`, so that no seed is drawn for it.
};

/// What the command line says of the rules.
struct RuleOptions {
  std::optional<std::string> rules;      ///< An edition or a file; replaces the scenario's `rules`.
  std::vector<std::string> assignments;  ///< `KEY=VALUE`; wins over the scenario's `[set]`.
};

/// All of these throw `InputError`, with every problem that they find.
Scenario load_scenario(const std::filesystem::path& file, const Games& games, const RuleOptions& options = {},
                       const Files& files = disk_files());
/// Files that the scenario names are looked for in `folder`; with none, naming a file is a problem.
Scenario read_scenario(Node tree, const Games& games, const RuleOptions& options = {},
                       const std::optional<std::filesystem::path>& folder = {}, const Files& files = disk_files());
/// Under these rules, whatever the tree's `game`, `rules` and `[set]` say.
Scenario read_scenario(Node tree, SharedRules rules);

/// A position as a scenario with its rules and no orders. It reads back as itself.
Node write_scenario(const Setup& setup, const Position& position);
/// For showing such a scenario: with the name of each Lua file in place of its text.
Node with_lua_files_named(Node scenario, const RuleSet& rules);

/// The header of the log of a game that opens so.
Header header_of(const Setup& setup, const Position& opening);

/// The game that a log names or, if it is in Lua, embeds; null if there is none. Throws `LuaError`.
SharedGame game_named_by(const Header& header, const Games& games);
/// The same, if it still has the log's fields and words, and so can read it.
SharedGame game_of(const Header& header, const Games& games);
/// Whether the log has this game's fields, words and rules.
bool is_game_of(const Header& header, const Game& game);
/// The set-up that a log embeds, for its game's code to read its events. Throws `InputError` if it is unsound.
SharedSetup setup_of(const Header& header, const Game& named);
/// The scenario that a log began from, checked like one from a file so that it is safe to play; with no orders.
Scenario scenario_of(const Header& header, const Game& game);

}  // namespace rollcall
