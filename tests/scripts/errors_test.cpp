// A script that is wrong is bad input, with its place and its cause.

#include "scripts/scripts.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

struct Mistake {
  const char* name;
  std::string lua;  ///< The fault is on its second line.
  const char* says;
  bool in_play = true;
};

void PrintTo(const Mistake& mistake, std::ostream* out) { *out << mistake.name; }

class Mistakes : public LuaFolder, public testing::WithParamInterface<Mistake> {};

std::string on_order(std::string_view body) {
  return fmt::format("add_rule {{ id = 'r', text = 'T.', on_order = function(e) local u = e.actors[1]\n{} end }}",
                     body);
}

const std::array mistakes{
    Mistake{"Syntax", "\nadd_rule { id = = }", "near '='", false},
    Mistake{"NotEqual", "\nif 1 != 2 then end", "is written ~=", false},
    Mistake{"CurlyQuotes", "\nlocal x = “a”", "plain quotes", false},
    Mistake{"Declaration", "\nadd_rul { id = 'r' }", R"(did you mean "add_rule"?)", false},
    Mistake{"Key", "\nadd_rule { id = 'r', text = 'T.', on_rulling = function() end }", R"(did you mean "on_ruling"?)",
            false},
    Mistake{"Phase", "\nadd_rule { id = 'r', text = 'T.', phase = 'moove' }", R"(did you mean "move"?)", false},
    Mistake{"TakenId", "\nadd_rule { id = 'fire.once', text = 'T.' }", "there is already a rule", false},
    Mistake{"TakenField", "\nadd_field { name = 'fired' }", "is taken", false},
    Mistake{"TakenVerb", "\nadd_order { id = 'fire', text = 'T.', does = function() end }", "already have the word",
            false},
    Mistake{"Waiver", "\nadd_rule { id = 'r', text = 'T.', allows = { ['fire.pined'] = function() end } }",
            R"(did you mean "fire.pinned"?)", false},
    Mistake{"Roll", "\nadd_modifier { id = 'r', text = 'T.', on = 'direct-fir', shift = 1 }",
            R"(did you mean "direct-fire"?)", false},
    Mistake{"Effect", "\nadd_modifier { id = 'r', text = 'T.', on = 'companion', shift = 1 }", "takes plus or reroll",
            false},
    Mistake{"GameInAScript", "\nadd_type { name = 'x' }", "is for a whole game", false},
    Mistake{"ComparedWord", on_order("if u.status == 'pined' then end"), R"(did you mean "pinned"?)", false},
    Mistake{"ComparedTerrain", on_order("if terrain(u) == 'wods' then end"), R"(did you mean "woods"?)", false},
    Mistake{"LoopWhileLoading", "\nwhile true do end", "steps", false},
    Mistake{"Function", on_order("distanse(u, u)"), R"(did you mean "distance"?)"},
    Mistake{"Field", on_order("local x = u.staus"), R"(did you mean "status"?)"},
    Mistake{"EventKey", on_order("local x = e.vreb"), R"(did you mean "verb"?)"},
    Mistake{"Value", on_order("rule('companion.dise_on')"), R"(did you mean "companion.dies_on"?)"},
    Mistake{"Status", on_order("u.status = 'destoyed'"), R"(did you mean "destroyed"?)"},
    Mistake{"Factor", on_order("u.attack = 9"), "only a field can change"},
    Mistake{"OffTheMap", on_order("u.at = step(u, 'N')"), "is not on the board"},
    Mistake{"Outcome", on_order("ruling { outcome = 'wins' }"), "not among this rule's `words`"},
    Mistake{"RollKey", on_order("roll { neds = 4 }"), R"(did you mean "needs"?)"},
    Mistake{"HugeFact", on_order("ruling { facts = { total = 20000.5 } }"), "too large"},
    Mistake{"NilCondition", on_order("battle.night = nil"), "cannot be nil"},
    Mistake{"NilSide", on_order("mark('smoke', { at = u, side = 'red' }).side = nil"), "cannot be nil"},
    Mistake{"NoMarker", on_order("markers('battlefield')"), "has no markers"},
    Mistake{"NoPlace", on_order("distance(battle, u)"), "not the battle"},
    Mistake{"SlowSteps",
            on_order("local a, b = ('a'):rep(60000), ('a'):rep(60000) for _ = 1, 1e4 do local _ = a <= b end"),
            "steps"},
    Mistake{"Loop", on_order("while true do end"), "steps"},
    Mistake{"Recursion", on_order("local function f() return 1 + f() end f()"), ""},
    Mistake{"Memory", on_order("local t = {} for i = 1, 1e9 do t[i] = string.rep('x', 60000) .. i end"), ""},
    Mistake{"Clock", on_order("os.time()"), R"(there is no "os")"},
    Mistake{"Chance", on_order("math.random(6)"), "use roll"},
    Mistake{"Files", on_order("io.open('x')"), R"(there is no "io")"},
    Mistake{"Global", on_order("shots = 1"), "field"},
    Mistake{"Table", "local seen = {} " + on_order("seen[1] = true"), "field"},
    Mistake{"ChangeWhileLooking",
            "add_rule { id = 'r', text = 'T.', forbids = function(e)\ne.actors[1].fired = true end }", "may only look"},
};

