// Every command, on modifiers, scripts and games in Lua.

#include <filesystem>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/log/reader.h"
#include "scripts/scripts.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

using Commands = LuaFolder;

TEST(Examples, AreAsShortAsTheyAreMeantToBe) {
  const auto lines = [](const std::string& file) { return std::ranges::count(read_bytes(source_path(file)), '\n'); };
  for (const char* extension : {".lua", ".toml"}) {
    for (const std::string& file : source_files("lua/house-rules", extension)) EXPECT_LE(lines(file), 25) << file;
  }
  EXPECT_LE(lines("lua/games/volley.lua"), 60);
  EXPECT_LE(lines("lua/games/muskets.lua"), 300);
}

TEST_F(Commands, TheAnnotationsHaveJustTheFunctionsThatAScriptHas) {
  std::set<std::string> annotated{"battle"};
  const std::string annotations = read_bytes(source_path("lua/rollcall.lua"));
  for (const std::string_view line : split(annotations, '\n')) {
    if (line.starts_with("function ")) annotated.emplace(line.substr(9, line.find('(') - 9));
  }
  annotated.insert(
      {"assert", "error", "ipairs", "pairs", "select", "tonumber", "tostring", "type", "math", "string", "table"});
  const Ran ran =
      under("local all = {} for name in pairs(_ENV) do all[#all + 1] = name end error(table.concat(all, ' '), 0)", "");
  EXPECT_THAT(ran.err, HasSubstr(joined(std::vector(annotated.begin(), annotated.end()), " ") + '\n'));
}

TEST_F(Commands, ALogVerifiesWithItsScriptGoneAndSaysThatItHasOne) {
  const std::string lua =
      "add_rule { id = 'dud', text = 'T.', on_ruling = function(e) if e.outcome == 'pin' then e.subject.status = 'ok' "
      "end end }\n";
  const std::string log = scratch.path("game.replay");
  ASSERT_EQ(under(lua, "tank fire rifles : 3", "play", {"-o", log}).status, 0);
  std::filesystem::remove(scratch.path("ours.lua"));
  const Node verified = parse_json(run({"verify", log, "--json"}).out);
  EXPECT_EQ(at(verified, "rerun"), Node(true));
  EXPECT_EQ(at(verified, "ok"), Node(true));
  EXPECT_EQ(at(verified, "cautions/0/kind"), Node("script"));
  EXPECT_EQ(run({"verify", log, "--strict"}).status, 1);
  EXPECT_EQ(at(parse_json(run({"verify", log, "--scripts", "--json"}).out), "scripts/0/text"), Node(lua));
  EXPECT_EQ(at(parse_json(run({"state", log, "--json"}).out), "units/rifles/status"), Node("ok"));
}

TEST_F(Commands, ALogWhoseScriptWasSwappedDoesNotVerify) {
  const std::string file = scratch.path("game.replay");
  ASSERT_EQ(under("add_modifier { id = 'm', text = 'T.', on = 'direct-fire', shift = 1 }", "tank fire rifles : 4",
                  "play", {"-o", file})
                .status,
            0);
  Log log = read_log(file);
  ASSERT_TRUE(verify_log(log).ok());
  const auto script = std::ranges::find(log.header.rule_values, "script.ours", &RuleValue::path);
  script->source =
      std::make_shared<const Source>(Source{"add_modifier { id = 'm', text = 'T.', on = 'direct-fire', shift = 2 }\n"});
  EXPECT_FALSE(verify_log(log).ok());
}

