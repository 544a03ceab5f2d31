#pragma once

#include <cstddef>
#include <string>
#include <string_view>

#include "rollcall/input/written_rolls.h"

/// Reads the rolls in VASSAL's logs (`.vlog`) and saved games (`.vsav`). All of these throw `InputError`.
namespace rollcall {

/// For the file, and for what it unpacks to.
inline constexpr std::size_t most_vassal_bytes = std::size_t{64} << 20;

/// Whether a file that begins so can only be VASSAL's, if it holds dice at all.
bool is_packed_like_vassal(std::string_view bytes);

/// The text of a file's commands, out of its zip and no longer scrambled.
std::string unpack_vassal_file(std::string_view bytes, const Origin& file);

/// The rolls in the chat of such a text. A roll's line is the number of its message. `sides` is as for `parse_rolls`.
WrittenRolls parse_vassal_commands(std::string_view commands, const Origin& file, int sides, Problems& problems,
                                   Remarks& remarks);

}  // namespace rollcall
