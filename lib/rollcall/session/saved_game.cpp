#include "rollcall/session/saved_game.h"

#include <utility>

#include "rollcall/dice/keyed.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/session/open_log.h"
#include "rollcall/session/open_scenario.h"
#include "rollcall/session/session_view.h"
#include "rollcall/session/undo.h"

namespace rollcall {
namespace {

class SavedGamePlayer {
 public:
  SavedGamePlayer(GameSession& session, const SavedGameStep& step)
      : session_(session), step_(step), faces_left_(faces_in(step.line.faces)) {}

  GameSession::Reply play() {
    seat_next_player();
    Remarks unused;
    GameSession::Reply reply = with_dice(session_.submit(SessionView(session_).read(step_.line.text, unused)));
    while (std::holds_alternative<GameSession::Done>(reply) && (seat_next_player(), is_idle_phase()))
      reply = with_dice(session_.submit({Line{Order::pass()}}));
    return reply;
  }

  /// Whether the faces given are still needed: no line has been played with them.
  bool keeps_faces() const { return keeps_faces_; }

 private:
  static ThrownFaces faces_in(const std::string& text) {
    Problems problems;
    Remarks unused;
    ThrownFaces faces = parse_faces({text}, problems, unused);
    problems.throw_if_any();
    return faces;
  }

  void seat_next_player() {
    if (!step_.seating.own_side && !session_.match().over()) session_.change_seats({session_.next_to_act().side});
  }

  /// A player ends for himself a phase in which he has acted.
  bool is_idle_phase() const {
    if (session_.match().over()) return false;
    const NextToAct next = session_.next_to_act();
    return !next.order && (next.side != session_.seating().own_side || session_.match().orders_in_phase() == 0);
  }

  GameSession::Reply with_dice(GameSession::Reply reply) {
    while (std::holds_alternative<ShortOfDice>(reply) && (!faces_left_.empty() || step_.rolls_the_rest)) {
      const std::uint64_t version = session_.version();
      if (faces_left_.empty()) {
        reply = session_.roll_from_now_on();
      } else {
        const ThrownFace face = faces_left_.front();
        faces_left_.erase(faces_left_.begin());
        reply = session_.give_faces({face});
      }
      keeps_faces_ = session_.version() == version;
    }
    return reply;
  }

  GameSession& session_;
  const SavedGameStep& step_;
  ThrownFaces faces_left_;
  bool keeps_faces_ = false;
};

}  // namespace

Log begin_saved_game(Host& host, const std::string& scenario, std::optional<Seed> seed, bool thrown) {
  Scenario opened = open_scenario(host, {scenario});
  if (opened.refusal) throw InputError(opened.refusal->message());
  if (!seed) seed = opened.seed;
  if (!seed && !thrown) seed = draw_seed();
  GameSession session(opened, {});
  session.set_dice(seed, OpenRolls::are_rolled, opened.script.dice);
  const GameSession::Reply reply = session.submit_as_written(std::move(opened.script.lines));
  if (const auto* refusal = std::get_if<Refusal>(&reply)) throw InputError(refusal->message());
  return session.log();
}

SteppedGame step_saved_game(Host& host, const SavedGameStep& step) {
  LogReader reader(step.log, host.files());
  const Scenario scenario = playable_scenario(host, reader.header(), step.log);
  SteppedGame game{std::make_unique<GameSession>(scenario, step.seating, &reader)};
  GameSession& session = *game.session;
  session.set_dice(std::nullopt, step.thrown ? OpenRolls::are_asked_for : OpenRolls::are_rolled);
  const std::size_t events_before = session.log().events.size();

  SavedGamePlayer player(session, step);
  GameSession::Reply reply = player.play();
  if (auto* refusal = std::get_if<Refusal>(&reply)) game.refusal = std::move(*refusal);
  if (const auto* wanted = std::get_if<ShortOfDice>(&reply)) {
    game.wanted = *wanted;
    if (session.cancel()) game.pending.text = to_string(session.unplayed().front(), *session.setup());
    if (player.keeps_faces()) game.pending.faces = step.line.faces;
  }
  game.why_no_undo = why_no_undo(std::span(session.log().events).subspan(events_before),
                                 session.setup()->game().common_fields(), step.seating.own_side);
  return game;
}

}  // namespace rollcall
