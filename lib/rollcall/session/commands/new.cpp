#include "rollcall/session/commands/new.h"

#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"

namespace rollcall {
namespace {

constexpr std::string_view starter_game =
#include "embedded/starter_game.lua.inc"
    ;

}  // namespace

NewResult answer(Host& host, const NewRequest& request) {
  const SharedGame game = open_game(host, request.game);
  return {std::string(game->book().name), std::string(game->book().starter)};
}

NewGameResult answer(Host& /*host*/, const NewGameRequest& request) {
  constexpr std::string_view placeholder = "GAME-NAME";
  const std::string name = is_lua_file(request.name) ? request.name.substr(0, request.name.rfind('.')) : request.name;
  if (!is_one_word(name) || name.size() > limits::name_bytes)
    throw UsageError(
        fmt::format("--game takes one word, such as muskets or our-game, not {}", in_quotes(request.name)));
  std::string lua(starter_game);
  for (std::size_t at = lua.find(placeholder); at != std::string::npos; at = lua.find(placeholder, at + name.size()))
    lua.replace(at, placeholder.size(), name);
  return {name, lua};
}

}  // namespace rollcall
