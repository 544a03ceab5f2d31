// These are programs written against a release: add to them, but do not change one to suit the library.
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cstdlib>
#include <filesystem>

#include "rollcall/fold.h"
#include "rollcall/log/writer.h"
#include "rollcall/main.h"
#include "rollcall/play.h"
#include "rollcall/read.h"
#include "rollcall/verify.h"
#include "support/support.h"
#include "volley/volley.h"

namespace rollcall::v1 {
namespace {

using ::testing::Contains;
using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::Pair;

// Two of three shots hit, and one of their six penetration dice is a 10.
constexpr std::string_view ambush_position = R"(game = "fistful-of-tows"
title = "Ambush"
turns = 2
start = "turn 1 blue overwatch"
objectives = [[30, 20]]
unit = [
  { id = "gun", side = "red", type = "anti-tank", at = [10, 10], overwatch = true },
  { id = "bradley", side = "blue", type = "bradley", at = [10, 32], facing = "S", front = 5 },
  { id = "riders", side = "blue", type = "infantry", in = "bradley" },
]
)";
constexpr std::string_view ambush_orders = "gun fire bradley : 7 3 9  2 5 10 1 4 6";

template <class Work>
std::optional<Error::Kind> error_from(Work work) {
  try {
    work();
    return std::nullopt;
  } catch (const Error& error) {
    return error.kind();
  }
}

class Stable : public ::testing::Test {
 protected:
  std::string with_orders(std::string_view orders) const {
    return scratch.write("ambush.toml", fmt::format("{}orders = '''\n{}\n'''\n", ambush_position, orders));
  }
  Played play_ambush() const { return play(with_orders(ambush_orders), {.output = log}); }
  void cut_log_to(std::uintmax_t size) const { std::filesystem::resize_file(log, size); }
  void write_volley_log() const {
    write_log(
        support::log_of("game = 'volley'\nunit = [{id = 'a', side = 'blue', dice = 3}, {id = 'b', side = 'red'}]\n"
                        "orders = 'a fire b : 4 5 6'"),
        log);
  }

