#include "rollcall/audit/user_invariants.h"

#include <algorithm>
#include <set>
#include <utility>

#include "rollcall/core/text.h"

namespace rollcall {

bool Questions::is_own(std::string_view name) const {
  return std::ranges::count(nevers, name, &Never::name) > 0 || std::ranges::count(scripts, name, &LuaClaim::name) > 0;
}

bool Questions::asks_for(std::string_view name) const {
  return is_own(name) ||
         std::ranges::any_of(invariants, [&](const std::string& asked) { return same_keyword(asked, name); });
}

void Questions::look_up(const Dossier& game) {
  std::vector<std::string> ids;
  std::set<std::string> kinds;
  for (const Piece& piece : game.frame().pieces) {
    ids.push_back(piece.name);
    for (const std::string_view kind : game.kinds_of(piece)) kinds.emplace(kind);
  }
  for (Never& never : nevers) never.look_up(ids, std::vector(kinds.begin(), kinds.end()));
}

void Questions::add_own(Claims& claims, Dossier game) const {
  const auto shared = std::make_shared<const Dossier>(std::move(game));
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

Claims Questions::claims_on(const Setup& setup) const {
  Claims claims(setup);
  if (!nevers.empty() || !scripts.empty()) add_own(claims, Dossier(setup));
  claims.ask_for(invariants);
  return claims;
}

Questions Questions::under_review() const {
  Questions watched = *this;
  for (LuaClaim& script : watched.scripts) script.start_review();
  return watched;
}

std::vector<ClaimReview> Questions::reviews(const GameWords& words) const {
  std::vector<ClaimReview> all;
  all.reserve(scripts.size());
  for (const LuaClaim& script : scripts) all.push_back(script.review(words));
  return all;
}

}  // namespace rollcall
