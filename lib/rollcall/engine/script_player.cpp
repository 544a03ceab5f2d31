#include "rollcall/engine/script_player.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

Wording wording_for(const Setup& setup) { return {setup.game().vocabulary(), setup.frame()}; }

int end_of_player_turn(const Calendar& calendar, Clock now) {
  return calendar.ordinal({now.turn, now.side, calendar.sequence.back()}) + 1;
}

/// Of the phase that a heading meant, when it has been played and the game stands at `now`.
int ordinal_reached(const Line::Heading& heading, const Calendar& calendar, Clock now) {
  if (heading.gives == Line::Heading::Gives::all) return calendar.ordinal(heading.clock);
  int ordinal = calendar.ordinal(now);
  while (ordinal > 0 && !heading.fits(calendar.at(ordinal))) --ordinal;
  return ordinal;
}

}  // namespace

std::optional<int> passes_until(const Line& line, const Calendar& calendar, Clock now) {
  if (const auto* heading = std::get_if<Line::Heading>(&line.says)) return heading->ordinal(calendar, now);
  if (std::holds_alternative<Line::Resolve>(line.says)) return end_of_player_turn(calendar, now);
  return std::nullopt;
}

int serves_from(const Line::SetAside& aside, const Calendar& calendar, Clock now) {
  return aside.under ? *passes_until(Line{*aside.under}, calendar, now) : 0;
}

bool has_yet_to_reach(int ordinal, const Calendar& calendar, const Position& position) {
  return !is_over(position) && calendar.ordinal(position.clock) < ordinal;
}

Verdict judge_heading(const Line& line, const Line* previous, const Setup& setup, const Position& position) {
  const auto* heading = std::get_if<Line::Heading>(&line.says);
  const Calendar& calendar = setup.frame().calendar;
  if (heading == nullptr || heading->gives != Line::Heading::Gives::all || is_over(position)) return std::nullopt;
  const int wanted = calendar.ordinal(heading->clock);
  if (wanted >= calendar.ordinal(position.clock)) return std::nullopt;
  // Players who write every heading are not late when the one before ran on through phases that wait for nobody.
  const auto* before = previous != nullptr ? std::get_if<Line::Heading>(&previous->says) : nullptr;
  if (before != nullptr && ordinal_reached(*before, calendar, position.clock) < wanted) return std::nullopt;
  const Wording wording = wording_for(setup);
  const Refuse refuse(setup.game().book(), Refuse::Reasons::worded);
  return refuse(setup.game().sequence_rule(), "{} is already past: it is now {}", wording.of(heading->clock),
                wording.of(position.clock));
}

std::string roll_to_come(const Setup& setup, const Position& position) {
  const Calendar& calendar = setup.frame().calendar;
  TableDice no_dice({}, std::nullopt);
  Match match(setup, position, no_dice, nullptr, Ledger::Keeps::nothing);
  int passes = 0;
  try {
    for (; has_yet_to_reach(end_of_player_turn(calendar, position.clock), calendar, match.position()); ++passes) {
      match.play(Order::pass());
    }
  } catch (const ShortOfDice& coming) {
    return fmt::format("{} is still to come, and a line `{}` would bring it", wording_for(setup).of(coming.asked),
                       passes == 0 ? "end" : "resolve");
  }
  return {};
}

std::size_t leading_dice_lines(std::span<const Line> lines) {
  return static_cast<std::size_t>(std::ranges::find_if_not(lines, &Line::is_about_dice) - lines.begin());
}

Refusal too_few_dice(const Setup& setup, const ShortOfDice& shortage, const Origin& origin) {
  return {grounds::too_few_dice,
          fmt::format("{} is {} short; give the faces thrown, or a seed to roll the rest",
                      wording_for(setup).of(shortage.asked),
                      counted(static_cast<std::uint64_t>(shortage.missing), "die", "dice")),
          origin};
}

Refusal too_many_dice(const Setup& setup, const Position& position, std::span<const ThrownFace> faces) {
  constexpr std::size_t most_shown = 12;
  std::string shown;
  for (const ThrownFace& face : faces.first(std::min(faces.size(), most_shown))) {
    shown += (shown.empty() ? "" : " ") + (face.value ? std::to_string(*face.value) : "?");
  }
  const std::string coming = roll_to_come(setup, position);
  return {
      grounds::too_many_dice,
      fmt::format("{} left over ({}{}): the rules ask for no more here{}", counted(faces.size(), "die is", "dice are"),
                  shown, faces.size() > most_shown ? " …" : "", coming.empty() ? "" : "; " + coming),
      faces.front().origin};
}

