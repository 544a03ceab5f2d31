#include "rollcall/cli/interactive/dice_prompt.h"

#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/log/wording.h"

namespace rollcall::cli {
namespace {

ThrownFaces faces_typed(const std::string& typed) {
  Problems problems;
  Remarks remarks;
  ThrownFaces faces = parse_faces({typed}, problems, remarks);
  problems.throw_if_any();
  return faces;
}

}  // namespace

std::optional<GameSession::Reply> DicePrompt::ask_for(const ShortOfDice& wanted) {
  const Wording wording(session_.log().header);
  const std::string bands = wording.of(wanted.asked.die);
  context_.err.paragraph(fmt::format("Throw {} for {}{}{}",
                                     counted(static_cast<std::uint64_t>(wanted.missing), "die", "dice"),
                                     wording.of(wanted.asked), bands.empty() ? "" : ": ", bands));
  if (!std::exchange(explained_, true)) explain();
  while (true) {
    const std::string typed = prompt_.ask("dice");
    if (same_keyword(typed, "auto")) return session_.roll_from_now_on();
    if (typed.empty() || same_keyword(typed, "roll")) return session_.roll();
    if (same_keyword(typed, "cancel") || same_keyword(typed, "undo")) {
      if (session_.cancel()) return std::nullopt;
      context_.err.line("  This roll cannot be taken back; `quit` leaves the game just before it.");
      continue;
    }
    try {
      if (!same_keyword(typed, "help")) return session_.give_faces(faces_typed(typed));
    } catch (const InputError& error) {
      prompt_.object(error);
    }
    explain();
  }
}

void DicePrompt::explain() const {
  context_.err.paragraph(
      "Type the faces. Enter or `roll` lets rollcall roll these, `auto` all from now on; `cancel` takes the order "
      "back.",
      2);
}

}  // namespace rollcall::cli
