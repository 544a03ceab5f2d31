#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

/// Knows how VASSAL, VASL, Avrae, Dice Maiden and TripleA's dice server report a roll.
namespace rollcall {

/// What a program printed for one roll. Its texts point into the line.
struct ChatRoll {
  enum class Roller : std::uint8_t { vassal, avrae, dice_maiden, triplea };

  /// Dice of one kind.
  struct Group {
    std::string_view faces;  ///< `7, **10**, 2`
    int count = 0;           ///< The 3 of `3d10`; 0 if the line does not say.
    int sides = 0;           ///< Likewise its 10.
  };

  Roller roller{};
  std::vector<Group> groups;  ///< None in the heading of a set of rolls.
  std::string_view player;
  std::string_view request;  ///< What Dice Maiden was asked for.
  bool continues = false;    ///< One of a set, whose first line has the player and the request.
  bool unsorted = false;     ///< Dice Maiden was told not to sort.
  bool modified = false;     ///< Dice were dropped or rolled again, or changed: the numbers may not be the faces.
  bool mixed = false;        ///< Several kinds of die, with no telling which showed what.
  bool doubtful = false;     ///< Anybody may have typed it, unless its total follows.
  std::int64_t added = 0;    ///< to the total, and not to any face
  std::optional<std::int64_t> total;
  std::string_view before;  ///< The parts of the line that are not this report. A comment is in neither.
  std::string_view after;
};

/// The first report in a line of plain text.
std::optional<ChatRoll> find_chat_roll(std::string_view line);

/// Fills in what a request such as `2d6 + 1d10 ul` says of a roll's dice.
void apply_request(std::string_view request, ChatRoll& roll);

/// Whether a line is the comment that ends Dice Maiden's report.
bool is_reason(std::string_view line);

/// The number in `**Total**: 4` or `Result: 4`, which may follow a roll or a set.
std::optional<std::int64_t> total_on_its_own(std::string_view line);

}  // namespace rollcall
