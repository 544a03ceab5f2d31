#include <gmock/gmock.h>

#include <algorithm>

#include "rollcall/view/svg/markup.h"
#include "view/report.h"

namespace rollcall {
namespace {

using support::at;
using support::run;
using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class ReportOfTwo : public Report {
 protected:
  /// What `diff --against` says of a log; the game that it plays is then `other`.
  Node against(const std::string& log, std::vector<std::string> flags) {
    flags.insert(flags.begin(), {"diff", log, "--json", "--seeds", "1", "-o", other});
    return support::parse_json(run(flags).out);
  }

  static std::vector<Node> refusals_in(const Node& diff) {
    std::vector<Node> refusals = *at(diff, "differences").get<Node::List>();
    std::erase_if(refusals, [](const Node& difference) { return difference.find("refused") == nullptr; });
    for (Node& refusal : refusals) refusal = Node::List{at(refusal, "orders/0"), at(refusal, "refused")};
    return refusals;
  }

  const std::string other = scratch.path("other.replay");
  /// The observer outlives his troop and walks away, unless a 2 is enough to kill him.
  const std::string escape = R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
unit = [{ id = "tank", side = "blue", kind = "afv", at = "0501", attack = 6, range = 6 },
        { id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3 },
        { id = "observer", side = "red", kind = "observer", at = "0505" }]
orders = """
tank fire rifles : 6 2
turn 1 red move
observer move 0506
"""
[set]
companion.dies_on = 1
)";
};

TEST_F(ReportOfTwo, SaysAllThatDiffSays) {
  const std::string log = support::source_path("replays/river-crossing.replay").string();
  const Node diff = against(log, {"--against", "original"});
  const std::vector<Node> refusals = refusals_in(diff);
  ASSERT_GT(refusals.size(), 10U);
  const std::string text = run({"diff", log, other}).out;
  const std::string fates = between(text, "\nthe game", "\nEvery other unit");
  const std::string both = page({log, other});

  EXPECT_THAT(top(both), AllOf(HasSubstr("[cloud.strike]"), Not(HasSubstr("turn.sequence")),
                               HasSubstr("stacks: target → random and chemical: cloud → map-wide, together"),
                               HasSubstr(fmt::format("{} units end differently", std::ranges::count(fates, '\n'))),
                               HasSubstr(fmt::format("{} orders are refused", refusals.size()))));
  const std::string table = between(both, "<table class='fates'>", "</table>");
  for (const auto& [unit, statuses] : *at(diff, "units").get<Node::Table>()) {
    EXPECT_THAT(
        between(table, "<td>" + unit + "</td>", "</tr>"),
        AllOf(HasSubstr(*at(statuses, "0").get<std::string>()), HasSubstr(*at(statuses, "1").get<std::string>())));
  }
  const std::string listed = between(both, "<details id='refused'>", "</details>");
  for (const Node& refusal : refusals) {
    EXPECT_THAT(listed, HasSubstr(fmt::format("{}</a><br>{}", *at(refusal, "0").get<std::string>(),
                                              svg::escaped(*at(refusal, "1").get<std::string>()))));
  }
}

TEST_F(ReportOfTwo, KnowsOfARefusalFromTheTwoLogsAlone) {
  const std::string log = play(escape, {});
  const Node diff = against(log, {"--against-set", "companion.dies_on=2"});
  ASSERT_EQ(refusals_in(diff).size(), 1U);
  EXPECT_EQ(refusals_in(support::parse_json(run({"diff", log, other, "--json"}).out)), refusals_in(diff));
  EXPECT_THAT(run({"diff", log, other}).out, HasSubstr("1 order is refused, and skipped, in other.replay."));
  EXPECT_THAT(between(page({log, other}), "<details id='refused'>", "</details>"), HasSubstr("observer move 0506"));

  const std::string played_on = scratch.path("played-on.replay");
  ASSERT_EQ(run({"play", "--resume", other, "--orders", scratch.write("on.txt", "end"), "-o", played_on}).status, 0);
  EXPECT_THAT(top(page({log, played_on})), HasSubstr("1 order is refused"));
}

TEST_F(ReportOfTwo, KnowsOfRefusalsWhateverSeedSuppliedTheOpenRolls) {
  // The original rules draw a lot for the counter that is hit, which this table never threw.
  const std::string log = play(escape, {});
  std::size_t refusals = 0;
  for (int seed = 1; seed <= 12; ++seed) {
    const Node diff = against(log, {"--against-set", "stacks=random", "--seed", std::to_string(seed)});
    EXPECT_EQ(refusals_in(support::parse_json(run({"diff", log, other, "--json"}).out)), refusals_in(diff)) << seed;
    refusals += refusals_in(diff).size();
  }
  EXPECT_GT(refusals, 0U);
}

TEST_F(ReportOfTwo, CallsNoOrderRefusedThatThePlayersDidNotGive) {
  std::string otherwise = escape;
  otherwise.replace(otherwise.find("0506"), 4, "0504");
  const std::string both = page({play(escape, {}), play(otherwise, {"--set", "chemical=map-wide"})});
  EXPECT_THAT(top(both), AllOf(HasSubstr("First difference: turn 1 red move."), Not(HasSubstr("refused")),
                               Not(HasSubstr("Caused by"))));
}

TEST_F(ReportOfTwo, ForASideIsTheSameWhateverIsHiddenFromIt) {
  const auto for_blue = [&](std::string_view gun, std::string_view place, const std::string& seed) {
    return page({play(ambush(gun, place), {"--seed", seed}),
                 play(ambush(gun, "9, 44"), {"--seed", "1", "--rules", "d6"}), "--side", "blue"});
  };
  EXPECT_TRUE(for_blue("lurker", "50, 44", "1") == for_blue("skulker", "30, 46", "2"));
}

}  // namespace
}  // namespace rollcall
