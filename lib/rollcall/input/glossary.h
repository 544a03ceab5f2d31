#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

/// The other names that players, and rollcall's own accounts, have for its words.
namespace rollcall {

/// What a word stands as. `movement` is the phase `move`, but not the verb.
enum class Sense : std::uint8_t { game, keyword, verb, phase, value, key };

std::vector<std::string_view> other_names(std::string_view word, Sense sense);

/// `place_of_word`, or else the place of the known word of which this is another name. None if there are two such.
std::optional<std::size_t> place_of_meaning(std::string_view typed, std::span<const std::string_view> known,
                                            Sense sense);

}  // namespace rollcall
