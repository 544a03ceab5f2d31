#include "rollcall/core/unicode.h"

#include <utf8proc.h>

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

const utf8proc_uint8_t* bytes_of(std::string_view text) {
  return reinterpret_cast<const utf8proc_uint8_t*>(text.data());
}

/// Maps each run of bytes from one ASCII character to the next. A run stays as it is if it is not UTF-8, or is longer
/// than any name: utf8proc sorts a run of accents in quadratic time.
std::string normalised(std::string_view text, int options) {
  std::string result;
  for (std::string_view run; !text.empty(); text.remove_prefix(run.size())) {
    run = {text.begin(), std::find_if(text.begin() + 1, text.end(), [](unsigned char c) { return c < 0x80; })};
    utf8proc_uint8_t* mapped = nullptr;
    if (run.size() > 1 && run.size() <= limits::name_bytes)
      utf8proc_map(bytes_of(run), std::ssize(run), &mapped,
                   utf8proc_option_t(UTF8PROC_STABLE | UTF8PROC_COMPOSE | options));
    const std::unique_ptr<void, void (*)(void*)> owner(mapped, std::free);
    result += mapped != nullptr ? reinterpret_cast<const char*>(mapped) : run;
  }
  return result;
}

}  // namespace

CodePoint first_code_point(std::string_view text) {
  utf8proc_int32_t code = 0;
  const utf8proc_ssize_t size = utf8proc_iterate(bytes_of(text), std::ssize(text), &code);
  return size > 0 ? CodePoint{static_cast<char32_t>(code), static_cast<std::size_t>(size)} : CodePoint{U'\uFFFD', 1};
}

std::vector<std::string_view> characters_of(std::string_view text) {
  std::vector<std::string_view> characters;
  for (; !text.empty(); text.remove_prefix(characters.back().size()))
    characters.push_back(text.substr(0, first_code_point(text).size));
  return characters;
}

std::string composed(std::string_view text) { return normalised(text, 0); }

std::string case_folded(std::string_view text) { return normalised(lower_case(text), UTF8PROC_CASEFOLD); }

}  // namespace rollcall
