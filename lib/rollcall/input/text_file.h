#pragma once

#include <cstddef>
#include <filesystem>
#include <string>
#include <string_view>
#include <vector>

#include "rollcall/core/errors.h"
#include "rollcall/core/files.h"

namespace rollcall {

/// Things that were read in a way that their writer should hear of, but are no errors.
using Remarks = std::vector<Problem>;

/// Makes a `Source` of bytes as editors save them: with a byte-order mark, in UTF-16 or Windows-1252,
/// with any line ends, with non-breaking spaces. Throws `InputError` for what is not text.
Source decode_text(std::string_view bytes, std::string name);

/// Reads and decodes a file of at most `limits::text_file_bytes`; `-` is not special.
Source read_text_file(const std::filesystem::path& path, const Files& files = disk_files());

}  // namespace rollcall