TEST_P(Mistakes, GiveTheFileTheLineAndTheCause) {
  const Ran ran = under(GetParam().lua, "tank fire rifles : 1");
  EXPECT_EQ(ran.status, 2) << ran.out;
  EXPECT_THAT(ran.err, HasSubstr("ours.lua:2: "));
  EXPECT_THAT(ran.err, HasSubstr(GetParam().says));
  EXPECT_EQ(ran.err.find("at the order `tank fire rifles`, in turn 1 blue first-fire") != std::string::npos,
            GetParam().in_play)
      << ran.err;
}
INSTANTIATE_TEST_SUITE_P(Scripts, Mistakes, testing::ValuesIn(mistakes),
                         [](const auto& mistake) { return mistake.param.name; });

using Errors = LuaFolder;

TEST_F(Errors, AVariableCannotRememberACall) {
  const Ran ran =
      under("local shots = 0\nadd_rule { id = 'r', text = 'T.', on_order = function() shots = shots + 1 end }",
            "tank fire rifles : 1");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("ours.lua:2"), HasSubstr("shots")));
}

TEST_F(Errors, AFilesOwnListEndsAtItsFirstHole) {
  const Ran ran = under("local list = { 1, 2, nil, 4, nil, nil, 7, 8 }\n" + on_order("error('length ' .. #list)"),
                        "tank fire rifles : 1");
  EXPECT_THAT(ran.err, HasSubstr("length 2"));
}

TEST_F(Errors, TwoRulesThatSetEachOtherOffAreStopped) {
  const Ran ran = under(
      "for _, id in ipairs { 'ping', 'pong' } do add_rule { id = id, text = 'T.', on_ruling = function() ruling {} end "
      "} end",
      "tank fire rifles : 1");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("may never stop"));
}

TEST_F(Errors, AModifiersFaultIsAtItsLineOfTheHouseRuleFile) {
  const std::string rules = scratch.write(
      "club.toml",
      "[[modifier]]\nid = 'm'\ntext = 'T.'\non = 'direct-fire'\nshift = 1\nwhen = \"beside(firer, 'leeder')\"\n");
  const Ran ran = run({"play", scenario(duel, "tank fire rifles : 1"), "--rules", rules});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("club.toml:6: "), HasSubstr(R"(did you mean "leader"?)")));
}

TEST_F(Errors, AFieldKeepsToItsBounds) {
  const Ran ran = under(
      "add_field { name = 'ammo', least = 0 }\n"
      "add_rule { id = 'r', text = 'T.', on_order = function(e) e.actors[1].ammo = -1 end }",
      "tank fire rifles : 1");
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, testing::AllOf(HasSubstr("ours.lua:2: "), HasSubstr("ammo"), HasSubstr("from 0")));
}

}  // namespace
}  // namespace rollcall
