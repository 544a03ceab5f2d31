#include "rollcall/engine/house_settings.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/game.h"
#include "rollcall/engine/lua_games.h"
#include "rollcall/log/digest.h"

namespace rollcall {

std::vector<Setting> house_settings() {
  using Type = Setting::Type;
  constexpr Bounds amount{-Modified::most_amount, Modified::most_amount};
  const auto needed = [](std::string_view path, Type type, std::string_view about) {
    return Setting{.path = path, .type = type, .standing = Standing::house, .about = about};
  };
  const auto optional = [&](std::string_view path, Type type, std::string_view about, Bounds bounds = {}) {
    Setting setting = needed(path, type, about);
    setting.bounds = bounds;
    setting.may_be_absent = true;
    return setting;
  };
  return {optional("modifier.*.id", Type::text, "The modifier's id, where that has a dot."),
          needed("modifier.*.text", Type::sentence, "The modifier as a rulebook would word it."),
          optional("modifier.*.why", Type::sentence, "Why it was brought in."),
          needed("modifier.*.on", Type::names, "The purposes of the rolls that it changes."),
          optional("modifier.*.when", Type::sentence, "A Lua expression: whether it applies."),
          optional("modifier.*.shift", Type::number, "Columns to the right.", amount),
          optional("modifier.*.times", Type::multiplier, "What the attack is multiplied by."),
          optional("modifier.*.plus", Type::number, "What is added to each die.", amount),
          optional("modifier.*.dice", Type::number, "More dice in the pool.", amount),
          optional("modifier.*.reroll", Type::text, "The outcome that is rolled again, once."),
          optional("house.*", Type::number, "A value that a script has added.", {-limits::number, limits::number}),
          optional("script.*", Type::script, "House rules in Lua: the name of a file, or its text.")};
}

std::string script_summary(std::string_view text) {
  constexpr std::size_t digits = 32;
  return fmt::format(
      "{}, {}",
      counted(static_cast<std::uint64_t>(std::max<std::ptrdiff_t>(1, std::ranges::count(text, '\n'))), "line"),
      to_string(Digest::of(text, "")).substr(0, digits));
}

std::shared_ptr<const Rulebook> book_under(const Rulebook& book, std::span<const RuleValue> values) {
  const Rulebook& plain = book.without_house_rules();
  if (std::ranges::none_of(values, [](const RuleValue& value) { return value.source != nullptr; }))
    return plain.shared();
  std::vector<RuleValue> house;
  std::ranges::copy_if(values, std::back_inserter(house),
                       [](const RuleValue& value) { return value.source != nullptr; });
  return house == book.house_values ? book.shared() : with_house_rules(plain, house)->book().shared();
}

}  // namespace rollcall
