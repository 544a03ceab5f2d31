#include "rollcall/input/chat_log.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <span>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/terms.h"
#include "rollcall/core/text.h"
#include "rollcall/input/chat_markup.h"
#include "rollcall/input/dice_notation.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::size_t most_rolls_in_a_line = 100;

bool holds(std::string_view text, std::string_view part) { return text.find(part) != std::string_view::npos; }

bool holds_any(std::string_view text, std::span<const std::string_view> parts) {
  return std::ranges::any_of(parts, [&](std::string_view part) { return holds(text, part); });
}

/// The line up to the faces of its first report.
std::string_view lead_of(std::string_view line, const std::optional<ChatRoll>& roll) {
  if (!roll || roll->groups.empty()) return line;
  return line.substr(0, static_cast<std::size_t>(roll->groups.front().faces.data() - line.data()));
}

/// VASSAL puts `<Blue> - ` before all that a player types.
bool is_players_message(std::string_view line, const std::optional<ChatRoll>& roll) {
  const std::string_view lead = lead_of(line, roll);
  const std::size_t open = lead.find('<');
  return open < lead.find("***") && holds(lead.substr(open), "> -");
}

/// Whether the text before a report has VASSAL's word for an undo, in any of its languages.
bool says_undo(std::string_view lead) {
  std::string words = lower_case(lead);
  std::erase(words, ' ');
  return holds_any(words, names("undo:", "annulation:", "deshacer:", "annulla:", "fortryd:", "ongedaanmaken:",
                                "wstecz:", "巻き戻し:", "撤销:"));
}

/// How a text uses numbers that could be faces: those that are not part of a word, a time, a date or a hex's name.
struct SmallNumbers {
  bool any = false;
  bool like_a_result = false;  ///< One follows `=`, `:`, a bracket or another.
  bool in_words = false;
};

SmallNumbers small_numbers_in(std::string_view text) {
  constexpr std::string_view between = " \t,;=[]()<>{}*`~_|\"'+";
  constexpr auto number_words = names("one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten");
  SmallNumbers numbers;
  bool after_number = false;
  for (std::size_t start = 0; (start = text.find_first_not_of(between)) != std::string_view::npos;) {
    bool introduced = after_number || text.substr(0, start).find_first_of("=[({") != std::string_view::npos;
    text.remove_prefix(start);
    std::string_view word = text.substr(0, text.find_first_of(between));
    text.remove_prefix(word.size());
    if (const std::size_t colon = word.rfind(':'); colon != std::string_view::npos && !is_ascii_digit(word.front())) {
      word.remove_prefix(colon + 1);
      introduced = true;
    }
    word = word.substr(0, word.find_last_not_of(".!?") + 1);
    const bool is_pair =
        word.size() == 3 && is_ascii_digit(word[0]) && is_ascii_digit(word[2]) && holds("-/&", word.substr(1, 1));
    const bool is_small = is_pair || (is_digits(word) && word.size() <= 2);
    numbers.any |= is_small;
    numbers.in_words |= std::ranges::count(number_words, lower_case(word)) > 0;
    numbers.like_a_result |= is_small && introduced;
    after_number = is_small || (word.empty() && introduced) || (after_number && word == "and");
  }
  return numbers;
}

bool speaks_of_dice(std::string_view text) {
  const std::string lower = lower_case(text);
  return find_notation(text) || holds_any(lower, names("roll", "dice", "die ", "threw", "throw", "🎲", " dr ", " dr)"));
}

/// `* Tank 2 moves 0501 -> 0502 *`
bool is_move(std::string_view text) {
  const std::size_t arrow = text.find("->");
  if (arrow == std::string_view::npos) return false;
  return holds(text, "move") || (text.starts_with('*') && std::ranges::any_of(text.substr(arrow), is_ascii_digit));
}

