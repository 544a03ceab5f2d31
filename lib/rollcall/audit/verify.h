#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/audit/cautions.h"
#include "rollcall/audit/copied_rules.h"
#include "rollcall/audit/invariant_checker.h"
#include "rollcall/audit/invariant_selection.h"
#include "rollcall/audit/log_extension.h"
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
  std::vector<RuleValue> former_values;       ///< By which it was played, being older than those settings.
  CopiedRules copied;
  std::size_t overrides = 0;  ///< factors in which a piece differs from its type
  Provenance::Record provenance;

  std::optional<Extension> extension;  ///< If there was an earlier log to compare it with.
  Cautions cautions;                   ///< With an earlier log, only those since.

  bool ok() const { return !damage && violations.empty() && !not_rerun && !parting; }
};

struct VerifyOptions {
  std::vector<std::string> invariants;  ///< To check although the rule set does not claim them.
  /// Adds the user's own claims; the set-up is null if the game's code cannot read the log.
  std::function<void(InvariantSelection& claims, const Header& header, const Setup* setup)> add_claims;
  Listener* listener = nullptr;  ///< Hears the sound events.
  LogReader* earlier = nullptr;  ///< A log that this one should extend.
  std::optional<Side> sender;    ///< The side that played all that is new in it.
};

/// Reads the log to its end, in memory that does not grow with it.
Verification verify(LogReader& reader, const Games& games, const VerifyOptions& options = {});

}  // namespace rollcall
