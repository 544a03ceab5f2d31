// `play --as`, standing orders and `orders`.

#include <gmock/gmock.h>

#include <filesystem>
#include <string>
#include <vector>

#include "generated.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/reader.h"
#include "rollcall/log/wording.h"
#include "rollcall/log/writer.h"

namespace rollcall {
namespace {

using namespace support;
using testing::Contains;
using testing::HasSubstr;
using testing::Not;

/// A log that goes to and fro. Every turn that is sent must be free of cautions.
class ByMail : public testing::Test {
 protected:
  void start(const std::string& scenario) {
    ASSERT_EQ(run({"play", scratch.write("game.toml", scenario), "-o", log}).status, 0);
  }
  Ran turn(const std::string& side, const std::string& orders, std::vector<std::string> more = {"--json"}) {
    std::filesystem::copy_file(log, before, std::filesystem::copy_options::overwrite_existing);
    more.insert(more.begin(),
                {"play", "--resume", log, "--as", side, "--orders", scratch.write("turn.txt", orders), "-o", log});
    Ran ran = run(more);
    const Ran verified = run({"verify", log, "--extends", before, "--by", side, "--strict"});
    EXPECT_EQ(verified.status, 0) << side << ": " << orders << '\n' << verified.out;
    return ran;
  }
  std::string waiting_after(const std::string& side, const std::string& orders) {
    const Ran ran = turn(side, orders);
    EXPECT_EQ(ran.status, 0) << ran.err;
    return *at(parse_json(ran.out), "waiting_for").get<std::string>();
  }
  std::vector<std::string> orders_given() const {
    const Log game = read_log(log);
    std::vector<std::string> orders;
    for (const Event& event : game.events) {
      if (const auto* given = event.get<Given>()) orders.push_back(Wording(game.header).of(given->order));
    }
    return orders;
  }

