#pragma once

#include <functional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/audit/invariant_selection.h"
#include "rollcall/audit/lua_claim.h"
#include "rollcall/audit/never_claim.h"

namespace rollcall {

/// What a user wants checked, beside all that the rule set claims.
struct Questions {
  std::vector<std::string> invariants;
  std::vector<Never> nevers;
  std::vector<LuaClaim> scripts;
  /// Told of each event that a script is about to see, since a script can be slow.
  std::function<void(Seq)> progress;

  bool empty() const { return invariants.empty() && nevers.empty() && scripts.empty(); }
  /// Whether the user made up the invariant of this name.
  bool is_own(std::string_view name) const;
  bool asks_for(std::string_view name) const;

  /// Settles what each `never` means: a unit or a kind of this game. Throws `InputError` if it is neither.
  void look_up(const Dossier& game);
  /// Adds the user's own invariants. What the dossier was made from must outlive the claims.
  void add_own(Claims& claims, Dossier game) const;
  /// All that is to be checked in a game. Throws `InputError` for an unknown name.
  Claims claims_on(const Setup& setup) const;

  /// The same questions, with scripts that keep what they read from now on.
  Questions under_review() const;
  /// For questions that are under review: one for each script.
  std::vector<ClaimReview> reviews(const GameWords& words) const;
};

}  // namespace rollcall
