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
struct UserInvariants {
  std::vector<std::string> invariants;
  std::vector<Never> nevers;
  std::vector<LuaClaim> scripts;
  /// Told of each event that a script is about to see, since a script can be slow.
  std::function<void(Seq)> progress;

  bool empty() const { return invariants.empty() && nevers.empty() && scripts.empty(); }
  /// Whether the user made up the invariant of this name.
  bool is_own(std::string_view name) const;
  bool asks_for(std::string_view name) const;

  /// Settles what each `never` means: a unit or a kind of this game, and a status. Throws `InputError` if it cannot.
  void look_up(const GameData& game);
  /// Adds the user's own invariants. What the game's data was made from must outlive them.
  void add_own(InvariantSelection& claims, GameData game) const;
  /// All that is to be checked in a game. Throws `InputError` for an unknown name.
  InvariantSelection invariants_on(const Setup& setup) const;

  /// The same, with scripts whose memory can be saved and restored.
  UserInvariants for_proof() const;
  /// The same, with scripts that keep what they read from now on.
  UserInvariants under_review() const;
  /// After `under_review`: one for each script.
  std::vector<ClaimWarnings> reviews(const GameWords& words) const;
  /// The same, for games like this one.
  std::vector<ClaimWarnings> reviews_in(const Setup& setup) const;
};

}  // namespace rollcall
