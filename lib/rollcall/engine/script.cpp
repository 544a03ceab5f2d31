#include "rollcall/engine/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/overloaded.h"
#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/order_reader.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/input/lines.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

using Says = decltype(Line::says);

constexpr auto line_keywords = names("turn", "end", "resolve", "roll", "seed", "umpire");

std::string single_spaced(std::string_view text) {
  std::string spaced(trim(text));
  std::ranges::replace_if(spaced, [](char c) { return c == '\t' || c == '\r' || c == '\n'; }, ' ');
  spaced.erase(std::unique(spaced.begin(), spaced.end(), [](char a, char b) { return a == ' ' && b == ' '; }),
               spaced.end());
  return spaced;
}

/// Reads what follows the word `turn`. Throws `InputError`, with no origin.
class ClockReader {
 public:
  ClockReader(const Vocabulary& vocabulary, const Frame& frame) : vocabulary_(&vocabulary), frame_(&frame) {}

  Clock read(OrderText& text) const {
    const std::string_view number = text.take_word();
    const std::int64_t turn = is_digits(number) ? parse_integer(number).value_or(limits::turns + 1) : 0;
    if (turn < 1) throw InputError(fmt::format("a heading needs a turn from 1, as in \"{}\"", example()));
    Clock clock{static_cast<int>(std::min<std::int64_t>(turn, limits::turns + 1)), Side::first,
                frame_->calendar.sequence.front()};
    OrderText parted = text;
    const bool colon = parted.take(':');
    if (!colon) skip_comma(parted);
    // After a colon there may be dice.
    const bool may_be_side = !colon || (!parted.rest().empty() && !is_ascii_digit(parted.rest().front()));
    if (read_side_and_phase(text, clock)) return clock;
    if (may_be_side && read_side_and_phase(parted, clock)) {
      text = parted;
    } else if (!text.at_end() || (may_be_side && begins_with_side(parted))) {
      fail(parted);
    }
    return clock;
  }

 private:
  static void skip_comma(OrderText& text) {
    if (!text.take(',')) text.take_phrase("-");
  }

  std::string example() const {
    return Wording(*vocabulary_, *frame_).of(Clock{2, Side::second, frame_->calendar.sequence.front()});
  }

  bool take_side(OrderText& text, Side side, bool exactly) const {
    const std::string& name = frame_->sides[side];
    if (!text.breaks_at(name.size()) || !text.rest().starts_with(name)) {
      if (exactly) return false;
      OrderText quoted = text;
      const auto typed = quoted.take_quoted();
      if (typed && same_word(*typed, name)) text = quoted;
      if (typed) return same_word(*typed, name);
      if (!text.breaks_at(name.size()) || folded_name(text.rest().substr(0, name.size())) != folded_name(name)) {
        return text.take_phrase(name);
      }
    }
    text.skip(name.size());
    return true;
  }

  bool begins_with_side(OrderText text) const {
    return std::ranges::any_of(both_sides, [&](Side side) { return take_side(text, side, false); });
  }

  bool take_phase(OrderText& text, PhaseId& phase) const {
    for (const PhaseId known : frame_->calendar.sequence) {
      OrderText after = text;
      if (!after.take_phrase((*vocabulary_)[known])) continue;
      after.take_phrase("phase");
      if (!after.at_end()) continue;
      text = after;
      phase = known;
      return true;
    }
    return false;
  }

  /// One side's name may begin the other's, so each is tried to the end of the heading.
  bool read_side_and_phase(OrderText& text, Clock& clock) const {
    for (const bool with_phase : {true, false}) {
      for (const bool exactly : {true, false}) {
        for (const Side side : both_sides) {
          OrderText after = text;
          if (!take_side(after, side, exactly)) continue;
          if (with_phase && !after.take(':')) skip_comma(after);
          if (with_phase ? !take_phase(after, clock.phase) : !after.at_end()) continue;
          clock.side = side;
          text = after;
          return true;
        }
      }
    }
    return false;
  }

