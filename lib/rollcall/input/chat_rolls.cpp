#include "rollcall/input/chat_rolls.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/measures.h"
#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/input/dice_notation.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::size_t nowhere = std::string_view::npos;
/// What Discord's bots put around the parts of a report.
constexpr std::string_view emphasis = " \t*`_";
using Roller = ChatRoll::Roller;

std::string_view after_any(std::string_view text, std::string_view marks) {
  return text.substr(std::min(text.find_first_not_of(marks), text.size()));
}

std::string_view without_any(std::string_view text, std::string_view marks) {
  text = after_any(text, marks);
  return text.substr(0, text.find_last_not_of(marks) + 1);
}

/// Takes a word, in any letter case and emphasis, from the front of a text.
bool take_label(std::string_view& text, std::string_view label) {
  const std::string_view rest = after_any(text, emphasis);
  if (lower_case(rest.substr(0, label.size())) != label) return false;
  text = rest.substr(label.size());
  return true;
}

/// Takes a whole number, with any sign, unless it is the 2 of `2d6`.
std::optional<std::int64_t> take_number(std::string_view& text) {
  std::string_view rest = text;
  const bool negative = take_label(rest, "-");
  if (!negative) take_label(rest, "+");
  rest = after_any(rest, emphasis);
  const std::string_view after = after_any(rest, "0123456789");
  const auto number = face_number(rest.substr(0, rest.size() - after.size()));
  if (!number || (!after.empty() && is_ascii_letter(after.front()))) return std::nullopt;
  text = after;
  return negative ? -*number : *number;
}

bool begins_with_sign(std::string_view text) { return take_label(text, "+") || take_label(text, "-"); }

/// Takes `[6, 2]` or `(6, 2)`, and gives what is inside.
std::optional<std::string_view> take_face_list(std::string_view& text, char open, char close) {
  if (!text.starts_with(open)) return std::nullopt;
  const std::size_t end = text.find_first_not_of("0123456789,*~!?-> ", 1);
  if (end == nowhere || text[end] != close) return std::nullopt;
  return std::exchange(text, text.substr(end + 1)).substr(1, end - 1);
}

/// Gives the groups of faces the counts and sides of the dice that were asked for.
void name_dice(std::span<const DiceNotation> asked, ChatRoll& roll) {
  if (asked.empty() || roll.groups.empty()) return;
  const bool one_each = asked.size() == roll.groups.size();
  const int sides = asked.front().sides;
  roll.mixed = !one_each && std::ranges::count(asked, sides, &DiceNotation::sides) != std::ssize(asked);
  for (std::size_t number = 0; number < roll.groups.size(); ++number) {
    roll.groups[number].sides = one_each ? asked[number].sides : sides;
    if (one_each) roll.groups[number].count = asked[number].count;
  }
  if (one_each || roll.groups.size() > 1) return;
  int& count = roll.groups.front().count;
  for (const DiceNotation& dice : asked) count = std::min(count + std::max(dice.count, 1), limits::number);
}

/// `NAME = 3,5`, where the name is free text that may say what was thrown.
std::optional<ChatRoll> button_report(std::string_view text) {
  const std::size_t equals = text.rfind('=');
  if (equals == nowhere) return std::nullopt;
  ChatRoll roll{.roller = Roller::vassal, .groups{{text.substr(equals + 1)}}};
  std::vector<DiceNotation> asked;
  for (std::string_view name = text.substr(0, equals); const auto dice = find_notation(name, true);) {
    name = asked.emplace_back(*dice).after;
    if (std::string_view rest = after_any(name, " ("); begins_with_sign(rest) && take_number(rest).value_or(0) != 0)
      roll.modified = true;
  }
  if (asked.empty() && count_face_words(roll.groups.front().faces).faces == 0) return std::nullopt;
  name_dice(asked, roll);
  return roll;
}

