#pragma once

#include "rollcall/engine/game.h"

namespace rollcall {

/// Changes one thing in an order at random, and keeps it to a form that its verb takes. Bots never give such orders,
/// so they show what `judge` allows by mistake.
void mutate_order(Order& order, const Setup& setup, const Position& position, Choices& choices);

}  // namespace rollcall
