#include <array>
#include <set>

#include "rollcall/app/board_data.h"
#include "rollcall/app/choices_data.h"
#include "rollcall/app/requests.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/log/standing_order.h"
#include "rollcall/log/wording.h"
#include "rollcall/session/commands/play.h"
#include "rollcall/session/commands/verify.h"
#include "rollcall/session/saved_game.h"
#include "rollcall/session/session_view.h"
#include "rollcall/session/sides.h"
#include "rollcall/view/json/blocks.h"
#include "rollcall/view/page/markup.h"
#include "rollcall/view/text/cautions.h"
#include "rollcall/view/text/play.h"
#include "rollcall/view/text/verify.h"

namespace rollcall::app {
namespace {

SavedGameStep step_asked_for(const AppHost& host, const Fields& request) {
  const std::string& log = request.text("log");
  const Frame frame = LogReader(log, host.files()).header().frame;
  Seating seating{side_if_named(request.text_if_given("side"), frame, "side")};
  if (const auto bot = request.text_if_given("bot")) seating.opponent = bots_named({&*bot, 1}, frame)[Side::first];
  return {log,
          seating,
          request.flag("thrown"),
          {request.text_if_given("line").value_or(""), request.text_if_given("faces").value_or("")},
          request.flag("roll")};
}

/// All that comes before the last three player turns: a player's own, his opponent's, and the present one.
Seq before_recent_turns(const Log& log) {
  std::array<Seq, 3> turn_starts{};
  std::optional<Clock> last;
  for (const Event& event : log.events) {
    const auto* phase = event.get<Phase>();
    if (phase == nullptr) continue;
    if (last && last->side != phase->clock.side)
      turn_starts = {turn_starts[1], turn_starts[2], static_cast<Seq>(index(event.seq) - 1)};
    last = phase->clock;
  }
  return turn_starts.front();
}

Node next_data(const GameSession& session, const SessionView& view) {
  const Frame& frame = session.setup()->frame();
  const NextToAct next = session.next_to_act();
  Node data = Node::Table{{"side", frame.sides[next.side]}, {"reacting", next.reacting}, {"ready", Node::list()}};
  if (next.side != session.seating().own_side) return data;
  std::set<Entity> ready;
  for (const LegalOrders& legal : view.legal_orders(1)) ready.insert(legal.actor);
  for (const Entity piece : ready) data["ready"].push(frame.pieces[piece].name);
  return data;
}

/// What a side may say of its reactions, each with its line.
Node standing_orders_data(const Header& header, Side side) {
  using Kind = StandingOrder::Kind;
  Node::List data;
  for (const Kind kind :
       {Kind::hold_fire, Kind::react_as_bot, Kind::hold_fire_all_game, Kind::react_as_bot_all_game, Kind::ask_me})
    data.emplace_back(Node::List{name_of(kind), Wording(header).of(StandingOrder{side, kind}.as_order())});
  return data;
}

std::string victory_sentence(const Setup& setup) {
  const Game& game = setup.game();
  return sentence_under(setup.rule_set(), game.book().catalogue[index(game.victory_rule())]);
}

class Unheard final : public PlayListener {
 public:
  void begin(const Header& /*header*/, const Setup* /*setup*/) override {}
  void hear(std::span<const Event> /*events*/) override {}
  void caught_up(const Cautions& /*cautions*/) override {}
};

}  // namespace

Node answer_begin(AppHost& host, const Fields& request) {
  return Node::Table{
      {"log", log_file(begin_saved_game(host, request.text("scenario"), request.seed(), request.flag("thrown")))}};
}

Node answer_play_out(AppHost& host, const Fields& request) {
  const PlayRequest play{.source{request.text("scenario")}, .seed = request.seed(), .bots = request.texts("bots")};
  std::string bytes;
  Unheard listener;
  const PlayResult result =
      unless_refused(rollcall::answer(host, play, listener, [&](std::string_view more) { bytes += more; }));
  if (result.refusal) throw InputError(result.refusal->message());
  return Node::Table{{"log", Node::Table{{"bytes", page::base64(bytes)}}}};
}

Node answer_step(AppHost& host, const Fields& request) {
  const SteppedGame game = step_saved_game(host, step_asked_for(host, request));
  if (game.refusal) throw InputError(fmt::format("{} [{}]", game.refusal->reason, game.refusal->rule));
  const GameSession& session = *game.session;
  const Header& header = session.log().header;
  const Position& position = session.match().position();
  const std::optional<Side> viewer = session.seating().own_side;
  SessionView view(session);

  Node reply = Node::Table{{"log", log_file(session.log())}, {"title", header.frame.title}};
  reply["turns"] = header.frame.calendar.turns;
  reply["victory"] = victory_sentence(*session.setup());
  reply["whyNoUndo"] = game.why_no_undo ? Node(*game.why_no_undo) : Node();
  if (viewer) {
    reply["viewer"] = header.frame.sides[*viewer];
    reply["showsSecrets"] = holds_secrets_from(other(*viewer), position, session.setup()->game().common_fields());
    reply["standingOrders"] = standing_orders_data(header, *viewer);
  }
  if (session.match().over()) {
    reply["ending"] = ending_of(header.frame, position);
  } else if (game.wanted) {
    reply["wanted"] = Node::Table{{"what", Wording(header).of(game.wanted->asked)},
                                  {"missing", game.wanted->missing},
                                  {"sides", int{game.wanted->asked.die.sides}},
                                  {"line", game.pending.text},
                                  {"faces", game.pending.faces}};
  } else {
    reply["next"] = next_data(session, view);
  }
  reply["board"] = board_data(view.log(), view.setup(), before_recent_turns(view.log()));
  return reply;
}

Node answer_step_choices(AppHost& host, const Fields& request) {
  const SteppedGame game = step_saved_game(host, step_asked_for(host, request));
  const GameSession& session = *game.session;
  const Setup& setup = *session.setup();
  SessionView view(session);
  const PartOfOrder part = part_of_order(request, setup.frame());
  for (const Entity actor : part.actors) {
    if (setup.frame().pieces[actor].side != session.seating().own_side) throw InputError("that unit is not yours");
  }
  const auto odds_of = [&](const Order& order) -> std::optional<ExactOdds> {
    try {
      return view.odds_of(Wording(session.log().header).of(order));
    } catch (const InputError&) {
      return std::nullopt;
    }
  };
  const OrderChoices choices = order_choices(setup, session.match().position(), part, Looking::at_the_present);
  return choices_data(setup, part, choices, {odds_of, &view.setup()->frame()});
}

Node answer_receive(AppHost& host, const Fields& request) {
  const std::string& file = request.text("log");
  const Log log = read_log(file, host.files());
  const Side own = side_named(request.text("side"), log.header.frame, "side");
  VerifyRequest verify{.log = file, .earlier = request.text_if_given("earlier")};
  if (verify.earlier) verify.sender = log.header.frame.sides[other(own)];
  const VerifyResult result = rollcall::answer(host, verify);
  if (!result.verified.ok()) throw InputError(Origin::in(file), failure_of(result.verified));
  if (const auto& extension = result.verified.extension; !result.ok() && extension) {
    throw InputError(Origin::in(file), fmt::format("does not go on from your own copy of the game: they differ at {}",
                                                   moment_of(extension->altered.value().seq)));
  }

  if (const auto& extension = result.verified.extension;
      extension && extension->order_count + extension->pass_count == 0)
    throw InputError(Origin::in(file), "has nothing new; it may be the log that you sent, and not the reply");

  BlockPrinter printer;
  const bool has_secrets = holds_secrets_from(own, final_position(log), CommonFields(log.header.vocabulary));
  print_cautions(result.verified.cautions, file, has_secrets ? Particulars::kept_back : Particulars::shown, printer);
  return Node::Table{{"cautions", printer.take_blocks()}};
}

}  // namespace rollcall::app
