#include "rollcall/view/text/account.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/standing_order.h"
#include "rollcall/session/labels.h"

namespace rollcall {
namespace {

bool ends_game(const Header& header, const Ruling& ruling) {
  return header.vocabulary[ruling.rule].id == "victory" &&
         (ruling.outcome == word::win || ruling.outcome == word::draw);
}

std::string sentence_of(StandingOrder order, const Frame& frame) {
  using enum StandingOrder::Kind;
  const std::string& side = frame.sides[order.side];
  const std::string& opponent = frame.sides[other(order.side)];
  switch (order.kind) {
    case decline: return fmt::format("{} declines to react.", side);
    case hold_fire: return fmt::format("{} will hold fire in {}'s turn.", side, opponent);
    case react_as_bot: return fmt::format("{} will react as the bot would in {}'s turn.", side, opponent);
    case hold_fire_all_game: return fmt::format("{} will hold fire in all of {}'s turns.", side, opponent);
    case react_as_bot_all_game:
      return fmt::format("{} will react as the bot would in all of {}'s turns.", side, opponent);
    case ask_me: break;
  }
  return fmt::format("{} asks to choose each reaction.", side);
}

std::string sentence_of_play(const Header& header, const Setup* setup, Telling telling) {
  const Event& event = telling.event;
  const auto* given = event.get<Given>();
  if (event.get<Phase>() != nullptr || (given != nullptr && given->order.is_pass())) return {};
  if (const auto standing = given != nullptr ? StandingOrder::in(given->order) : std::nullopt)
    return sentence_of(*standing, header.frame);
  if (const auto* change = event.get<Change>(); change != nullptr && is<Ending>(change->entity)) return {};
  if (const auto* ruling = event.get<Ruling>(); ruling != nullptr && ends_game(header, *ruling)) {
    std::string sentence = "The game ends.";
    const bool is_wipe_out = !ruling->items.empty() && ruling->items.front().value.type == ValueType::side;
    if (is_wipe_out)
      sentence += fmt::format(" {} is wiped out, and so loses whatever the points.",
                              Wording(header).of(ruling->items.front().value));
    const bool says_more = setup != nullptr && ruling->items.size() > (is_wipe_out ? 1 : 0);
    return says_more ? fmt::format("{} {}", sentence, setup->tell(telling)) : sentence;
  }
  telling.one_sides_view = header.seen_by.has_value();
  return setup != nullptr ? setup->tell(telling) : Wording(header).of(event);
}

}  // namespace

std::string sentence_for(const Header& header, const Setup* setup, const Telling& telling) {
  std::string sentence = sentence_of_play(header, setup, telling);
  const auto* given = telling.event.get<Given>();
  if (given == nullptr || !given->seed) return sentence;
  return fmt::format("Caution: the seed is changed to {} here.{}{}", index(*given->seed), sentence.empty() ? "" : " ",
                     sentence);
}

std::string citation_of(const Header& header, const Ruling& ruling) {
  return fmt::format("[{}, {}]", header.vocabulary[ruling.rule].id, name_of(ruling.standing));
}

std::string rules_line(const Header& header, const Setup* setup) {
  const bool house = std::ranges::count(header.rule_values, Standing::house, &RuleValue::standing) > 0;
  std::string rules = header.edition + " rules";
  if (header.rules_name != header.edition)
    rules = fmt::format("{} (on the {})", header.rules_name, rules);
  else if (house)
    rules += " with house rules";
  if (setup != nullptr) rules += changes_note(setup->rule_set());
  if (!header.rulebook.title.empty()) rules += fmt::format(", with the owner's rulebook \"{}\"", header.rulebook.title);
  return fmt::format("{}, {}{}", setup != nullptr ? setup->game().book().title : header.game, rules,
                     header.seen_by ? fmt::format(", as {} saw it", header.frame.sides[*header.seen_by]) : "");
}

std::string moment_line(const Header& header, const Position& position, Seq seq) {
  return fmt::format("{}: {}{}", seq == Seq{} ? "As set up" : fmt::format("After event {}", index(seq)),
                     Wording(header).of(position.clock),
                     is_over(position) ? "; " + ending_of(header.frame, position) : "");
}

void print_heading(const Header& header, const Setup* setup, Printer& out) {
  if (!header.frame.title.empty()) out.line(Tone::strong, "{}", header.frame.title);
  out.line("{}", rules_line(header, setup));
}

Narrator::Narrator(const Header& header, const Setup* setup, Printer& out)
    : header_(&header), setup_(setup), out_(&out), fields_(header.vocabulary), position_(header.opening) {}

void Narrator::hear(std::span<const Event> events) {
  for_each_episode(events, [&](std::span<const Event> episode) {
    for (const Event& event : episode) {
      tell({event, episode, position_});
      apply(event, position_);
    }
  });
}

void Narrator::skip(std::span<const Event> events) {
  for (const Event& event : events) apply(event, position_);
}

void Narrator::tell(const Telling& telling) {
  const std::string sentence = sentence_for(*header_, setup_, telling);
  if (sentence.empty()) return;
  if (headed_ != position_.clock) {
    const bool same_player_turn =
        headed_ && headed_->turn == position_.clock.turn && headed_->side == position_.clock.side;
    if (!same_player_turn) out_->line();
    headed_ = position_.clock;
    out_->line(tone_of(position_.clock.side), "{}", Wording(*header_).of(position_.clock));
  }
  out_->say(fmt::format("{:>5}  ", index(telling.event.seq)), Tone::faint);
  out_->say(sentence, tone_for(telling));
  if (const auto* ruling = telling.event.get<Ruling>()) out_->say(" " + citation_of(*header_, *ruling), Tone::faint);
  out_->line();
}

/// That of the worst status which the event is, or at once causes.
Tone Narrator::tone_for(const Telling& telling) const {
  Harm worst = Harm::none;
  for (const Event& event : telling.episode.subspan(index(telling.event.seq) - index(telling.episode.front().seq))) {
    const auto* change = event.get<Change>();
    if (event.seq != telling.event.seq && (change == nullptr || event.cause != telling.event.seq)) break;
    if (change != nullptr && change->action == Change::Action::set &&
        change->field == fields_.status_field(change->entity.kind)) {
      worst = std::max(worst, fields_.statuses().harm(Codec<Status>::decode(change->after)));
    }
  }
  return tone_of(worst);
}

void print_conclusion(const Header& header, const Position& position, Printer& out) {
  const CommonFields fields(header.vocabulary);
  out.line();
  if (is_over(position)) {
    out.line(Tone::strong, "Result after turn {}: {}.", position.clock.turn, ending_of(header.frame, position));
  } else {
    out.line(Tone::strong, "The game is at {}.", Wording(header).of(position.clock));
  }
  for (const Side side : both_sides) {
    std::vector<std::string> lost;
    for (const Piece& piece : header.frame.pieces) {
      if (piece.side == side && fields.out_of_play(position, piece.entity)) lost.push_back(piece.name);
    }
    if (!lost.empty()) out.paragraph(fmt::format("{} has lost {}.", header.frame.sides[side], listed(lost)));
  }
}

}  // namespace rollcall
