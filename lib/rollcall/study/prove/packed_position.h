#pragma once

#include <string>
#include <string_view>

#include "rollcall/log/position.h"

namespace rollcall {

/// Appends the cells and the numbers of rows in which a position differs from another of its set-up. Equal positions
/// give equal bytes. The clock is left out.
void pack_cells(const Position& position, const Position& usual, std::string& bytes);

/// Takes those bytes off the front, and makes a copy of `usual` into the position that they stand for.
void unpack_cells(std::string_view& bytes, Position& position);

}  // namespace rollcall
