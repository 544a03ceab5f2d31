#include <algorithm>

#include "rollcall/app/requests.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/bots.h"
#include "rollcall/input/dice_file.h"
#include "rollcall/input/text_file.h"
#include "rollcall/input/toml.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/log/reader.h"
#include "rollcall/session/commands/new.h"
#include "rollcall/session/editing/scenario_draft.h"
#include "rollcall/view/svg/board.h"

namespace rollcall::app {
namespace {

bool has_extension(const std::string& file, std::string_view extension) {
  return lower_case(std::filesystem::path(file).extension().string()) == extension;
}

/// Whether a line begins with `game` and then one of these. A file that is wrong is opened all the same, so that its
/// author can mend it; so this neither parses nor runs it.
bool names_a_game(std::string_view text, std::string_view signs) {
  return std::ranges::any_of(split(text, '\n'), [&](std::string_view line) {
    constexpr std::string_view key = "game";
    line = trim(line);
    return line.starts_with(key) && trim(line.substr(key.size())).find_first_of(signs) == 0;
  });
}

/// Rules have no units, and need not name their game. A file that is meant as TOML opens at its faulty line.
Node what_text_is(const std::string& file, const Source& source) try {
  const Node tree = parse_toml(source);
  const Node* game = member_of(tree, "game");
  const bool is_rules =
      member_of(tree, "unit") == nullptr &&
      (game == nullptr || member_of(tree, "extends") != nullptr || member_of(tree, "name") != nullptr);
  return Node::Table{{"is", is_rules ? "rules" : "scenario"}, {"game", game != nullptr ? *game : Node()}};
} catch (const InputError&) {
  if (names_a_game(source.text, "=")) return Node::Table{{"is", "scenario"}};
  return Node::Table{{"is", has_extension(file, ".toml") ? "rules" : "dice"}};
}

}  // namespace

Node answer_about(AppHost& host, const Fields& /*request*/) {
  Node about = Node::Table{{"definitions", svg::definitions()}, {"mostBytes", limits::log_in_a_page_bytes}};
  for (const SharedGame& game : host.games()) {
    const Rulebook& book = game->book();
    about["games"].push(Node::Table{{"name", book.name}, {"title", book.title}, {"credit", book.credit}});
  }
  for (const std::string_view bot : names_of(Bot::Kind{})) about["bots"].push(bot);
  about["usualBot"] = to_string(Bot::tactical);
  return about;
}

Node answer_identify(AppHost& host, const Fields& request) {
  const std::string& file = request.text("file");
  if (looks_like_log(file, host.files()) || has_extension(file, ".replay")) return Node::Table{{"is", "log"}};
  if (is_vassal_file(file, host.files())) return Node::Table{{"is", "dice"}};
  Source source = read_text_file(file, host.files());
  Node found;
  if (is_lua_file(file)) {
    found["is"] = names_a_game(source.text, "{(") ? "game" : "script";
  } else if (has_extension(file, ".csv") || has_extension(file, ".tsv")) {
    found["is"] = "sheet";
  } else {
    found = what_text_is(file, source);
  }
  found["text"] = std::move(source.text);
  return found;
}

Node answer_new(AppHost& host, const Fields& request) {
  const std::string& game = request.text("game");
  return Node::Table{{"blank", blank_scenario(host, game)},
                     {"starter", rollcall::answer(host, NewRequest{game}).scenario}};
}

Node answer_new_game(AppHost& host, const Fields& request) {
  return Node::Table{{"text", rollcall::answer(host, NewGameRequest{request.text("name")}).lua}};
}

}  // namespace rollcall::app
