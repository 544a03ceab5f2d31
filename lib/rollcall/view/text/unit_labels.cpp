#include "rollcall/view/text/unit_labels.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <map>
#include <optional>
#include <set>
#include <string_view>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

/// The capitals that could stand for a piece, the most telling first: the initials of its name, the rest of its name,
/// its sort, and then any.
std::string letters_for(const Piece& piece) {
  std::string initials;
  std::string rest;
  char before = ' ';
  for (const char c : piece.name) {
    if (is_ascii_letter(c)) (is_ascii_letter(before) ? rest : initials) += c;
    before = c;
  }
  std::string letters;
  for (const char c : initials + rest + piece.sort + "abcdefghijklmnopqrstuvwxyz") {
    if (is_ascii_letter(c)) letters += static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  }
  return letters;
}

/// `alpha-2-rifles` is number `2` of the series `alpha-#-rifles`.
struct NumberedName {
  std::string series;
  std::string number;
};

/// None for a name with no number, or one that is too long for a label.
std::optional<NumberedName> numbered_name(std::string_view name) {
  constexpr std::string_view digits = "0123456789";
  constexpr std::size_t most_digits = 3;
  const std::size_t last = name.find_last_of(digits);
  if (last == std::string_view::npos) return std::nullopt;
  const std::size_t first = name.find_last_not_of(digits, last) + 1;
  const std::size_t significant = std::min(name.find_first_not_of('0', first), last);
  if (last - significant >= most_digits) return std::nullopt;
  return NumberedName{fmt::format("{}#{}", name.substr(0, first), name.substr(last + 1)),
                      std::string(name.substr(significant, last + 1 - significant))};
}

/// Labels one side's pieces. A label depends only on the pieces that were labelled before it.
class Labeller {
 public:
  std::string label(const Piece& piece) {
    const std::string letters = letters_for(piece);
    if (const auto name = numbered_name(piece.name)) {
      const std::string label = letter_of(name->series, letters) + name->number;
      if (take(label)) return label;
    }
    for (const char second : letters.substr(1)) {
      const std::string label{letters.front(), second};
      if (take(label)) return label;
    }
    for (int& number = last_spare_numbers_[letters.front()];;) {
      const std::string label = letters.front() + std::to_string(++number);
      if (take(label)) return label;
    }
  }

 private:
  bool take(const std::string& label) { return taken_.insert(label).second; }

  /// Each series has a letter to itself, while there are letters left.
  char letter_of(const std::string& series, std::string_view letters) {
    const auto [entry, is_new] = series_letters_.try_emplace(series, letters.front());
    if (!is_new) return entry->second;
    if (const std::size_t unused = letters.find_first_not_of(used_letters_); unused != std::string_view::npos)
      used_letters_ += entry->second = letters[unused];
    return entry->second;
  }

  std::set<std::string> taken_;
  std::map<std::string, char> series_letters_;
  std::string used_letters_;
  std::map<char, int> last_spare_numbers_;
};

/// Those that begin in the open, then the hidden ones in the order in which the viewer saw them.
std::vector<const Piece*> in_order_of_sighting(const Header& header) {
  const CommonFields fields(header.vocabulary);
  const Roster& roster = header.frame.pieces;
  std::vector<std::size_t> ranks;
  std::vector<const Piece*> pieces;
  for (const Piece& piece : roster) {
    ranks.push_back(fields.secret(header.opening, piece.entity) ? 1 : 0);
    pieces.push_back(&piece);
  }
  for (std::size_t rank = 1; const Entity piece : header.revealed) ranks[roster.place_of(roster[piece])] = ++rank;
  std::ranges::stable_sort(pieces, {}, [&](const Piece* piece) { return ranks[roster.place_of(*piece)]; });
  return pieces;
}

}  // namespace

std::vector<std::string> unit_labels(const Header& header) {
  const Roster& roster = header.frame.pieces;
  std::vector<std::string> labels(roster.size());
  BySide<Labeller> labellers;
  for (const Piece* piece : in_order_of_sighting(header)) {
    const std::string label = labellers[piece->side].label(*piece);
    labels[roster.place_of(*piece)] = piece->side == Side::first ? label : lower_case(label);
  }
  return labels;
}

}  // namespace rollcall
