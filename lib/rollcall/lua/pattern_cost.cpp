#include "rollcall/lua/pattern_cost.h"

#include <algorithm>
#include <array>
#include <bitset>
#include <cctype>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

using Characters = std::bitset<256>;

/// One part of a pattern. By default, one that may match any run at all.
struct PatternPart {
  Characters matches = Characters().set();
  char repeat = '*';  ///< `*`, `+`, `-`, `?`, or 0 for exactly once

  bool needs_a_character() const { return repeat == 0 || repeat == '+'; }
};

std::size_t take_character(std::string_view& pattern) {
  if (pattern.empty()) return 0;  // Lua will refuse the pattern.
  return static_cast<unsigned char>(std::exchange(pattern, pattern.substr(1)).front());
}

/// What follows a `%`: a class such as `d`, its opposite in capitals, or the character itself.
Characters escaped(std::size_t mark) {
  constexpr std::string_view classes = "acdglpsuwx";
  constexpr std::array<int (*)(int), classes.size()> tests{::isalpha, ::iscntrl, ::isdigit, ::isgraph, ::islower,
                                                           ::ispunct, ::isspace, ::isupper, ::isalnum, ::isxdigit};
  Characters set;
  if (!is_ascii_letter(static_cast<char>(mark))) return set.set(mark);
  const std::size_t place = classes.find(static_cast<char>(mark | 0x20));
  if (place == std::string_view::npos) return set.set();
  for (std::size_t c = 0; c < set.size(); ++c) set[c] = tests.at(place)(static_cast<int>(c)) != 0;
  return mark < 'a' ? ~set : set;
}

/// What follows a `[`, up to its `]`.
Characters take_set(std::string_view& pattern) {
  const bool opposite = pattern.starts_with('^');
  if (opposite) pattern.remove_prefix(1);
  Characters set;
  do {
    const std::size_t first = take_character(pattern);
    if (first == '%') {
      set |= escaped(take_character(pattern));
    } else if (pattern.starts_with('-') && !pattern.starts_with("-]")) {
      pattern.remove_prefix(1);
      for (std::size_t c = first, last = take_character(pattern); c <= last; ++c) set.set(c);
    } else {
      set.set(first);
    }
  } while (!pattern.empty() && !pattern.starts_with(']'));
  take_character(pattern);
  return opposite ? ~set : set;
}

std::vector<PatternPart> parts_of(std::string_view pattern) {
  std::vector<PatternPart> parts;
  while (!pattern.empty()) {
    const std::size_t mark = take_character(pattern);
    if (mark == '(' || mark == ')') continue;
    PatternPart& part = parts.emplace_back();
    if (mark == '[') {
      part.matches = take_set(pattern);
    } else if (mark == '%') {
      const std::size_t kind = take_character(pattern);
      if (kind == 'b') pattern.remove_prefix(std::min<std::size_t>(2, pattern.size()));
      if (kind == 'f' && take_character(pattern) == '[') take_set(pattern);
      if (kind == 'b' || kind == 'f' || is_ascii_digit(static_cast<char>(kind))) continue;
      part.matches = escaped(kind);
    } else if (mark != '.') {
      part.matches = Characters().set(mark);
    }
    const bool repeats = pattern.starts_with('*') || pattern.starts_with('+') || pattern.starts_with('-');
    part.repeat = repeats || pattern.starts_with('?') ? static_cast<char>(take_character(pattern)) : '\0';
  }
  return parts;
}

}  // namespace

// Matching backtracks, through every way of sharing the text between the start and the pattern's repeats.
// A repeat that cannot match what must follow it has only one place to stop.
double most_matching_work(std::string_view pattern, std::size_t length, MatchStart start) {
  const auto text = static_cast<double>(length);
  const bool anchored = start == MatchStart::at_an_anchor && pattern.starts_with('^');
  const std::vector<PatternPart> parts = parts_of(pattern.substr(anchored ? 1 : 0));
  double ways = 1;
  double sharers = 0;
  const auto share_the_text = [&] { ways *= 1 + (text / ++sharers); };
  if (!anchored) share_the_text();
  double runs = 0;
  for (auto part = parts.begin(); part != parts.end(); ++part) {
    if (part->repeat == 0) continue;
    const auto next = part + 1;
    if (next == parts.end() || (next->needs_a_character() && (part->matches & next->matches).none())) {
      if (part->repeat != '?') ++runs;
    } else if (part->repeat == '?') {
      ways *= 2;
    } else {
      share_the_text();
    }
  }
  return ways * (static_cast<double>(pattern.size() + 1) + (runs > 0 ? 2 * text : 0));
}

}  // namespace rollcall
