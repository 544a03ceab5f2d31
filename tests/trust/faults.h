#pragma once

#include <gmock/gmock.h>

#include <string>
#include <string_view>
#include <vector>

#include "support/support.h"

namespace rollcall::support {

/// For the inputs in `tests/faults`, with which the program once misled its users.
class Faults : public testing::Test {
 protected:
  static std::string input(std::string_view name) { return source_path("tests/faults") / name; }

  /// Runs `play` with these words, and gives the path of the log.
  std::string played(std::vector<std::string> words) {
    std::string log = scratch.path(fmt::format("game{}.replay", ++logs_));
    words.insert(words.begin(), {"play", "-o", log});
    last = run(words);
    return log;
  }

  const Scratch scratch;
  Ran last;  ///< what `play` said

 private:
  int logs_ = 0;
};

}  // namespace rollcall::support
