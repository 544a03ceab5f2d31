#include "rollcall/core/misspelling.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <vector>

#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/core/unicode.h"

namespace rollcall {
namespace {

/// Words of the hobby that are spelt nearly like one of ours. Whoever types one means it.
constexpr std::string_view real_words =
    " aid aide aim arch arena army attacker barrier beach belt blast bog brick carrier cast cell clean coast commune "
    "company comparison country county court cove covert crate crater cutter dam death defeat defect defend "
    "defender defiance depth dig dike dip dive draft drain exploit explore fall fame farm fate fight file firm five "
    "fixed flak flame flash flight food ford form fort freight fright frost fuel gap gate glare gold grain grid "
    "hall halved head heat held helm hide hill hole hull hut jeep keel kill kiln lake lane lead leather lift light "
    "line link load loader lock loot lose lost mall march marine market might mill missile mission mobile mode mole "
    "morale more mortal motion mound mountain net node nose pace palace patrol peace pen pier pike pilot pine pit "
    "plain plan plane plank plant plate pontoon port pot production projection quantity race rage raid rail rake "
    "ranger rank rat react rear relay reload remount repair reserve rest retreat revive ride rift road role rout "
    "route ruin run sand scare sea shaft shelf shield shot side sight site size skill slide snow speed stable stage "
    "stake stall star statue steep stone storm strand swift task tent tide toll tow tower town track trail train "
    "tree truce turf turret unfit vector version wade wall water wave weight wind wire wound yard ";

/// Insertions, deletions, replacements and swaps of neighbours.
std::size_t edit_distance(std::string_view a, std::string_view b) {
  std::vector<std::size_t> older(b.size() + 1);
  std::vector<std::size_t> old(b.size() + 1);
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (std::size_t i = 1; i <= a.size(); ++i) {
    older.swap(old);
    old.swap(row);
    row[0] = i;
    for (std::size_t j = 1; j <= b.size(); ++j) {
      row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
      if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) row[j] = std::min(row[j], older[j - 2] + 1);
    }
  }
  return row.back();
}

bool is_real_word(std::string_view word) {
  const auto is_listed = [](std::string_view one) {
    return real_words.find(' ' + std::string(one) + ' ') != std::string_view::npos;
  };
  return is_listed(word) || (word.ends_with('s') && is_listed(word.substr(0, word.size() - 1)));
}

bool is_inflection_of(std::string_view word, std::string_view stem) {
  return stem.size() > 2 && word.starts_with(stem) &&
         std::ranges::count(names("s", "es", "d", "ed", "ing"), word.substr(stem.size())) > 0;
}

bool are_neighbouring_keys(char a, char b) {
  constexpr std::string_view rows = "qwertyuiop asdfghjkl zxcvbnm";
  return rows.find(std::string{a, b}) != std::string_view::npos ||
         rows.find(std::string{b, a}) != std::string_view::npos;
}

std::string digits_in(std::string_view text) {
  std::string digits(text);
  std::erase_if(digits, [](char c) { return !is_ascii_digit(c); });
  return digits;
}

/// The shorter the word, the more else must be right.
bool bears_two_slips(const std::string& typed, const std::string& word) {
  // A letter outside ASCII takes two bytes, and so counts twice.
  if (word.size() >= 9 || characters_of(word + typed).size() < word.size() + typed.size()) return true;
  const bool only_leaves_out = typed.size() + 2 == word.size() && typed.back() == word.back();
  return (word.size() >= 7 && typed.size() >= 6 && typed.starts_with(word.substr(0, 3))) ||
         (word.size() >= 6 && only_leaves_out);
}

std::optional<std::size_t> slips_in_word(const std::string& typed, const std::string& word) {
  constexpr std::size_t bears_one_slip = 3;
  constexpr std::size_t bears_any_first_letter = 6;
  if (typed == word) return 0;
  if (is_inflection_of(typed, word) || is_inflection_of(word, typed)) return 1;
  if (typed.empty() || word.empty() || is_real_word(typed)) return std::nullopt;
  const std::size_t letters = std::max(characters_of(typed).size(), characters_of(word).size());
  const std::size_t slips = edit_distance(typed, word);
  if (letters < bears_one_slip) return std::ranges::is_permutation(typed, word) ? std::optional(slips) : std::nullopt;
  const bool same_start = typed.front() == word.front();
  if (slips == 1) {
    // `wire` and `fire`, `night` and `sight`.
    const bool rhymes = !same_start && typed.substr(1) == word.substr(1) && letters < bears_any_first_letter;
    return rhymes && !are_neighbouring_keys(typed.front(), word.front()) ? std::nullopt : std::optional(slips);
  }
  return slips == 2 && same_start && bears_two_slips(typed, word) ? std::optional(slips) : std::nullopt;
}

std::vector<std::string> words_of_name(std::string_view name) {
  std::vector<std::string> words(1);
  for (const char c : lower_case(name)) {
    if (c == '.' || c == '-' || c == '_' || c == ' ') {
      words.emplace_back();
    } else {
      words.back() += c;
    }
  }
  return words;
}

}  // namespace

std::optional<std::size_t> slips_between(std::string_view typed, std::string_view name) {
  constexpr std::size_t longest_compared = 64;
  constexpr std::size_t bears_a_slip_and_a_gap = 8;
  typed = typed.substr(0, longest_compared);
  name = name.substr(0, longest_compared);
  // `T-72` is not a slip for `T-62`.
  const std::string number = digits_in(typed);
  const std::string own_number = digits_in(name);
  if (!number.empty() && !own_number.empty() && number != own_number) return std::nullopt;

  const std::vector<std::string> given = words_of_name(typed);
  const std::vector<std::string> wanted = words_of_name(name);
  if (given.size() != wanted.size()) {
    const std::size_t slips = edit_distance(joined(given, ""), joined(wanted, ""));
    const bool lacks_number = number.empty() && joined(given, "") + own_number == joined(wanted, "");
    if (slips == 0 || lacks_number || (slips == 1 && name.size() >= bears_a_slip_and_a_gap)) return slips + 1;
    return std::nullopt;
  }
  // Word by word, so that what two paths share does not excuse the word in which they differ.
  std::size_t total = 0;
  for (std::size_t i = 0; i < given.size(); ++i) {
    const auto slips = slips_in_word(given[i], wanted[i]);
    if (!slips) return std::nullopt;
    total += *slips;
  }
  return total;
}

}  // namespace rollcall
