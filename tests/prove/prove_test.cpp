#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "dispute/table.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

using support::at;
using support::parse_json;
using support::run;
using testing::HasSubstr;

/// Each squad throws one die, which hits or misses; three hits destroy.
constexpr const char* duel = R"(game = "volley"
turns = 3
unit = [{ id = "a", side = "blue" }, { id = "x", side = "red" }])";

class Prove : public support::Table {
 protected:
  Node claimed(std::string_view lua, const std::string& scenario = duel) {
    return json("prove", scenario, {"--claim", scratch.write("mine.lua", lua)});
  }
  static support::Ran typed(std::string_view line) {
    const std::vector<std::string_view> words = split_words(line);
    return run({words.begin(), words.end()});
  }
};

TEST_F(Prove, CountsEachPositionOnce) {
  // Blue's turn: unfired, or fired with 0 or 1 hit. Red's: each of 2 wounds, likewise. Then 2 by 2 endings.
  const Node proof = json("prove", duel, {"--turns", "1", "--invariant", "fatal-wounds"});
  EXPECT_EQ(at(proof, "result"), Node("proved"));
  EXPECT_EQ(at(proof, "positions"), Node(3 + (2 * 3) + 4));
  EXPECT_THAT(on("prove", duel, {"--turns", "1", "--invariant", "fatal-wounds"}).out,
              HasSubstr("fatal-wounds had nothing to judge"));
}

TEST_F(Prove, TellsWhatCannotHappenFromWhatTakesLonger) {
  EXPECT_EQ(on("prove", duel, {"--turns", "2", "--never", "x destroyed"}).status, 0);
  const support::Ran ran = on("prove", duel, {"--never", "x destroyed", "-o", log, "--json"});
  EXPECT_EQ(ran.status, 1);
  EXPECT_EQ(at(parse_json(ran.out), "violations/0/orders"), Node(3));
  EXPECT_EQ(run({"verify", log}).status, 0);
  EXPECT_EQ(at(parse_json(run({"play", scratch.path("game.toml"), "--json"}).out), "units/x/status"),
            Node("destroyed"));
}

TEST_F(Prove, IsNotFooledByMergingGamesThatAClaimTellsApart) {
  // A miss leaves no trace in the position, so only the claim's memory tells three misses from no shot.
  for (const char* lua :
       {"misses = 0 function on_ruling(e) if e.outcome == 'miss' then misses = misses + 1 end if misses == 3 then "
        "broken() end end",
        "local misses = 0 function on_ruling(e) if e.outcome == 'miss' then misses = misses + 1 end if misses == 3 "
        "then broken() end end",
        "local left = {1, 2, 3} function on_ruling(e) if e.outcome == 'miss' then table.remove(left) end if #left == 0 "
        "then broken() end end",
        "function on_ruling(e) if e.outcome == 'miss' then last = {who = e.actor, before = last} "
        "if last.before and last.before.before and last.before.before.who.kind == 'squad' then broken() end end end"}) {
    EXPECT_EQ(at(claimed(lua), "violations/0/orders"), Node(3)) << lua;
  }
}

TEST_F(Prove, LetsNoMemoryLeakFromOneGameToAnother) {
  const Node proof = claimed(
      "shots = {} function on_order(e) if e.verb == 'fire' then premise() shots[#shots + 1] = 1 if #shots > 6 then "
      "broken() end end end");
  EXPECT_EQ(at(proof, "result"), Node("proved"));
}

TEST_F(Prove, ShowsEveryFaceToAClaimThatReadsThem) {
  EXPECT_EQ(at(claimed("function on_roll(e) if e.faces[1] == 5 then broken() end end"), "violations/0/orders"),
            Node(1));
}

TEST_F(Prove, NumbersEventsTrulyForAClaimThatReadsTheirNumbers) {
  EXPECT_EQ(at(claimed("function on_order(e) if e.seq > 20 then broken() end end"), "result"), Node("broken"));
}

TEST_F(Prove, RefusesAMemoryThatItCannotFollow) {
  const support::Ran ran =
      on("prove", duel, {"--claim", scratch.write("f.lua", "function on_roll(e) later = function() return e end end")});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("keeps a function made in play"));
  EXPECT_THAT(
      on("prove", duel,
         {"--claim", scratch.write("g.lua", "local word = ('a b'):gmatch('%a') function on_roll(e) word() end")})
          .err,
      HasSubstr("prove cannot follow"));
}

