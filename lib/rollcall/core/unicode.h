#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

/// What utf8proc knows of characters.
namespace rollcall {

struct CodePoint {
  char32_t code = 0;
  std::size_t size = 0;  ///< In bytes of UTF-8.
};

/// Of a text that is not empty. A byte that is not UTF-8 is read as U+FFFD, of size 1.
CodePoint first_code_point(std::string_view text);
std::vector<std::string_view> characters_of(std::string_view text);

/// The text with accents joined to their letters (NFC).
std::string composed(std::string_view text);
/// The text composed, and with letter case folded away in every script.
std::string case_folded(std::string_view text);

}  // namespace rollcall