  support::Scratch scratch;
  std::string log = scratch.path("game.replay");
};

TEST_F(Stable, PlaysTheScenariosOrdersWithItsDice) {
  const Played played = play_ambush();
  EXPECT_FALSE(played.refusal);
  EXPECT_EQ(played.position.units.at("bradley").status, "destroyed");
  EXPECT_EQ(played.position.units.at("gun").status, "ok");
  EXPECT_EQ(played.digest.size(), 64U);
  EXPECT_EQ(play(with_orders(ambush_orders)).digest, played.digest);
}

TEST_F(Stable, PlaysAsTheCommandDoes) {
  const std::string scenario = with_orders("");
  const Played played = play(scenario, {.seed = 7, .bots{"tactical", "red=random"}, .rules = "d6", .output = log});
  const std::string theirs = scratch.path("command.replay");
  ASSERT_EQ(
      support::run({"play", scenario, "--seed=7", "--bot=tactical", "--bot=red=random", "--rules=d6", "-o", theirs})
          .status,
      0);
  EXPECT_EQ(support::read_bytes(log), support::read_bytes(theirs));
  EXPECT_TRUE(played.position.over);
  EXPECT_EQ(played.position.points.size(), 2U);
}

TEST_F(Stable, GivesARefusalAsAResultAndStillWritesTheLog) {
  const Played played = play(with_orders("gun fire bradley"), {.output = log});
  ASSERT_TRUE(played.refusal);
  EXPECT_EQ(played.refusal->rule, "dice.too-few");
  EXPECT_EQ(played.refusal->line, std::ranges::count(ambush_position, '\n') + 2);
  EXPECT_THAT(played.refusal->text, HasSubstr("ambush.toml"));
  EXPECT_TRUE(verify(log).ok);
}

TEST_F(Stable, WritesNoLogOfARefusedScenario) {
  const Played played =
      play(support::source_path("tests/cases/fistful-of-tows/transport-overloaded-scenario.toml"), {.output = log});
  EXPECT_TRUE(played.refusal);
  EXPECT_THAT(played.digest, IsEmpty());
  EXPECT_FALSE(std::filesystem::exists(log));
}

TEST_F(Stable, ThrowsOneTypeForBadInput) {
  const std::string scenario = with_orders(ambush_orders);
  EXPECT_EQ(error_from([&] { play(scratch.path("absent.toml")); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { play(scenario, {.bots{"clever"}}); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { play(scenario, {.set{"no.such=1"}}); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { play(scenario, {.output = scenario}); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { read(log); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { verify(log); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { read(scenario); }), Error::Kind::damaged_log);
  const std::uint64_t last = play_ambush().position.seq;
  EXPECT_EQ(error_from([&] { fold(log, last + 1); }), Error::Kind::input);
  EXPECT_EQ(error_from([&] { verify(log, {.invariants{"no-such"}}); }), Error::Kind::input);
}

TEST_F(Stable, ReadsTheHeaderAndTheDigest) {
  const Played played = play_ambush();
  const Log whole = read(log);
  EXPECT_EQ(whole.header.game, "fistful-of-tows");
  EXPECT_EQ(whole.header.title, "Ambush");
  EXPECT_THAT(whole.header.sides, ElementsAre("blue", "red"));
  EXPECT_EQ(whole.header.turns, 2);
  EXPECT_EQ(whole.header.edition, "d10");
  EXPECT_THAT(whole.header.rules, Contains(Pair("turn.sequence", HasSubstr("overwatch"))));
  EXPECT_EQ(whole.digest, played.digest);
  EXPECT_EQ(whole.events.size(), played.position.seq);
}

TEST_F(Stable, ReadsEventsWithTheirCauses) {
  play_ambush();
  const std::vector<Event> events = read(log).events;
  const Event& roll = *std::ranges::find(events, "roll", &Event::kind);
  EXPECT_THAT(roll.faces, ElementsAre(7, 3, 9));
  EXPECT_EQ(roll.die_sides, 10);
  EXPECT_EQ(fmt::format("{} {} {}", roll.turn, roll.side, roll.phase), "1 blue overwatch");
  const Event& ruling = *std::ranges::find(events, roll.seq, &Event::cause);
  EXPECT_EQ(ruling.kind, "ruling");
  EXPECT_THAT(ruling.json, HasSubstr(fmt::format(R"("rule":"{}")", ruling.rule)));
  EXPECT_THAT(std::ranges::find(events, "order", &Event::kind)->text, HasSubstr("gun fire bradley"));
}

TEST_F(Stable, HasTheCommandsOwnJson) {
  play_ambush();
  std::string lines;
  for (const Event& event : read(log).events) lines += event.json + "\n";
  EXPECT_EQ(lines, support::run({"replay", log, "--json"}).out);
  EXPECT_EQ(fold(log, 3).json + "\n", support::run({"state", log, "--at=3", "--json"}).out);
  EXPECT_EQ(verify(log).json + "\n", support::run({"verify", log, "--json"}).out);
}

TEST_F(Stable, FoldsToTheSetUp) {
  play_ambush();
  const Position opening = fold(log, 0);
  const Unit& riders = opening.units.at("riders");
  EXPECT_EQ(fmt::format("{} {} {} in {}", riders.side, riders.status, riders.at, riders.carrier),
            "blue ok 10,32 in bradley");
  ASSERT_EQ(opening.markers.size(), 1U);
  EXPECT_EQ(opening.markers[0].kind, "objective");
  EXPECT_THAT(opening.markers[0].places, ElementsAre("30,20"));
  EXPECT_FALSE(opening.over);
}

TEST_F(Stable, FoldsAlikeWhileStreaming) {
  const Played played = play_ambush();
  Reader reader(log);
  EXPECT_EQ(position(reader).json, fold(log, 0).json);
  while (const auto event = reader.next()) {
    EXPECT_EQ(position(reader).json, fold(log, event->seq).json);
    EXPECT_THAT(reader.digest(), IsEmpty());
  }
  EXPECT_FALSE(reader.next());
  EXPECT_EQ(reader.digest(), played.digest);
  EXPECT_EQ(fold(log).json, played.position.json);
}

TEST_F(Stable, ReadsAndFoldsAGameThatItDoesNotHave) {
  write_volley_log();
  EXPECT_EQ(read(log).header.game, "volley");
  EXPECT_EQ(fold(log).units.at("b").status, "destroyed");
  const Verification verified = verify(log);
  EXPECT_TRUE(verified.whole);
  EXPECT_FALSE(verified.rerun);
  EXPECT_FALSE(verified.ok);
}

TEST_F(Stable, NeverTakesACutLogForAWholeOne) {
  play_ambush();
  cut_log_to(std::filesystem::file_size(log) - 1);
  Reader reader(log);
  const auto read_on = [&] {
    while (reader.next()) {
    }
  };
  EXPECT_EQ(error_from(read_on), Error::Kind::damaged_log);
  EXPECT_EQ(error_from(read_on), Error::Kind::damaged_log);
  EXPECT_THAT(reader.digest(), IsEmpty());
  EXPECT_EQ(error_from([&] { fold(log, 0); }), Error::Kind::damaged_log);
  EXPECT_FALSE(verify(log).whole);
  cut_log_to(40);
  EXPECT_FALSE(verify(log).ok);
}

TEST_F(Stable, SaysWhatAVerifiedLogRestsOn) {
  const Played played = play(with_orders(fmt::format("umpire place gun 10,11\n{}", ambush_orders)),
                             {.set{"stands.bradley.front=6"}, .output = log});
  const Verification verified = verify(log);
  EXPECT_TRUE(verified.ok && verified.whole && verified.rerun) << verified.text;
  EXPECT_EQ(verified.digest, played.digest);
  EXPECT_EQ(verified.events, played.position.seq);
  EXPECT_THAT(verified.changed_rules, ElementsAre("stands.bradley.front"));
  EXPECT_EQ(verified.thrown_dice, 9U);
  EXPECT_EQ(verified.vouched_orders, 1U);
}

TEST_F(Stable, FindsAForgeryThatWasRehashed) {
  play_ambush();
  rollcall::Log forged = read_log(log);
  std::get<Roll>(support::first_event<Roll>(forged).what).faces[0].value = 1;
  write_log(forged, log);
  const Verification verified = verify(log);
  EXPECT_TRUE(verified.whole);
  EXPECT_FALSE(verified.rerun);
  EXPECT_FALSE(verified.ok);
  EXPECT_FALSE(verified.violations.empty());
}

// `main` takes over the process, so each call has one of its own.
TEST(StableMainDeathTest, HasTheGamesThatItIsGiven) {
  const std::array tows{"rollcall", "new", "fistful-of-tows", "--quiet"};
  const std::array volley{"rollcall", "new", "volley", "--quiet"};
  using ::testing::ExitedWithCode;
  EXPECT_EXIT(std::_Exit(main(4, tows.data())), ExitedWithCode(0), "");
  EXPECT_EXIT(std::_Exit(main(4, volley.data())), ExitedWithCode(2), "no game \"volley\"");
  EXPECT_EXIT(std::_Exit(main(4, tows.data(), {volley::game()})), ExitedWithCode(2), "no game \"fistful-of-tows\"");
  EXPECT_EXIT(std::_Exit(main(4, tows.data(), built_in_games({volley::game()}))), ExitedWithCode(0), "");
  EXPECT_EXIT(std::_Exit(main(4, volley.data(), built_in_games({volley::game()}))), ExitedWithCode(0), "");
}

}  // namespace
}  // namespace rollcall::v1