  [[noreturn]] void fail(OrderText text) const {
    const bool second_is_longer = frame_->sides[Side::second].size() > frame_->sides[Side::first].size();
    const Side longer = second_is_longer ? Side::second : Side::first;
    if (!take_side(text, longer, false) && !take_side(text, other(longer), false)) {
      const auto sides = names(frame_->sides[Side::first].c_str(), frame_->sides[Side::second].c_str());
      throw InputError(fmt::format("there is no side {}{} (write: {})", in_quotes(text.next_word()),
                                   suggestion(text.next_word(), sides), example()));
    }
    skip_comma(text);
    const std::string_view typed = trim(text.rest().substr(0, text.rest().find_first_of(":#")));
    const std::vector<std::string_view> phases(vocabulary_->phases.begin(), vocabulary_->phases.end());
    throw InputError(fmt::format("there is no phase {}{}", in_quotes(typed), suggestion(typed, phases)));
  }

  const Vocabulary* vocabulary_;
  const Frame* frame_;
};

Seed take_seed(OrderText& text) {
  if (const auto seed = parse_seed(text.take_word())) return *seed;
  throw InputError("a seed is a whole number below 2^64 (write: seed N)");
}

/// The bytes of a list's bullet or number: `-`, `*`, `•`, `3.`, `3)`.
std::size_t leading_bullet(const OrderText& text) {
  const std::string_view word = text.next_word();
  const bool numbered = (word.ends_with('.') || word.ends_with(')')) && is_digits(word.substr(0, word.size() - 1));
  const bool bullet = word == "*" || word == "•" || word == "·" || leading_dash(word) == word.size();
  return (numbered || bullet) && text.rest().substr(word.size()).starts_with(' ') ? word.size() : 0;
}

class ScriptReader {
 public:
  ScriptReader(const Setup& setup, Remarks& remarks)
      : setup_(&setup), names_(setup.frame().pieces), remarks_(&remarks) {}

  /// Throws `InputError`.
  Line read(std::string_view typed, const Origin& origin) const {
    OrderText text(typed);
    if (const std::size_t bullet = leading_bullet(text); bullet > 0 && names_.leading(text).empty()) text.skip(bullet);
    Reading reading = best_reading(text, origin);
    if (!reading.says && typed.ends_with('.')) {
      Reading unstopped = best_reading(OrderText(text.rest().substr(0, text.rest().size() - 1)), origin);
      if (unstopped.says) reading = std::move(unstopped);
    }
    if (!reading.says) throw InputError(origin, reading.problem);
    Line line{std::move(*reading.says), faces_in(reading.dice, origin), origin};
    if (std::holds_alternative<Line::SetAside>(line.says) && line.faces.empty()) {
      throw InputError(origin, "this line gives no faces (write: roll U FACE…)");
    }
    if (std::holds_alternative<Line::Reseed>(line.says) && !line.faces.empty())
      throw InputError(origin, "a seed takes no dice");
    return line;
  }

 private:
  /// One way to read a line.
  struct Reading {
    std::optional<Says> says;
    std::string_view dice;
    std::string problem;
    bool had_choice = false;
  };

  /// The way in which rollcall would have written the line comes first: a keyword, and the shortest names.
  Reading best_reading(const OrderText& text, const Origin& origin) const {
    Reading best = reading_by_any_names(text, true, origin);
    if (best.says || !place_of_word(text.next_word(), line_keywords) || names_.leading(text).empty()) return best;
    Reading named = reading_by_any_names(text, false, origin);
    return named.says ? named : best;
  }

  Reading reading_by_any_names(const OrderText& text, bool with_keywords, const Origin& origin) const {
    constexpr std::size_t most_tried = 8;
    Reading best = attempt(text, 0, with_keywords);
    bool had_choice = best.had_choice;
    for (std::size_t passed = 1; had_choice && passed < most_tried; ++passed) {
      Reading longer = attempt(text, passed, with_keywords);
      had_choice = longer.had_choice;
      if (!best.says) {
        best = std::move(longer);
      } else if (longer.says && remarks_->size() < limits::problems_reported) {
        remarks_->push_back(
            {origin,
             "one unit's name begins another's, and the shorter is taken; write the longer in quotes if it is meant"});
        break;
      }
    }
    return best;
  }

