#include "rollcall/core/chance.h"

#include <fmt/format.h>

namespace rollcall {

std::string percentage(const Chance& chance) {
  if (chance.impossible()) return "0%";
  if (chance.certain()) return "100%";
  if (chance.value < 0.0005) return "under 0.1%";
  if (chance.value >= 0.9995) return "over 99.9%";
  return fmt::format("{:.1f}%", 100 * chance.value);
}

std::string to_string(const Chance& chance) { return fmt::format("{} ({})", chance.fraction, percentage(chance)); }

}  // namespace rollcall
