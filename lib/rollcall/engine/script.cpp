#include "rollcall/engine/script.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/core/overloaded.h"
#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/heading_reader.h"
#include "rollcall/engine/order_reader.h"
#include "rollcall/engine/standing_order_reader.h"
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

/// How many phases run by themselves from this one on, this one included.
int phases_run_from(PhaseId phase, const Setup& setup) {
  const Calendar& calendar = setup.frame().calendar;
  const int first = calendar.ordinal({1, Side::first, phase});
  int run = 0;
  while (run < std::ssize(calendar.sequence) &&
         !setup.game().book().phases[index(calendar.at(first + run).phase)].waits)
    ++run;
  return run;
}

bool is_standing(const Line& line) {
  const auto* order = std::get_if<Order>(&line.says);
  return order != nullptr && order->is_standing();
}

/// After `drift` or `end`, `artillery` means the one that has just run by itself, and not the other side's.
int overrun_of(const Line::Heading& heading, std::span<const Line> earlier, const Setup& setup) {
  const auto before = std::find_if(earlier.rbegin(), earlier.rend(),
                                   [](const Line& line) { return !line.is_about_dice() && !is_standing(line); });
  if (before == earlier.rend() || heading.gives == Line::Heading::Gives::all) return 0;
  const int run = phases_run_from(heading.clock.phase, setup);
  if (const auto* order = std::get_if<Order>(&before->says)) return order->is_pass() ? run : 0;
  const auto* last = std::get_if<Line::Heading>(&before->says);
  return last != nullptr && phases_run_from(last->clock.phase, setup) > run ? run : 0;
}

std::string heading_text(const Line::Heading& heading, const Setup& setup) {
  const Vocabulary& vocabulary = setup.game().vocabulary();
  if (heading.gives == Line::Heading::Gives::all) return Wording(vocabulary, setup.frame()).of(heading.clock);
  const std::string phase = vocabulary[heading.clock.phase] + " phase";
  return heading.gives == Line::Heading::Gives::phase ? phase : setup.frame().sides[heading.clock.side] + ' ' + phase;
}

class ScriptReader {
 public:
  ScriptReader(const Setup& setup, Remarks& remarks, std::optional<Side> writer)
      : setup_(&setup), names_(setup.frame().pieces), remarks_(&remarks), writer_(writer) {}

  /// Adds the line to those before it, as often as its count says. Throws `InputError`.
  void read(std::string_view typed, const Origin& origin, std::vector<Line>& lines) const {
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
    if (auto* heading = std::get_if<Line::Heading>(&line.says)) heading->overrun = overrun_of(*heading, lines, *setup_);
    for (int copy = 1; copy < reading.times; ++copy) lines.push_back({line.says, {}, origin});
    lines.push_back(std::move(line));
  }

 private:
  /// One way to read a line.
  struct Reading {
    std::optional<Says> says;
    std::string_view dice;
    std::string problem;
    bool had_choice = false;
    int times = 1;
  };

  /// The way in which rollcall would have written the line comes first: its own words, a keyword, the shortest names.
  Reading best_reading(const OrderText& text, const Origin& origin) const {
    if (Reading own = reading_in(Diction::own, text, origin); own.says) return own;
    Reading best = reading_in(Diction::players, text, origin);
    if (best.says) return best;
    if (const auto standing = read_standing_order(text, setup_->frame(), writer_, origin))
      return {standing->as_order()};
    OrderText after = text;
    const auto heading = headings().read_bare(after);
    if (!heading) return best;
    if (!names_.leading(text).empty() && remarks_->size() < limits::problems_reported)
      remarks_->push_back({origin, "this line is taken as a heading, though it begins with a unit's name"});
    after.take(':');
    return {*heading, after.rest()};
  }

  HeadingReader headings() const { return {setup_->game().vocabulary(), setup_->frame()}; }

  Reading reading_in(Diction diction, const OrderText& text, const Origin& origin) const {
    Reading best = reading_by_any_names(text, true, diction, origin);
    if (best.says || !place_of_word(text.next_word(), line_keywords) || names_.leading(text).empty()) return best;
    Reading named = reading_by_any_names(text, false, diction, origin);
    return named.says ? named : best;
  }

