#pragma once

#include <cstddef>
#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/input/glossary.h"
#include "rollcall/log/header.h"

/// The words and names of a line of orders.
namespace rollcall {

/// What is left of a line whose white space is single spaces. It is a view: copy it to look ahead.
class OrderText {
 public:
  explicit OrderText(std::string_view line) : rest_(line) { skip(0); }

  std::string_view rest() const { return rest_; }
  /// Whether nothing is left but dice or a comment.
  bool at_end() const { return rest_.empty() || rest_.front() == ':' || rest_.front() == '#'; }
  /// Whether a word may end after so many bytes.
  bool breaks_at(std::size_t size) const;
  /// Also skips the spaces after them.
  void skip(std::size_t size);

  /// Up to a space or a mark such as `,` or `:`; empty if one comes first.
  std::string_view next_word() const;
  std::string_view take_word();
  bool take(char mark);
  /// Takes a keyword or a side's name, however it is spelt: `First Fire` for `first-fire`.
  bool take_phrase(std::string_view phrase);
  /// Takes the longest of these phrases that is there.
  bool take_any(std::span<const std::string_view> phrases);
  /// Takes a word or, if that is longer, one of its other names.
  bool take_meaning(std::string_view word, Sense sense);
  /// Takes a name in quotes, straight or curly.
  std::optional<std::string> take_quoted();

 private:
  std::string_view rest_;
};

/// Finds the pieces that a line names without quotes, as `find_piece` would but in any script's letter case.
class PieceNames {
 public:
  struct Match {
    const Piece* piece = nullptr;
    std::size_t size = 0;  ///< in bytes of the line
  };

  explicit PieceNames(const Roster& pieces);

  const Piece* find(std::string_view name) const;
  /// The names with which the text begins, the shortest first: `Tank`, `Tank 2`.
  std::vector<Match> leading(const OrderText& text) const;

 private:
  std::map<std::string_view, const Piece*> exact_;
  std::map<std::string, const Piece*> folded_;  ///< null where two names fold alike
  std::size_t most_words_ = 1;
};

}  // namespace rollcall