/// `(IFT DR) 6,5`. In that game DR is two six-sided dice, and dr is one.
std::optional<ChatRoll> vasl_report(std::string_view text) {
  text = trim(text);
  const std::size_t close = text.rfind(')');
  if (!text.starts_with('(') || close == nowhere) return std::nullopt;
  const std::string_view name = text.substr(0, close);
  const int count = name.ends_with("DR") ? 2 : name.ends_with("dr") ? 1 : 0;
  if (count == 0) return std::nullopt;
  return ChatRoll{.roller = Roller::vassal, .groups{{text.substr(close + 1), count, 6}}};
}

/// Takes the `<Blue>` that follows a report.
std::string_view take_player(std::string_view& text) {
  const std::string_view rest = after_any(text, "* \t");
  const std::size_t close = rest.find('>');
  if (!rest.starts_with('<') || close == nowhere) return {};
  text = rest.substr(close + 1);
  return trim(rest.substr(1, close - 1));
}

/// `*** 3d10 = 7,10,2 *** <Blue>`, or `*** (IFT DR) 6,5 *** <Red> [1 / 1 avg 11.00 (11.00)] (01.30)`
std::optional<ChatRoll> vassal_roll(std::string_view line) {
  constexpr std::string_view stars = "***";
  for (std::size_t open = 0; (open = line.find(stars, open)) != nowhere;) {
    const std::size_t start = std::min(line.find_first_not_of('*', open), line.size());
    const std::size_t end = std::min(line.find(stars, start), line.size());
    const std::string_view report = line.substr(start, end - start);
    const auto vasl = vasl_report(report);
    if (auto roll = vasl ? vasl : button_report(report)) {
      roll->before = line.substr(0, open);
      roll->after = line.substr(std::min(end + stars.size(), line.size()));
      roll->player = take_player(roll->after);
      const std::string_view averages = roll->after.substr(0, roll->after.find(stars));
      if (vasl && trim(averages).starts_with('[')) roll->after.remove_prefix(averages.size());
      return roll;
    }
    open = end;
  }
  return std::nullopt;
}

/// `2d6 = 3,5`, a dice button's report without its stars.
std::optional<ChatRoll> bare_roll(std::string_view line) {
  const auto dice = find_notation(line);
  if (!dice || !dice->before.empty() || line.find('=') == nowhere) return std::nullopt;
  const std::size_t end = std::min(line.find_first_of("#<", line.find('=')), line.size());
  auto roll = button_report(line.substr(0, end));
  roll->after = line.substr(end);
  roll->player = take_player(roll->after);
  return roll;
}

/// Takes `3d10 (7, **10**, 2)` from a text that begins with these dice.
bool take_avrae_group(const DiceNotation& dice, std::string_view& text, ChatRoll& roll) {
  const std::string_view after_operators = after_any(dice.after, "abcdefghijklmnopqrstuvwxyz0123456789<>");
  std::string_view rest = after_any(after_operators, " ");
  const auto faces = take_face_list(rest, '(', ')');
  if (!faces) return false;
  roll.groups.push_back({*faces, dice.count, dice.sides});
  roll.modified |= after_operators.size() != dice.after.size() || faces->find_first_of("~!>") != nowhere;
  text = rest;
  return true;
}

/// Takes what may follow a first group: `+ 1d6 (3)`, `- 2`, or a note such as `[fire]`.
bool take_avrae_term(std::string_view& text, ChatRoll& roll) {
  std::string_view rest = after_any(text, " ");
  if (rest.size() > 1 && rest.front() == '[' && is_ascii_letter(rest[1]) && rest.find(']') != nowhere) {
    text = rest.substr(rest.find(']') + 1);
    return true;
  }
  if (!begins_with_sign(rest)) return false;
  if (const auto number = take_number(text)) {
    roll.added += *number;
    return true;
  }
  const auto dice = find_notation(rest);
  return dice && without_any(dice->before, " +-").empty() && take_avrae_group(*dice, text, roll);
}

