#pragma once

#include <functional>
#include <iosfwd>
#include <span>
#include <string>

#include "rollcall/engine/game.h"

namespace rollcall::cli {

struct Streams {
  std::istream& in;
  std::ostream& out;
  std::ostream& err;
  bool colour = false;  ///< on `out`
  bool err_is_terminal = false;
  std::function<bool()> reader_has_left;  ///< Whether `out` is a pipe that nobody reads any more.
  bool in_is_terminal = false;
};

/// Runs the words that follow the program's name, and gives the exit status. No exception leaves it.
int run(const Games& games, std::span<const std::string> words, const Streams& streams);

/// The same with the process's own streams: all that a `main` needs to call.
int run(const Games& games, int argc, const char* const* argv);

}  // namespace rollcall::cli
