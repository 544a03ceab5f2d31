#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "rollcall/log/writer.h"
#include "trust/faults.h"

namespace rollcall {
namespace {

using namespace support;
using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;
using testing::StartsWith;

class CautionsOfALog : public Faults {
 protected:
  std::string resumed(const std::string& log, const std::string& orders, std::vector<std::string> more = {}) {
    more.insert(more.end(), {"--resume", log, "--orders", scratch.write("orders.txt", orders)});
    return played(more);
  }
  /// The kind of each that `verify` gives.
  static std::vector<std::string> kinds(std::vector<std::string> words) {
    words.insert(words.begin(), {"verify", "--json"});
    const Node verified = parse_json(run(words).out);
    std::vector<std::string> found;
    for (const Node& caution : *at(verified, "cautions").get<Node::List>())
      found.push_back(*at(caution, "kind").get<std::string>());
    return found;
  }
  std::string edited_club(std::string_view from, std::string_view to) {
    std::string text = read_bytes(input("trust/club.toml"));
    return played({scratch.write("edited.toml", text.replace(text.find(from), from.size(), to))});
  }

  const std::string ours = played({input("trust/club.toml")});
};

TEST_F(CautionsOfALog, AnHonestGameHasNone) {
  const Ran ran = run({"verify", ours, "--strict"});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, StartsWith(ours + ": ok\n"));
  EXPECT_THAT(kinds({resumed(ours, "t62 fire tank"), "--extends", ours, "--by", "red"}), IsEmpty());
}

TEST_F(CautionsOfALog, ASeedPlantedAfterTheLastRollIsToldAtItsEvent) {
  const std::string before = resumed(ours, "t62 fire tank");
  const std::size_t planted_at = read_log(before).events.size() + 1;
  const std::string theirs = resumed(ours, read_bytes(input("trust/plant-seed.txt")));
  EXPECT_THAT(last.out, HasSubstr("the seed is changed to 2"));
  const Node verified = parse_json(run({"verify", theirs, "--extends", ours, "--json"}).out);
  EXPECT_EQ(at(verified, "cautions/0/kind"), Node("seed-changed"));
  EXPECT_EQ(at(verified, "cautions/0/seq"), Node(planted_at));
  EXPECT_THAT(run({"verify", theirs}).out, AllOf(HasSubstr("from 7 to 2"), Not(HasSubstr("all from seed"))));
  EXPECT_THAT(run({"replay", theirs}).out, HasSubstr("the seed is changed to 2"));
  EXPECT_THAT(run({"replay", theirs, "--side", "blue"}).out, Not(HasSubstr("seed")));
  EXPECT_THAT(run({"play", "--resume", theirs}).out, HasSubstr("from 7 to 2 [seed-changed]"));
  EXPECT_THAT(run({"play", "--resume", theirs, "-i", "-o", scratch.path("on.replay")}).out, HasSubstr("from 7 to 2"));
}

TEST_F(CautionsOfALog, ASeedIsChangedThoughNoDieCameFromTheOldOne) {
  const std::string unrolled = played({input("trust/club-no-roll.toml")});
  const std::string theirs = resumed(unrolled, read_bytes(input("trust/shot.txt")), {"--seed", "1"});
  EXPECT_THAT(kinds({theirs, "--extends", unrolled}), ElementsAre("seed-changed"));
  EXPECT_THAT(run({"verify", theirs}).out, Not(HasSubstr("all from seed")));
  EXPECT_THAT(kinds({resumed(unrolled, "t62 fire tank", {"--seed", "7"})}), IsEmpty());
}

TEST_F(CautionsOfALog, PassesAreListedAndWithTheSenderAreCautions) {
  const std::string theirs = resumed(ours, read_bytes(input("trust/skip.txt")));
  // Three of red's phases, blue's four, and red's plot.
  EXPECT_THAT(run({"verify", theirs, "--extends", ours}).out,
              HasSubstr("turn 1 red first-fire to turn 2 red plot: 8 passes"));
  EXPECT_THAT(kinds({theirs, "--extends", ours}), IsEmpty());
  EXPECT_THAT(kinds({theirs, "--extends", ours, "--by", "red"}), AllOf(Not(IsEmpty()), testing::Each("passed-for")));
}

TEST_F(CautionsOfALog, AnOrderToTheOpponentsUnitIsActedFor) {
  const std::string theirs = resumed(ours, "turn 2 blue first-fire\ntank fire t62");
  EXPECT_THAT(kinds({theirs, "--extends", ours, "--by", "red"}), ElementsAre("acted-for"));
  EXPECT_EQ(run({"verify", theirs, "--extends", ours, "--by", "green"}).status, 2);
}

TEST_F(CautionsOfALog, TheMoverMustLeaveTimeToReactButNeedNotAskTwice) {
  const std::string moved = resumed(ours, "end\nt62 move 0606");
  EXPECT_THAT(kinds({moved, "--extends", ours, "--by", "red"}), IsEmpty());
  const std::string declined = resumed(moved, "blue decline");
  EXPECT_THAT(kinds({declined, "--extends", moved, "--by", "blue"}), IsEmpty());
  EXPECT_THAT(kinds({declined, "--extends", moved, "--by", "red"}), ElementsAre("acted-for"));
  for (const char* next : {"t62 move 0607", "end"}) {
    EXPECT_THAT(kinds({resumed(moved, next), "--extends", ours, "--by", "red"}), ElementsAre("passed-for")) << next;
    EXPECT_THAT(kinds({resumed(declined, next), "--extends", declined, "--by", "red"}), IsEmpty()) << next;
  }
  // Blue has seen the move, and has sent the log back without a word. Red may move on, but may not end the phase.
  EXPECT_THAT(kinds({resumed(moved, "t62 move 0607"), "--extends", moved, "--by", "red"}), IsEmpty());
  EXPECT_THAT(kinds({resumed(moved, "end"), "--extends", moved, "--by", "red"}), ElementsAre("passed-for"));
  EXPECT_THAT(kinds({resumed(moved, "tank fire t62"), "--extends", moved, "--by", "blue"}), IsEmpty());
  EXPECT_THAT(kinds({resumed(moved, "end"), "--extends", moved, "--by", "blue"}), ElementsAre("passed-for"));
}

TEST_F(CautionsOfALog, TheFirstLineCountsThemAndOnlyStrictFails) {
  const std::string theirs = resumed(ours, "t62 fire tank odds 5-1 : 1\numpire set rifles destroyed");
  EXPECT_THAT(kinds({theirs}), ElementsAre("vouched", "thrown", "vouched"));
  const Ran ran = run({"verify", theirs});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out,
              StartsWith(theirs + ": ok, but with 3 cautions: 1 thrown roll and 2 vouched orders\n  cautions"));
  const Ran strict = run({"verify", theirs, "--strict", "--json"});
  EXPECT_EQ(strict.status, 1);
  EXPECT_EQ(at(parse_json(strict.out), "ok"), Node(true));
  EXPECT_EQ(run({"verify", theirs, "--strict", "--extends", theirs}).status, 0);
}

