#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "rollcall/dice/dice.h"

namespace rollcall {

NameKey name_key(std::string_view name);

/// The 64 random bits of die number `die` of a roll. `docs/dice.md` specifies them.
std::uint64_t keyed_bits(Seed seed, const RollKey& key, int die);

/// 1 + ⌊bits · sides / 2⁶⁴⌋, so that a high d6 is a high d10.
int face_from(std::uint64_t bits, int sides);

/// The seed of game number `game` of a series.
Seed nth_seed(Seed series, std::uint64_t game);

/// A fresh seed from the system's entropy, short enough to type.
Seed draw_seed();

/// Any whole number that fits 64 bits.
std::optional<Seed> parse_seed(std::string_view text);

/// Dice that depend on the seed and the roll's key alone: one more roll shifts no other.
class SeededDice final : public Dice {
 public:
  explicit SeededDice(Seed seed) : seed_(seed) {}
  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override;

 private:
  Seed seed_;
};

Face seeded_face(Seed seed, const RollKey& key, int die, int sides);

}  // namespace rollcall
