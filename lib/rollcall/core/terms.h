#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <string_view>

#include "rollcall/core/ids.h"

namespace rollcall {

/// An enumeration whose values have names: `names_of(E{})`, beside it, lists them in order.
template <class E>
concept Named = std::is_enum_v<E> && requires(E value) { names_of(value); };

template <Named E>
constexpr std::string_view name_of(E value) {
  return names_of(value).at(index(value));
}

template <class... Text>
constexpr auto names(Text... text) {
  return std::array<std::string_view, sizeof...(Text)>{text...};
}

/// How far a rule can be trusted to be the publisher's, firmest first. `rulebook` is on the word of one who owns it.
enum class Standing : std::uint8_t { published, reported, rulebook, interpretation, stand_in, house };
constexpr auto names_of(Standing /*tag*/) {
  return names("published", "reported", "rulebook", "interpretation", "stand-in", "house");
}
constexpr Standing weakest(Standing a, Standing b) { return std::max(a, b); }

/// A place in a game's `Statuses`. These names are for a game that declares none of its own, except that `ok`, the
/// first, is the unharmed in every game.
enum class Status : std::uint8_t { ok, pinned, damaged, suppressed, destroyed };
constexpr auto names_of(Status /*tag*/) { return names("ok", "pinned", "damaged", "suppressed", "destroyed"); }

}  // namespace rollcall
