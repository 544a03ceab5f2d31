#include "rollcall/session/sides.h"

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

std::size_t choice_in(std::string_view option, std::string_view typed, std::span<const std::string_view> choices,
                      std::string_view what) {
  for (std::size_t number = 0; number < choices.size(); ++number) {
    if (same_keyword(choices[number], typed)) return number;
  }
  throw InputError(Origin::in(std::string(option)),
                   fmt::format("there is no {} \"{}\"{}", what, typed, suggestion(typed, choices)));
}

}  // namespace

Side side_named(std::string_view name, const Frame& frame, std::string_view option) {
  return static_cast<Side>(
      choice_in(option, name, names(frame.sides[Side::first].c_str(), frame.sides[Side::second].c_str()), "side"));
}

std::optional<Side> side_if_named(const std::optional<std::string>& name, const Frame& frame, std::string_view option) {
  return name ? std::optional(side_named(*name, frame, option)) : std::nullopt;
}

BySide<std::optional<Bot>> bots_named(std::span<const std::string> names, const Frame& frame) {
  BySide<std::optional<Bot>> bots;
  std::optional<Bot> for_both;
  for (const std::string_view given : names) {
    const std::size_t equals = given.rfind('=');
    const auto bot = static_cast<Bot>(choice_in("--bot", given.substr(equals + 1), names_of(Bot{}), "bot"));
    (equals == std::string_view::npos ? for_both : bots[side_named(given.substr(0, equals), frame, "--bot")]) = bot;
  }
  for (const Side side : both_sides) {
    if (!bots[side]) bots[side] = for_both;
  }
  return bots;
}

}  // namespace rollcall
