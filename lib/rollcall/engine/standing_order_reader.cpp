#include "rollcall/engine/standing_order_reader.h"

#include <fmt/format.h>

#include <algorithm>
#include <string>

namespace rollcall {
namespace {

/// The first word may be as after a name: `red holds fire`.
std::optional<StandingOrder::Kind> kind_in(const OrderText& text) {
  constexpr auto kinds = names_of(StandingOrder::Kind{});
  for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
    const std::string phrase(kinds[kind]);
    const std::string after_a_name = std::string(phrase).insert(std::min(phrase.find(' '), phrase.size()), "s");
    for (const std::string& spelling : {phrase, after_a_name}) {
      OrderText after = text;
      if (after.take_phrase(spelling) && (after.rest().empty() || after.rest().starts_with('#')))
        return static_cast<StandingOrder::Kind>(kind);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<StandingOrder> read_standing_order(const OrderText& line, const Frame& frame, std::optional<Side> writer,
                                                 const Origin& origin) {
  // Two sides' names may differ only in their spelling, so the exact one comes first.
  for (const bool exactly : {true, false}) {
    for (const Side side : both_sides) {
      OrderText after = line;
      const std::string& name = frame.sides[side];
      if (exactly ? !after.rest().starts_with(name + ' ') : !after.take_phrase(name)) continue;
      if (exactly) after.skip(name.size());
      if (const auto kind = kind_in(after)) return StandingOrder{side, *kind};
    }
  }
  const auto kind = kind_in(line);
  if (!kind) return std::nullopt;
  if (writer) return StandingOrder{*writer, *kind};
  throw InputError(origin, fmt::format("say whose standing order this is (write: {} {})", frame.sides[Side::second],
                                       name_of(*kind)));
}

}  // namespace rollcall
