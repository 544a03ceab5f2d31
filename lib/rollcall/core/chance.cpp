#include "rollcall/core/chance.h"

#include <fmt/format.h>

namespace rollcall {

std::string uncertain_percentage(double share) {
  if (share < 0.0005) return "under 0.1%";
  if (share >= 0.9995) return "over 99.9%";
  return fmt::format("{:.1f}%", 100 * share);
}

std::string percentage(const Chance& chance) {
  if (chance.impossible()) return "0%";
  return chance.certain() ? "100%" : uncertain_percentage(chance.value);
}

std::string to_string(const Chance& chance) { return fmt::format("{} ({})", chance.fraction, percentage(chance)); }

}  // namespace rollcall