TEST_F(CautionsOfALog, ChangedRulesAreOneUnlessTheyWereAgreed) {
  const std::string changed = played({input("trust/club.toml"), "--set", "stacks=random"});
  EXPECT_THAT(kinds({changed}), ElementsAre("changed-rules"));
  EXPECT_THAT(kinds({resumed(changed, "end"), "--extends", changed}), IsEmpty());
  EXPECT_THAT(kinds({played({input("trust/club.toml"), "--rules", "original"})}), IsEmpty());
}

TEST_F(CautionsOfALog, AnOverriddenFactorIsGivenWithTheTables) {
  const std::string log = played({input("trust/thick-bradley.toml")});
  EXPECT_THAT(kinds({log}), ElementsAre("override"));
  EXPECT_THAT(run({"verify", log}).out,
              AllOf(HasSubstr("bradley has front 9, where its type, bradley, has 4"), Not(HasSubstr("unchanged"))));
  const std::string same = "game = 'fistful-of-tows'\nunit = [{id='b', side='red', type='bradley', at=[1,1], front=4}]";
  EXPECT_THAT(kinds({played({scratch.write("same.toml", same)})}), IsEmpty());
}

TEST_F(CautionsOfALog, ACounterThatDiffersFromItsTypeIsAnOverrideButWhatWasBoughtForItIsNot) {
  const std::string log = played({scratch.write("typed.toml", R"(game = "test-of-arms"
type.M60 = { kind = "afv", defence = 8 }
unit = [{ id = "a", side = "blue", type = "M60", at = "0101", defence = 9, sight = "thermal", platoon = "first" }])")});
  EXPECT_THAT(kinds({log}), ElementsAre("override"));
  EXPECT_THAT(run({"verify", log}).out, HasSubstr("a has defence 9, where its type, M60, has 8"));
}

TEST_F(CautionsOfALog, AnEditedSetUpIsNamedByUnitKeyAndValues) {
  const auto finding = [&](std::string_view from, std::string_view to) {
    const Ran ran = run({"verify", edited_club(from, to), "--extends", ours});
    EXPECT_EQ(ran.status, 1);
    return ran.out;
  };
  EXPECT_THAT(finding("defence = 6", "defence = 9"), HasSubstr("t62.defence was 6, and is now 9"));
  EXPECT_THAT(finding("0506", "0507"), HasSubstr("t62.at was 0506, and is now 0507"));
  EXPECT_THAT(finding("turns = 3", "turns = 4"), HasSubstr("turns was 3, and is now 4"));
  EXPECT_THAT(finding("seed = 7", "seed = 7\nset.companion.dies_on = 1"),
              HasSubstr("companion.dies_on was 2, and is now 1"));
}

}  // namespace
}  // namespace rollcall
