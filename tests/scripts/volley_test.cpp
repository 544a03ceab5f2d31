// Volley in Lua against Volley in C++.

#include <gtest/gtest.h>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/wording.h"
#include "rollcall/study/odds/branches.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;

/// All of a game but its rulings, which the two word differently.
std::vector<std::string> orders_rolls_and_end(const Played& played) {
  const Wording wording(played.log.header);
  std::vector<std::string> lines;
  for (const Event& event : played.log.events) {
    if (const auto* roll = event.get<Roll>()) lines.push_back(wording.of(roll->asked) + to_string(roll->faces));
    if (event.begins_episode()) lines.push_back(wording.of(event));
  }
  for (const Piece& squad : played.log.header.frame.pieces)
    lines.push_back(fmt::format("{} wounds", played.position.cell(squad.entity, FieldId{2})));
  lines.push_back(ending_of(played.log.header.frame, played.position));
  return lines;
}

/// Of each squad's loss, after the game's first few shots.
std::vector<std::string> exact_odds_of(const Scenario& scenario, const Log& log) {
  constexpr int most_shots = 3;
  Branches branches(*scenario.setup, scenario.opening);
  branches.begin();
  int shots = 0;
  for (const Event& event : log.events) {
    const auto* given = event.get<Given>();
    if (given == nullptr || shots == most_shots) continue;
    branches.play(Line{given->order});
    shots += given->order.is_pass() ? 0 : 1;
  }
  std::vector<std::string> odds;
  for (const StatusOdds& squad : branches.status_odds()) odds.push_back(squad.chances.back().fraction);
  return odds;
}

TEST(VolleyInLua, GivesTheSameRollsEndsAndExactOddsOverAThousandSeeds) {
  const Game& in_code = game_named(games(), "volley");
  const SharedGame in_lua = open_game(games(), source_path("lua/games/volley.lua").string(), "");
  int uncertain = 0;
  for (std::uint64_t seed = 0; seed < 1000 && !HasFailure(); ++seed) {
    const char* edition = seed % 2 == 0 ? "first" : "second";
    const SharedRules rules = edition_rules(in_code.book(), edition);
    KeyedChoices choices(seed);
    const Node tree = in_code.generate(choices, *rules);
    const Scenario ours = read_scenario(tree, rules);
    const Scenario theirs = read_scenario(tree, edition_rules(in_lua->book(), edition));
    const Players players = both_sides_played_by(seed % 3 == 0 ? Bot::tactical : Bot::random, seed);
    const Played first = play_scenario(ours, players);
    const Played second = play_scenario(theirs, players);
    EXPECT_EQ(orders_rolls_and_end(first), orders_rolls_and_end(second)) << seed;
    const std::vector<std::string> odds = exact_odds_of(ours, first.log);
    EXPECT_EQ(odds, exact_odds_of(theirs, second.log)) << seed;
    uncertain += std::ranges::any_of(odds, [](const std::string& chance) { return !chance.ends_with("/1"); }) ? 1 : 0;
  }
  EXPECT_GT(uncertain, 300);
}

}  // namespace
}  // namespace rollcall
