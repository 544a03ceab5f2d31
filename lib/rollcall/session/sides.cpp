#include "rollcall/session/sides.h"

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"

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

Bot bot_named(std::string_view typed) {
  const std::size_t colon = typed.find(':');
  Bot bot{static_cast<Bot::Kind>(choice_in("--bot", typed.substr(0, colon), names_of(Bot::Kind{}), "bot"))};
  if (colon == std::string_view::npos) return bot;
  if (bot.kind != Bot::Kind::search)
    throw InputError(Origin::in("--bot"), fmt::format("only search has a budget, so write {} alone", to_string(bot)));
  const std::string_view figure = trim(typed.substr(colon + 1));
  const auto budget = parse_integer(figure);
  if (!budget || *budget < 1 || *budget > limits::search_budget) {
    throw InputError(Origin::in("--bot"),
                     fmt::format("a budget is a whole number from 1 to {}, as in search:5000, not {}",
                                 with_commas(limits::search_budget), in_quotes(figure)));
  }
  bot.budget = static_cast<int>(*budget);
  return bot;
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
    const Bot bot = bot_named(given.substr(equals + 1));
    (equals == std::string_view::npos ? for_both : bots[side_named(given.substr(0, equals), frame, "--bot")]) = bot;
  }
  for (const Side side : both_sides) {
    if (!bots[side]) bots[side] = for_both;
  }
  return bots;
}

}  // namespace rollcall
