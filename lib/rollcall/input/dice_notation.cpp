#include "rollcall/input/dice_notation.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/measures.h"
#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"

namespace rollcall {

std::optional<DiceNotation> find_notation(std::string_view text, bool in_any_language) {
  constexpr std::size_t most_digits = 4;
  for (std::size_t d = 0; (d = text.find_first_of(in_any_language ? "dDwWtTkK" : "dD", d)) != std::string_view::npos;
       ++d) {
    std::size_t begin = d;
    std::size_t end = d + 1;
    while (begin > 0 && is_ascii_digit(text[begin - 1])) --begin;
    while (end < text.size() && is_ascii_digit(text[end])) ++end;
    const std::string_view count = text.substr(begin, d - begin);
    const std::string_view sides = text.substr(d + 1, end - d - 1);
    if (sides.empty() || std::max(count.size(), sides.size()) > most_digits) continue;
    if (count.empty() && text[d] != 'd' && text[d] != 'D') continue;
    if ((begin > 0 && is_ascii_letter(text[begin - 1])) || parse_integer(sides) < 2) continue;
    return DiceNotation{static_cast<int>(parse_integer(count).value_or(0)), static_cast<int>(*parse_integer(sides)),
                        text.substr(0, begin), text.substr(end)};
  }
  return std::nullopt;
}

std::string_view take_face_word(std::string_view& list) {
  constexpr std::string_view between = " \t,;|[]()\"'`";
  for (std::size_t start = 0; (start = list.find_first_not_of(between)) != std::string_view::npos;) {
    list.remove_prefix(start);
    const std::string_view word = list.substr(0, list.find_first_of(between));
    list.remove_prefix(word.size());
    // Stars around a face make it bold; between two numbers they would multiply.
    const std::size_t first = word.find_first_not_of('*');
    if (first != std::string_view::npos) return word.substr(first, word.find_last_not_of('*') - first + 1);
  }
  return list = {};
}

std::optional<int> face_number(std::string_view word) {
  if (word.empty() || !is_ascii_digit(word.front())) return std::nullopt;
  const auto number = is_digits(word) ? parse_integer(word) : as_integer(Node(word));
  if (!number || *number > limits::number || word.ends_with('.')) return std::nullopt;
  return static_cast<int>(*number);
}

FaceWords count_face_words(std::string_view list) {
  FaceWords count;
  for (std::string_view word; !(word = take_face_word(list)).empty();)
    ++(word == "?" || face_number(word) ? count.faces : count.others);
  return count;
}

}  // namespace rollcall
