#include "rollcall/core/text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>
#include <utf8proc.h>

#include <algorithm>
#include <cstring>

#include "rollcall/core/misspelling.h"
#include "rollcall/core/unicode.h"

namespace rollcall {
namespace {

constexpr std::string_view white_space = " \t\r\n";

constexpr char lowered(char c) { return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c; }

/// The bytes of the first character, or 0 if it is malformed or could steer a terminal.
std::size_t plain_character(std::string_view text) {
  if (text.front() >= ' ' && text.front() <= '~') return 1;  // all output passes through here
  const CodePoint first = first_code_point(text);
  const bool reorders_text =
      (first.code >= 0x2028 && first.code <= 0x202e) || (first.code >= 0x2066 && first.code <= 0x2069);
  return first.size == 1 || first.code < 0xa0 || reorders_text ? 0 : first.size;
}

std::size_t digits_from(std::string_view text, std::size_t start) {
  std::size_t end = start;
  while (end < text.size() && is_ascii_digit(text[end])) ++end;
  return end - start;
}

}  // namespace

std::string_view trim(std::string_view text) {
  const std::size_t first = text.find_first_not_of(white_space);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(white_space) - first + 1);
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (std::size_t end = 0; (end = text.find(separator)) != std::string_view::npos; text.remove_prefix(end + 1)) {
    parts.push_back(text.substr(0, end));
  }
  parts.push_back(text);
  return parts;
}

std::vector<std::string_view> split_words(std::string_view text) {
  std::vector<std::string_view> words;
  for (text = trim(text); !text.empty(); text = trim(text.substr(words.back().size()))) {
    words.push_back(text.substr(0, text.find_first_of(white_space)));
  }
  return words;
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  std::ranges::transform(lower, lower.begin(), lowered);
  return lower;
}

bool same_keyword(std::string_view a, std::string_view b) {
  const auto plain = [](char c) { return c == '_' || c == ' ' ? '-' : lowered(c); };
  return std::ranges::equal(a, b, {}, plain, plain);
}

std::string joined(std::span<const std::string> items, std::string_view separator) {
  return fmt::format("{}", fmt::join(items, separator));
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  if (items.size() < 2) return joined(items, "");
  return fmt::format("{} {} {}", joined(items.first(items.size() - 1), ", "), conjunction, items.back());
}

std::string counted(std::uint64_t count, std::string_view one, std::string_view many) {
  if (count == 1) return fmt::format("1 {}", one);
  return fmt::format("{} {}{}", with_commas(count), many.empty() ? one : many, many.empty() ? "s" : "");
}

std::string with_commas(std::uint64_t number) {
  std::string text = std::to_string(number);
  for (std::size_t end = text.size(); end > 3; end -= 3) text.insert(end - 3, ",");
  return text;
}

std::string suggestion(std::string_view typed, std::span<const std::string_view> known) {
  constexpr std::size_t most_listed = 12;
  std::string_view nearest;
  std::optional<std::size_t> least;
  for (const std::string_view name : known) {
    const auto slips = slips_between(typed, name);
    if (slips && (!least || *slips < *least)) {
      least = slips;
      nearest = name;
    }
  }
  if (!nearest.empty()) return fmt::format("; did you mean \"{}\"?", nearest);
  if (known.empty() || known.size() > most_listed) return {};
  return "; it can be " + listed(std::vector<std::string>(known.begin(), known.end()), "or");
}

bool is_plain_text(std::string_view text) {
  while (!text.empty()) {
    const std::size_t size = plain_character(text);
    if (size == 0) return false;
    text.remove_prefix(size);
  }
  return true;
}

std::string printable(std::string_view text) {
  std::string safe;
  safe.reserve(text.size());
  while (!text.empty()) {
    const std::size_t size = text.front() == '\n' ? 1 : plain_character(text);
    safe += size == 0 ? "\uFFFD" : text.substr(0, size);
    text.remove_prefix(std::max<std::size_t>(size, 1));
  }
  return safe;
}

std::string shell_word(std::string_view text) {
  constexpr std::string_view harmless = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_./=,:+";
  if (!text.empty() && text.find_first_not_of(harmless) == std::string_view::npos) return std::string(text);
  return fmt::format("'{}'", fmt::join(split(text, '\''), R"('\'')"));
}

std::size_t display_width(std::string_view text) {
  std::size_t columns = 0;
  for (CodePoint first; !text.empty(); text.remove_prefix(first.size)) {
    first = first_code_point(text);
    columns += static_cast<std::size_t>(utf8proc_charwidth(static_cast<utf8proc_int32_t>(first.code)));
  }
  return columns;
}

bool naturally_before(std::string_view a, std::string_view b) {
  // Paths of a rule set often begin alike, so those beginnings are skipped a word at a time.
  constexpr std::size_t word = sizeof(std::uint64_t);
  const std::size_t shorter = std::min(a.size(), b.size());
  std::size_t parting = 0;
  while (parting + word <= shorter && std::memcmp(&a[parting], &b[parting], word) == 0) parting += word;
  while (parting < shorter && a[parting] == b[parting]) ++parting;
  // Of two numbers at the same place, the shorter is the less.
  const std::size_t digits_a = digits_from(a, parting);
  const std::size_t digits_b = digits_from(b, parting);
  const bool both_numbers = (digits_a > 0 && digits_b > 0) || (parting > 0 && is_ascii_digit(a[parting - 1]));
  if (both_numbers && digits_a != digits_b) return digits_a < digits_b;
  if (parting == a.size() || parting == b.size()) return a.size() < b.size();
  return std::char_traits<char>::lt(a[parting], b[parting]);
}

}  // namespace rollcall
