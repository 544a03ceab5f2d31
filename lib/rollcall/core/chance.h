#pragma once

#include <string>

namespace rollcall {

/// An exact probability in lowest terms. Its digits are text, which keeps big numbers out of most of the code.
struct Chance {
  std::string fraction = "0/1";
  double value = 0;  ///< The nearest double, for percentages.

  bool impossible() const { return fraction == "0/1"; }
  bool certain() const { return fraction == "1/1"; }
  bool operator==(const Chance& other) const { return fraction == other.fraction; }
};

/// `13.9%`, for a share that is not known to be none or all: so `under 0.1%` and `over 99.9%` at the ends.
std::string uncertain_percentage(double share);
/// `13.9%`; never `0%` or `100%` for what is not so.
std::string percentage(const Chance& chance);
/// `5/36 (13.9%)`.
std::string to_string(const Chance& chance);

}  // namespace rollcall