/// ``3d10 (7, **10**, 2) = `19` ``, or `**Result**: 1d6 (3)` with its total on the next line.
std::optional<ChatRoll> avrae_roll(std::string_view line) {
  for (std::string_view rest = line; const auto dice = find_notation(rest);) {
    ChatRoll roll{.roller = Roller::avrae, .before = line.substr(0, line.size() - rest.size() + dice->before.size())};
    rest = dice->after;
    if (!take_avrae_group(*dice, rest, roll)) continue;
    while (take_avrae_term(rest, roll)) {
    }
    // The player's comment takes the place of `Result`, and may itself speak of dice.
    if (take_label(rest, ":")) continue;
    const std::string_view arithmetic = after_any(rest, " 0123456789+-*/()");
    if (arithmetic.starts_with('=')) roll.total = take_number(rest = arithmetic.substr(1));
    const std::string_view lead = without_any(roll.before, emphasis);
    if (!roll.total && !lead.empty() && !lead.ends_with(':')) continue;
    if (lead.ends_with(':')) {
      roll.doubtful = !roll.total && lower_case(lead).find("result") == nowhere;
      roll.before = {};
    }
    roll.after = rest;
    return roll;
  }
  return std::nullopt;
}

/// Takes `[6] + [2] = 8` or ``[6, 2]` Result: `8` Reason: …``, which is all the rest of a line but for what follows.
void read_brackets(std::string_view text, ChatRoll& roll) {
  for (;;) {
    std::string_view rest = after_any(text, " \t*`_,+-~[");
    const std::string_view between = text.substr(0, text.size() - rest.size());
    if (!between.ends_with('[')) break;
    rest = text.substr(between.size() - 1);
    const std::size_t close = std::min(rest.find(']'), rest.size());
    roll.groups.push_back({rest.substr(1, close - 1)});
    roll.modified |= between.find('~') != nowhere || roll.groups.back().faces.find('~') != nowhere;
    text = after_any(rest.substr(close), "]");
  }
  text = after_any(text, "~");
  while (begins_with_sign(text)) {
    const auto number = take_number(text);
    if (!number) break;
    roll.added += *number;
  }
  if (take_label(text, "result:") || take_label(text, "=")) roll.total = take_number(text);
  const std::size_t reason = lower_case(text).find("reason:");
  roll.after = text.substr(0, reason);
  // The older bot takes its order not to sort as a comment.
  roll.unsorted = reason != nowhere && without_any(text.substr(reason + 7), emphasis) == "unsort";
}

/// The name before Dice Maiden's report, without the picture of a die.
std::string_view player_before(std::string_view lead) {
  lead = without_any(lead, emphasis);
  for (const std::string_view die : names("🎲", ":game_die:")) {
    if (const std::size_t place = lead.rfind(die); place != nowhere) lead.remove_prefix(place + die.size());
  }
  return without_any(lead, emphasis);
}

/// ``Blue Request: `[3d10]` Roll: `[10, 7, 2]` Result: `19` ``, or the `Blue Rolls:` that heads a set.
std::optional<ChatRoll> dice_maiden_roll(std::string_view line, std::string_view lower) {
  constexpr std::string_view asked = "request:";
  const std::size_t request = lower.find(asked);
  for (std::size_t label = 0; (label = lower.find("roll", label)) != nowhere; ++label) {
    std::string_view rest = line.substr(label);
    const bool heads_set = take_label(rest, "rolls:");
    if (!heads_set && !take_label(rest, "roll:")) continue;
    const std::string_view next = after_any(rest, " \t*`_~");
    if (!next.starts_with('[') && !(heads_set && next.empty())) continue;
    ChatRoll roll{.roller = Roller::dice_maiden, .before = line.substr(0, std::min(request, label))};
    if (request < label) roll.request = line.substr(request + asked.size(), label - request - asked.size());
    roll.player = player_before(roll.before);
    roll.continues = lower_case(roll.player).starts_with("set ") && roll.player.ends_with(':');
    read_brackets(rest, roll);
    return roll;
  }
  if (request == nowhere || !find_notation(line.substr(request)) ||
      lower.find_first_of("=:", request + asked.size()) != nowhere)
    return std::nullopt;
  const std::string_view lead = line.substr(0, request);
  return ChatRoll{.roller = Roller::dice_maiden,
                  .player = player_before(lead),
                  .request = line.substr(request + asked.size()),
                  .before = lead};
}

