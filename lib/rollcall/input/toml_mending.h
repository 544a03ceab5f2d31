#pragma once

#include <string>
#include <vector>

#include "rollcall/input/text_file.h"

namespace rollcall {

/// A user's file as strict TOML, line for line.
struct MendedToml {
  std::string text;
  /// The text's `N.0` stands for the Nth of these, since a `double` would not tell hex 10.10 from 10.1.
  std::vector<std::string> decimals;
  /// The lines, from 1 and in order, that end with the opening `"""` of a text.
  std::vector<int> text_openings;
};

/// Straightens the quotes that delimit texts, quotes bare keys and values that TOML would refuse, and joins the lines
/// of an inline table. What it does not understand it leaves for the parser to refuse. Throws `InputError` for a quote
/// or bracket that is never closed, and past a limit, so that the parser is never given what would exhaust it.
MendedToml mend_toml(const Source& source);

}  // namespace rollcall