  Reading reading_by_any_names(const OrderText& text, bool with_keywords, Diction diction, const Origin& origin) const {
    constexpr std::size_t most_tried = 8;
    Reading best = attempt(text, 0, with_keywords, diction);
    bool had_choice = best.had_choice;
    for (std::size_t passed = 1; had_choice && passed < most_tried; ++passed) {
      Reading longer = attempt(text, passed, with_keywords, diction);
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

  Reading attempt(OrderText text, std::size_t names_passed_over, bool with_keywords, Diction diction) const {
    OrderReader reader(*setup_, names_, text, names_passed_over, diction, writer_);
    try {
      Says says = with_keywords ? statement(text, reader, diction) : reader.pieces_order();
      const bool may_be_name = reader.had_choice() && !text.at_end() && !is_ascii_digit(text.rest().front()) &&
                               !text.rest().starts_with('?');
      if (!text.at_end() && (may_be_name || !std::holds_alternative<Line::SetAside>(says))) {
        throw InputError(fmt::format("{} is left over; dice go after a colon", in_quotes(text.rest())));
      }
      text.take(':');
      return {std::move(says), text.rest(), {}, reader.had_choice(), reader.times()};
    } catch (const InputError& error) {
      return {std::nullopt, {}, error.what(), reader.had_choice()};
    }
  }

  Says statement(OrderText& text, OrderReader& reader, Diction diction) const {
    const bool names_a_unit = !names_.leading(text).empty();
    const auto take = [&](std::string_view keyword) {
      return diction == Diction::own || names_a_unit ? text.take_phrase(keyword)
                                                     : text.take_meaning(keyword, Sense::keyword);
    };
    if (take("turn")) return Line::Heading{headings().read(text)};
    if (take("end")) return Order::pass();
    if (take("resolve")) return Line::Resolve{};
    if (take("roll")) return Line::SetAside{reader.piece()};
    if (take("seed")) return Line::Reseed{take_seed(text)};
    if (take("umpire")) return reader.umpires_order();
    if (!names_a_unit) check_is_no_keyword(text);
    return reader.pieces_order();
  }

  /// A first word that is near no unit's name may be a misspelt keyword or heading.
  void check_is_no_keyword(const OrderText& text) const {
    const std::string_view word = text.next_word();
    if (leading_double_quote(word) + leading_single_quote(word) > 0) return;
    if (no_such_piece(*setup_, word, writer_).ends_with('?')) return;
    if (const std::string hint = suggestion(word, line_keywords); hint.ends_with('?'))
      throw InputError(fmt::format("there is no unit or keyword {}{}", in_quotes(word), hint));
    headings().check_is_no_heading(text);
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
  std::optional<Side> writer_;
};

/// Within each run of headings and `roll` lines, puts those that stood under a heading before all the headings.
void raise_rolls_above_headings(std::vector<Line>& lines) {
  auto first_heading = lines.end();
  std::optional<Line::Heading> last_heading;
  for (auto line = lines.begin(); line != lines.end(); ++line) {
    auto* aside = std::get_if<Line::SetAside>(&line->says);
    if (const auto* heading = std::get_if<Line::Heading>(&line->says)) {
      if (!last_heading) first_heading = line;
      last_heading = *heading;
    } else if (aside == nullptr) {
      last_heading.reset();
    } else if (last_heading) {
      aside->under = last_heading;
      first_heading = std::rotate(first_heading, line, line + 1);
    }
  }
}

}  // namespace

bool Line::Heading::fits(Clock other) const {
  if (gives == Gives::all) return other == clock;
  return other.phase == clock.phase && (gives == Gives::phase || other.side == clock.side);
}

int Line::Heading::ordinal(const Calendar& calendar, Clock now) const {
  if (gives == Gives::all) return calendar.ordinal(clock);
  int found = calendar.ordinal(now);
  if (found >= overrun && fits(calendar.at(found - overrun))) return found - overrun;
  while (!fits(calendar.at(found))) ++found;
  return found;
}

bool Script::has_thrown_dice() const {
  return !dice.empty() || std::ranges::any_of(lines, [](const Line& line) { return !line.faces.empty(); });
}

std::vector<Line> parse_orders(const Source& source, const Setup& setup, Problems& problems, Remarks& remarks,
                               std::optional<Side> writer) {
  const auto too_many = [&] {
    problems.add(source.origin,
                 fmt::format("the orders are over the limit of {} lines", with_commas(limits::values_in_a_file)));
    return std::vector<Line>();
  };
  if (std::cmp_greater(std::ranges::count(source.text, '\n'), limits::values_in_a_file)) return too_many();
  const ScriptReader reader(setup, remarks, writer);
  std::vector<Line> lines;
  for (const auto& [number, typed] : FilledLines(source.text)) {
    try {
      reader.read(single_spaced(typed), source.line(number), lines);
    } catch (const InputError& error) {
      problems.add(error);
    }
    if (std::cmp_greater(lines.size(), limits::values_in_a_file + 1)) return too_many();
  }
  raise_rolls_above_headings(lines);
  return lines;
}

std::optional<Clock> parse_clock(std::string_view text, const Vocabulary& vocabulary, const Frame& frame,
                                 const Origin& origin, Problems& problems) {
  const std::string line = single_spaced(text);
  OrderText words(line);
  const bool has_turn = words.take_phrase("turn");
  try {
    const HeadingReader reader(vocabulary, frame);
    const auto bare = has_turn || is_digits(words.next_word()) ? std::nullopt : reader.read_bare(words);
    const Clock clock = bare ? bare->clock : reader.read(words);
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
                 [&](Line::Heading heading) { return heading_text(heading, setup); },
                 [](Line::Resolve) { return std::string("resolve"); },
                 [&](Line::SetAside aside) { return "roll " + wording.in_orders(aside.piece); },
                 [](Line::Reseed reseed) { return fmt::format("seed {}", static_cast<std::uint64_t>(reseed.seed)); }},
      line.says);
  if (!line.faces.empty() && !std::holds_alternative<Line::SetAside>(line.says)) text += " :";
  for (const ThrownFace& face : line.faces) text += face.value ? fmt::format(" {}", *face.value) : " ?";
  return text;
}

}  // namespace rollcall
