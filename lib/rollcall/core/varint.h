#pragma once

#include <cstdint>
#include <string>
#include <string_view>

/// Numbers in as few bytes as they need, seven bits to a byte. Only for bytes that never leave the program.
namespace rollcall {

inline void put_varint(std::string& bytes, std::uint64_t number) {
  for (; number >= 0x80; number >>= 7) bytes.push_back(static_cast<char>(number | 0x80));
  bytes.push_back(static_cast<char>(number));
}

inline std::uint64_t take_varint(std::string_view& bytes) {
  std::uint64_t number = 0;
  for (int shift = 0;; shift += 7) {
    const auto byte = static_cast<std::uint8_t>(bytes.front());
    bytes.remove_prefix(1);
    number |= std::uint64_t{byte & 0x7fU} << shift;
    if (byte < 0x80) return number;
  }
}

/// The sign goes in the lowest bit, so that a small negative number is short too.
inline void put_signed_varint(std::string& bytes, std::int64_t number) {
  put_varint(bytes, (static_cast<std::uint64_t>(number) << 1) ^ static_cast<std::uint64_t>(number >> 63));
}

inline std::int64_t take_signed_varint(std::string_view& bytes) {
  const std::uint64_t number = take_varint(bytes);
  return static_cast<std::int64_t>((number >> 1) ^ (0 - (number & 1)));
}

/// With its length first.
inline void put_text(std::string& bytes, std::string_view text) {
  put_varint(bytes, text.size());
  bytes.append(text);
}

inline std::string_view take_text(std::string_view& bytes) {
  const auto size = static_cast<std::size_t>(take_varint(bytes));
  const std::string_view text = bytes.substr(0, size);
  bytes.remove_prefix(size);
  return text;
}

}  // namespace rollcall
