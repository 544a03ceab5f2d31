#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/audit/auditor.h"
#include "rollcall/audit/claims.h"
#include "rollcall/audit/provenance.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/log/reader.h"

namespace rollcall {

/// Three findings, kept apart: the file is whole, the invariants hold, and the orders give the same game again.
struct Verification {
  struct Checked {
    std::string invariant;
    std::uint64_t premises = 0;
    std::uint64_t breaches = 0;
  };

  std::optional<std::string> damage;  ///< With the file's name. All else then speaks of the sound part.
  std::size_t events = 0;
  Digest digest;

  std::vector<Checked> invariants;
  std::vector<Violation> violations;

  std::optional<std::string> not_rerun;  ///< Why it could not be.
  std::optional<Parting> parting;
  /// If the log was written under another revision of the game's rules, which is then no sign of forgery.
  std::optional<std::string> other_revision;

  std::vector<RuleDifference> changed_rules;  ///< First the edition's value, then the log's.
  std::vector<std::string> reworded_rules;    ///< Ids whose sentence in the log is not the catalogue's.
  Provenance::Record provenance;

  bool ok() const { return !damage && violations.empty() && !not_rerun && !parting; }
};

struct VerifyOptions {
  std::vector<std::string> invariants;  ///< To check although the rule set does not claim them.
  /// Adds the user's own claims; the set-up is null if the game's code cannot read the log.
  std::function<void(Claims& claims, const Header& header, const Setup* setup)> add_claims;
  Listener* listener = nullptr;  ///< Hears the sound events.
};

/// Reads the log to its end, in memory that does not grow with it.
Verification verify(LogReader& reader, const Games& games, const VerifyOptions& options = {});

}  // namespace rollcall
