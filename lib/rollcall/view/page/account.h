#pragma once

#include <set>
#include <span>

#include "rollcall/view/page/page.h"
#include "rollcall/view/page/texts.h"

namespace rollcall::page {

/// The lines of the account for one order or phase. `before` is the position before it.
Node::List account_of(const PageGame& game_shown, std::span<const Event> episode, const Position& before,
                      const std::set<Seq>& differing, Texts& texts);

}  // namespace rollcall::page
