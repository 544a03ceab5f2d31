#include "rollcall/audit/invariant_selection.h"

#include <algorithm>

#include "rollcall/audit/common_invariants.h"
#include "rollcall/core/text.h"

namespace rollcall {

InvariantSelection::InvariantSelection(const Vocabulary& vocabulary, const Frame& frame) {
  const auto terms = std::make_shared<const CommonTerms>(vocabulary, frame);
  subject_ = terms;
  claims_ = common_invariants(*terms);
}

InvariantSelection::InvariantSelection(const Setup& setup)
    : InvariantSelection(setup.game().vocabulary(), setup.frame()) {
  // What `fire` means in a game in Lua is for its author to say.
  if (setup.game().book().source) std::erase_if(claims_, [](const Claim& claim) { return claim.name == "fires-once"; });
  std::ranges::move(setup.claims(), std::back_inserter(claims_));
}

void InvariantSelection::ask_for(std::span<const std::string> names) {
  for (const std::string& name : names) {
    const auto found =
        std::ranges::find_if(claims_, [&](const Claim& claim) { return same_keyword(claim.name, name); });
    if (found == claims_.end()) {
      std::vector<std::string_view> known;
      for (const Claim& claim : claims_) known.push_back(claim.name);
      const std::string nearest = suggestion(name, known);
      throw InputError(fmt::format("this game has no invariant \"{}\"{}", name,
                                   nearest.empty() ? "; `rollcall rules GAME` lists them" : nearest));
    }
    found->claimed = true;
  }
}

}  // namespace rollcall
