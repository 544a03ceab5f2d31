#pragma once

#include <string>
#include <vector>

namespace rollcall::finder {

/// Runs the program with these words and no output. Throws unless it ends with status 0 or 1.
void run_program(std::vector<std::string> words);

/// The same, and gives its peak resident memory in MiB.
double peak_memory_of(std::vector<std::string> words);

}  // namespace rollcall::finder
