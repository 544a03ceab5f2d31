#pragma once

#include <cstddef>
#include <optional>
#include <string_view>

/// The small pieces of which reports of rolls are made: `3d10`, and lists of faces.
namespace rollcall {

/// `3d10` or `d6`, and the text around it.
struct DiceNotation {
  int count = 0;  ///< 0 for `d6`
  int sides = 0;
  std::string_view before;
  std::string_view after;
};

/// With `in_any_language`, also `2W6`, `2T6` and `2K6`, which in free text are more often names of hexes.
std::optional<DiceNotation> find_notation(std::string_view text, bool in_any_language = false);

/// Takes the first word from a list of faces, whatever parts or wraps them. Empty at its end.
std::string_view take_face_word(std::string_view& list);
std::optional<int> face_number(std::string_view word);

struct FaceWords {
  std::size_t faces = 0;  ///< numbers and `?`
  std::size_t others = 0;
};
FaceWords count_face_words(std::string_view list);

}  // namespace rollcall
