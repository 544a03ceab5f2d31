#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace rollcall {

/// BLAKE2b-256. A log's digest shows that a copy is the same file, not that the game was honest.
struct Digest {
  std::array<std::uint8_t, 32> bytes{};

  /// Of two runs of bytes, one after the other.
  static Digest of(std::string_view first, std::string_view second);
  bool operator==(const Digest&) const = default;
};

/// 64 hexadecimal digits.
std::string to_string(const Digest& digest);

}  // namespace rollcall
