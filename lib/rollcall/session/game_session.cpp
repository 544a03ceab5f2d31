#include "rollcall/session/game_session.h"

#include <fmt/format.h>

#include <algorithm>
#include <iterator>
#include <utility>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/legal_orders.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/wording.h"
#include "rollcall/session/resume.h"
#include "rollcall/session/undo.h"

namespace rollcall {
namespace {

/// Whether a side has given an order in the phase that these events end in.
bool has_acted_in_last_phase(Side side, std::span<const Event> events) {
  for (std::size_t place = events.size(); place > 0 && events[place - 1].get<Phase>() == nullptr; --place) {
    const auto* given = events[place - 1].get<Given>();
    if (given != nullptr && given->by == side && !given->order.is_standing()) return true;
  }
  return false;
}

Order decline(Side side) { return StandingOrder{side, StandingOrder::Kind::decline}.as_order(); }

}  // namespace

GameSession::Engine::Engine(const Setup& setup, const Position& opening, Listener& listener, TableDice& written,
                            std::optional<Side> viewer)
    : rerun(setup, opening, &listener), asked(rerun.match(), written, viewer), player(rerun.match(), written) {}

GameSession::GameSession(const Scenario& scenario, Seating seating, LogReader* so_far)
    : setup_(scenario.setup), opening_(scenario.opening), seating_(seating), log_{header_of(*setup_, opening_)} {
  engine_.emplace(*setup_, opening_, static_cast<Listener&>(*this), written_, seating_.own_side);
  if (so_far != nullptr) cautions_ = follow_to_the_end(engine_->rerun, *so_far);
  set_dice(std::nullopt, open_rolls_);
}

void GameSession::set_dice(std::optional<Seed> seed, OpenRolls open_rolls, ThrownFaces thrown) {
  if (seed) playing().record_seed(*seed);
  thrown_ = std::move(thrown);
  written_ = TableDice(Tray(thrown_), match().seed());
  open_rolls_ = open_rolls;
  connect_dice();
}

void GameSession::change_seats(Seating seating) {
  seating_ = seating;
  engine_->asked.set_viewer(seating_.own_side);
}

void GameSession::connect_dice() {
  open_rolls_ == OpenRolls::need_a_seed ? playing().use(written_) : playing().use(engine_->asked);
  if (open_rolls_ == OpenRolls::are_rolled) engine_->asked.stop_asking();
  engine_->player.ask_before_passing([this] { return next_line_ < written_lines_end_ || may_pass(); });
}

void GameSession::hear(std::span<const Event> events) {
  log_.events.insert(log_.events.end(), events.begin(), events.end());
  ++version_;
}

NextToAct GameSession::next_to_act() const {
  BySide<std::optional<Bot>> players;
  if (seating_.own_side) players[other(*seating_.own_side)] = seating_.opponent;
  Bots bots(*setup_, players, match().seed().value_or(Seed{}));
  return who_acts_next(match(), bots);
}

GameSession::Reply GameSession::submit(std::vector<Line> lines) {
  drop_lines();
  unplayed_.clear();
  std::ranges::move(lines, std::back_inserter(lines_));
  return play_on();
}

GameSession::Reply GameSession::submit_as_written(std::vector<Line> lines) {
  written_lines_end_ = lines_.size() + lines.size();
  return submit(std::move(lines));
}

GameSession::Reply GameSession::submit_by(Bot bot) {
  Reply reply = submit({});
  while (std::holds_alternative<Done>(reply) && !match().over()) {
    Bots bots(*setup_, {{bot, bot}}, match().seed().value_or(Seed{}));
    const Side side = next_to_act().side;
    if (seating_.own_side && side != *seating_.own_side) break;
    reply = submit({Line{bots.propose(match(), side).value_or(Order::pass())}});
  }
  return reply;
}

GameSession::Reply GameSession::give_faces(const ThrownFaces& faces) {
  engine_->asked.answer(faces);
  return play_on();
}

GameSession::Reply GameSession::roll() {
  engine_->asked.leave_to_seed();
  return play_on();
}

GameSession::Reply GameSession::roll_from_now_on() {
  open_rolls_ = OpenRolls::are_rolled;
  connect_dice();
  return play_on();
}

bool GameSession::cancel() {
  if (!started_ || bots_order_) return false;
  drop_lines();
  return true;
}

const Line& GameSession::undo() {
  drop_lines();
  if (played_.empty()) throw InputError("there is no order of yours to take back");
  const Started last = played_.back();
  const Line& line = lines_[last.line];
  const std::span<const Event> since = std::span(log_.events).subspan(last.events_before);
  if (const auto reason = why_no_undo(since, setup_->game().common_fields(), seating_.own_side))
    throw InputError(fmt::format("`{}` cannot be taken back: {}", to_string(Line{line.says}, *setup_), *reason));

  played_.pop_back();
  bots_order_.reset();
  const std::optional<Seed> seed = match().seed();
  const std::vector<Event> events = std::exchange(log_.events, {});
  engine_.emplace(*setup_, opening_, static_cast<Listener&>(*this), written_, seating_.own_side);
  for_each_order(std::span(events).first(last.events_before), [&](std::span<const Event> order) {
    if (const auto parting = engine_->rerun.follow(order)) throw Bug("a game does not repeat: " + parting->what);
  });
  if (seed) playing().record_seed(*seed);
  connect_dice();
  return line;
}

Remarks GameSession::take_remarks() {
  Remarks remarks = engine_->player.take_remarks();
  const Remarks on_dice = written_.remarks();
  std::ranges::copy(std::span(on_dice).subspan(std::exchange(dice_remarks_taken_, on_dice.size())),
                    std::back_inserter(remarks));
  if (engine_->asked.read_zero_as_ten() && !std::exchange(told_of_zero_, true))
    remarks.push_back({{}, "a 0 on a d10 is read as 10"});
  return remarks;
}

GameSession::Reply GameSession::play_on() try {
  Stop stop;
  while (!stop) stop = step();
  if (!std::holds_alternative<ShortOfDice>(*stop)) drop_lines();
  return *std::move(stop);
} catch (const InputError&) {
  drop_lines();
  throw;
}

GameSession::Stop GameSession::step() {
  const Line* line = next_line_ < lines_.size() ? &lines_[next_line_] : nullptr;
  if (line != nullptr && line->is_about_dice()) return play_line();
  if (!match().begun())
    return attempt([&] { return engine_->player.attempt({}, {}, [&] { return playing().begin(), Verdict(); }); });
  if (line != nullptr && (next_line_ < written_lines_end_ || match().over())) {
    if (!started_) started_ = {next_line_, log_.events.size()};
    return play_line();
  }
  if (match().over()) return Done{};

  if (bots_order_) {
    Stop stop = play_order(*bots_order_);
    if (!stop) bots_order_.reset();
    return stop;
  }
  const NextToAct next = next_to_act();
  if (next.is_bot) return bots_order_ = next.order.value_or(Order::pass()), Stop();
  if (line == nullptr) return Done{};

  if (!started_) {
    // Fixed now, since a bot may end the player turn that a `resolve` was meant for.
    const auto until = passes_until(*line, setup_->frame().calendar, match().position().clock);
    started_ = {next_line_, log_.events.size(), until};
  }
  if (started_->passes_until) return take_heading(*started_->passes_until, next);
  return take_order(std::get<Order>(line->says), next);
}

GameSession::Stop GameSession::take_order(const Order& order, const NextToAct& next) {
  if (!seating_.own_side || (order.is_pass() && may_pass())) return play_line();
  const bool is_own_moment = next.side == *seating_.own_side;
  if (order.is_pass()) {
    if (!is_own_moment) return MustWait{};
    // The phase is the other side's to end, so this only lets him go on.
    Stop stop = play_order(decline(next.side));
    if (!stop) finish_line();
    return stop;
  }
  if (Verdict refusal = judge_owner(order)) return *std::move(refusal);
  if (next.reacting && !is_own_moment && !order.is_standing()) return MustWait{};
  return play_line();
}

GameSession::Stop GameSession::take_heading(int passes_until, const NextToAct& next) {
  const auto is_reached = [&] { return !has_yet_to_reach(passes_until, setup_->frame().calendar, match().position()); };
  const bool has_begun = log_.events.size() > started_->events_before;
  if (is_reached()) return has_begun ? (finish_line(), Stop()) : play_line();
  if (!may_pass()) return next.side == seating_.own_side ? play_order(decline(next.side)) : MustWait{};

  Line& line = lines_[next_line_];
  Stop stop = attempt([&] { return engine_->player.play(line); });
  // It may have stopped short, and must not use its dice again when it goes on.
  if (!stop) line.faces.clear();
  if (!stop && is_reached()) finish_line();
  return stop;
}

Verdict GameSession::judge_owner(const Order& order) const {
  const Side own = *seating_.own_side;
  const std::optional<Side> by = details_of(*setup_, {}, order).by;
  if (by == own || (!by && seating_.opponent)) return std::nullopt;
  const BySide<std::string>& sides = setup_->frame().sides;
  const std::string whose = !by ? "the umpire's" : seating_.opponent ? "the bot's" : sides[*by] + "'s";
  const Refuse refuse(setup_->game().book(), Refuse::Reasons::worded);
  Refusal refusal = refuse(setup_->game().sequence_rule(), "`{}` is {} order, and you play {}",
                           Wording(log_.header).of(order), whose, sides[own]);
  refusal.origin = lines_[next_line_].origin;
  return refusal;
}

/// Whether ending the phase now would take no choice from a bot or from the other player.
bool GameSession::may_pass() const {
  const NextToAct next = next_to_act();
  if (next.is_bot) return false;
  if (!seating_.own_side) return true;
  const Side active = match().position().clock.side;
  if (active == *seating_.own_side) return next.side == active;
  // Once he has acted in a phase he expects to end it himself, though he has no order left.
  if (seating_.opponent || (match().orders_in_phase() > 0 && has_acted_in_last_phase(active, log_.events)))
    return false;
  return !first_legal_order(*setup_, match().position(), active);
}

GameSession::Stop GameSession::play_line() {
  Stop stop = attempt([&] { return engine_->player.play(lines_[next_line_]); });
  if (!stop) finish_line();
  return stop;
}

/// For an order that no line holds, and that the rules must allow.
GameSession::Stop GameSession::play_order(const Order& order) {
  const auto give = [&] {
    if (const Verdict refusal = playing().give(order)) throw Bug("a bot's order is refused: " + refusal->message());
    return Verdict();
  };
  return attempt([&] { return engine_->player.attempt({}, {}, give); });
}

GameSession::Stop GameSession::attempt(const std::function<Verdict()>& play) {
  AskedDice& asked = engine_->asked;
  asked.rewind();
  Verdict refusal = play();
  if (refusal && refusal->rule == grounds::too_few_dice && open_rolls_ != OpenRolls::need_a_seed && !asked.wanted()) {
    // A seed must be logged before the order that uses it, so the order starts again.
    playing().record_seed(draw_seed());
    asked.rewind();
    refusal = play();
  }
  if (asked.wanted()) return *asked.wanted();
  asked.forget_answers();
  return refusal ? Stop(*std::move(refusal)) : std::nullopt;
}

void GameSession::finish_line() {
  const bool left_a_trace = started_ && log_.events.size() > started_->events_before;
  if (left_a_trace && next_line_ >= written_lines_end_) played_.push_back(*started_);
  started_.reset();
  ++next_line_;
}

void GameSession::drop_lines() {
  engine_->asked.forget_answers();
  if (next_line_ == lines_.size()) return;
  unplayed_.assign(lines_.begin() + static_cast<std::ptrdiff_t>(next_line_), lines_.end());
  finish_line();
  next_line_ = lines_.size();
}

}  // namespace rollcall