/// Errs on the side of yes. A program's notices are full of numbers, so in those a number alone is not enough.
bool may_hold_a_roll(std::string_view text, bool is_notice) {
  if (holds_any(text, names("⚀", "⚁", "⚂", "⚃", "⚄", "⚅"))) return true;
  const SmallNumbers numbers = small_numbers_in(text);
  const bool is_starred = holds(text, "***");
  if (is_starred && (holds(text, "=") || speaks_of_dice(text))) return true;
  if (!numbers.any) return numbers.in_words && speaks_of_dice(text);
  return is_starred || speaks_of_dice(text) || ((numbers.like_a_result || !is_notice) && !is_move(text));
}

int shown_value(const ThrownFace& face) { return face.value == 0 ? 10 : face.value.value_or(0); }

bool falls(const WrittenRoll& roll) { return std::ranges::is_sorted(roll.faces, std::greater{}, shown_value); }
bool rises(const WrittenRoll& roll) { return std::ranges::is_sorted(roll.faces, std::less{}, shown_value); }

/// That these faces, in a random order, would be in one given order.
double chance_of_order(const WrittenRoll& roll) {
  std::map<int, int> alike;
  double chance = 1;
  int dice = 0;
  for (const ThrownFace& face : roll.faces) chance *= static_cast<double>(++alike[shown_value(face)]) / ++dice;
  return chance;
}

/// For a roll from a program that sorts. It matters to a ruling only if the faces differ, and are in fact in order.
void mark_as_sorted(WrittenRoll& roll, bool in_order) {
  roll.may_be_sorted = roll.faces.size() > 1;
  if (!in_order || (falls(roll) && rises(roll))) return;
  for (ThrownFace& face : std::span(roll.faces).subspan(1)) face.sorted = true;
}

}  // namespace

bool is_from_a_chat(std::string_view line) {
  if (line.find_first_of("=:(<&") == std::string_view::npos) return false;
  // Typed faces may have any comment.
  if (count_face_words(line.substr(0, line.find('#'))).others == 0) return false;
  const std::string shown = without_html(line);
  return std::ranges::any_of(split(shown, '\n'), [](std::string_view piece) {
    const auto roll = find_chat_roll(trim(piece));
    return (roll && !roll->groups.empty()) || is_players_message(piece, std::nullopt);
  });
}

void ChatLogReader::pasted_line(std::string_view line) {
  collector_->skip(line);
  const std::string shown = without_html(line);
  for (const std::string_view piece : split(shown, '\n')) {
    const std::string_view typed = trim(piece.substr(0, piece.find('#')));
    const FaceWords count = count_face_words(typed);
    if (count.faces > count.others &&
        (count.others == 0 || (is_ascii_digit(typed.front()) && !find_chat_roll(typed)))) {
      collector_->remark(fmt::format("{} stands among pasted rolls and is taken for dice too", in_quotes(typed)));
      collector_->add({collector_->faces_in(typed)});
    } else {
      read_line(trim(piece));
    }
  }
}

void ChatLogReader::logged_message(std::string_view message, bool undone) {
  is_logged_ = true;
  const std::string shown = without_html(message);
  const auto first = find_chat_roll(shown);
  // A player can type a line break, but cannot make what follows it a roll.
  if (is_players_message(shown, first)) return players_message(shown);
  if (undone) {
    if (first || may_hold_a_roll(shown, true)) remark_on_undo(shown);
    return;
  }
  for (const std::string_view piece : split(shown, '\n')) read_line(trim(piece));
}

