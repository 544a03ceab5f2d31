#pragma once

#include "rollcall/games/test_of_arms/rules/play.h"

/// What a script may change of the game's own.
namespace rollcall::test_of_arms {

/// Throws `InputError` for any other change, and for one that would leave the board as no scenario could have it.
void make_change_for_script(Ledger& ledger, const Battle& battle, const Change& change, Seq cause);
void change_weather(Play& play, Weather now, Seq cause);

}  // namespace rollcall::test_of_arms