  const Scratch scratch;
  const std::string log = scratch.path("game.replay");
  const std::string before = scratch.path("before.replay");
};

/// Red is to move, in sight of blue's tank.
class InSight : public ByMail {
 protected:
  void SetUp() override {
    start(R"(game = "test-of-arms"
seed = 1
turns = 3
start = "turn 1 red move"
unit = [{ id = "tank", side = "blue", kind = "afv", at = "0502", attack = 6, range = 6, defence = 8, move = 4 },
        { id = "t62", side = "red", kind = "afv", at = "0505", attack = 6, range = 6, defence = 6, move = 4 }]
)");
  }
};

TEST_F(InSight, ATurnStopsWhereTheOtherSideMayReactAndSaysWhatIsLeft) {
  const Ran ran = turn("red", "t62 move 0506\nt62 move 0507\nresolve", {});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, HasSubstr("Waiting for blue, who may react"));
  EXPECT_THAT(ran.out, HasSubstr("2 lines were not played"));
  EXPECT_THAT(orders_given(), testing::ElementsAre("t62 move 0506"));
  // To send the orders again does not get past him.
  EXPECT_EQ(waiting_after("red", "t62 move 0507"), "blue");
  EXPECT_EQ(orders_given().size(), 1);
}

TEST_F(InSight, WithoutAnOutputTheTurnIsSavedToANewFile) {
  const std::string sent = read_bytes(log);
  const std::filesystem::path folder = std::filesystem::current_path();
  std::filesystem::current_path(scratch.path());
  const Ran ran =
      run({"play", "--resume", log, "--as", "red", "--orders", scratch.write("turn.txt", "t62 move 0506"), "--json"});
  std::filesystem::current_path(folder);
  EXPECT_EQ(at(parse_json(ran.out), "saved_as"), Node("game-2.replay"));
  EXPECT_THAT(run({"replay", scratch.path("game-2.replay")}).out, HasSubstr("t62 moves"));
  EXPECT_TRUE(read_bytes(log) == sent);
}

TEST_F(InSight, EndDeclinesOnceAndLeavesThePhaseToTheMover) {
  waiting_after("red", "t62 move 0506");
  EXPECT_EQ(waiting_after("blue", "end\nend"), "red");
  EXPECT_THAT(orders_given(), testing::ElementsAre("t62 move 0506", "blue decline"));
  EXPECT_EQ(waiting_after("red", "t62 move 0507\nend"), "blue");
}

TEST_F(InSight, HoldFireLastsForOneTurnOfTheOpponents) {
  EXPECT_EQ(waiting_after("blue", "hold fire"), "red");
  EXPECT_EQ(waiting_after("red", "t62 move 0506\nt62 move 0507\nresolve"), "blue");
  EXPECT_THAT(run({"state", log}).out, HasSubstr("turn 2 blue"));
  EXPECT_EQ(waiting_after("blue", "resolve"), "red");
  EXPECT_EQ(at(parse_json(turn("red", "turn 2 red move\nt62 move 0506\nresolve").out), "unplayed/0/line"), Node(3));
}

TEST_F(InSight, AllGameLastsUntilItIsCancelled) {
  waiting_after("blue", "hold fire all game");
  waiting_after("red", "resolve");
  waiting_after("blue", "resolve");
  EXPECT_EQ(waiting_after("red", "turn 2 red move\nt62 move 0506"), "red");
  EXPECT_EQ(waiting_after("blue", "ask me"), "blue");
}

TEST_F(InSight, TheBotReactsForASideThatLeftItToTheBot) {
  waiting_after("blue", "react as bot");
  EXPECT_EQ(turn("red", "t62 move 0504").status, 0);
  EXPECT_THAT(orders_given(), testing::IsSupersetOf({"blue react as bot", "t62 move 0504", "tank fire t62"}));
}

TEST_F(InSight, TheBotDoesNotTakeAChanceThatWasDeclined) {
  waiting_after("red", "t62 move 0504");
  EXPECT_EQ(waiting_after("blue", "end\nreact as bot"), "red");
  EXPECT_THAT(orders_given(), Not(Contains("tank fire t62")));
}

TEST_F(InSight, LeavingOutTheBotsReactionIsACaution) {
  waiting_after("blue", "react as bot");
  const std::string sent = scratch.path("sent.replay");
  run({"play", "--resume", log, "--orders", scratch.write("cheat.txt", "t62 move 0504\nend"), "-o", sent});
  EXPECT_THAT(run({"verify", sent, "--extends", log, "--by", "red", "--json"}).out, HasSubstr("passed-for"));
}

TEST_F(InSight, OnlyTheOwnSidesOrdersAreTaken) {
  for (const char* order : {"tank fire t62", "blue hold fire", "umpire set tank destroyed"}) {
    const Ran ran = turn("red", order);
    EXPECT_EQ(ran.status, 1) << order;
    EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("turn.txt:1"), HasSubstr("you play red")));
  }
  EXPECT_THAT(orders_given(), testing::IsEmpty());
  EXPECT_EQ(turn("red", "", {"--bot", "blue=hold"}).status, 2);
  EXPECT_EQ(run({"play", "--resume", log, "--as", "green"}).status, 2);
}

TEST_F(InSight, OrdersListsBothSidesAndSaysWhoIsFirst) {
  waiting_after("red", "t62 move 0506");
  const auto listed = [&](std::vector<std::string> words) {
    words.insert(words.begin(), {"orders", log, "--json"});
    return parse_json(run(words).out);
  };
  EXPECT_EQ(at(listed({"--side", "blue"}), "orders"), Node(Node::List{"tank fire t62"}));
  EXPECT_EQ(at(listed({}), "waiting_for"), Node("blue"));
  EXPECT_EQ(at(listed({}), "complete"), Node(true));
  EXPECT_THAT(*at(listed({}), "orders").get<Node::List>(), Contains(Node("t62 move 0507")));
  EXPECT_THAT(*at(listed({"--at", "0"}), "orders").get<Node::List>(), Not(Contains(Node("tank fire t62"))));
  EXPECT_EQ(at(listed({"--at", "0"}), "waiting_for"), Node("red"));
}

