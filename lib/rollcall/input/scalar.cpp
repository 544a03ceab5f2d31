#include "rollcall/input/scalar.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

/// Tries the text as it stands, which is quick, and then without what a word processor may have done to it.
template <class Parse>
auto parse_scalar(const Node& node, Parse parse) -> decltype(parse("")) {
  const std::optional<std::string> text = as_text(node);
  if (!text) return std::nullopt;
  if (const auto value = parse(*text)) return value;
  return parse(trim(plain_punctuation(*text)));
}

/// `+1.50` is `1.5`, and `6.0` is `6`. Three noughts stay: `1.000` may be a thousand.
std::string_view shortest_numeral(std::string_view numeral) {
  if (numeral.size() > 1 && numeral.front() == '+' && is_ascii_digit(numeral[1])) numeral.remove_prefix(1);
  const std::size_t point = numeral.find('.');
  if (point == std::string_view::npos || numeral.ends_with(".000")) return numeral;
  const std::size_t last = numeral.find_last_not_of('0');
  return numeral.substr(0, last == point ? point : last + 1);
}

}  // namespace

std::optional<std::string> as_text(const Node& node) {
  if (const auto* text = node.get<std::string>()) return *text;
  if (const auto* number = node.get<std::int64_t>()) return std::to_string(*number);
  if (const auto* number = node.get<Decimal>()) return number->digits;
  if (const auto* flag = node.get<bool>()) return *flag ? "true" : "false";
  return std::nullopt;
}

std::optional<bool> as_flag(const Node& node) {
  if (const auto* flag = node.get<bool>()) return *flag;
  return parse_scalar(node, [](std::string_view text) -> std::optional<bool> {
    if (place_of_word(text, names("true", "yes", "y", "on", "1"))) return true;
    if (place_of_word(text, names("false", "no", "n", "off", "0"))) return false;
    return std::nullopt;
  });
}

std::optional<std::int64_t> as_integer(const Node& node) {
  if (const auto* number = node.get<std::int64_t>()) return *number;
  return parse_scalar(node, [](std::string_view text) { return parse_integer(shortest_numeral(text)); });
}

std::optional<Hex> as_hex(const Node& node, HexGrid grid) {
  return parse_scalar(node, [&](std::string_view text) { return parse_hex(text, grid); });
}

std::optional<Length> as_length(const Node& node) {
  return parse_scalar(node, [](std::string_view text) { return parse_length(shortest_numeral(text)); });
}

std::optional<Point> as_point(const Node& node) {
  const auto* pair = node.get<Node::List>();
  if (pair == nullptr) return parse_scalar(node, parse_point);
  if (pair->size() != 2) return std::nullopt;
  const auto x = as_length(pair->front());
  const auto y = as_length(pair->back());
  if (!x || !y || !std::in_range<std::int16_t>(x->hundredths) || !std::in_range<std::int16_t>(y->hundredths)) {
    return std::nullopt;
  }
  return Point(x->hundredths, y->hundredths);
}

std::optional<Ratio> as_ratio(const Node& node) {
  return parse_scalar(node, [](std::string_view text) {
    std::string odds(text);
    std::ranges::replace(odds, '/', '-');
    return parse_ratio(odds);
  });
}

std::string describe(const Node& node) {
  constexpr std::size_t most_items_shown = 4;
  constexpr std::size_t most_digits_shown = 24;
  if (const auto text = as_text(node)) {
    return node.get<std::string>() != nullptr || text->size() > most_digits_shown ? in_quotes(*text) : printable(*text);
  }
  const auto* list = node.get<Node::List>();
  if (list == nullptr) return node.is_null() ? "nothing" : "a table";
  const auto is_nested = [](const Node& item) { return item.get<Node::List>() != nullptr; };
  if (list->size() > most_items_shown || std::ranges::any_of(*list, is_nested)) return "a list";
  std::vector<std::string> items(list->size());
  std::ranges::transform(*list, items.begin(), describe);
  return fmt::format("[{}]", fmt::join(items, ", "));
}

}  // namespace rollcall
