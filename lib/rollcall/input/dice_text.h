#pragma once

#include "rollcall/input/written_rolls.h"

namespace rollcall {

/// Reads faces split by spaces, commas, semicolons or lines, a spreadsheet of them, or a pasted chat log. `?` is a
/// forgotten face. With `sides`, the rolls that name any other die are left out.
WrittenRolls parse_rolls(const Source& source, int sides, Problems& problems, Remarks& remarks);

/// All the faces of those rolls.
ThrownFaces parse_faces(const Source& source, Problems& problems, Remarks& remarks);

}  // namespace rollcall
