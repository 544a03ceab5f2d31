#pragma once

#include "rollcall/log/header.h"

namespace rollcall {

/// What one side could know of a game. Every `--side` output is made from it.
///
/// It has no seed, and its events and entities are numbered afresh. An enemy's secret piece that the log never
/// reveals is not in it at all; one revealed later is blank, but for its `secret`, until changes fill it in. A secret
/// marker is created when it is revealed, and a secret order has no arguments. No event names what is still secret.
Log side_view(const Log& log, Side viewer);

/// Whether a position holds anything that this side may not know.
bool holds_secrets_from(Side viewer, const Position& position, const CommonFields& fields);
/// Removes the enemy's secret markers, and blanks his secret pieces.
void blank_secrets_from(Side viewer, Position& position, const Vocabulary& vocabulary, const CommonFields& fields);

}  // namespace rollcall
