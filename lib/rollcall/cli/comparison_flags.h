#pragma once

#include <array>
#include <filesystem>
#include <string>

#include "rollcall/cli/command.h"
#include "rollcall/cli/interrupt.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/study/compare/many_games.h"

/// What `diff`, `compare` and `sweep` share.
namespace rollcall::cli {

namespace comparison_flag {
inline constexpr Flag games{"games", "N", "play so many games of each (default 1000)"};
inline constexpr Flag seed{"seed", "N", "make every game's seed from this number (default 0)"};
inline constexpr Flag bot{"bot", "[SIDE=]NAME", "let random, tactical (the default) or hold play one side, or both",
                          true};
inline constexpr Flag no_bots{"no-bots", "", "play only the scenario's own orders, then pass to the end"};
inline constexpr Flag csv{"csv", "", "print CSV, for spreadsheets"};
}  // namespace comparison_flag

/// Two rule sets' own names; or, if those are the same, the names given.
std::array<std::string, 2> names_of_rules(const RuleSet& first, const RuleSet& second,
                                          std::array<std::string, 2> otherwise);

/// Two files' names; with their folders only if they would else be the same.
std::array<std::string, 2> names_of_files(const std::string& first, const std::string& second);

/// Makes the folder that `--save` names, and gives the path of a file in it. Only plain letters of `name` are kept.
std::filesystem::path file_to_save(const std::string& folder, std::string_view name);

/// A comparison as the command line asks for it, with progress shown. Ctrl-C ends it early.
class ComparisonRun {
 public:
  /// Refuses flags that contradict each other.
  ComparisonRun(const Context& context, std::span<const Variant> variants);

  const ComparisonOptions& options() const { return options_; }
  /// Clears the progress and says if the comparison was cut short. Gives the refusal of an order that never stood.
  Verdict finish(const Comparison& comparison);

 private:
  const Context& context_;
  Interrupt interrupt_;
  ProgressLine progress_line_;
  ComparisonOptions options_;
};

/// The refusal of the first variant's scenario that its rules forbid.
Verdict refused_variant(std::span<const Variant> variants);

}  // namespace rollcall::cli