TEST_F(InSight, EveryCommandTakesALogWithStandingOrders) {
  waiting_after("red", "hold fire\nt62 move 0506");
  waiting_after("blue", "end\nreact as bot");
  turn("red", "t62 move 0505\nresolve");
  EXPECT_THAT(run({"replay", log}).out, HasSubstr("blue declines to react."));
  EXPECT_THAT(run({"replay", log, "--side", "red", "--json"}).out, HasSubstr(R"("verb":"react as bot")"));

  const std::string scenario = scratch.write("exported.toml", run({"export", log}).out);
  const std::string again = scratch.path("again.replay");
  ASSERT_EQ(run({"play", scenario, "-o", again}).status, 0);
  EXPECT_TRUE(read_bytes(again) == read_bytes(log));
  const std::vector<std::vector<std::string>> lines{{"judge", scenario},
                                                    {"odds", scenario},
                                                    {"odds", log, "--at", "2"},
                                                    {"explain", log, "--at", "2"},
                                                    {"luck", log},
                                                    {"diff", log, again},
                                                    {"diff", log, "--against-set", "victory.objective=9"},
                                                    {"report", log, "-o", scratch.path("page.html")}};
  for (const auto& words : lines) EXPECT_EQ(run(words).status, 0) << words.front() << ": " << run(words).err;
}

class MailedGame : public ByMail, public testing::WithParamInterface<const char*> {};

/// Each player knows only his own orders of a game that one person played, and sends them when he is waited for.
TEST_P(MailedGame, ReachesThePositionOfOneWhoPlaysBothSides) {
  constexpr std::size_t orders_in_a_game = 40;
  int reactions = 0;
  int declined = 0;
  for (std::uint64_t number = 0; number < 12 && !HasFailure() && (reactions < 2 || declined < 2); ++number) {
    SCOPED_TRACE(fmt::format("game {}", number));
    const Scenario scenario = generated_scenario(GetParam(), number);
    const Log whole = play_scenario(scenario, both_sides_played_by(Bot::random, number)).log;
    const BySide<std::string>& sides = whole.header.frame.sides;
    write_log(play_scenario(scenario, {Seed{number}}).log, log);
    Position position = whole.header.opening;
    std::size_t orders = 0;
    for_each_order(whole.events, [&](std::span<const Event> events) {
      const auto* given = events.front().get<Given>();
      if (HasFailure() || ++orders > orders_in_a_game) return;
      for (const Event& event : events) apply(event, position);
      if (given == nullptr) return;
      const Side active = given->clock.side;
      const std::string order = Wording(whole.header).of(given->order);
      reactions += given->by == other(active) ? 1 : 0;
      const std::size_t events_before = read_log(log).events.size();
      ASSERT_EQ(turn(sides[given->by.value_or(active)], order).status, 0) << order;
      if (read_log(log).events.size() == events_before) {
        // The other player had a choice, and lets it go. His `end` ends a phase in which only he can act.
        ++declined;
        waiting_after(sides[other(active)], given->order.is_pass() ? "end" : "decline");
        if (orders_given().back() != "end") turn(sides[active], order);
      }
      ASSERT_TRUE(final_position(read_log(log)) == position) << order;
    });
  }
  EXPECT_GE(reactions, 2);
  EXPECT_GE(declined, 2);
}
INSTANTIATE_TEST_SUITE_P(Games, MailedGame, testing::Values("test-of-arms", "fistful-of-tows"),
                         [](const auto& game) { return test_name(game.param); });

TEST_F(ByMail, StandingOrdersSpareThePromptItsQuestions) {
  const std::string scenario = scratch.write("game.toml", R"(game = "fistful-of-tows"
turns = 1
start = "turn 1 red fire"
unit = [{ id = "ours", side = "blue", type = "infantry", at = [10, 15] }, { id = "theirs", side = "red", type = "infantry", at = [10, 10] }]
)");
  const auto played = [&](const std::string& orders) {
    return run({"play", scenario, "--interactive", "--bot", "red=hold", "--seed", "1", "-o", log, "--orders",
                scratch.write("orders.txt", orders)});
  };
  EXPECT_THAT(played("").err, HasSubstr("you may react"));
  const Ran ran = played("blue hold fire");
  EXPECT_THAT(ran.err, Not(HasSubstr("you may react")));
  EXPECT_THAT(ran.out, HasSubstr("Result after turn 1"));
}

}  // namespace
}  // namespace rollcall
