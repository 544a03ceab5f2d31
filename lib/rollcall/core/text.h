#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollcall {

constexpr bool is_ascii_digit(char c) { return c >= '0' && c <= '9'; }
constexpr bool is_ascii_letter(char c) { return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z'); }

std::string_view trim(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);
/// The words of a text, split at runs of white space.
std::vector<std::string_view> split_words(std::string_view text);
/// Lowers ASCII letters only.
std::string lower_case(std::string_view text);

/// Whether two keywords are the same but for letter case, and `_` or a space for `-`.
bool same_keyword(std::string_view a, std::string_view b);

std::string joined(std::span<const std::string> items, std::string_view separator);
/// `a, b or c`, with the conjunction given.
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");
/// `1 die`, `1,200 dice`; `many` defaults to `one` with an s.
std::string counted(std::uint64_t count, std::string_view one, std::string_view many = {});
/// `1,234,567`.
std::string with_commas(std::uint64_t number);

/// The end of a message about an unknown name: `; did you mean "x"?`, or else the choices if they are few.
std::string suggestion(std::string_view typed, std::span<const std::string_view> known);

/// Whether a text is UTF-8 with no control character, and so is safe to print on one line.
bool is_plain_text(std::string_view text);
/// The text with each control character but the newline, and each stray byte, replaced by U+FFFD.
std::string printable(std::string_view text);
/// The text as one word of a shell command, in quotes if it needs them.
std::string shell_word(std::string_view text);
/// The columns that the text takes in a terminal.
std::size_t display_width(std::string_view text);

/// Orders `table.2` before `table.10`.
bool naturally_before(std::string_view a, std::string_view b);

}  // namespace rollcall
