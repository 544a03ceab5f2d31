#include "rollcall/input/chat_rolls.h"

#include <algorithm>
#include <optional>
#include <string>
#include <utility>

#include "rollcall/core/measures.h"
#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
using ChatRolls = std::vector<ChatRoll>;

/// `3d10` or `d6`, and the text around it.
struct Notation {
  int count = 0;
  int sides = 0;
  std::string_view before;
  std::string_view after;
};

std::optional<Notation> find_notation(std::string_view text) {
  constexpr std::size_t most_digits = 4;
  for (std::size_t d = 0; (d = text.find_first_of("dD", d)) != nowhere; ++d) {
    std::size_t begin = d;
    std::size_t end = d + 1;
    while (begin > 0 && is_ascii_digit(text[begin - 1])) --begin;
    while (end < text.size() && is_ascii_digit(text[end])) ++end;
    const std::string_view count = text.substr(begin, d - begin);
    const std::string_view sides = text.substr(d + 1, end - d - 1);
    if (sides.empty() || std::max(count.size(), sides.size()) > most_digits) continue;
    if (begin > 0 && is_ascii_letter(text[begin - 1])) continue;
    return Notation{static_cast<int>(parse_integer(count).value_or(0)), static_cast<int>(*parse_integer(sides)),
                    text.substr(0, begin), text.substr(end)};
  }
  return std::nullopt;
}

/// `NAME = 3,5`, where the name is free text that may say what was thrown.
ChatRoll named_roll(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  ChatRoll roll{.faces = text.substr(equals + 1)};
  if (const auto dice = find_notation(text.substr(0, equals))) {
    const std::string_view after = trim(dice->after);
    const bool signed_number = (after.starts_with('+') || after.starts_with('-')) && is_digits(trim(after.substr(1)));
    roll = {roll.faces, dice->count, dice->sides, signed_number};
  }
  return roll;
}

/// `*** 3d10 = 7,10,2 *** <Blue>`
ChatRolls vassal_rolls(std::string_view line) {
  constexpr std::string_view stars = "***";
  ChatRolls rolls;
  for (std::size_t open = 0; (open = line.find(stars)) != nowhere;) {
    line.remove_prefix(open + stars.size());
    const std::string_view report = line.substr(0, line.find(stars));
    if (report.find('=') != nowhere) rolls.push_back(named_roll(report));
    line.remove_prefix(std::min(report.size() + stars.size(), line.size()));
  }
  return rolls;
}

/// ``3d10 (7, **10**, 2) = `19` ``
ChatRolls avrae_rolls(std::string_view line) {
  ChatRolls rolls;
  while (const auto dice = find_notation(line)) {
    line = dice->after;
    const std::size_t space = line.find(' ');
    if (space == nowhere) break;
    line.remove_prefix(space);
    if (!line.starts_with(" (")) continue;
    const std::size_t end = line.find_first_not_of("0123456789,*~! ", 2);
    if (end == nowhere || line[end] != ')') continue;
    const std::string_view faces = line.substr(2, end - 2);
    rolls.push_back({faces, dice->count, dice->sides, faces.find_first_of("~!") != nowhere});
  }
  return rolls;
}

/// ``Blue Request: `[3d10]` Roll: `[10, 7, 2]` Result: `19` `` and `Results: [3,6,1,1]`
ChatRolls bracketed_rolls(std::string_view line, std::string_view lower) {
  ChatRolls rolls;
  for (const std::string_view label : names("roll:", "rolls:", "results:")) {
    const std::size_t start = lower.rfind(label);
    if (start == nowhere) continue;
    std::string_view rest = line.substr(start + label.size());
    for (std::size_t open = 0; (open = rest.find_first_not_of("`*, ")) != nowhere && rest[open] == '[';) {
      const std::size_t close = std::min(rest.find(']'), rest.size());
      rolls.push_back({.faces = rest.substr(open + 1, close - open - 1)});
      rest.remove_prefix(std::min(close + 1, rest.size()));
    }
  }
  return rolls;
}

/// `Your dice are: 3,6,1,1`
ChatRolls triplea_rolls(std::string_view line, std::string_view lower) {
  constexpr std::string_view label = "your dice are:";
  const std::size_t start = lower.find(label);
  if (start == nowhere) return {};
  if (line.ends_with('.')) line.remove_suffix(1);
  return {{.faces = line.substr(start + label.size())}};
}

/// `2d6 = 3,5`, a dice button's report without its stars.
ChatRolls bare_rolls(std::string_view line) {
  const auto dice = find_notation(line);
  if (!dice || !dice->before.empty() || line.find('=') == nowhere) return {};
  return {named_roll(line.substr(0, line.find_first_of("#<&", line.rfind('='))))};
}

ChatRolls rolls_in(std::string_view line) {
  const std::string lower = lower_case(line);
  ChatRolls rolls = vassal_rolls(line);
  if (rolls.empty()) rolls = avrae_rolls(line);
  if (rolls.empty()) rolls = bracketed_rolls(line, lower);
  if (rolls.empty()) rolls = triplea_rolls(line, lower);
  return rolls.empty() ? bare_rolls(line) : rolls;
}

/// VASSAL puts `<Blue> - ` before all that a player types.
bool is_players_message(std::string_view line) {
  const std::string_view lead = line.substr(0, line.find("***"));
  return lead.find("> -") != nowhere || lead.find("&gt; -") != nowhere;
}

}  // namespace

ChatLine read_chat_line(std::string_view line) {
  if (line.find_first_of("=:(>&") == nowhere) return {};
  ChatRolls rolls = rolls_in(line);
  if (is_players_message(line)) return {rolls.empty() ? ChatLine::Kind::talk : ChatLine::Kind::imitation, {}};
  if (rolls.empty()) return {};
  if (lower_case(line.substr(0, line.find("***"))).find("undo:") != nowhere) return {ChatLine::Kind::undone, {}};
  return {ChatLine::Kind::rolls, std::move(rolls)};
}

bool mentions_dice(std::string_view line) { return find_notation(line).has_value(); }

}  // namespace rollcall
