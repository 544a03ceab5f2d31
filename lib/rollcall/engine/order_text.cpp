#include "rollcall/engine/order_text.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::string_view word_breaks = " #:+,;";

bool is_word_break(char c) { return word_breaks.find(c) != std::string_view::npos; }

}  // namespace

bool OrderText::breaks_at(std::size_t size) const {
  return size == rest_.size() || (size < rest_.size() && is_word_break(rest_[size]));
}

void OrderText::skip(std::size_t size) {
  rest_.remove_prefix(std::min(rest_.find_first_not_of(' ', size), rest_.size()));
}

std::string_view OrderText::next_word() const { return rest_.substr(0, rest_.find_first_of(word_breaks)); }

std::string_view OrderText::take_word() {
  const std::string_view word = next_word();
  skip(word.size());
  return word;
}

bool OrderText::take(char mark) {
  if (!rest_.starts_with(mark)) return false;
  skip(1);
  return true;
}

bool OrderText::take_phrase(std::string_view phrase) {
  // A dash may take three bytes, and an American spelling may be a letter shorter.
  const std::size_t longest = std::min(rest_.size(), phrase.size() * 3);
  for (std::size_t size = std::max<std::size_t>(phrase.size() / 3, 1); size <= longest; ++size) {
    if (!breaks_at(size) || !same_word(rest_.substr(0, size), phrase)) continue;
    skip(size);
    return true;
  }
  return false;
}

bool OrderText::take_any(std::span<const std::string_view> phrases) {
  const OrderText before = *this;
  for (const std::string_view phrase : phrases) {
    OrderText after = before;
    if (after.take_phrase(phrase) && after.rest_.size() < rest_.size()) *this = after;
  }
  return rest_.size() < before.rest_.size();
}

bool OrderText::take_meaning(std::string_view word, Sense sense) {
  std::vector<std::string_view> phrases = other_names(word, sense);
  phrases.push_back(word);
  return take_any(phrases);
}

std::optional<std::string> OrderText::take_quoted() {
  const auto leading = leading_single_quote(rest_) > 0 ? leading_single_quote : leading_double_quote;
  if (leading(rest_) == 0) return std::nullopt;
  // A name in straight quotes may hold curly ones, so a straight quote has the first claim to close it.
  for (const bool straight_only : {rest_.starts_with('"'), false}) {
    std::string name;
    for (std::size_t at = leading(rest_); at < rest_.size(); ++at) {
      const std::size_t closer = straight_only ? (rest_[at] == '"' ? 1 : 0) : leading(rest_.substr(at));
      if (closer > 0 && breaks_at(at + closer)) {
        skip(at + closer);
        return name;
      }
      if (rest_[at] == '\\' && at + 1 < rest_.size()) ++at;
      name += rest_[at];
    }
  }
  return std::nullopt;
}

PieceNames::PieceNames(const Roster& pieces) {
  for (const Piece& piece : pieces) {
    exact_.emplace(piece.name, &piece);
    const auto [place, is_new] = folded_.emplace(folded_name(piece.name), &piece);
    if (!is_new) place->second = nullptr;
    most_words_ = std::max(most_words_, 1 + static_cast<std::size_t>(std::ranges::count_if(piece.name, is_word_break)));
  }
}

const Piece* PieceNames::find(std::string_view name) const {
  if (const auto exact = exact_.find(name); exact != exact_.end()) return exact->second;
  const auto folded = folded_.find(folded_name(name));
  return folded != folded_.end() ? folded->second : nullptr;
}

std::vector<PieceNames::Match> PieceNames::leading(const OrderText& text) const {
  std::vector<Match> matches;
  const std::size_t longest = std::min(text.rest().size(), limits::name_bytes);
  for (std::size_t size = 1, words = 0; size <= longest && words < most_words_; ++size) {
    if (!text.breaks_at(size)) continue;
    ++words;
    if (const Piece* piece = find(text.rest().substr(0, size))) matches.push_back({piece, size});
  }
  return matches;
}

}  // namespace rollcall
