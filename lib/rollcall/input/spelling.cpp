#include "rollcall/input/spelling.h"

#include <algorithm>
#include <array>

#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

constexpr auto dashes = names("\u2010", "\u2011", "\u2012", "\u2013", "\u2014", "\u2212");
constexpr auto double_quotes = names("“", "”", "„", "‟", "″", "«", "»");
constexpr auto single_quotes = names("‘", "’", "‚", "′");
constexpr auto odd_spaces = names("\u00a0", "\u2000", "\u2001", "\u2002", "\u2003", "\u2004", "\u2005", "\u2006",
                                  "\u2007", "\u2008", "\u2009", "\u200a", "\u202f", "\u205f", "\u3000");
constexpr auto odd_line_ends = names("\u0085", "\u2028", "\u2029");
// The joiners U+200C and U+200D are not here: some scripts spell with them.
constexpr auto invisibles = names("\u00ad", "\u200b", "\u200e", "\u200f", "\u2060", "\ufeff");

/// A combining accent, the letters that take it, and the two-byte letters that they then are.
struct Accent {
  std::string_view mark;
  std::string_view letters;
  std::string_view accented;
};
constexpr std::array accents{
    Accent{"\u0300", "AEIOUaeiou", "ÀÈÌÒÙàèìòù"},
    Accent{"\u0301", "ACEILNORSUYZaceilnorsuyz", "ÁĆÉÍĹŃÓŔŚÚÝŹáćéíĺńóŕśúýź"},
    Accent{"\u0301", "αεηιουω", "άέήίόύώ"},
    Accent{"\u0302", "AEIOUWYaeiouwy", "ÂÊÎÔÛŴŶâêîôûŵŷ"},
    Accent{"\u0303", "ANOano", "ÃÑÕãñõ"},
    Accent{"\u0304", "AEIOUaeiou", "ĀĒĪŌŪāēīōū"},
    Accent{"\u0306", "AGagИУиу", "ĂĞăğЙЎйў"},
    Accent{"\u0307", "EIZez", "ĖİŻėż"},
    Accent{"\u0308", "AEIOUYaeiouyЕІеі", "ÄËÏÖÜŸäëïöüÿЁЇёї"},
    Accent{"\u030a", "AUau", "ÅŮåů"},
    Accent{"\u030b", "OUou", "ŐŰőű"},
    Accent{"\u030c", "CDENRSTZcdenrstz", "ČĎĚŇŘŠŤŽčďěňřšťž"},
    Accent{"\u0326", "STst", "ȘȚșț"},
    Accent{"\u0327", "CSTcst", "ÇŞŢçşţ"},
    Accent{"\u0328", "AEae", "ĄĘąę"},
};

constexpr bool is_ascii(char c) { return static_cast<unsigned char>(c) < 0x80; }
constexpr bool continues_character(char c) { return (static_cast<unsigned char>(c) & 0xc0) == 0x80; }

std::size_t leading_one_of(std::string_view text, std::span<const std::string_view> marks) {
  if (text.empty() || is_ascii(text.front()) || continues_character(text.front())) return 0;
  const auto found = std::ranges::find_if(marks, [&](std::string_view mark) { return text.starts_with(mark); });
  return found == marks.end() ? 0 : found->size();
}

/// If `rest` begins with an accent that the last letter of `text` takes, joins them and gives the accent's bytes.
std::size_t join_accent(std::string& text, std::string_view rest) {
  if (text.empty() || rest.front() != '\xcc') return 0;
  const std::size_t letter_size = is_ascii(text.back()) ? 1 : 2;
  if (text.size() < letter_size || continues_character(text[text.size() - letter_size])) return 0;
  const std::size_t letter = text.size() - letter_size;
  for (const Accent& accent : accents) {
    if (!rest.starts_with(accent.mark)) continue;
    const std::size_t found = accent.letters.find(std::string_view(text).substr(letter));
    if (found == std::string_view::npos) continue;
    text.replace(letter, letter_size, accent.accented.substr(2 * display_width(accent.letters.substr(0, found)), 2));
    return accent.mark.size();
  }
  return 0;
}

