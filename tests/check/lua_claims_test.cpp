#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "rollcall/audit/user_invariants.h"
#include "rollcall/log/writer.h"
#include "support/support.h"

namespace rollcall {
namespace {

using support::at;
using support::parse_json;
using support::run;
using testing::HasSubstr;

/// A troop takes an X, and the observer beside it survives his roll.
constexpr std::string_view companion_game = R"(
game = "test-of-arms"
unit = [
  { id = "tank", side = "blue", type = "M60", at = "0501" },
  { id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3, chem_suits = true },
  { id = "watcher", side = "red", kind = "observer", at = "0505" },
]
start = "turn 1 blue first-fire"
cloud = [{ side = "red", at = "1515", size = 1, strength = "heavy" }]
orders = "tank fire rifles : 6 3"
weather.rain = false
type.M60 = { kind = "afv", attack = 6, range = 6 }
)";

class LuaClaims : public testing::Test {
 protected:
  LuaClaims() { write_log(support::log_of(companion_game), scratch.path("game.replay")); }

  support::Ran verify_with(std::string_view lua) const {
    return run({"verify", scratch.path("game.replay"), "--json", "--claim", scratch.write("mine.lua", lua)});
  }
  /// What a claim first says in calling `broken`.
  Node said_by(std::string_view lua) const {
    const support::Ran ran = verify_with(lua);
    EXPECT_EQ(ran.status, 1) << ran.err;
    return at(parse_json(ran.out), "violations/0/what");
  }
  Node value_of(std::string_view expression) const {
    return said_by(fmt::format("function on_opening() broken(tostring({})) end", expression));
  }