TEST_F(Prove, SaysHowFarItIsSureWhenMemoryRunsOut) {
  const support::Ran ran = typed("prove test-of-arms --turns 2 --invariant individual-hit --memory 1 --json");
  EXPECT_EQ(ran.status, 2);
  const Node proof = parse_json(ran.out);
  EXPECT_EQ(at(proof, "result"), Node("unfinished"));
  EXPECT_GE(support::number_in(at(proof, "depth")), 0);
  EXPECT_LE(support::number_in(at(proof, "bytes")), 1 << 20);
}

TEST_F(Prove, GivesTheSameOnAnyNumberOfCores) {
  const auto with_jobs = [](const char* jobs) {
    return run({"prove", "test-of-arms", "--kinds", "tank,rifles", "--with", "move=1", "--never", "troop destroyed",
                "--json", "--jobs", jobs})
        .out;
  };
  EXPECT_THAT(with_jobs("1"), HasSubstr("broken"));
  EXPECT_EQ(with_jobs("1"), with_jobs("2"));
}

TEST_F(Prove, SetsUpEveryPlacingThatTheRulesAllow) {
  // One tank: 2 sides by 2 hexes. Two of a side: 2 by 4. Two enemies may not share a hex: 2.
  const Node proof = parse_json(
      typed("prove test-of-arms --kinds tank --with move=0 --map 1x2 --invariant dead-stay-dead --json").out);
  EXPECT_EQ(at(proof, "set_ups"), Node(4 + 8 + 2));
}

TEST_F(Prove, NamesTheGridOfATable) {
  EXPECT_THAT(typed("prove fistful-of-tows --units 1 --kinds infantry --with move=2 --map 8x8 --grid 2").out,
              HasSubstr("Orders name only points on a grid of 2 inches."));
}

TEST_F(Prove, RefusesBoundsThatMeanNothing) {
  EXPECT_THAT(typed("prove test-of-arms --kinds tnak").err, HasSubstr(R"(did you mean "tank")"));
  EXPECT_THAT(typed("prove test-of-arms --with salvoes.chem=2").err, HasSubstr("nothing within these bounds has"));
  EXPECT_THAT(typed("prove fistful-of-tows --aircraft 1").err, HasSubstr("has no aircraft"));
  EXPECT_THAT(typed("prove test-of-arms --with move=1 --with move=0").err, HasSubstr("given twice"));
  EXPECT_THAT(typed("prove test-of-arms --vary map.rows=2,5").err, HasSubstr("cannot be varied"));
  EXPECT_THAT(typed("prove test-of-arms --map 2").err, HasSubstr("such as 3x2"));
  EXPECT_THAT(on("prove", duel, {"--units", "2"}).err, HasSubstr("those bounds are for a game"));
}

TEST_F(Prove, FindsEachKnownFindingInNoMoreThanCheckDoes) {
  for (const auto& [question, bounds] : std::vector<std::pair<std::string, std::string>>{
           {"test-of-arms --rules original --invariant individual-hit",
            "--units 3 --kinds rifles,leader --with move=0 --map 1x2"},
           {"test-of-arms --rules revised --invariant attackable", "--map 1x1"},
           {"test-of-arms --rules revised --set reading.off_map=remove --invariant cloud-size",
            "--units 0 --batteries 1 --with salvoes.chem=1 --turns 2"},
           {"test-of-arms --rules revised --set reading.gas=hits --invariant individual-hit",
            "--batteries 1 --kinds leader,field --with salvoes.chem=1 --map 1x1 --turns 2"},
           {"fistful-of-tows --rules d10 --set reading.hits=as-written --invariant quality-can-fail",
            "--kinds bradley --with move=0 --with rate=1 --map 8x8 --grid 8"}}) {
    SCOPED_TRACE(question);
    const Node found = at(parse_json(typed(fmt::format("prove {} {} --json", question, bounds)).out), "violations/0");
    EXPECT_LE(support::number_in(at(found, "orders")), 1);

    // `check` may begin in mid-game, so the two are compared from there.
    const Node checked = at(parse_json(typed(fmt::format("check {} --json", question)).out), "violations/0");
    const std::string invariant = *at(checked, "invariant").get<std::string>();
    const Node again =
        at(json("prove", *at(checked, "scenario").get<std::string>(), {"--invariant", invariant}), "violations/0");
    EXPECT_LE(support::number_in(at(again, "orders")), support::number_in(at(checked, "orders")));
  }
}

}  // namespace
}  // namespace rollcall