void ChatLogReader::read_line(std::string_view line) {
  if (line.empty()) return;
  const std::optional<std::int64_t> awaited = std::exchange(awaited_total_, std::nullopt);
  const bool after_roll = std::exchange(after_roll_, false);
  if (const auto total = total_on_its_own(line); total && after_roll) {
    if (awaited) check_total(*total, *awaited, line);
    doubtful_.reset();
    after_roll_ = true;
    return;
  }
  remark_on_doubtful_roll();
  if (after_roll && is_reason(line)) return;
  auto roll = find_chat_roll(line);
  if (is_players_message(line, roll)) return players_message(line);
  if (roll && is_undo(line, *roll)) return remark_on_undo(line);
  if (!roll && line.starts_with('@')) {
    player_ = trim(line.substr(1, std::min(line.find("🎲"), line.find(':')) - 1));
    request_.clear();
  }
  if (roll && roll->roller == ChatRoll::Roller::vassal) reports_.emplace(line);
  std::string_view rest = line;
  for (std::size_t taken = 0; roll; roll = find_chat_roll(rest)) {
    if (++taken > most_rolls_in_a_line) {
      return collector_->complain(
          fmt::format("this line is over the limit of {} rolls; give each its own line", most_rolls_in_a_line));
    }
    text_before(*roll);
    if (taken == 2 && roll->roller != ChatRoll::Roller::vassal)
      collector_->remark(
          fmt::format("{} has several rolls, and all are taken; one may be only a comment", in_quotes(line)));
    after_roll_ = true;
    rest = trim(roll->after);
    take(std::move(*roll), line);
    if (rest.starts_with('#')) return;
  }
  unknown_text(rest);
}

bool ChatLogReader::is_undo(std::string_view line, const ChatRoll& roll) const {
  const std::string_view lead = lead_of(line, roll);
  if (says_undo(lead.substr(0, lead.find("***")))) return true;
  // In a language that is not known here, it is still a word and then an earlier line.
  const std::string_view word = trim(roll.before);
  return roll.roller == ChatRoll::Roller::vassal && word.starts_with('*') && word.ends_with(':') &&
         reports_.contains(line.substr(roll.before.size()));
}

void ChatLogReader::remark_on_undo(std::string_view line) {
  collector_->remark(fmt::format(
      "a roll was undone here, {}; this is no new roll, and the roll that it undid still counts", in_quotes(line)));
}

void ChatLogReader::players_message(std::string_view line) {
  const std::string_view said = line.substr(line.find("> -") + 3);
  if (find_chat_roll(trim(said)) || (speaks_of_dice(said) && may_hold_a_roll(said, false))) {
    collector_->remark(
        fmt::format("a player typed this in the chat, {}; no program rolled it, so it is left out", in_quotes(line)));
  }
}

void ChatLogReader::unknown_text(std::string_view text) {
  if (may_hold_a_roll(text, is_logged_ || text.starts_with("* ") || text.starts_with('@')))
    collector_->remark(fmt::format("{} may be a roll, but not in a known form; it is left out", in_quotes(trim(text))));
}

void ChatLogReader::text_before(const ChatRoll& roll) {
  const auto is_letter = [](char c) { return is_ascii_letter(c) || static_cast<unsigned char>(c) >= 0x80; };
  if (roll.roller == ChatRoll::Roller::dice_maiden && !speaks_of_dice(roll.before)) return;  // a name
  // VASSAL's line begins with its stars. Words before them may quote a roll, or undo it in a language not known here.
  if (roll.roller == ChatRoll::Roller::vassal && !is_logged_ && std::ranges::any_of(roll.before, is_letter)) {
    return collector_->remark(
        fmt::format("{} before a roll is not understood; the roll is taken as a new one, so take "
                    "it out if it only repeats another",
                    in_quotes(trim(roll.before))));
  }
  unknown_text(roll.before);
}

void ChatLogReader::remark_on_doubtful_roll() {
  if (!doubtful_) return;
  const Origin here = std::exchange(collector_->here, *doubtful_);
  collector_->remark("this is taken for a roll, but has no total, so a player may have typed it");
  collector_->here = here;
  doubtful_.reset();
}

