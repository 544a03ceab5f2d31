#include "rollcall/study/dispute/export.h"

#include <gmock/gmock.h>

#include "rollcall/dice/choices.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/writer.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

Played played_again(const Log& log, const Setup& setup, Pinning pinning) {
  return play_scenario(scenario_from(to_toml(export_scenario(log, setup, pinning))));
}

void expect_round_trip(const Scenario& scenario, const Players& players) {
  const Log log = play_scenario(scenario, players).log;
  const Played again = played_again(log, *scenario.setup, Pinning::thrown_faces);
  EXPECT_FALSE(again.refusal) << again.refusal->message();
  EXPECT_TRUE(to_bytes(again.log) == to_bytes(log));
  const Played pinned = played_again(log, *scenario.setup, Pinning::all_faces);
  EXPECT_FALSE(pinned.refusal) << pinned.refusal->message();
  EXPECT_EQ(pinned.log.events.size(), log.events.size());
  EXPECT_EQ(pinned.position, final_position(log));
}

TEST(Export, GeneratedGamesComeBackByteForByte) {
  for (const auto& game : games()) {
    const SharedRules rules = edition_rules(game->book(), game->book().editions.front().name);
    for (std::uint64_t seed = 0; seed < 5; ++seed) {
      SCOPED_TRACE(fmt::format("{} {}", game->book().name, seed));
      KeyedChoices choices(seed);
      Scenario scenario = read_scenario(game->generate(choices, *rules), rules);
      scenario.script.dice = {{1}, {}, {2}, {}, {}, {1}};
      expect_round_trip(scenario, both_sides_played_by(Bot::random, seed));
    }
  }
}

TEST(Export, RollsOfTheStartPhaseLeadTheOrders) {
  const Scenario scenario = scenario_from(R"(
game = "test-of-arms"
start = "turn 1 blue artillery"
unit = [{ id = "a", side = "red", kind = "troop", at = "0505" }, { id = "b", side = "red", kind = "troop", at = "0505" }]
battery = [{ id = "guns", side = "blue", type = "medium", plotted = ["he 0505"] }]
orders = "roll b 6"
)");
  expect_round_trip(scenario, {Seed{~std::uint64_t{0}}});
  const Log log = play_scenario(scenario, {Seed{1}}).log;
  EXPECT_THAT(to_toml(export_scenario(log, *scenario.setup)), HasSubstr("roll a ?\nroll b 6\n"));
}

TEST(Export, LaterSeedsStayWhereTheyWere) {
  const std::string duel =
      "game = 'volley'\nturns = 2\nunit = [{id = 'a', side = 'blue', dice = 2}, {id = 'b', side = 'red'}]\n";
  for (const char* orders :
       {"turn 1 blue\nseed 5\na fire b : ? 1\nend\nseed 6\nend\nseed 7\na fire b\nturn 9", "end\nend"}) {
    expect_round_trip(scenario_from(duel + "orders = '''" + orders + "'''"), {Seed{4}});
  }
}

TEST(Export, TheCommandGivesTheSameLogAndRefusesAForgedOne) {
  const Scratch scratch;
  const std::string first = scratch.path("first.replay");
  ASSERT_EQ(run({"play", source_path("replays/bradley-example.toml"), "-o", first}).status, 0);
  scratch.write("game.toml", run({"export", first}).out);
  ASSERT_EQ(run({"play", scratch.path("game.toml"), "-o", scratch.path("second.replay")}).status, 0);
  EXPECT_TRUE(read_bytes(first) == read_bytes(scratch.path("second.replay")));

  Log forged = read_log(first);
  std::get<Ruling>(first_event<Ruling>(forged).what).outcome = word::win;
  const Ran ran = run({"export", scratch.write("forged.replay", to_bytes(forged))});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("does not follow its own rules"));
}

}  // namespace
}  // namespace rollcall
