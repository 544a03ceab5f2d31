#pragma once

#include <string_view>
#include <vector>

/// Knows how VASSAL, Avrae, Dice Maiden and TripleA's dice server report a roll.
namespace rollcall {

struct ChatRoll {
  std::string_view faces;  ///< `7, **10**, 2`
  int count = 0;           ///< The 3 of `3d10`; 0 if the line does not say.
  int sides = 0;           ///< Likewise its 10.
  bool modified = false;   ///< Something was added, or a die dropped: the numbers may not be faces.
};

struct ChatLine {
  enum class Kind {
    rolls,
    undone,     ///< VASSAL's echo of a roll that was taken back
    imitation,  ///< a player's message that is made to look like a roll
    talk,       ///< any other message of a player
    other,      ///< nothing that these programs are known to write
  };
  Kind kind = Kind::other;
  std::vector<ChatRoll> rolls;
};

ChatLine read_chat_line(std::string_view line);

/// Whether a line holds the likes of `2d6`.
bool mentions_dice(std::string_view line);

}  // namespace rollcall