  support::Scratch scratch;
};

TEST_F(LuaClaims, SeeUnitsMarkersAndRules) {
  EXPECT_EQ(value_of("unit('tank').attack .. unit('tank').kind .. unit('tank').at"), Node("6afv0501"));
  EXPECT_EQ(value_of("unit('rifles').chem_suits"), Node("true"));
  EXPECT_EQ(value_of("unit('nobody')"), Node("nil"));
  EXPECT_EQ(value_of("#units() .. units('observer')[1].id .. units('M60')[1].side"), Node("3watcherblue"));
  EXPECT_EQ(value_of("markers('cloud')[1].strength"), Node("heavy"));
  EXPECT_EQ(value_of("rule('companion.dies_on') + 1"), Node("3"));
  EXPECT_EQ(value_of("now().phase"), Node("first-fire"));
}

TEST_F(LuaClaims, SeeEventsAndTheirCauses) {
  EXPECT_EQ(said_by("function on_order(e) broken(e.actors[1].id .. e.verb .. e.arguments[1].status) end"),
            Node("tankfireok"));
  EXPECT_EQ(said_by("function on_roll(e) broken(e.sides .. ':' .. e.faces[1] .. e.subject.id) end"), Node("6:6rifles"));
  EXPECT_EQ(
      said_by("function on_ruling(e) if e.rule == 'stacks.companion' then broken(e.faces[1] .. e.outcome) end end"),
      Node("3survives"));
  EXPECT_EQ(
      said_by(
          "function on_change(e) if e.field == 'status' then broken(e.from .. e.to .. event(e.cause).kind) end end"),
      Node("okdestroyedruling"));
  EXPECT_EQ(said_by("function on_settled() if unit('tank').fired then broken(unit('rifles').status) end end"),
            Node("destroyed"));
}

TEST_F(LuaClaims, AreNamedAfterTheirFileUnlessTheySay) {
  const auto name_of_claim = [&](std::string_view lua) {
    return at(parse_json(verify_with(lua).out), "violations/0/invariant");
  };
  EXPECT_EQ(name_of_claim("function on_opening() broken() end"), Node("mine"));
  EXPECT_EQ(name_of_claim("name = 'ours' function on_opening() broken() end"), Node("ours"));
  EXPECT_THAT(verify_with("name = 'fires-once' function on_opening() end").err, HasSubstr("already an invariant"));
}

TEST_F(LuaClaims, ReachNothingOutsideAndCannotCatchALimit) {
  for (const char* name : {"io",     "os",          "package",      "require",      "debug",
                           "load",   "loadfile",    "dofile",       "print",        "pcall",
                           "xpcall", "coroutine",   "setmetatable", "getmetatable", "collectgarbage",
                           "next",   "math.random", "string.dump",  "('').dump",    "_G"}) {
    EXPECT_EQ(value_of(name), Node("nil")) << name;
  }
}

TEST_F(LuaClaims, DoTheSameOnEveryRun) {
  EXPECT_EQ(said_by("function on_opening() local s = '' for k, v in pairs({z = 1, [2] = 2, a = 3, m = 4}) do s = s .. "
                    "k .. v end broken(s) end"),
            Node("22a3m4z1"));
  EXPECT_EQ(value_of("{}"), Node("table"));
  EXPECT_EQ(value_of("('guns12'):match('^(%a+)%d+$') .. table.concat({1, 2}, '+') .. math.max(1, 5)"),
            Node("guns1+25"));
}

TEST_F(LuaClaims, SortALongListWithItsTiesInOrder) {
  // The first, middle and last keys are the least, which is what makes Lua's own sort turn to the clock.
  EXPECT_EQ(said_by(R"(function on_opening()
    local items = {}
    for i = 1, 400 do items[i] = {place = i, key = (i == 1 or i == 200 or i == 400) and -i or i % 3} end
    table.sort(items, function(a, b) return a.key < b.key end)
    for i = 2, 400 do
      local a, b = items[i - 1], items[i]
      if a.key > b.key or (a.key == b.key and a.place > b.place) then return broken("out of order at " .. i) end
    end
    broken(items[1].place .. " " .. items[4].place .. " " .. items[400].place)
  end)"),
            Node("400 3 398"));
  EXPECT_EQ(said_by("function on_opening() local t = {} for i = 1, 300 do t[i] = 301 - i end table.sort(t) "
                    "table.sort(t, function() return true end) table.sort(t) broken(t[1] .. ' ' .. t[300]) end"),
            Node("1 300"));
}

TEST_F(LuaClaims, SeeNoAddress) {
  EXPECT_EQ(value_of("('%%p %d %p %-4p|%p'):format(7, 'tank', 'ab', 1)"), Node("%p 7 tank ab  |(null)"));
  EXPECT_EQ(value_of("tostring(unit) .. tostring(unit('tank'))"), Node("functiontable"));
  EXPECT_THAT(verify_with("string.format('%p', {})").err, HasSubstr("text or number expected"));
}

TEST_F(LuaClaims, AreLimitedInStepsAndBytes) {
  // An empty loop takes one step each time round.
  EXPECT_EQ(verify_with("function on_opening() for i = 1, 999000 do end end").status, 0);
  EXPECT_THAT(verify_with("function on_opening() for i = 1, 1001000 do end end").err,
              HasSubstr("at most 1,000,000 steps over one event"));
  // A full table is made anew for each key that takes the place of another.
  EXPECT_THAT(verify_with("local t = {} for i = 1, 16384 do t[-i] = 1 end "
                          "for i = 1, 50000 do t[-i] = nil t[-i - 16384] = 1 end")
                  .err,
              HasSubstr("256 MiB in all over one event"));
}

TEST(SlowClaims, TellOfEachEventBeforeTheySeeIt) {
  const Log log = support::log_of(companion_game);
  const Scenario scenario = support::scenario_from(companion_game);
  std::vector<Seq> told;
  UserInvariants asked_for{.progress = [&](Seq seq) { told.push_back(seq); }};
  asked_for.scripts.emplace_back(Source{"function on_roll(e) end", Origin::in("slow.lua", 1)});
  const InvariantSelection claims = asked_for.invariants_on(*scenario.setup);
  InvariantChecker(claims.all(), scenario.opening).hear(log.events);
  std::vector<Seq> rolls;
  for (const Event& event : log.events) {
    if (event.get<Roll>() != nullptr) rolls.push_back(event.seq);
  }
  EXPECT_EQ(rolls.size(), 2U);
  EXPECT_EQ(told, rolls);
}

TEST_F(LuaClaims, FaultsAreToldWithTheirLine) {
  const std::vector<std::pair<std::string_view, std::string_view>> faults{
      {"\nfunction on_roll(e) if then end", "mine.lua:2: unexpected symbol"},
      {"function on_roll(e)\n\n  return e.nothing.at\nend", "mine.lua:3: attempt to index a nil value"},
      {"\nos.execute('true')", "mine.lua:2: attempt to index a nil value (global 'os')"},
      {"function on_roll(e)\n  rule('no.such')\nend", "mine.lua:2: the rules have no value"},
      {"function on_roll(e)\n  markers('clowd')\nend", "did you mean \"cloud\""},
      {"function on_roll(e)\n  error({})\nend", "mine.lua:2: the claim raised an error"},
      {"\nunits()", "mine.lua:2: there is no game yet"},
      {"function on_rolls(e) end", "did you mean \"on_roll\""},
      {"x = 1", "claims nothing"},
      {"\nwhile true do end", "mine.lua:2: a claim may take at most"},
      {"function on_roll(e)\n  while true do end\nend", "mine.lua:2: a claim may take at most"},
      {"\nlocal function f() return f() + 1 end f()", "mine.lua:2: "},
      {"\nlocal s = 'x' while true do s = s .. s end", "mine.lua:2: a claim may use at most"},
      {"t = {}\nfor i = 1, 1e9 do t[i] = ('x'):rep(99):rep(99) .. i end", "mine.lua:2: a claim may"},
      {"\nstring.rep('', 1 << 60)", "mine.lua:2: a claim may take at most"},
      {"\ntable.concat({}, '', 1, 1 << 60)", "mine.lua:2: "},
      {"\nstring.find(('a'):rep(200), ('a*'):rep(12) .. 'b')", "mine.lua:2: a claim may take at most"},
      {"\nstring.find(('a'):rep(60), ('a?'):rep(60) .. ('a'):rep(60))", "mine.lua:2: a claim may take at most"}};
  for (const auto& [lua, message] : faults) {
    const support::Ran ran = verify_with(lua);
    EXPECT_EQ(ran.status, 2) << lua;
    EXPECT_THAT(ran.err, HasSubstr(std::string(message))) << lua;
  }
}

TEST_F(LuaClaims, BeginEachGameAfresh) {
  const std::string claim =
      scratch.write("once.lua", "n = 0 function on_opening() n = n + 1 premise() if n > 1 then broken() end end");
  const support::Ran ran = run({"check", "volley", "--games", "20", "--json", "--claim", claim});
  EXPECT_EQ(ran.status, 0);
  EXPECT_EQ(at(parse_json(ran.out), "invariants/once/premises"), Node(20));
}

TEST_F(LuaClaims, AFaultInAGeneratedGameIsTheClaimsAndNotOurs) {
  const support::Ran ran = run(
      {"check", "volley", "--claim", scratch.write("slip.lua", "function on_roll(e)\n  return e.faces[9] + 1\nend")});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("slip.lua:2: "));
}