/// `[5, 2] Result: 7`
std::optional<ChatRoll> roll_of_a_set(std::string_view line) {
  if (!after_any(line, emphasis).starts_with('[')) return std::nullopt;
  ChatRoll roll{.roller = Roller::dice_maiden, .continues = true};
  read_brackets(line, roll);
  return roll.total && !roll.groups.empty() ? std::optional(roll) : std::nullopt;
}

/// `Your dice are: 3,6,1,1`
std::optional<ChatRoll> triplea_mail(std::string_view line, std::string_view lower) {
  constexpr std::string_view label = "your dice are:";
  const std::size_t start = lower.find(label);
  if (start == nowhere) return std::nullopt;
  const std::size_t end = std::min(lower.find(". ", start), line.size() - (line.ends_with('.') ? 1 : 0));
  return ChatRoll{.roller = Roller::triplea,
                  .groups{{line.substr(start + label.size(), end - start - label.size())}},
                  .before = line.substr(0, start),
                  .after = line.substr(end)};
}

/// `Results: [3,6,1,1]`
std::optional<ChatRoll> triplea_results(std::string_view line, std::string_view lower) {
  constexpr std::string_view label = "results:";
  const std::size_t start = lower.find(label);
  if (start == nowhere) return std::nullopt;
  ChatRoll roll{.roller = Roller::triplea, .before = line.substr(0, start)};
  read_brackets(line.substr(start + label.size()), roll);
  return roll.groups.empty() ? std::nullopt : std::optional(roll);
}

/// Where in its line a report's faces begin.
const char* start_of(const ChatRoll& roll, std::string_view line) {
  return roll.groups.empty() ? line.data() + line.size() : roll.groups.front().faces.data();
}

}  // namespace

std::optional<ChatRoll> find_chat_roll(std::string_view line) {
  if (line.find_first_of("=:(") == nowhere) return std::nullopt;
  const std::string lower = lower_case(line);
  // A comment may quote any other form, so the first in the line is the real one.
  std::optional<ChatRoll> first;
  for (const auto& roll : {vassal_roll(line), dice_maiden_roll(line, lower), roll_of_a_set(line), avrae_roll(line),
                           triplea_mail(line, lower), triplea_results(line, lower)}) {
    if (roll && (!first || start_of(*roll, line) < start_of(*first, line))) first = roll;
  }
  return first ? first : bare_roll(line);
}

void apply_request(std::string_view request, ChatRoll& roll) {
  const std::string lower = lower_case(request.substr(0, request.find('!')));  // the rest is a comment
  constexpr std::string_view between = " \t*`_[]";
  std::vector<DiceNotation> asked;
  std::int64_t added = 0;
  for (std::string_view rest = lower; !(rest = after_any(rest, between)).empty();) {
    const bool is_signed = begins_with_sign(rest);
    const std::string_view word = rest.substr(0, std::max<std::size_t>(rest.find_first_of(" \t*`_[]+-("), 1));
    if (const auto number = take_number(rest)) {
      added += is_signed ? *number : 0;  // or else the number of sets, or of this one
      continue;
    }
    if (word == "(") {  // a label
      rest.remove_prefix(std::min(rest.find(')'), rest.size() - 1) + 1);
      continue;
    }
    rest.remove_prefix(word.size());
    const auto dice = find_notation(word);
    // After the dice, `d2` is no die: it drops two.
    const bool drops = dice && dice->count == 0 && !asked.empty();
    if (dice && !drops && dice->before.empty() && dice->after.empty()) {
      asked.push_back(*dice);
    } else if (word == "ul") {
      roll.unsorted = true;
    } else if (!place_of_word(word, names("+", "-", ":", "s", "p", "set", "/roll", "/r"))) {
      roll.modified = true;
    }
  }
  if (roll.added == 0) roll.added = added;
  name_dice(asked, roll);
}

bool is_reason(std::string_view line) { return take_label(line, "reason:"); }

std::optional<std::int64_t> total_on_its_own(std::string_view line) {
  take_label(line, "results");
  if (!(take_label(line, "total") || take_label(line, "result")) || !take_label(line, ":")) return std::nullopt;
  const auto total = take_number(line);
  return without_any(line, emphasis).empty() ? total : std::nullopt;
}

}  // namespace rollcall
