#include "fixtures.h"

#include "rollcall/engine/play.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/games/games.h"
#include "rollcall/input/toml.h"

namespace rollcall::fuzz {

const Games& games() {
  static const Games all = all_games();
  return all;
}

const std::vector<Scenario>& starters() {
  static const std::vector<Scenario> all = [] {
    std::vector<Scenario> scenarios;
    for (const auto& game : games())
      scenarios.push_back(read_scenario(parse_toml(decode_text(game->book().starter, "starter")), games()));
    return scenarios;
  }();
  return all;
}

const std::vector<Log>& honest_logs() {
  static const std::vector<Log> all = [] {
    std::vector<Log> logs;
    for (std::uint64_t seed = 0; seed < 8; ++seed) {
      for (const auto& game : games()) {
        const Rulebook& book = game->book();
        const SharedRules rules = edition_rules(book, book.editions[seed % 4 == 3 ? book.editions.size() - 1 : 0].name);
        KeyedChoices choices(seed);
        const Scenario scenario = read_scenario(game->generate(choices, *rules), rules);
        logs.push_back(play_scenario(scenario, {Seed{seed}, {{Bot::random, Bot::random}}}).log);
      }
    }
    return logs;
  }();
  return all;
}

}  // namespace rollcall::fuzz