void ChatLogReader::take(ChatRoll roll, std::string_view line) {
  using enum ChatRoll::Roller;
  const bool after_request = std::exchange(after_request_, roll.groups.empty());
  if (roll.doubtful) doubtful_ = collector_->here;
  const bool is_of_a_set = roll.continues;
  if (roll.roller == dice_maiden) {
    roll.continues |= after_request && roll.player.empty() && roll.request.empty();
    if (!roll.continues) player_ = roll.player;
    if (!roll.continues || !roll.request.empty()) request_ = roll.request.substr(0, limits::name_bytes);
    apply_request(request_, roll);
  } else if (roll.roller != avrae) {
    player_ = roll.player;
  }
  const std::string player = player_.substr(0, limits::name_bytes + 1);
  if (roll.roller != dice_maiden) {
    player_.clear();
    request_.clear();
  }
  if (roll.groups.empty()) return;

  const auto is_wanted = [&](const ChatRoll::Group& group) { return collector_->wants(group.sides); };
  if (!roll.mixed && std::ranges::none_of(roll.groups, is_wanted)) {
    for (const ChatRoll::Group& group : roll.groups)
      collector_->leave_out(group.sides, count_face_words(group.faces).faces);
    return;
  }
  if (roll.modified) {
    return collector_->complain(fmt::format(
        "{} adds to its dice, drops some or rolls again, so its numbers may not be the faces; write those out",
        in_quotes(line)));
  }
  if (roll.mixed) {
    return collector_->complain(
        fmt::format("{} rolls dice of several sizes, and does not say which showed what", in_quotes(line)));
  }

  std::int64_t total = roll.added;
  for (const ChatRoll::Group& group : roll.groups) {
    std::optional<WrittenRoll> written = read_group(group, line);
    if (!written) return;
    for (const ThrownFace& face : written->faces) total += shown_value(face);
    written->player = player;
    if (roll.roller == dice_maiden && !roll.unsorted) mark_as_sorted(*written, falls(*written));
    const bool may_show_sorting = roll.roller == vassal && written->faces.size() > 1;
    if (collector_->add(std::move(*written)) && may_show_sorting)
      button_rolls_.push_back(collector_->rolls().size() - 1);
  }
  if (roll.total) check_total(*roll.total, total, line);
  if (!roll.total && !is_of_a_set) awaited_total_ = total;
  if (roll.added != 0)
    collector_->remark(fmt::format("this roll's total has {:+} in it; only the faces are used", roll.added));
}

std::optional<WrittenRoll> ChatLogReader::read_group(const ChatRoll::Group& group, std::string_view line) {
  const FaceWords words = count_face_words(group.faces);
  if (words.faces + words.others == 0) {
    collector_->complain(fmt::format("{} shows no faces", in_quotes(line)));
    return std::nullopt;
  }
  if (words.faces == 1 && words.others == 0 && group.count > 1) {
    collector_->complain(fmt::format("{}d{} = {} is a total, not {} faces; the rules need each face", group.count,
                                     group.sides, printable(trim(group.faces)), group.count));
    return std::nullopt;
  }
  WrittenRoll roll{collector_->faces_in(group.faces, group.sides)};
  if (words.others > 0) return std::nullopt;
  if (group.count > 0 && std::cmp_not_equal(words.faces, group.count))
    collector_->remark(
        fmt::format("a roll called {}d{} shows {}", group.count, group.sides, counted(words.faces, "face")));
  return roll;
}

void ChatLogReader::check_total(std::int64_t total, std::int64_t by_faces, std::string_view line) {
  if (total == by_faces) return;
  collector_->complain(
      fmt::format("{} has the total {}, and its dice make {}, so the numbers may not be the faces; write those out",
                  in_quotes(line), total, by_faces));
}

void ChatLogReader::finish() {
  remark_on_doubtful_roll();
  // A module may sort its buttons' faces, and nothing in a line says so.
  constexpr double by_chance_at_most = 0.05;
  WrittenRolls& rolls = collector_->rolls();
  const auto all = [&](auto in_order) {
    return std::ranges::all_of(button_rolls_, [&](std::size_t place) { return in_order(rolls[place]); });
  };
  double chance = 2;
  for (const std::size_t place : button_rolls_) chance *= chance_of_order(rolls[place]);
  if (chance <= by_chance_at_most && (all(falls) || all(rises))) {
    for (const std::size_t place : button_rolls_) mark_as_sorted(rolls[place], true);
  }
}

}  // namespace rollcall
