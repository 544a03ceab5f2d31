#pragma once

#include <string>
#include <vector>

#include "rollcall/log/wording.h"
#include "support/support.h"

namespace rollcall::support {

inline Log game_between(std::string_view scenario, std::optional<Bot> blue, std::optional<Bot> red,
                        std::uint64_t seed = 0) {
  return log_of(scenario, {Seed{seed}, {{blue, red}}});
}

/// Blue's orders as they are written, up to the first roll or to the end.
enum class Until : std::uint8_t { first_roll, end };
inline std::vector<std::string> blue_orders(const Log& log, Until until = Until::end) {
  std::vector<std::string> orders;
  for (const Event& event : log.events) {
    if (until == Until::first_roll && event.get<Roll>() != nullptr) break;
    if (const auto* given = event.get<Given>(); given != nullptr && given->by == Side::first)
      orders.push_back(Wording(log.header).of(given->order));
  }
  return orders;
}

}  // namespace rollcall::support
