#include "rollcall/input/dice_file.h"

#include "rollcall/core/text.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/input/vassal_log.h"

namespace rollcall {

WrittenRolls parse_dice_file(std::string_view bytes, const std::string& name, int sides, Problems& problems,
                             Remarks& remarks) {
  const Origin file = Origin::in(name);
  const bool packed = is_packed_like_vassal(bytes);
  WrittenRolls rolls = packed ? parse_vassal_commands(unpack_vassal_file(bytes, file), file, sides, problems, remarks)
                              : parse_rolls(decode_text(bytes, name), sides, problems, remarks);
  if (rolls.empty() && problems.empty()) {
    problems.add(file, packed ? "holds no dice. VASSAL keeps rolls in the chat of a log (.vlog); a saved game (.vsav) "
                                "usually has none"
                              : "holds no dice");
  }
  for (WrittenRoll& roll : rolls) {
    for (ThrownFace& face : roll.faces) face.sides = face.sides != 0 ? face.sides : sides;
  }
  return rolls;
}

WrittenRolls read_dice_file(const std::filesystem::path& path, int sides, Problems& problems, Remarks& remarks,
                            const Files& files) {
  return parse_dice_file(files.first_bytes(path, most_vassal_bytes + 1), path.string(), sides, problems, remarks);
}

bool is_vassal_file(const std::filesystem::path& path, const Files& files) {
  if (files.can_be_read_twice(path) && is_packed_like_vassal(files.first_bytes(path, 8))) return true;
  const std::string extension = lower_case(path.extension().string());
  return extension == ".vlog" || extension == ".vsav";
}

}  // namespace rollcall
