#include "rollcall/audit/user_invariants.h"

#include <algorithm>
#include <set>
#include <utility>

#include "rollcall/core/text.h"

namespace rollcall {

bool UserInvariants::is_own(std::string_view name) const {
  return std::ranges::count(nevers, name, &Never::name) > 0 || std::ranges::count(scripts, name, &LuaClaim::name) > 0;
}

bool UserInvariants::asks_for(std::string_view name) const {
  return is_own(name) ||
         std::ranges::any_of(invariants, [&](const std::string& asked) { return same_keyword(asked, name); });
}

void UserInvariants::look_up(const GameData& game) {
  std::vector<std::string> ids;
  std::set<std::string> kinds;
  for (const Piece& piece : game.frame().pieces) {
    ids.push_back(piece.name);
    for (const std::string_view kind : game.kinds_of(piece)) kinds.emplace(kind);
  }
  const CommonFields fields(game.vocabulary());
  for (Never& never : nevers) never.look_up(ids, std::vector(kinds.begin(), kinds.end()), fields.statuses());
}

void UserInvariants::add_own(InvariantSelection& claims, GameData game) const {
  const auto shared = std::make_shared<const GameData>(std::move(game));
  const auto is_taken = [&](const std::string& name) {
    return std::ranges::count(claims.all(), name, &Claim::name) > 0;
  };
  for (const Never& never : nevers) {
    if (!is_taken(never.name())) claims.add(never.claim_on(*shared));
  }
  for (const LuaClaim& script : scripts) {
    if (is_taken(script.name())) {
      throw InputError(
          Origin::in("--claim"),
          fmt::format(R"(there is already an invariant "{}"; give the claim another with name = "…")", script.name()));
    }
    claims.add(script.claim_on(shared, progress));
  }
}

InvariantSelection UserInvariants::invariants_on(const Setup& setup) const {
  InvariantSelection claims(setup);
  if (!nevers.empty() || !scripts.empty()) add_own(claims, GameData(setup));
  claims.ask_for(invariants);
  return claims;
}

UserInvariants UserInvariants::for_proof() const {
  UserInvariants followed = *this;
  for (LuaClaim& script : followed.scripts) script.follow_memory();
  return followed;
}

UserInvariants UserInvariants::under_review() const {
  UserInvariants watched = *this;
  for (LuaClaim& script : watched.scripts) script.start_review();
  return watched;
}

std::vector<ClaimWarnings> UserInvariants::reviews(const GameWords& words) const {
  std::vector<ClaimWarnings> all;
  all.reserve(scripts.size());
  for (const LuaClaim& script : scripts) all.push_back(script.review(words));
  return all;
}

std::vector<ClaimWarnings> UserInvariants::reviews_in(const Setup& setup) const {
  if (scripts.empty()) return {};
  return reviews(GameWords(GameData(setup), &setup));
}

}  // namespace rollcall
