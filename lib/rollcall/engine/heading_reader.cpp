#include "rollcall/engine/heading_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/order_reader.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

void skip_comma(OrderText& text) {
  if (!text.take(',')) text.take_phrase("-");
}

}  // namespace

Clock HeadingReader::read(OrderText& text) const {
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

std::optional<Line::Heading> HeadingReader::read_bare(OrderText& text) const {
  using Gives = Line::Heading::Gives;
  Clock clock{1, Side::first, {}};
  if (take_phase(text, clock.phase)) return Line::Heading{clock, Gives::phase};
  if (read_side(text, true, clock)) return Line::Heading{clock, Gives::side_and_phase};
  return std::nullopt;
}

void HeadingReader::check_is_no_heading(OrderText text) const {
  if (!take_side(text, Side::first, false)) take_side(text, Side::second, false);
  const std::string_view typed = trim(text.rest().substr(0, text.rest().find_first_of(":#")));
  const std::string lower = lower_case(typed);
  const auto ends_in_it = [&](const std::string& phase) { return phase.ends_with('-' + lower); };
  if (lower.ends_with(" phase") || std::ranges::any_of(vocabulary_->phases, ends_in_it) ||
      phase_suggestion(typed).ends_with('?')) {
    fail_on_phase(typed);
  }
}

std::string HeadingReader::example() const {
  return Wording(*vocabulary_, *frame_).of(Clock{2, Side::second, frame_->calendar.sequence.front()});
}

bool HeadingReader::take_side(OrderText& text, Side side, bool exactly) const {
  const std::string& name = frame_->sides[side];
  if (!text.breaks_at(name.size()) || !text.rest().starts_with(name)) {
    if (exactly) return false;
    OrderText quoted = text;
    const auto typed = quoted.take_quoted();
    if (typed && same_word(*typed, name)) text = quoted;
    if (typed) return same_word(*typed, name);
    if (!text.breaks_at(name.size()) || folded_name(text.rest().substr(0, name.size())) != folded_name(name)) {
      return text.take_phrase(name) || text.take_phrase(name + "'s") || text.take_phrase(name + "’s");
    }
  }
  text.skip(name.size());
  return true;
}

bool HeadingReader::begins_with_side(OrderText text) const {
  return std::ranges::any_of(both_sides, [&](Side side) { return take_side(text, side, false); });
}

bool HeadingReader::take_phase(OrderText& text, PhaseId& phase) const {
  for (const Diction diction : {Diction::own, Diction::players}) {
    for (const PhaseId known : frame_->calendar.sequence) {
      OrderText after = text;
      const std::string& name = (*vocabulary_)[known];
      if (!(diction == Diction::own ? after.take_phrase(name) : after.take_meaning(name, Sense::phase))) continue;
      after.take_phrase("phase");
      if (!after.at_end()) continue;
      text = after;
      phase = known;
      return true;
    }
  }
  return false;
}

bool HeadingReader::read_side_and_phase(OrderText& text, Clock& clock) const {
  return read_side(text, true, clock) || read_side(text, false, clock);
}

bool HeadingReader::read_side(OrderText& text, bool with_phase, Clock& clock) const {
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
  return false;
}

void HeadingReader::fail(OrderText text) const {
  const bool second_is_longer = frame_->sides[Side::second].size() > frame_->sides[Side::first].size();
  const Side longer = second_is_longer ? Side::second : Side::first;
  if (!take_side(text, longer, false) && !take_side(text, other(longer), false)) {
    const auto sides = names(frame_->sides[Side::first].c_str(), frame_->sides[Side::second].c_str());
    throw InputError(fmt::format("there is no side {}{} (write: {})", in_quotes(text.next_word()),
                                 suggestion(text.next_word(), sides), example()));
  }
  skip_comma(text);
  fail_on_phase(trim(text.rest().substr(0, text.rest().find_first_of(":#"))));
}

void HeadingReader::fail_on_phase(std::string_view typed) const {
  throw InputError(fmt::format("there is no phase {}{}", in_quotes(typed), phase_suggestion(typed)));
}

std::string HeadingReader::phase_suggestion(std::string_view typed) const {
  if (lower_case(typed).ends_with(" phase")) typed = typed.substr(0, typed.rfind(' '));
  return suggestion(typed, std::vector<std::string_view>(vocabulary_->phases.begin(), vocabulary_->phases.end()));
}

}  // namespace rollcall
