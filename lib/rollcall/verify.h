#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <vector>

#include "rollcall/read.h"

/// Checking a log that cannot be trusted. Stable, on the terms in `read.h`.
namespace rollcall::v1 {

struct VerifyOptions {
  std::vector<std::string> invariants;  ///< to check although the log's rule set does not claim them
};

/// An invariant found broken.
struct Violation {
  std::string invariant;
  std::uint64_t seq = 0;  ///< the event that broke it; 0 for the set-up
  std::string text;       ///< for people
};

struct Verification {
  bool ok = false;     ///< It is whole, breaks no invariant, and re-runs.
  bool whole = false;  ///< If not, all else speaks of the part before the damage.
  bool rerun = false;  ///< Its orders were played again, and gave the same events.
  std::string digest;  ///< Empty unless it is whole. Compare it with one that you kept.
  std::uint64_t events = 0;
  std::vector<Violation> violations;  ///< in order; of each invariant, only the first few

  // What a log that is `ok` may still rest on.
  std::vector<std::string> changed_rules;  ///< paths of the values that are not those of its edition
  std::uint64_t thrown_dice = 0;           ///< thrown at a table, which no log can prove
  std::uint64_t vouched_orders = 0;        ///< that stand on the players' or the umpire's word

  std::string text;  ///< the findings, for people
  std::string json;  ///< as `rollcall verify --json` prints it
};

/// A damaged or forged log is a finding, not an error. It throws for a file that cannot be opened, a log of a newer
/// format, and an unknown invariant.
Verification verify(const std::filesystem::path& log, const VerifyOptions& options = {});

}  // namespace rollcall::v1
