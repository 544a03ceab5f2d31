#pragma once

#include <span>
#include <string>
#include <vector>

#include "rollcall/audit/claims.h"
#include "rollcall/audit/lua_claim.h"
#include "rollcall/audit/never.h"

namespace rollcall {

/// What a user wants checked, beside all that the rule set claims.
struct Questions {
  std::vector<std::string> invariants;
  std::vector<Never> nevers;
  std::vector<LuaClaim> scripts;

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
};

}  // namespace rollcall
