#include "rollcall/cli/turn_by_mail.h"

#include <utility>

#include "rollcall/core/text.h"

namespace rollcall::cli {
namespace {

Node waiting_data(const GameSession& session, std::span<const Line> unplayed) {
  Node data = Node::table();
  if (!session.match().over()) data["waiting_for"] = session.setup()->frame().sides[session.next_to_act().side];
  Node& lines = data["unplayed"] = Node::list();
  for (const Line& line : unplayed)
    lines.push(Node::Table{{"line", line.origin.line}, {"text", to_string(line, *session.setup())}});
  return data;
}

void print_unplayed(std::span<const Line> lines, const Setup& setup, Printer& out) {
  if (lines.empty()) return;
  out.line(Tone::warning,
           "{} not played. Give {} again when the log comes back:", counted(lines.size(), "line was", "lines were"),
           lines.size() == 1 ? "it" : "them");
  for (const Line& line : lines) out.line("{:>5}  {}", line.origin.line, to_string(line, setup));
}

}  // namespace

void say_who_must_act(const GameSession& session, Printer& out) {
  const NextToAct next = session.next_to_act();
  const std::string& side = session.setup()->frame().sides[next.side];
  if (next.side != session.seating().own_side) {
    out.paragraph(
        fmt::format("Waiting for {0}, who {1}. Send the log to {0}.", side, next.reacting ? "may react" : "acts next"),
        0, Tone::strong);
  } else if (next.reacting) {
    out.paragraph(fmt::format("You, {}, may still react. `end` declines, and lets the other side go on.", side), 0,
                  Tone::strong);
  } else {
    out.paragraph(fmt::format("You, {}, still act next. `end` finishes this phase, and `resolve` your turn.", side), 0,
                  Tone::strong);
  }
}

Exit play_turn_by_mail(const Context& context, GameSession& session, SessionOutput& output, std::vector<Line> lines,
                       std::optional<Bot> bot) {
  GameSession::Reply reply = session.submit(std::move(lines));
  if (bot && std::holds_alternative<GameSession::Done>(reply)) reply = session.submit_by(*bot);
  const bool must_wait = std::holds_alternative<GameSession::MustWait>(reply);
  const std::span<const Line> unplayed = must_wait ? session.unplayed() : std::span<const Line>();
  Verdict refusal;
  if (const auto* refused = std::get_if<Refusal>(&reply)) refusal = *refused;
  if (!refusal && !must_wait) refusal = session.judge_spare_dice();

  Node data = waiting_data(session, unplayed);
  if (!context.arguments.has(flag::output_log)) data["saved_as"] = output.file().path();
  output.finish(refusal, std::move(data));
  if (!context.json() && !refusal && !session.match().over()) {
    say_who_must_act(session, context.out);
    print_unplayed(unplayed, *session.setup(), context.out);
  }
  note_remarks(context, session.take_remarks());
  const Exit status = refusal ? refuse(context, *refusal) : Exit::fine;
  return output.file().moved() ? Exit::failed : status;
}

}  // namespace rollcall::cli
