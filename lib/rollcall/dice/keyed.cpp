#include "rollcall/dice/keyed.h"

#include <sodium.h>

#include <array>
#include <boost/endian/buffers.hpp>
#include <boost/endian/conversion.hpp>
#include <charconv>

#include "rollcall/core/errors.h"

namespace rollcall {
namespace {

using Little32 = boost::endian::little_uint32_buf_t;
using Little64 = boost::endian::little_uint64_buf_t;

Little32 little(int number) { return Little32(static_cast<std::uint32_t>(number)); }
Little64 little(NameKey key) { return Little64(static_cast<std::uint64_t>(key)); }

/// SipHash-2-4 under the key `seed`, then eight zero bytes.
std::uint64_t siphash(Seed seed, const void* bytes, std::size_t size) {
  std::array<unsigned char, crypto_shorthash_siphash24_KEYBYTES> key{};
  boost::endian::store_little_u64(key.data(), static_cast<std::uint64_t>(seed));
  std::array<unsigned char, crypto_shorthash_siphash24_BYTES> hash{};
  crypto_shorthash_siphash24(hash.data(), static_cast<const unsigned char*>(bytes), size, key.data());
  return boost::endian::load_little_u64(hash.data());
}

}  // namespace

NameKey name_key(std::string_view name) {
  return static_cast<NameKey>(siphash(Seed{}, name.empty() ? "" : name.data(), name.size()));
}

std::uint64_t keyed_bits(Seed seed, const RollKey& key, int die) {
  const struct {
    Little32 turn, side;
    Little64 phase, purpose, who;
    Little32 occurrence, die;
  } message{little(key.turn),  little(static_cast<int>(key.side)),
            little(key.phase), little(key.purpose),
            little(key.who),   little(key.occurrence),
            little(die)};
  static_assert(sizeof message == 40);
  return siphash(seed, &message, sizeof message);
}

int face_from(std::uint64_t bits, int sides) {
  // The top 64 bits of a 96-bit product, in two halves.
  const auto n = static_cast<std::uint64_t>(sides);
  const std::uint64_t low = ((bits & 0xffffffff) * n) >> 32;
  return 1 + static_cast<int>((((bits >> 32) * n) + low) >> 32);
}

Seed nth_seed(Seed series, std::uint64_t game) {
  const Little64 message(game);
  // 49 bits are at most 15 digits, which survive JSON and spreadsheets.
  return static_cast<Seed>(siphash(series, &message, sizeof message) >> 15);
}

Seed draw_seed() {
  if (sodium_init() < 0) throw InputError("the system gives no random numbers; give --seed");
  return static_cast<Seed>(randombytes_uniform(1'000'000'000));
}

std::optional<Seed> parse_seed(std::string_view text) {
  std::uint64_t number = 0;
  const char* const begin = text.data();
  const auto [stop, error] = std::from_chars(begin, begin + text.size(), number);
  return error == std::errc{} && stop == begin + text.size() ? std::optional(Seed{number}) : std::nullopt;
}

Face seeded_face(Seed seed, const RollKey& key, int die, int sides) {
  return {static_cast<std::uint16_t>(face_from(keyed_bits(seed, key, die), sides))};
}

Tally SeededDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  for (int die = 0; die < asked.count; ++die) faces.push_back(seeded_face(seed_, key, die, asked.die.sides));
  return tally_of(asked.die, faces);
}

}  // namespace rollcall