TEST_F(Commands, InvariantsTakeAScriptsEffectsAsGivenCountThemAndJudgeTheRest) {
  const std::string file = scratch.path("game.replay");
  const char* lua =
      "add_modifier { id = 'm', text = 'T.', on = 'direct-fire', shift = -1 }\n"
      "add_rule { id = 'r', text = 'T.', on_order = function() unit('major').status = 'pinned' end }";
  // At 1-1 a 5 only pins.
  ASSERT_EQ(under(lua, "tank fire rifles : 5", "play", {"-o", file}).status, 0);
  Log log = read_log(file);
  const Verification honest = verify_log(log);
  EXPECT_TRUE(honest.ok());
  const auto counted = std::ranges::find_if(
      honest.invariants, [](const auto& invariant) { return invariant.invariant == "script-effects"; });
  ASSERT_NE(counted, honest.invariants.end());
  EXPECT_EQ(counted->premises, 2U);

  Event& pin = first_event<Change>(
      log, [](const Change& change) { return change.field == FieldId{0} && change.entity.row == 1; });
  std::get<Change>(pin.what).after = Codec<Status>::encode(Status::destroyed);
  EXPECT_THAT(breaches(verify_log(log), "result-applied"), testing::Contains(pin.seq));
}

TEST_F(Commands, AChangeToAScriptsFieldWithNoRulingOfItsOwnIsABreach) {
  const std::string file = scratch.path("game.replay");
  ASSERT_EQ(under("add_field { name = 'shots' } add_rule { id = 'r', text = 'T.', on_order = function(e) "
                  "e.actors[1].shots = 1 end }",
                  "tank fire rifles : 1", "play", {"-o", file})
                .status,
            0);
  Log log = read_log(file);
  log.events.back().cause = first_event<Given>(log).seq;
  EXPECT_THAT(breaches(verify_log(log), "script-effects"), testing::ElementsAre(log.events.back().seq));
}

TEST_F(Commands, NoInvariantObjectsToAScriptThatMeddlesAtEveryPoint) {
  for (const char* game : {"test-of-arms", "fistful-of-tows"}) {
    const Ran ran =
        run({"check", game, "--rules", source_path("tests/scripts/meddler.lua"), "--games", "60", "--no-shrink"});
    EXPECT_EQ(ran.status, 0) << ran.out << ran.err;
  }
}

TEST_F(Commands, AScriptsPointsAreItemisedAndCanEndTheGame) {
  const Ran ran = under(
      "add_rule { id = 'alive', text = 'T.', score = function(side) return side == 'red' and 3 or 0 end, ends_game = "
      "function() return true end }",
      "end");
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("The rule alive ends it. red scores 3 by the rule alive."),
                                      HasSubstr("red wins, 3 to 0")));
}

TEST_F(Commands, AScriptsValueHasItsDefaultUnlessTheRulesSetIt) {
  const char* lua =
      "add_value { name = 'house.needs', default = 6, least = 1, most = 6 }\n"
      "add_rule { id = 'r', text = 'T.', on_order = function() if roll { needs = rule('house.needs') } then "
      "unit('major').status = 'pinned' end end }";
  const auto pinned = [&](const std::vector<std::string>& flags) {
    return at(parse_json(under(lua, "tank fire rifles", "odds", flags).out), "units/major/pinned");
  };
  EXPECT_EQ(pinned({"--json"}), Node("1/6"));
  EXPECT_EQ(pinned({"--json", "--set", "house.needs=3"}), Node("2/3"));
  EXPECT_THAT(under(lua, "", "play", {"--set", "house.needs=7"}).err, HasSubstr("from 1 to 6"));
  EXPECT_THAT(under(lua, "", "play", {"--set", "house.neds=3"}).err, HasSubstr(R"(did you mean "house.needs"?)"));
  EXPECT_EQ(under(lua, "", "sweep", {"--vary", "house.needs=2,4", "--games", "2"}).status, 0);
}

TEST_F(Commands, AConditionSeesAUnitsType) {
  const Ran ran = run({"odds", "--json",
                       scenario("game = 'test-of-arms'\nstart = 'turn 1 blue first-fire'\ntype.T-55 = { kind = 'afv', "
                                "attack = 6, range = 6 }\n"
                                "unit = [{ id = 'a', side = 'blue', type = 'T-55', at = '0501' }, { id = 'b', side = "
                                "'red', kind = 'troop', defence = 3, at = '0505' }]\n"
                                "rules.modifier = [{ id = 'm', text = 'T.', on = 'direct-fire', shift = 1, when = "
                                "\"firer.type == 'T-55'\" }]\n",
                                "a fire b")});
  EXPECT_EQ(at(parse_json(ran.out), "units/b/destroyed"), Node("1/2")) << ran.err;
}