Verdict ScriptPlayer::play(std::span<const Line> lines) {
  const std::size_t leading = leading_dice_lines(lines);
  for (const Line& line : lines.first(leading)) play(line);
  if (!match_->begun()) {
    const auto begin = [&] { return match_->begin(), Verdict(); };
    if (Verdict refusal = attempt({}, lines.empty() ? Origin{} : lines.front().origin, begin)) return refusal;
  }
  for (const Line& line : lines.subspan(leading)) {
    if (Verdict refusal = play(line)) return refusal;
  }
  return std::nullopt;
}

Verdict ScriptPlayer::play(const Line& line) {
  if (const auto* aside = std::get_if<Line::SetAside>(&line.says)) {
    dice_->tray().set_aside(aside->piece, line.faces,
                            serves_from(*aside, match_->setup().frame().calendar, match_->position().clock));
    return std::nullopt;
  }
  if (const auto* reseed = std::get_if<Line::Reseed>(&line.says)) {
    dice_->reseed(reseed->seed);
    match_->record_seed(reseed->seed);
    return std::nullopt;
  }
  const Clock before = match_->position().clock;
  if (Verdict refusal = attempt(line.faces, line.origin, [&] { return carry_out(line); })) return refusal;
  const Calendar& calendar = match_->setup().frame().calendar;
  const Side meant = std::holds_alternative<Line::Heading>(line.says)
                         ? calendar.at(*passes_until(line, calendar, before)).side
                         : before.side;
  ran_on_ = !std::holds_alternative<Line::Resolve>(line.says) && match_->position().clock.side != meant;
  previous_ = &line;
  return std::nullopt;
}

Verdict ScriptPlayer::attempt(std::span<const ThrownFace> faces, const Origin& origin,
                              const std::function<Verdict()>& play) {
  Tray& tray = dice_->tray();
  const Tray before = tray;
  const auto undo = [&] {
    match_->roll_back();
    tray = before;
  };
  tray.begin_line(faces);
  Verdict refusal;
  try {
    refusal = play();
    if (!refusal && !tray.left_on_line().empty())
      refusal = too_many_dice(match_->setup(), match_->position(), tray.left_on_line());
  } catch (const ShortOfDice& shortage) {
    refusal = too_few_dice(match_->setup(), shortage, origin);
  } catch (const InputError& error) {
    undo();
    if (const Problem& problem = error.problems().front(); !problem.origin.file)
      throw InputError(origin, problem.message);
    throw;
  }
  if (refusal) {
    refusal->origin = origin;
    undo();
  } else {
    match_->commit();
  }
  return refusal;
}

Verdict ScriptPlayer::carry_out(const Line& line) {
  const Setup& setup = match_->setup();
  if (const auto* order = std::get_if<Order>(&line.says)) {
    Verdict refusal = match_->give(*order);
    if (!refusal && !order->is_standing() && !match_->pending().empty() && changes_nothing(match_->pending()))
      remarks_.push_back(
          {line.origin, fmt::format("`{}` is allowed, but changes nothing", wording_for(setup).of(*order))});
    return refusal;
  }
  if (Verdict refusal = judge_heading(line, previous_, setup, match_->position())) return refusal;
  const Calendar& calendar = setup.frame().calendar;
  const Clock now = match_->position().clock;
  const bool passes_a_whole_turn = std::holds_alternative<Line::Resolve>(line.says) && ran_on_ && !match_->over();
  const int target = *passes_until(line, calendar, now);
  while (has_yet_to_reach(target, calendar, match_->position())) {
    if (may_pass_ && !may_pass_()) return std::nullopt;
    match_->play(Order::pass());
  }
  if (passes_a_whole_turn) {
    const BySide<std::string>& sides = setup.frame().sides;
    remarks_.push_back({line.origin, fmt::format("`resolve` passes the whole of {}'s turn, since {}'s had ended by "
                                                 "itself with line {}",
                                                 sides[now.side], sides[other(now.side)], previous_->origin.line)});
  }
  return std::nullopt;
}

Verdict ScriptPlayer::finish() const {
  const Tray& tray = dice_->tray();
  ThrownFaces left;
  for (const Tray::Aside& aside : tray.left_aside()) left.push_back(*aside.face);
  std::ranges::copy(tray.left_in_list(), std::back_inserter(left));
  if (left.empty()) return std::nullopt;
  return too_many_dice(match_->setup(), match_->position(), left);
}

}  // namespace rollcall
