#include <algorithm>
#include <cmath>

#include "rollcall/dice/choices.h"
#include "rollcall/study/odds/luck.h"
#include "table.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

class LuckOfAFile : public Table {
 protected:
  Ran luck_of(const std::string& dice, std::vector<std::string> more = {"--sides", "6", "--json"}) {
    more.insert(more.begin(), {"luck", "--dice", scratch.write("dice.txt", dice)});
    return run(more);
  }
};

TEST(TestOfRuns, IsTwiceTheSmallerBinomialTail) {
  // Of the 6^3 ways for three more rolls, 1 repeats thrice, 15 twice, and 125 never.
  EXPECT_NEAR(test_of_runs(6, 4, 1), 2.0 / 216, 1e-12);
  EXPECT_NEAR(test_of_runs(6, 4, 2), 2.0 * 16 / 216, 1e-12);
  EXPECT_EQ(test_of_runs(6, 4, 4), 1);
  EXPECT_NEAR(test_of_runs(6, 61, 61), 2 * std::pow(5.0 / 6, 60), 1e-12);
  EXPECT_EQ(test_of_runs(6, 1, 1), 1);
}

TEST_F(LuckOfAFile, SuspectsEvenCountsInAnUnlikelyOrder) {
  std::string blocks;
  std::string cycles;
  for (int roll = 0; roll < 120; ++roll) {
    blocks += fmt::format("{} ", 1 + (roll / 20));
    cycles += fmt::format("{} ", 1 + (roll % 6));
  }
  const Node die = at(parse_json(luck_of(blocks).out), "dice/0");
  EXPECT_EQ(number_in(at(die, "p")), 1);
  EXPECT_EQ(at(die, "verdict"), Node("suspect"));
  EXPECT_EQ(at(die, "runs/count"), Node(6));
  EXPECT_EQ(at(die, "runs/longest"), Node(20));
  EXPECT_NEAR(number_in(at(die, "runs/expected")), 1 + (119 * 5.0 / 6), 1e-6);
  EXPECT_THAT(luck_of(blocks, {"--sides", "6"}).out, testing::Not(HasSubstr("no sign of bias")));
  EXPECT_EQ(at(parse_json(luck_of(cycles).out), "dice/0/runs/verdict"), Node("suspect"));
  EXPECT_EQ(at(parse_json(luck_of("6 6 6 6 6 6").out), "dice/0/runs/verdict"), Node("too-few"));
}

TEST_F(LuckOfAFile, DoesNotBlameTheDiceForARollerThatSorts) {
  std::string chat;
  for (int roll = 0; roll < 30; ++roll) chat += "Red Request: 6d6 Roll: [6, 5, 4, 3, 2, 1] = 21\n";
  const Node die = at(parse_json(luck_of(chat).out), "dice/0");
  EXPECT_EQ(at(die, "verdict"), Node("no-sign"));
  EXPECT_EQ(at(die, "runs/left_out"), Node(180));
}

TEST(Luck, RaisesFewFalseAlarmsHoweverManyItsTests) {
  int alarms = 0;
  for (std::uint64_t evening = 0; evening < 400; ++evening) {
    KeyedChoices choices(evening);
    WrittenRolls rolls{{.player = "Blue"}, {.player = "Red"}};
    for (WrittenRoll& roll : rolls) {
      for (int die = 0; die < 40; ++die)
        roll.faces.push_back({.value = 1 + static_cast<int>(choices.below(6)), .sides = 6});
    }
    Luck luck;
    luck.add(rolls);
    const DieTests die = luck.test().front();
    const auto is_suspect = [](const auto& player) { return player.second.verdict == Fairness::Verdict::suspect; };
    alarms += die.verdict() == Fairness::Verdict::suspect || std::ranges::any_of(die.by_player, is_suspect) ? 1 : 0;
  }
  EXPECT_LE(alarms, 28);  // One in twenty is 20, give or take 4.
}

TEST_F(LuckOfAFile, KeepsSizesAndPlayersApart) {
  std::string chat = "*** Weather = 3 ***\n";
  for (int roll = 0; roll < 60; ++roll)
    chat += fmt::format("*** 1d6 = {} *** <Blue>\n*** 1d10 = {} *** <Blue>\n*** 1d6 = 6 *** <Red>\n", 1 + (roll % 6),
                        1 + (roll % 10));
  const Ran all = luck_of(chat, {"--json"});
  EXPECT_THAT(all.err, HasSubstr("dice.txt:1: nothing says what die this is"));
  const Node luck = parse_json(all.out);
  EXPECT_EQ(at(luck, "dice/0/count"), Node(120));
  EXPECT_EQ(at(luck, "dice/1/count"), Node(60));
  EXPECT_EQ(at(luck, "by_player/0/verdict"), Node("no-sign"));
  EXPECT_EQ(at(luck, "by_player/1/player"), Node("Red"));
  EXPECT_EQ(at(luck, "by_player/1/verdict"), Node("suspect"));

  const Node picked = parse_json(luck_of(chat).out);
  EXPECT_EQ(size_of(at(picked, "dice")), 1U);
  EXPECT_EQ(at(picked, "dice/0/count"), Node(121));
  EXPECT_THAT(luck_of("6 2", {}).err, HasSubstr("give --sides"));
}

using LuckOfABigBattle = Table;

// Together these could fall in 3^20 ways. One at a time, the work grows only with their number.
TEST_F(LuckOfABigBattle, WeighsEachSalvoOfAPhaseByItself) {
  const auto expected_losses = [&](int salvoes) {
    std::string units = "{id = 'eyes', side = 'blue', kind = 'troop', at = '0101'}";
    std::string batteries;
    for (int salvo = 1; salvo <= salvoes; ++salvo) {
      units += fmt::format(", {{id = 'r{0}', side = 'red', kind = 'troop', at = '10{0:02}'}}", salvo);
      batteries += fmt::format("{{id = 'g{0}', side = 'blue', type = 'medium', plotted = ['he 10{0:02}']}},", salvo);
    }
    played(fmt::format("game = 'test-of-arms'\nseed = 1\nstart = 'turn 1 blue artillery'\nunit = [{}]\nbattery = [{}]",
                       units, batteries));
    const Node luck = parse_json(run({"luck", log, "--json"}).out);
    EXPECT_EQ(at(luck, "unweighed"), Node(0));
    return number_in(at(luck, "losses/0/expected"));
  };
  const double of_one = expected_losses(1);
  EXPECT_GT(of_one, 0);
  EXPECT_NEAR(expected_losses(20), 20 * of_one, 1e-6);
}

}  // namespace
}  // namespace rollcall
