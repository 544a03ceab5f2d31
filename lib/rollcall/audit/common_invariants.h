#pragma once

#include <vector>

#include "rollcall/engine/invariant.h"
#include "rollcall/log/wording.h"

namespace rollcall {

/// The names and common fields of a game: all that the invariants of every game may know of it.
struct CommonTerms {
  CommonTerms(const Vocabulary& words, const Frame& frame)
      : pieces(frame.pieces),
        fields(words),
        wording(words, frame),
        fire(words.word("fire")),
        has_house_rules(words.rules.size() > index(house::first_rule)) {}

  const Roster& pieces;
  CommonFields fields;
  Wording wording;
  std::optional<Word> fire;  ///< The verb of a direct attack.
  bool has_house_rules;
};

std::vector<Claim> common_invariants(const CommonTerms& terms);

}  // namespace rollcall
