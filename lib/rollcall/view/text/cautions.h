#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rollcall/audit/cautions.h"

namespace rollcall {

/// The particulars of a game may be secrets of one side.
enum class Particulars : std::uint8_t { shown, kept_back };

/// `3 cautions: 1 change of seed and 2 thrown rolls`.
std::string summary_of(const Cautions& cautions);

/// A line for each of the first few of each kind, and one that counts the rest.
std::vector<std::string> lines_of(const Cautions& cautions, std::size_t most_of_a_kind);

/// `event 12`, or `the set-up`.
std::string moment_of(Seq seq);

}  // namespace rollcall