TEST_F(Commands, AReserveTakesNoOrderOfAScripts) {
  scratch.write("ours.lua", "add_order { id = 'wave', text = 'T.', does = function() ruling {} end }");
  const Ran ran = run({"play", scenario("game = 'fistful-of-tows'\nrules = 'ours.lua'\nunit = [{ id = 'late', side = "
                                        "'blue', type = 'bradley', at = [10, 10], arrives = 3 }]\n",
                                        "late wave")});
  EXPECT_THAT(ran.err, HasSubstr("late has yet to arrive"));
}

TEST_F(Commands, AScriptMayGiveAUnitItsShotBack) {
  const std::string log = scratch.path("game.replay");
  const char* lua =
      "add_rule { id = 'r', text = 'T.', on_ruling = function(e) if e.outcome == 'miss' then e.actor.fired = false end "
      "end }";
  ASSERT_EQ(under(lua, "tank fire rifles : 1\ntank fire rifles : 3", "play", {"-o", log}).status, 0);
  EXPECT_EQ(run({"verify", log}).status, 0);
  EXPECT_THAT(under(lua, "tank fire rifles : 3\ntank fire rifles : 3").err, HasSubstr("[fire.once]"));
}

TEST_F(Commands, AUnitThatAScriptPinsAgainAsItRecoversGetsItsNextChance) {
  scratch.write(
      "ours.lua",
      "add_rule { id = 'r', text = 'T.', on_change = function(e)\n"
      "if e.field == 'status' and e.to == 'ok' and not roll { needs = 4 } then e.subject.status = 'pinned' end end }");
  const Ran ran =
      run({"odds", "--json",
           scenario("game = 'test-of-arms'\nrules = 'ours.lua'\n"
                    "unit = [{ id = 'rifles', side = 'blue', kind = 'troop', at = '0505', status = 'pinned' }]\n",
                    "turn 2 red plot")});
  EXPECT_EQ(at(parse_json(ran.out), "units/rifles/pinned"), Node("1/4")) << ran.err;
}

TEST_F(Commands, DiffGivesEachModifierAndScriptItsSmallestPosition) {
  const Ran ran = run({"diff", "test-of-arms", "--against", source_path("lua/house-rules/leader-directs.toml"),
                       "--against-set", "script=" + source_path("lua/house-rules/crawl.lua").string()});
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("modifier.leader-directs: added"), HasSubstr(R"(kind = "leader")"),
                                      HasSubstr("script.crawl: added"), HasSubstr("is pinned, and cannot move"),
                                      testing::Not(HasSubstr("No position found"))));
}

TEST_F(Commands, DiffOfALogSkipsAnOrderThatTheOtherRulesDoNotHave) {
  const std::string log = scratch.path("game.replay");
  ASSERT_EQ(under("add_order { id = 'sulk', text = 'T.', does = function(u) u.fired = true end }", "tank sulk", "play",
                  {"-o", log})
                .status,
            0);
  const Ran ran = run({"diff", log, "--against", "revised"});
  EXPECT_EQ(ran.status, 1) << ran.err;
  EXPECT_THAT(ran.out, HasSubstr("order as `sulk`"));
}

TEST_F(Commands, CompareMeasuresEachModifierAndScriptAlone) {
  const Ran ran = run({"compare", scenario(duel, ""), "--against", source_path("tests/scripts/every-example.toml"),
                       "--by-switch", "--games", "4"});
  EXPECT_EQ(ran.status, 0) << ran.err;
  for (const char* change : {"modifier.everything ", "modifier.lucky ", "script.crawl ", "script.dig-in "})
    EXPECT_THAT(ran.out, HasSubstr(change));
}

