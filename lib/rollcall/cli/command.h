#pragma once

#include <cstdint>
#include <functional>
#include <iosfwd>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/session/host.h"
#include "rollcall/view/text/printer.h"

namespace rollcall::cli {

/// As with `diff` and `grep`.
enum class Exit : std::uint8_t { fine, finding, failed, bug };

struct Flag {
  std::string_view name;   ///< without its dashes
  std::string_view value;  ///< `N`, `FILE`; empty for a switch
  std::string_view help;
  bool repeats = false;
  char letter = 0;  ///< its short form, if it has one
};

/// A command line, parsed. A flag that the command does not take reads as absent.
class Arguments {
 public:
  using Values = std::map<std::string, std::vector<std::string>, std::less<>>;

  Arguments(std::vector<std::string> operands, Values values)
      : operands_(std::move(operands)), values_(std::move(values)) {}

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(const Flag& flag) const { return values_.contains(flag.name); }
  std::optional<std::string> text(const Flag& flag) const;
  std::vector<std::string> all(const Flag& flag) const;
  /// Throws `UsageError` for what is not a whole number within the bounds.
  std::optional<std::int64_t> number(const Flag& flag, std::int64_t least, std::int64_t most) const;

 private:
  std::vector<std::string> operands_;
  Values values_;
};

/// What a command runs in. Results go to `out`, and all else to `err`.
struct Context {
  Host& host;
  const Arguments& arguments;
  Printer& out;
  Printer& err;
  std::istream& in;
  bool at_a_terminal = false;  ///< `in` and `err` both

  bool json() const;
  /// With `--quiet`, `out` has nowhere to go unless it is for `--json`; this is for sparing the work.
  bool quiet() const;
  /// Says why, and gives the status for it.
  Exit refuse(const Refusal& refusal) const;
};

enum class Group : std::uint8_t { play, look, dispute, test, compare };
constexpr auto names_of(Group /*tag*/) {
  return names("Play", "Look", "Settle a dispute", "Test rules", "Compare rules");
}

struct Command {
  std::string_view name;
  Group group{};
  std::string_view summary;                ///< a few words, for the list of commands
  std::vector<std::string_view> usages;    ///< each form, after the command's name: `LOG [--side S]`
  std::string_view description;            ///< paragraphs, split by newlines
  std::vector<std::string_view> examples;  ///< whole command lines
  Bounds operands;
  std::vector<Flag> flags;  ///< beside `--json`, `--quiet` and `--help`, which all take
  Exit (*run)(const Context& context) = nullptr;
};

/// Flags that mean the same wherever they are taken.
namespace flag {
inline constexpr Flag json{"json", "", "print JSON, for programs"};
inline constexpr Flag quiet{"quiet", "", "print only errors; the exit status tells the rest", false, 'q'};
inline constexpr Flag help{"help", "", "show this", false, 'h'};
inline constexpr Flag rules{"rules", "EDITION|FILE",
                            "use this edition or house-rule file; a scenario's [set] still applies"};
inline constexpr Flag set{"set", "KEY=VALUE", "change one value of the rules; may be repeated", true};
inline constexpr Flag against{"against", "EDITION|FILE", "the second rule set"};
inline constexpr Flag against_set{"against-set", "KEY=VALUE",
                                  "change one value of the second rule set; may be repeated", true};
inline constexpr Flag orders{"orders", "FILE", "take the orders from this file, in place of the scenario's"};
inline constexpr Flag dice{"dice", "FILE",
                           "faces really thrown, in place of the scenario's list; a chat log is accepted"};
inline constexpr Flag sides{"sides", "N", "with --dice, take only the rolls of a die with this many sides"};
inline constexpr Flag seed{"seed", "N", "make the dice from this number: the same seed gives the same game"};
inline constexpr Flag bot{"bot", "[SIDE=]NAME", "let random, tactical, hold, search or search:N play one side, or both",
                          true};
inline constexpr Flag resume{"resume", "LOG", "go on from the end of this log, under its own rules and seed"};
inline constexpr Flag as{"as", "SIDE", "take only this side's orders, and stop where the other has a choice"};
inline constexpr Flag side{"side", "SIDE", "show only what this side could know"};
inline constexpr Flag at{"at", "SEQ", "the number of an event, as `replay` shows it"};
inline constexpr Flag invariant{"invariant", "NAME", "check this invariant, though the rule set does not promise it",
                                true};
inline constexpr Flag never{"never", "\"UNIT STATUS\"",
                            "claim that this unit, or any of this kind, never gets this status", true};
inline constexpr Flag claim{"claim", "FILE.lua", "check an invariant of your own, written in Lua; may be repeated",
                            true};
inline constexpr Flag jobs{"jobs", "N", "use this many cores (default: all); the result is the same", false, 'j'};
inline constexpr Flag output_log{"output", "LOG", "write the log to this file", false, 'o'};
}  // namespace flag

}  // namespace rollcall::cli
