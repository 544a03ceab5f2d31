#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "rollcall/input/written_rolls.h"

/// A file of dice, whether it is text or VASSAL's. With `sides`, the rolls that name another die are left out, and
/// those that name none are of this one. These throw `InputError` for a file that cannot be read at all.
namespace rollcall {

WrittenRolls parse_dice_file(std::string_view bytes, const std::string& name, int sides, Problems& problems,
                             Remarks& remarks);
WrittenRolls read_dice_file(const std::filesystem::path& path, int sides, Problems& problems, Remarks& remarks,
                            const Files& files = disk_files());

/// By its name or, if it can be read twice, by its first bytes.
bool is_vassal_file(const std::filesystem::path& path, const Files& files = disk_files());

}  // namespace rollcall
