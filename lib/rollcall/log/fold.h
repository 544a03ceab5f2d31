#pragma once

#include "rollcall/log/header.h"

namespace rollcall {

/// The one way in which a position changes, for the ledger and for readers alike.
void apply(const Change& change, Position& position);
void apply(const Event& event, Position& position);
/// Undoes `apply`.
void revert(const Event& event, const Calendar& calendar, Position& position);

/// The position after an event; after `Seq{}`, the opening one.
Position position_after(const Log& log, Seq seq);
Position final_position(const Log& log);

}  // namespace rollcall
