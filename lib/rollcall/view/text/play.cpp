#include "rollcall/view/text/play.h"

#include "rollcall/core/text.h"

namespace rollcall {

void print_cautions(const Cautions& cautions, std::string_view log, Particulars particulars, Printer& out) {
  constexpr std::size_t most_of_a_kind = 5;
  if (cautions.empty()) return;
  out.paragraph(fmt::format("{} has {}.", log, summary_of(cautions)), 0, Tone::warning);
  if (particulars == Particulars::kept_back) return;
  for (const std::string& line : lines_of(cautions, most_of_a_kind)) out.line("  {}", line);
  if (!out.is_command_line()) return;
  out.line("  `rollcall verify {} --extends OURS --by SIDE` gives those that are new since your own copy.",
           shell_word(log));
}

void print_who_must_act(const GameSession& session, Printer& out) {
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

void print_unplayed(std::span<const Line> lines, const Setup& setup, Printer& out) {
  if (lines.empty()) return;
  out.line(Tone::warning,
           "{} not played. Give {} again when the log comes back:", counted(lines.size(), "line was", "lines were"),
           lines.size() == 1 ? "it" : "them");
  for (const Line& line : lines) out.line("{:>5}  {}", line.origin.line, to_string(line, setup));
}

}  // namespace rollcall
