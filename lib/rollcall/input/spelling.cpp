#include "rollcall/input/spelling.h"

#include <algorithm>
#include <array>

#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/core/unicode.h"

namespace rollcall {
namespace {

using CodePoints = std::u32string_view;

constexpr CodePoints dashes = U"-\u2010\u2011\u2012\u2013\u2014\u2212";
constexpr CodePoints double_quotes = U"\"“”„‟″«»";
constexpr CodePoints single_quotes = U"'‘’‚′";
constexpr CodePoints odd_spaces =
    U"\u00a0\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000";
constexpr CodePoints odd_line_ends = U"\u0085\u2028\u2029";
// The joiners U+200C and U+200D are not here: some scripts spell with them.
constexpr CodePoints invisibles = U"\u00ad\u200b\u200e\u200f\u2060\ufeff";

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }
constexpr bool is_among(char32_t code, CodePoints marks) { return marks.find(code) != CodePoints::npos; }

std::size_t leading_one_of(std::string_view text, CodePoints marks) {
  const CodePoint first = text.empty() ? CodePoint{} : first_code_point(text);
  return is_among(first.code, marks) ? first.size : 0;
}

/// Takes the first letter off a keyword, in lower case and with every kind of hyphen alike.
char take_letter(std::string_view& word) {
  const char c = word.front();
  const std::size_t dash = is_ascii(c) ? 0 : leading_dash(word);
  word.remove_prefix(std::max<std::size_t>(dash, 1));
  if (dash > 0 || c == '_' || c == ' ') return '-';
  return is_ascii_letter(c) ? static_cast<char>(c | 0x20) : c;
}

/// Takes a word off the front of each text, if they are one word in its two spellings.
bool take_spellings(std::string_view& british, std::string_view& american) {
  constexpr std::array spellings{names("defence", "defense"), names("armour", "armor"), names("salvoes", "salvos"),
                                 names("pressurised", "pressurized")};
  for (const auto& [ours, theirs] : spellings) {
    if (!same_keyword(british.substr(0, ours.size()), ours)) continue;
    if (!same_keyword(american.substr(0, theirs.size()), theirs)) continue;
    british.remove_prefix(ours.size());
    american.remove_prefix(theirs.size());
    return true;
  }
  return false;
}

}  // namespace

bool is_one_word(std::string_view text) {
  const auto belongs = [](char c) { return is_ascii_letter(c) || is_ascii_digit(c) || c == '-' || c == '_'; };
  return !text.empty() && is_ascii_letter(text.front()) && std::ranges::all_of(text, belongs);
}

bool is_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_ascii_digit); }

std::size_t leading_dash(std::string_view text) { return leading_one_of(text, dashes); }
std::size_t leading_double_quote(std::string_view text) { return leading_one_of(text, double_quotes); }
std::size_t leading_single_quote(std::string_view text) { return leading_one_of(text, single_quotes); }

bool same_word(std::string_view a, std::string_view b) {
  if (parts_at_once(a, b)) return false;
  std::string_view word_a = a;
  std::string_view word_b = b;
  while (!a.empty() && !b.empty()) {
    const char letter = take_letter(a);
    if (letter != take_letter(b)) {
      // No two spellings part in their first letters, which spares most comparisons the search.
      if (word_a.size() - a.size() < 5) return false;
      if (!take_spellings(word_a, word_b) && !take_spellings(word_b, word_a)) return false;
    } else if (letter == '-') {
      word_a = a;
      word_b = b;
    } else {
      continue;
    }
    a = word_a;
    b = word_b;
  }
  return a.empty() && b.empty();
}

std::optional<std::size_t> place_of_word(std::string_view typed, std::span<const std::string_view> known) {
  auto found = std::ranges::find(known, typed);
  if (found == known.end()) {
    found = std::ranges::find_if(known, [&](std::string_view word) { return same_word(typed, word); });
  }
  if (found == known.end()) return std::nullopt;
  return static_cast<std::size_t>(found - known.begin());
}

std::string plain_punctuation(std::string_view text) {
  std::string plain;
  for (CodePoint first; !text.empty(); text.remove_prefix(first.size)) {
    first = first_code_point(text);
    // East Asian keyboards type ASCII's characters at full width.
    if (first.code >= U'！' && first.code <= U'～')
      plain += static_cast<char>(first.code - U'！' + '!');
    else if (is_among(first.code, dashes))
      plain += '-';
    else if (is_among(first.code, double_quotes))
      plain += '"';
    else
      plain += is_among(first.code, single_quotes) ? "'" : text.substr(0, first.size);
  }
  return plain;
}

std::string plain_characters(std::string_view text) {
  std::string plain;
  for (CodePoint first; !text.empty(); text.remove_prefix(first.size)) {
    first = first_code_point(text);
    if (is_among(first.code, odd_spaces))
      plain += ' ';
    else if (is_among(first.code, odd_line_ends))
      plain += '\n';
    else if (!is_among(first.code, invisibles))
      plain += text.substr(0, first.size);
  }
  return plain;
}

std::string folded_name(std::string_view name) { return case_folded(plain_punctuation(plain_characters(name))); }

std::string_view without_mail_quoting(std::string_view line) {
  return line.substr(std::min(line.find_first_not_of("> \t"), line.size()));
}

std::string in_quotes(std::string_view text) {
  constexpr std::size_t longest_shown = 80;
  std::size_t end = std::min({text.size(), longest_shown, text.find('\n')});
  while (end > 0 && end < text.size() && continues_character(text[end])) --end;
  std::string shown(text.substr(0, end));
  std::ranges::replace(shown, '\t', ' ');
  return '"' + printable(shown) + (end < text.size() ? "…\"" : "\"");
}

}  // namespace rollcall
