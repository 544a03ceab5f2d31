#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "manual.h"
#include "rollcall/cli/parser.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/bots.h"

namespace rollcall::manual {
namespace {

constexpr std::string_view completer =
#include "embedded/completion.bash.inc"
    ;

using Offers = std::vector<std::string>;

/// What a placeholder of the help, such as `EDITION|FILE`, asks for. The completer expands what begins with `@`.
void offer_for(std::string_view placeholder, Offers& offers) {
  const auto mentions = [&](std::string_view word) { return placeholder.find(word) != std::string_view::npos; };
  const auto offer = [&](const char* what) {
    if (std::ranges::find(offers, what) == offers.end()) offers.emplace_back(what);
  };
  if (mentions("GAME")) offer("@games");
  if (mentions("EDITION")) offer("@editions");
  if (std::ranges::any_of(names("FILE", "LOG", "SCENARIO", "PAGE", "."), mentions)) offer("@files");
}

std::string arm(std::string_view pattern, const Offers& offers) {
  return fmt::format("    {}) echo {} ;;\n", pattern, shell_word(joined(offers, " ")));
}

std::string arm_for_value(const cli::Command& command, const cli::Flag& flag) {
  Offers offers;
  offer_for(flag.value, offers);
  if (flag.name == cli::flag::bot.name) {
    for (const std::string_view bot : names_of(Bot::Kind{})) offers.emplace_back(bot);
  }
  const std::string letter = flag.letter != 0 ? fmt::format(" | {}:-{}", command.name, flag.letter) : "";
  return arm(fmt::format("{}:--{}{}", command.name, flag.name, letter), offers);
}

std::string arms_for(const cli::Command& command) {
  Offers operands;
  for (const std::string_view usage : command.usages) {
    if (!usage.starts_with('-')) offer_for(usage.substr(0, usage.find(' ')), operands);
  }
  Offers flags;
  std::string arms;
  for (const cli::Flag& flag : cli::flags_of(command)) {
    flags.push_back(fmt::format("--{}", flag.name));
    if (!flag.value.empty()) arms += arm_for_value(command, flag);
  }
  return arm(fmt::format("{}:operands", command.name), operands) + arm(fmt::format("{}:flags", command.name), flags) +
         arms;
}

}  // namespace

std::string bash_completion(std::span<const cli::Command> commands, const Games& games) {
  std::string arms;
  Offers command_names;
  for (const cli::Command& command : commands) {
    command_names.emplace_back(command.name);
    arms += arms_for(command);
  }
  Offers game_names;
  Offers every_edition;
  for (const auto& game : games) {
    Offers editions;
    for (const Edition& edition : game->book().editions) editions.emplace_back(edition.name);
    arms += arm(fmt::format("editions:{}", game->book().name), editions);
    game_names.emplace_back(game->book().name);
    every_edition.insert(every_edition.end(), editions.begin(), editions.end());
  }
  arms += arm("editions", every_edition) + arm("games", game_names) + arm("commands", command_names);
  return fmt::format(
      "{}\n# Made from rollcall's table of commands; do not edit.\n"
      "_rollcall_table() {{\n  case $1 in\n{}    *) return 1 ;;\n  esac\n}}\n",
      completer, arms);
}

}  // namespace rollcall::manual