TEST(ShippedClaims, ALeaderRalliesThoseBesideHim) {
  const support::Ran ran = run({"check", "test-of-arms", "--games", "40", "--json", "--claim",
                                support::source_path("claims/leader-rallies.lua").string()});
  EXPECT_EQ(at(parse_json(ran.out), "invariants/leader-rallies/result"), Node("held"));
}

TEST_F(LuaClaims, MayUseOrdinaryPatternsButNotOnesThatBacktrackForEver) {
  EXPECT_EQ(value_of("(('ab cd '):rep(50)):match('^%S+%s+(%S+)%s+%S+%s+[^ ]+ .*$')"), Node("cd"));
  EXPECT_EQ(value_of("(('x'):rep(300)):find('a-b-c-d-e-f-g', 1, true)"), Node("nil"));
  for (const char* pattern : {".*.*.*.*.*.*y", "x*x*x*x*x*x*y", "^[a-z]+%a+[^y]+%w+x+.+y"}) {
    EXPECT_THAT(verify_with(fmt::format("(('x'):rep(300)):find('{}')", pattern)).err,
                HasSubstr("this pattern could take more"));
  }
}

TEST_F(LuaClaims, AreStoppedWhenFewStepsDoEndlessWork) {
  EXPECT_THAT(verify_with("local function f(...) return f(1, ...) end f()").err, HasSubstr("never end"));
}

TEST_F(LuaClaims, FaultsNameTheEventAndTheGame) {
  const std::string lua = "function on_order(e) error('oops') end";
  EXPECT_THAT(verify_with(lua).err, HasSubstr("in on_order, at event 2"));
  EXPECT_THAT(run({"check", "volley", "--first-game", "7", "--claim", scratch.write("mine.lua", lua)}).err,
              HasSubstr("in game 7"));
}

TEST_F(LuaClaims, MeasureBetweenPlaces) {
  EXPECT_EQ(value_of("distance(unit('tank'), unit('rifles'))"), Node("4"));
  EXPECT_EQ(value_of("distance('0101', unit('tank').at)"), Node("4"));
  EXPECT_EQ(value_of("distance({0, 0}, {3, 4})"), Node("5.0"));
  EXPECT_EQ(value_of("distance(unit('nobody'), '0101')"), Node("nil"));
}

TEST_F(LuaClaims, KnowTheExactOddsOfAnOrder) {
  EXPECT_EQ(said_by("function on_order(e) broken(select(2, odds(e.text, 'watcher', 'destroyed'))) end"), Node("1/9"));
  EXPECT_EQ(value_of("(odds('tank move 0502', 'tank', 'ok'))"), Node("nil"));
  EXPECT_THAT(verify_with("function on_roll(e) odds('tank fire rifles', 'rifles', 'ok') end").err,
              HasSubstr("only between orders"));
}

TEST_F(LuaClaims, KeepTheirOwnVariablesOfThoseNames) {
  EXPECT_EQ(said_by("function on_opening() odds = (odds or 0) + 1 broken(tostring(odds)) end"), Node("1"));
}

}  // namespace
}  // namespace rollcall