/// East Asian keyboards type ASCII's characters as U+FF01 to U+FF5E.
std::optional<char> leading_full_width(std::string_view text) {
  if (text.size() < 3 || text[0] != '\xef' || (text[1] != '\xbc' && text[1] != '\xbd')) return std::nullopt;
  const int code = ' ' + (text[1] == '\xbd' ? 0x40 : 0) + (text[2] & 0x3f);
  return code > ' ' && code <= '~' ? std::optional(static_cast<char>(code)) : std::nullopt;
}

/// For a letter of two bytes in UTF-8. The C library's answer would depend on the machine's locale.
unsigned small_letter(unsigned code) {
  const auto within = [code](char32_t first, char32_t last) { return code >= first && code <= last; };
  if ((within(U'À', U'Þ') && code != U'×') || within(U'Α', U'Ω') || within(U'А', U'Я')) return code + 0x20;
  if (within(U'Ѐ', U'Џ')) return code + 0x50;
  if (within(U'Ā', U'į') || within(U'Ŋ', U'ŷ')) return code | 1U;
  if (within(U'Ĺ', U'ň') || within(U'Ź', U'ž')) return code + (code % 2);
  return code;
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

bool is_digits(std::string_view text) { return !text.empty() && std::ranges::all_of(text, is_ascii_digit); }

std::size_t leading_dash(std::string_view text) { return text.starts_with('-') ? 1 : leading_one_of(text, dashes); }

std::size_t leading_double_quote(std::string_view text) {
  return text.starts_with('"') ? 1 : leading_one_of(text, double_quotes);
}

std::size_t leading_single_quote(std::string_view text) {
  return text.starts_with('\'') ? 1 : leading_one_of(text, single_quotes);
}

bool same_word(std::string_view a, std::string_view b) {
  // Most calls look for a key that is not there.
  if (!a.empty() && !b.empty() && is_ascii_letter(a.front()) && (a.front() | 0x20) != (b.front() | 0x20)) return false;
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
  while (!text.empty()) {
    if (const auto narrow = leading_full_width(text)) {
      plain += *narrow;
      text.remove_prefix(3);
      continue;
    }
    const std::size_t dash = leading_dash(text);
    const std::size_t quote = leading_double_quote(text);
    const std::size_t apostrophe = leading_single_quote(text);
    plain += dash > 0 ? '-' : quote > 0 ? '"' : apostrophe > 0 ? '\'' : text.front();
    text.remove_prefix(std::max<std::size_t>(dash + quote + apostrophe, 1));
  }
  return plain;
}

std::string plain_characters(std::string_view text) {
  std::string plain;
  plain.reserve(text.size());
  while (!text.empty()) {
    std::size_t size = 0;
    if (is_ascii(text.front())) {
      size = static_cast<std::size_t>(std::find_if_not(text.begin(), text.end(), is_ascii) - text.begin());
      plain += text.substr(0, size);
    }
    if (size == 0) size = leading_one_of(text, invisibles) + join_accent(plain, text);
    if (size == 0) {
      const std::size_t space = leading_one_of(text, odd_spaces);
      const std::size_t line_end = leading_one_of(text, odd_line_ends);
      plain += space > 0 ? ' ' : line_end > 0 ? '\n' : text.front();
      size = std::max<std::size_t>(space + line_end, 1);
    }
    text.remove_prefix(size);
  }
  return plain;
}

std::string folded_name(std::string_view name) {
  if (std::ranges::all_of(name, is_ascii)) return lower_case(name);
  std::string folded = lower_case(plain_punctuation(plain_characters(name)));
  for (std::size_t i = 0; i + 1 < folded.size(); ++i) {
    const auto lead = static_cast<unsigned char>(folded[i]);
    if ((lead & 0xe0) != 0xc0) continue;
    const unsigned code = small_letter(((lead & 0x1fU) << 6) | (static_cast<unsigned char>(folded[i + 1]) & 0x3fU));
    folded[i] = static_cast<char>(0xc0 | (code >> 6));
    folded[i + 1] = static_cast<char>(0x80 | (code & 0x3f));
  }
  return folded;
}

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
