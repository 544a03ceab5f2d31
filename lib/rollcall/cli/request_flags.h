#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "rollcall/audit/user_invariants.h"
#include "rollcall/cli/command.h"
#include "rollcall/session/open_scenario.h"
#include "rollcall/session/paired_games.h"
#include "rollcall/study/compare/varying.h"

/// The parts of a request that several commands take from their flags.
namespace rollcall::cli {

/// `--rules` and `--set`.
RuleOptions rule_options(const Arguments& arguments);
/// `--against` and `--against-set`.
RuleOptions against_options(const Arguments& arguments);
/// With the rules, and `--orders`, `--dice`, `--sides` and `--as`.
ScenarioFiles scenario_files(const Arguments& arguments, const std::string& file);
/// `--sides`, or 0.
int sides_of(const Arguments& arguments);
std::optional<Seed> seed_of(const Arguments& arguments);
/// `--at`.
std::optional<Seq> seq_of(const Arguments& arguments);
/// `--jobs`; 0 for one on each core.
int jobs_of(const Arguments& arguments);
/// A flag that takes `30`, `2.5s`, `10m` or `8h`.
std::optional<std::chrono::milliseconds> time_of(const Arguments& arguments, const Flag& time_flag);
/// A flag that takes `KEY=V,V,…`.
std::vector<Varying> varyings_of(const Arguments& arguments, const Flag& vary_flag);
/// `--invariant`, `--never` and `--claim`.
UserInvariants user_invariants_of(const Context& context);

/// Those of `compare` and `sweep`.
namespace comparison_flag {
inline constexpr Flag games{"games", "N", "play this many games of each (default 1000)"};
inline constexpr Flag seed{"seed", "N", "make every game's seed from this number (default 0)"};
inline constexpr Flag bot{"bot", "[SIDE=]NAME",
                          "let random, tactical (the default), hold, search or search:N play one side, or both", true};
inline constexpr Flag no_bots{"no-bots", "", "play only the scenario's own orders, then pass to the end"};
inline constexpr Flag vary{"vary", "KEY=V,V,...",
                           "a value of the rules or the scenario, or force.SIDE, and what to try for it", true};
inline constexpr Flag robust{"robust", "", "play it all again with other bots, and with each stand-in one step away"};
inline constexpr Flag csv{"csv", "", "print CSV, for spreadsheets"};
}  // namespace comparison_flag

PairedGames paired_games_of(const Arguments& arguments);

}  // namespace rollcall::cli
