#pragma once

#include "rollcall/dice/thrown.h"
#include "rollcall/input/text_file.h"

namespace rollcall {

/// Reads faces split by spaces, commas, semicolons or lines, or pasted from a chat log. `?` is a forgotten face.
ThrownFaces parse_faces(const Source& source, Problems& problems, Remarks& remarks);

}  // namespace rollcall
