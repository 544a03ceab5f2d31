#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/core/text.h"

/// The ways in which people, mail programs and word processors spell the same thing.
namespace rollcall {

/// One or more digits, and nothing else.
bool is_digits(std::string_view text);
/// An ASCII letter, and then only such letters, digits, `-` and `_`.
bool is_one_word(std::string_view text);

/// Each gives the bytes of the mark, plain or typographic, with which the text begins; 0 if it begins otherwise.
std::size_t leading_dash(std::string_view text);
std::size_t leading_double_quote(std::string_view text);
std::size_t leading_single_quote(std::string_view text);

/// `same_keyword`, but also with any dash for a hyphen and in American spelling. Never allocates.
bool same_word(std::string_view a, std::string_view b);
/// A quick sign that two words are not the same: most searches are for a key that is not there.
constexpr bool parts_at_once(std::string_view a, std::string_view b) {
  return !a.empty() && !b.empty() && is_ascii_letter(a.front()) && (a.front() | 0x20) != (b.front() | 0x20);
}
/// The place of a word among those known. An exact match wins over one by `same_word`.
std::optional<std::size_t> place_of_word(std::string_view typed, std::span<const std::string_view> known);

/// The text with typographic dashes and quotes, and full-width characters, as their ASCII fellows.
std::string plain_punctuation(std::string_view text);
/// UTF-8 with odd spaces as plain ones, and invisible characters gone. Names in logs pass through it: it must not grow.
std::string plain_characters(std::string_view text);
/// A name as it is compared: in lower case, with accents joined to their letters, and with plain punctuation.
std::string folded_name(std::string_view name);
/// The line without the `> ` marks of a quoted e-mail.
std::string_view without_mail_quoting(std::string_view line);

/// A user's text for a message: in double quotes, safe to print, and cut short if it is long.
std::string in_quotes(std::string_view text);

}  // namespace rollcall
