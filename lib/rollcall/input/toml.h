#pragma once

#include <string>
#include <string_view>

#include "rollcall/core/node.h"
#include "rollcall/input/text_file.h"

namespace rollcall {

/// Parses TOML, forgiving what mail and word processors do to it. Tables keep the order of the file, and
/// each node knows its line; for a multi-line string, that of its first line of text. Throws `InputError`.
Node parse_toml(const Source& source);

/// Writes a table as a person would: plain keys first, lists of tables with one inline table to a line,
/// texts of several lines as such, then `[tables]`. `parse_toml` reads it back as the same data.
std::string to_toml(const Node& table);

/// A text in double quotes, on one line.
std::string toml_string(std::string_view text);
/// One part of a key, in quotes if TOML wants them.
std::string toml_key(std::string_view key);

}  // namespace rollcall
