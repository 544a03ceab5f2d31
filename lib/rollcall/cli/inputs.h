#pragma once

#include <optional>
#include <span>
#include <string>

#include "rollcall/cli/command.h"
#include "rollcall/engine/play.h"
#include "rollcall/log/reader.h"

/// What several commands make of their arguments.
namespace rollcall::cli {

void note_remarks(const Context& context, std::span<const Problem> remarks);

RuleOptions rule_options(const Arguments& arguments);
/// A game's rule set by `--rules` and `--set`.
SharedRules rules_for(const Game& game, const Context& context);
/// The second rule set: the first, or that of `--against`, with `--against-set`. Null if there is neither flag.
SharedRules against_rules(const RuleSet& first, const Context& context);

namespace flag {
inline constexpr Flag sides{"sides", "N", "with --dice, take only the rolls of a die with so many sides"};
}
/// `--sides`, or 0.
int sides_of(const Arguments& arguments);

std::optional<Seed> seed_of(const Arguments& arguments);
BySide<std::optional<Bot>> bots_of(const Arguments& arguments, const Frame& frame);
Side side_named(std::string_view name, const Frame& frame, std::string_view option);
/// The side of `--as`.
std::optional<Side> own_side_of(const Arguments& arguments, const Frame& frame);
/// `--at`, from 0, the opening position, to the last event.
std::optional<Seq> seq_of(const Arguments& arguments, std::size_t events);

/// Loads a scenario under `--rules` and `--set`, with `--orders` and `--dice`, and notes its remarks.
Scenario open_scenario(const Context& context, const std::string& file);
/// Puts the files of `--orders` and `--dice` in place of a script's own.
void read_script_files(const Context& context, const Setup& setup, Script& script);
/// Refuses an `-o` that would write over the command's operands, orders, dice or claims. Rules and their tables are
/// spared as they are read.
void spare_inputs(const Arguments& arguments);
/// Refuses an output with no name, or one that would replace a file of another kind.
void judge_output(const Flag& flag, const Arguments& arguments);
/// Says why, and gives the status for it.
Exit refuse(const Context& context, const Refusal& refusal);

/// The set-up for reading a log; null, with a note, if it must be read without its game's code.
SharedSetup setup_for_reading(const Context& context, const Header& header);

struct OpenedLog {
  Log log;            ///< With `--side`, that side's view.
  SharedSetup setup;  ///< as `setup_for_reading`
  Digest digest;      ///< of the file
};
OpenedLog open_log(const Context& context, const std::string& file);

/// The scenario that a log began from, for playing. Throws `InputError`, naming the file, if there can be none.
Scenario playable_scenario(const Context& context, const Header& header, const std::string& file);

}  // namespace rollcall::cli
