#include "rollcall/session/commands/play.h"

#include <algorithm>
#include <utility>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/play.h"
#include "rollcall/session/open_rules.h"
#include "rollcall/session/resume.h"
#include "rollcall/session/sides.h"

namespace rollcall {
namespace {

bool has_thrown_dice(std::span<const Event> events) {
  return std::ranges::any_of(events, [](const Event& event) {
    const auto* roll = event.get<Roll>();
    return roll != nullptr && std::ranges::any_of(roll->faces, &Face::thrown);
  });
}

/// The scenario to play, and any log to follow first.
struct GameToPlay {
  Scenario scenario;
  std::optional<LogReader> so_far;
};

GameToPlay open_game(Host& host, const PlayRequest& request) {
  const ScenarioFiles& source = request.source;
  if (!request.resume) return {open_scenario(host, source)};
  if (changes_rules(source.rules))
    throw UsageError("a resumed game keeps its rules; `rollcall diff LOG --against RULES` plays it under others");
  LogReader reader(source.file, host.files());
  Scenario scenario = playable_scenario(host, reader.header(), source.file);
  read_script_files(host, source.script, scenario);
  return {std::move(scenario), std::move(reader)};
}

/// Dice that were thrown are never topped up unasked; a game with none gets a seed.
std::optional<Seed> seed_to_play(Host& host, const PlayRequest& request, const Scenario& scenario, const Match& match,
                                 bool has_thrown_dice) {
  if (request.seed) return request.seed;
  if (scenario.seed || scenario.seedless) return scenario.seed;
  const std::span<const Line> lines = scenario.script.lines;
  const bool seeded_by_orders = std::ranges::any_of(lines.first(leading_dice_lines(lines)), [](const Line& line) {
    return std::holds_alternative<Line::Reseed>(line.says);
  });
  if (match.seed() || seeded_by_orders || scenario.script.has_thrown_dice() || has_thrown_dice) return std::nullopt;
  const Seed seed = draw_seed();
  host.warn(fmt::format("The dice come from seed {0}; --seed {0} rolls them again.", index(seed)));
  return seed;
}

Seating seating_of(const PlayRequest& request, const Frame& frame, Playing playing) {
  const auto bots = bots_named(request.bots, frame);
  if (const auto own = side_if_named(request.source.script.own_side, frame, "--as")) {
    if (bots[*own] && playing == Playing::at_a_prompt)
      throw UsageError("--interactive leaves your side to you, so it takes no bot");
    if (bots[other(*own)] && bots[other(*own)] != bots[*own])
      throw UsageError(fmt::format("--as gives no orders for {}, so that side takes no bot", frame.sides[other(*own)]));
    return {own};
  }
  if (playing == Playing::by_mail) throw UsageError("a turn by e-mail needs --as, to say whose it is");
  if (bots[Side::first] && bots[Side::second])
    throw UsageError("--interactive leaves a side to you: name the bot's, as in --bot red=tactical");
  for (const Side side : both_sides) {
    if (bots[other(side)]) return {side, bots[other(side)]};
  }
  return {};
}

/// Passes each event to the listener and to the log, and keeps none.
class PlayedEvents final : public Listener {
 public:
  PlayedEvents(const Header& header, Listener& listener, const LogWriter::Sink& log) : listener_(listener) {
    if (log) writer_.emplace(header, log);
  }

  void hear(std::span<const Event> events) override {
    count_ += events.size();
    any_thrown_ = any_thrown_ || has_thrown_dice(events);
    if (writer_) writer_->hear(events);
    listener_.hear(events);
  }

  std::size_t count() const { return count_; }
  bool any_thrown() const { return any_thrown_; }
  std::optional<Digest> seal() { return writer_ ? std::optional(writer_->seal()) : std::nullopt; }

 private:
  Listener& listener_;
  std::optional<LogWriter> writer_;
  std::size_t count_ = 0;
  bool any_thrown_ = false;
};

}  // namespace

OrRefusal<PlayResult> answer(Host& host, const PlayRequest& request, PlayListener& listener,
                             const LogWriter::Sink& log) {
  auto [scenario, so_far] = open_game(host, request);
  if (scenario.refusal && !so_far) return *scenario.refusal;
  const Setup& setup = *scenario.setup;
  const auto bots = bots_named(request.bots, setup.frame());
  for (const Side side : both_sides) {
    if (!bots[side] && bots[other(side)])
      host.note(fmt::format("{} has no bot, and passes once its orders run out.", setup.frame().sides[side]));
  }

  PlayResult result{header_of(setup, scenario.opening), scenario.setup};
  listener.begin(result.header, &setup);
  PlayedEvents events(result.header, listener, log);
  Rerun rerun(setup, scenario.opening, &events);
  if (so_far) listener.caught_up(result.cautions.emplace(follow_to_the_end(rerun, *so_far)));
  Match& match = rerun.match();
  Stop stop =
      play_script(match, scenario.script, {seed_to_play(host, request, scenario, match, events.any_thrown()), bots});

  result.position = match.position();
  result.events = events.count();
  result.seed = match.seed();
  result.digest = events.seal();
  result.refusal = std::move(stop.refusal);
  result.remarks = std::move(stop.remarks);
  return result;
}

OrRefusal<OpenedSession> open_session(Host& host, const PlayRequest& request, Playing playing) {
  auto [scenario, so_far] = open_game(host, request);
  if (scenario.refusal && !so_far) return *scenario.refusal;
  const Frame& frame = scenario.setup->frame();
  const Seating seating = seating_of(request, frame, playing);
  auto session = std::make_unique<GameSession>(scenario, seating, so_far ? &*so_far : nullptr);

  const bool thrown = has_thrown_dice(session->log().events);
  if (playing == Playing::by_mail) {
    session->set_dice(seed_to_play(host, request, scenario, session->match(), thrown), OpenRolls::need_a_seed,
                      scenario.script.dice);
  } else {
    const std::optional<Seed> seed = request.seed ? request.seed : scenario.seed;
    const bool asks = !seed && (!session->match().seed() || thrown);
    session->set_dice(seed, asks ? OpenRolls::are_asked_for : OpenRolls::are_rolled, scenario.script.dice);
  }
  const std::optional<Bot> own_bot =
      seating.own_side ? bots_named(request.bots, frame)[*seating.own_side] : std::nullopt;
  return OpenedSession{std::move(session), std::move(scenario.script.lines), own_bot};
}

TurnByMail play_turn_by_mail(OpenedSession& opened) {
  GameSession& session = *opened.session;
  GameSession::Reply reply = session.submit(std::exchange(opened.written, {}));
  if (opened.own_bot && std::holds_alternative<GameSession::Done>(reply)) reply = session.submit_by(*opened.own_bot);

  if (std::holds_alternative<GameSession::MustWait>(reply)) return {.unplayed = session.unplayed()};
  if (const auto* refusal = std::get_if<Refusal>(&reply)) return {*refusal};
  return {session.judge_spare_dice()};
}

}  // namespace rollcall