TEST_F(Commands, AScenarioWithAScriptsKeysAlsoPlaysWithoutIt) {
  const std::string file =
      scratch.write("dug.toml", std::string(duel).replace(duel.find("defence = 3"), 0, "house = { dug_in = true }, ") +
                                    "orders = 'tank fire rifles'");
  const auto kill = [&](const std::string& rules) {
    return at(parse_json(run({"odds", file, "--rules", rules, "--json"}).out), "units/rifles/destroyed");
  };
  EXPECT_EQ(kill(source_path("docs/examples/dig-in.lua")), Node("1/6"));
  EXPECT_EQ(kill("revised"), Node("1/3"));
}

TEST_F(Commands, ANewGameWorksWithEveryCommandEvenAfterItsFileIsGone) {
  const std::string game = scratch.write("raid.lua", run({"new", "--game", "raid"}).out);
  const std::string first = scratch.write("first.toml", run({"new", game}).out);
  const std::string log = scratch.path("first.replay");
  const auto expect_status = [](int status, const std::vector<std::string>& words) {
    const Ran ran = run(words);
    EXPECT_EQ(ran.status, status) << words.front() << ": " << ran.out << ran.err;
  };
  expect_status(0, {"play", first, "--bot", "tactical", "--seed", "1", "-o", log});
  expect_status(0, {"rules", game});
  expect_status(0, {"orders", log, "--at", "1"});
  expect_status(0, {"check", game, "--games", "20"});
  expect_status(1, {"check", game, "--never", "horse destroyed"});
  expect_status(1, {"diff", game, "--against-set", "fire.range=4"});
  EXPECT_THAT(run({"diff", game, "--against-set", "fire.range=4"}).out, testing::Not(HasSubstr("add_order")));
  expect_status(0, {"sweep", first, "--vary", "fire.range=2,3", "--games", "4"});
  expect_status(0, {"compare", first, "--against-set", "types.horse.dice=3", "--games", "4"});
  std::filesystem::remove(game);
  for (const char* command : {"verify", "replay", "state", "luck"}) expect_status(0, {command, log});
  expect_status(0, {"explain", log, "red2"});
  expect_status(0, {"report", log, "-o", scratch.path("first.html")});
  expect_status(1, {"diff", log, "--against-set", "fire.needs.clear=6"});
  expect_status(0, {"play", scratch.write("again.toml", run({"export", log}).out), "-o", scratch.path("again.replay")});
  EXPECT_EQ(read_bytes(scratch.path("again.replay")), read_bytes(log));
}

TEST_F(Commands, ALogWithAnotherGamesLuaDoesNotExtendOurs) {
  const std::string lua = run({"new", "--game", "raid"}).out;
  const std::string first = scratch.write("first.toml", run({"new", scratch.write("raid.lua", lua)}).out);
  run({"play", first, "--seed", "1", "-o", scratch.path("ours.replay")});
  scratch.write("raid.lua", lua + "add_rule { id = 'bribe', text = 'T.', score = function() return 1 end }");
  run({"play", first, "--seed", "1", "-o", scratch.path("theirs.replay")});
  EXPECT_THAT(run({"verify", scratch.path("theirs.replay"), "--extends", scratch.path("ours.replay")}).out,
              HasSubstr("the Lua of the game is not as it was"));
}

TEST_F(Commands, CheckFindsAndShrinksABreachOfAGamesOwnInvariant) {
  std::string lua = run({"new", "--game", "raid"}).out;
  lua.replace(lua.find("#units_near(to) > 0"), 19, "#units_near(to) > 1");
  const Ran ran = run({"check", scratch.write("raid.lua", lua)});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(ran.out, testing::AllOf(HasSubstr("one-to-a-hex is broken"), HasSubstr("2 units and 1 order")));
}

}  // namespace
}  // namespace rollcall