  Reading attempt(OrderText text, std::size_t names_passed_over, bool with_keywords) const {
    OrderReader reader(*setup_, names_, text, names_passed_over);
    try {
      Says says = with_keywords ? statement(text, reader) : reader.pieces_order();
      const bool may_be_name = reader.had_choice() && !text.at_end() && !is_ascii_digit(text.rest().front()) &&
                               !text.rest().starts_with('?');
      if (!text.at_end() && (may_be_name || !std::holds_alternative<Line::SetAside>(says))) {
        throw InputError(fmt::format("{} is left over; dice go after a colon", in_quotes(text.rest())));
      }
      text.take(':');
      return {std::move(says), text.rest(), {}, reader.had_choice()};
    } catch (const InputError& error) {
      return {std::nullopt, {}, error.what(), reader.had_choice()};
    }
  }

  Says statement(OrderText& text, OrderReader& reader) const {
    if (text.take_phrase("turn"))
      return Line::Heading{ClockReader(setup_->game().vocabulary(), setup_->frame()).read(text)};
    if (text.take_phrase("end")) return Order::pass();
    if (text.take_phrase("resolve")) return Line::Resolve{};
    if (text.take_phrase("roll")) return Line::SetAside{reader.piece()};
    if (text.take_phrase("seed")) return Line::Reseed{take_seed(text)};
    if (text.take_phrase("umpire")) return reader.umpires_order();
    if (names_.leading(text).empty()) check_is_no_keyword(text.next_word());
    return reader.pieces_order();
  }

  /// A first word that is near no unit's name may be a misspelt keyword.
  void check_is_no_keyword(std::string_view word) const {
    const std::string hint = suggestion(word, line_keywords);
    if (!hint.ends_with('?') || leading_double_quote(word) + leading_single_quote(word) > 0) return;
    if (no_such_piece(setup_->frame(), word).ends_with('?')) return;
    throw InputError(fmt::format("there is no unit or keyword {}{}", in_quotes(word), hint));
  }

  ThrownFaces faces_in(std::string_view dice, const Origin& origin) const {
    if (dice.empty()) return {};
    Problems problems;
    ThrownFaces faces = parse_faces({std::string(dice), origin}, problems, *remarks_);
    problems.throw_if_any();
    return faces;
  }

  const Setup* setup_;
  PieceNames names_;
  Remarks* remarks_;
};

}  // namespace

bool Script::has_thrown_dice() const {
  return !dice.empty() || std::ranges::any_of(lines, [](const Line& line) { return !line.faces.empty(); });
}

std::vector<Line> parse_orders(const Source& source, const Setup& setup, Problems& problems, Remarks& remarks) {
  if (std::cmp_greater(std::ranges::count(source.text, '\n'), limits::values_in_a_file)) {
    problems.add(source.origin,
                 fmt::format("the orders are over the limit of {} lines", with_commas(limits::values_in_a_file)));
    return {};
  }
  const ScriptReader reader(setup, remarks);
  std::vector<Line> lines;
  for (const auto& [number, typed] : FilledLines(source.text)) {
    try {
      lines.push_back(reader.read(single_spaced(typed), source.line(number)));
    } catch (const InputError& error) {
      problems.add(error);
    }
  }
  return lines;
}

std::optional<Clock> parse_clock(std::string_view text, const Vocabulary& vocabulary, const Frame& frame,
                                 const Origin& origin, Problems& problems) {
  const std::string line = single_spaced(text);
  OrderText words(line);
  words.take_phrase("turn");
  try {
    const Clock clock = ClockReader(vocabulary, frame).read(words);
    words.take(':');
    if (!words.rest().empty()) throw InputError(fmt::format("{} is left over", in_quotes(words.rest())));
    return clock;
  } catch (const InputError& error) {
    problems.add(origin, error.what());
    return std::nullopt;
  }
}

std::string to_string(const Line& line, const Setup& setup) {
  const Wording wording(setup.game().vocabulary(), setup.frame());
  std::string text = std::visit(
      Overloaded{[&](const Order& order) { return wording.of(order); },
                 [&](Line::Heading heading) { return wording.of(heading.clock); },
                 [](Line::Resolve) { return std::string("resolve"); },
                 [&](Line::SetAside aside) { return "roll " + wording.in_orders(aside.piece); },
                 [](Line::Reseed reseed) { return fmt::format("seed {}", static_cast<std::uint64_t>(reseed.seed)); }},
      line.says);
  if (!line.faces.empty() && !std::holds_alternative<Line::SetAside>(line.says)) text += " :";
  for (const ThrownFace& face : line.faces) text += face.value ? fmt::format(" {}", *face.value) : " ?";
  return text;
}

}  // namespace rollcall
