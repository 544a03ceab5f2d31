#pragma once

#include <string>
#include <vector>

#include "rollcall/audit/game_words.h"
#include "rollcall/input/text_file.h"
#include "rollcall/lua/reads.h"

namespace rollcall {

/// The names of the functions that a claim may define.
inline constexpr auto claim_hooks =
    names("on_opening", "on_phase", "on_order", "on_roll", "on_ruling", "on_change", "on_settled");

/// Whether a user's claim looked at what its author meant. One with a slip in it is seldom broken.
struct ClaimWarnings {
  struct Read {
    int line = 0;
    std::string key;
    ValuesRead values;
    Words sought;  ///< the texts that the line compares it with
  };

  std::string name;
  bool broken = false;
  std::vector<Read> reads;  ///< by line
  std::vector<Problem> warnings;
};

ClaimWarnings warnings_on_claim(std::string name, const Source& source, const ClaimReads& reads,
                                const GameWords& words);

}  // namespace rollcall
