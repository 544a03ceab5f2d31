#pragma once

#include "rollcall/session/commands/verify.h"
#include "rollcall/view/text/cautions.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// One of the things that `verify` says of a log.
struct Finding {
  std::string topic;
  Tone tone = Tone::plain;  ///< `bad` if the log fails by it
  std::string text;
  std::vector<std::string> details;
};

/// Any cautions, the three findings, then what the log rests on. `edition` is the one that its rules name.
std::vector<Finding> findings_of(const Verification& verified, std::string_view edition);
/// `FAILED verification`, with the names of any invariants that are broken.
std::string failure_of(const Verification& verified);
/// The command that checks a log with these invariants too.
std::string verify_command_for(std::string_view file, std::span<const std::string> invariants);
void print_findings(std::span<const Finding> findings, Printer& out);
void print_verify(const VerifyRequest& request, const VerifyResult& result, Printer& out,
                  Particulars particulars = Particulars::shown);
void print_scripts(std::string_view file, std::span<const LoggedLua> scripts, Printer& out);

}  // namespace rollcall
