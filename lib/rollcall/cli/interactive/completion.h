#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace rollcall::cli {

/// What the Tab key does.
struct Completion {
  std::string addition;              ///< to put after what is typed
  std::vector<std::string> choices;  ///< If nothing can be added: the words that could stand there.
};

/// Completes the last word that is typed, from the whole lines that could be meant.
Completion complete(std::string_view typed, std::span<const std::string> lines);

}  // namespace rollcall::cli
