#pragma once

#include <cstdint>
#include <optional>
#include <string>

#include "rollcall/core/ids.h"
#include "rollcall/core/terms.h"

namespace rollcall {

/// Who plays for a side, in place of a person.
struct Bot {
  enum class Kind : std::uint8_t { random, tactical, hold, search };

  Kind kind{};
  std::optional<int> budget;  ///< For `search`, in place of its usual one.

  static const Bot random, tactical, hold, search;

  bool operator==(const Bot&) const = default;
};
constexpr auto names_of(Bot::Kind /*tag*/) { return names("random", "tactical", "hold", "search"); }

inline constexpr Bot Bot::random{Kind::random};
inline constexpr Bot Bot::tactical{Kind::tactical};
inline constexpr Bot Bot::hold{Kind::hold};
inline constexpr Bot Bot::search{Kind::search};

/// As a user names it: `hold`, `search:500`.
inline std::string to_string(const Bot& bot) {
  return std::string(name_of(bot.kind)) + (bot.budget ? ':' + std::to_string(*bot.budget) : "");
}

}  // namespace rollcall
