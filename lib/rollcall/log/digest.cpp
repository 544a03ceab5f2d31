#include "rollcall/log/digest.h"

#include <fmt/format.h>
#include <sodium.h>

#include "rollcall/core/errors.h"

namespace rollcall {

Digest Digest::of(std::string_view first, std::string_view second) {
  // Picks the fastest code for this processor; after the first call it does nothing.
  if (sodium_init() < 0) throw InputError("libsodium cannot start");
  Digest digest;
  crypto_generichash_blake2b_state state;
  crypto_generichash_blake2b_init(&state, nullptr, 0, digest.bytes.size());
  for (const std::string_view part : {first, second}) {
    crypto_generichash_blake2b_update(&state, reinterpret_cast<const unsigned char*>(part.data()), part.size());
  }
  crypto_generichash_blake2b_final(&state, digest.bytes.data(), digest.bytes.size());
  return digest;
}

std::string to_string(const Digest& digest) {
  std::string text;
  for (const std::uint8_t byte : digest.bytes) text += fmt::format("{:02x}", byte);
  return text;
}

}  // namespace rollcall
