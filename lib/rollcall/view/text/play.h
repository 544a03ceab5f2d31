#pragma once

#include <span>
#include <string_view>

#include "rollcall/session/commands/play.h"
#include "rollcall/view/text/cautions.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Says what a game that is resumed rests on.
void print_cautions(const Cautions& cautions, std::string_view log, Particulars particulars, Printer& out);

/// Says who must act next, and what the player should do about it. The game must not be over.
void print_who_must_act(const GameSession& session, Printer& out);
void print_unplayed(std::span<const Line> lines, const Setup& setup, Printer& out);

}  // namespace rollcall
