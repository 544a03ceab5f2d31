// A claim with a slip in it is seldom broken, so it must not pass for a true one.

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <array>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/search/random_games.h"
#include "support/support.h"

namespace rollcall {
namespace {

using support::at;
using support::parse_json;
using support::run;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::Not;

/// A shot kills a troop, and then a cloud drifts on to another, whom it pins.
constexpr std::string_view shot_and_gas = R"(
game = "test-of-arms"
start = "turn 1 blue last-fire"
unit = [
  { id = "tank", side = "blue", kind = "afv", at = "0501", attack = 6, range = 6 },
  { id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3 },
  { id = "sappers", side = "red", kind = "troop", at = "1012" },
]
cloud = [{ side = "blue", at = "1010", size = 2, strength = "light" }]
orders = """
tank fire rifles : 6
end : 4
"""
)";

std::string claim_with_fault(std::string_view name) {
  return support::source_path(fmt::format("tests/faults/check/{}.lua", name)).string();
}

class ClaimSlips : public testing::Test {
 protected:
  ClaimSlips() { write_log(support::log_of(shot_and_gas), log); }

  support::Ran verify_claim(std::string_view lua, std::string option = "--json") const {
    return run({"verify", log, std::move(option), "--claim", scratch.write("mine.lua", lua)});
  }
  static std::vector<std::string> warnings_in(const support::Ran& ran, const std::string& claim = "mine") {
    std::vector<std::string> texts;
    const Node data = parse_json(ran.out);
    for (const Node& warning : *at(data, "claims/" + claim + "/warnings").get<Node::List>())
      texts.push_back(*at(warning, "what").get<std::string>());
    return texts;
  }
  /// Of a claim that is sound except for what this function's body has.
  std::vector<std::string> warnings_for(std::string_view hook, std::string_view body) const {
    const support::Ran ran = verify_claim(fmt::format("function {}(e) premise()\n{}\nend", hook, body));
    EXPECT_EQ(ran.status, 0) << body << ran.err;
    return warnings_in(ran);
  }

  support::Scratch scratch;
  std::string log = scratch.path("game.replay");
};

TEST_F(ClaimSlips, CheckListsTheValuesThatWereRead) {
  const support::Ran ran = run(
      {"check", "test-of-arms", "--rules", "revised", "--games", "24", "--claim", claim_with_fault("gas-never-kills")});
  EXPECT_EQ(ran.status, 0);
  EXPECT_THAT(ran.out, testing::ContainsRegex(R"(line 2 +outcome +"kill", "miss",.* "pin"; never "destroyed")"));
  EXPECT_THAT(ran.out, HasSubstr(R"(gas-never-kills.lua:2: warning: for cloud.attack, outcome is never "destroyed"; )"
                                 "it can be kill, miss, no effect or pin"));
  EXPECT_THAT(ran.out, testing::ContainsRegex("gas-never-kills +[0-9]+  not broken"));
  EXPECT_THAT(ran.out, Not(HasSubstr("held")));
}

TEST_F(ClaimSlips, VerifyAndShrinkListThemToo) {
  for (const char* command : {"verify", "shrink"}) {
    const support::Ran ran = run({command, log, "--claim", claim_with_fault("gas-never-kills")});
    EXPECT_EQ(ran.status, 0);
    EXPECT_THAT(ran.out, testing::ContainsRegex(R"(line 2 +outcome +"pin"; never "destroyed")")) << command;
    EXPECT_THAT(ran.out, HasSubstr("warning: for cloud.attack")) << command;
  }
}

TEST_F(ClaimSlips, JsonHasTheValuesAndKeepsItsWord) {
  const support::Ran ran =
      verify_claim("function on_roll(e) premise() if e.sides > 6 or e.purpose == 'lot' then broken() end end");
  EXPECT_EQ(at(parse_json(ran.out), "claims/mine/read"),
            parse_json(R"([{"line": 1, "key": "purpose", "values": ["chemical", "direct-fire"], "more": false},
                           {"line": 1, "key": "sides", "values": [], "more": false, "range": [6, 6]}])"));
  const support::Ran checked = run({"check", "test-of-arms", "--rules", "revised", "--games", "8", "--json", "--claim",
                                    claim_with_fault("gas-never-kills")});
  EXPECT_EQ(at(parse_json(checked.out), "invariants/gas-never-kills/result"), Node("held"));
  EXPECT_THAT(checked.err, HasSubstr("warning: for cloud.attack"));
}

TEST_F(ClaimSlips, TheReviewIsOfEachLogAloneAndOfAnyNumberOfJobs) {
  const std::string quiet = scratch.path("quiet.replay");
  write_log(support::log_of("game = 'test-of-arms'"), quiet);
  const std::string both = run({"verify", log, quiet, "--json", "--claim", claim_with_fault("gas-never-kills")}).out;
  EXPECT_EQ(at(parse_json(split(both, '\n').at(1)), "claims/gas-never-kills/read"), Node::list());

  const std::string claim = scratch.write("mine.lua", "function on_order(e) local _ = e.text end");
  const auto with_jobs = [&](const char* jobs) {
    return at(
        parse_json(run({"check", "test-of-arms", "--games", "16", "--json", "--claim", claim, "--jobs", jobs}).out),
        "claims/mine/read/0");
  };
  const Node alone = with_jobs("1");
  EXPECT_EQ(at(alone, "more"), Node(true));
  EXPECT_EQ(alone, with_jobs("2"));
}

TEST_F(ClaimSlips, TheNamesOfTheJsonWork) {
  const support::Ran ran = run({"verify", log, "--json", "--claim", claim_with_fault("wrong-key")});
  EXPECT_EQ(ran.status, 1);
  EXPECT_THAT(warnings_in(ran, "wrong-key"), IsEmpty());

  // Each key of each event is there, and has the same value if that is plain.
  std::string wanted;
  const std::string events = run({"replay", log, "--json"}).out;
  for (const std::string_view line : split(trim(events), '\n')) {
    const Node event = parse_json(line);
    wanted += "{";
    for (const auto& [key, value] : *event.get<Node::Table>()) {
      const auto* text = value.get<std::string>();
      if (!value.is_null()) wanted += fmt::format("['{}'] = {},", key, text != nullptr ? "'" + *text + "'" : "true");
    }
    wanted += "},\n";
  }
  const support::Ran compared = verify_claim("wanted = {" + wanted + R"(}
    function on_phase(e)
      for key, value in pairs(wanted[e.seq]) do
        local got = e[key]
        if got == nil or (value ~= true and value ~= got and value ~= got.id) then broken(key) end
      end
    end
    on_order, on_roll, on_ruling, on_change = on_phase, on_phase, on_phase, on_phase)");
  EXPECT_EQ(at(parse_json(compared.out), "violations"), Node::list()) << compared.err;
}

TEST_F(ClaimSlips, EachKindIsWarnedOf) {
  const std::vector<std::array<std::string_view, 3>> slips{
      {"on_change", "if e.nwe == 'destroyed' then broken() end", R"(a change has no key "nwe")"},
      {"on_change", "if e.feild == 'status' then broken() end", R"(no key "feild"; did you mean "field"?)"},
      {"on_change", "if e.outcome == 'kill' then broken() end", R"(a change has no key "outcome"; a ruling has)"},
      {"on_roll", "if e.subject.chem_suit then broken() end", R"(no key "chem_suit"; did you mean "chem_suits"?)"},
      {"on_roll", "if setup().wether then broken() end", R"(no key "wether"; did you mean "weather"?)"},
      {"on_ruling", "if e.rule == 'cloud.atack' then broken() end", R"(did you mean "cloud.attack"?)"},
      {"on_ruling", "if 'cloud.atack' == e.rule then broken() end", R"(rule is never "cloud.atack")"},
      {"on_ruling", "if ({['cloud.atack'] = true})[e.rule] then broken() end", R"(did you mean "cloud.attack"?)"},
      {"on_ruling", "if e.turn > 9 and e.rule == 'stack.random' then broken() end", R"(mean "stacks.random"?)"},
      {"on_ruling", "if e.outcome == 'destroyed' and e.rule == 'cloud.attack' then broken() end",
       R"(for cloud.attack, outcome is never "destroyed")"},
      {"on_ruling",
       "if e.rule ~= 'fire.table' then return end\nlocal outcome = e.outcome\nif outcome == 'X' then broken() end",
       R"(for fire.table, outcome is never "X")"},
      {"on_change", "if e.field == 'status' and e.to == 'dead' then broken() end", R"(for status, to is never "dead")"},
      {"on_change", "local lost = 'destoryed' if e.to == lost then broken() end", R"(did you mean "destroyed"?)"},
      {"on_change", "if e.field == 'status' and e.to == destroyed then broken() end", R"("destroyed", in quotes)"},
      {"on_roll", "if e.subject.kind == 'infantry' then broken() end", R"(kind is never "infantry")"},
      {"on_roll", "if e.subject == 'rifles' then broken() end", "subject is not a text"},
      {"on_change", "if e.entity.kind == 'troop' then broken() end", R"("kind" is read from a text)"},
      {"on_roll", "if e.faces == 6 then broken() end", "faces is a table, and so is never a number"},
      {"on_roll", "if e.subject.at == 505 then broken() end", "at is a text, and so is never a number"},
      {"on_roll", "if e.faces[0] == 6 then broken() end", "its first is faces[1]"},
      {"on_ruling", "if e.rule == 'fire.odds' then broken() end", "fire.odds makes no ruling of its own"},
      {"on_order", "if e.verb == 'fires' then broken() end", R"(did you mean "fire"?)"},
      {"on_phase", "if e.phase == 'last_fire' then broken() end", R"(did you mean "last-fire"?)"},
      {"on_phase", "if #units('obsrever') > 0 then broken() end", R"("obsrever"; did you mean "observer"?)"},
      {"on_phase", "if unit('rifels') then broken() end", R"(called "rifels"; did you mean "rifles"?)"},
      {"on_phase", "end function onchange(e) broken()", R"(onchange is never called; did you mean "on_change"?)"},
      {"on_phase", "end local function on_roll(e) broken()", "on_roll is never called, because it is local"},
      {"on_phase", "broken() end function on_phase(e) premise()", "on_phase is defined again"},
      {"on_phase", "return e.turn > 0", "it never calls broken()"}};
  for (const auto& [hook, body, warning] : slips)
    EXPECT_THAT(warnings_for(hook, body), ElementsAre(HasSubstr(std::string(warning)))) << body;
}

TEST_F(ClaimSlips, APremiseThatIsNeverMetIsWarnedOf) {
  EXPECT_THAT(warnings_in(verify_claim("function on_roll(e) if e.turn > 5 then premise() broken() end end")),
              ElementsAre(HasSubstr("its premise never arose")));
  EXPECT_THAT(warnings_in(verify_claim("function on_roll(e) if e.turn > 5 then broken() end end")),
              ElementsAre(HasSubstr("it never calls premise()")));
}

TEST_F(ClaimSlips, WhatMerelyDidNotHappenIsNoSlip) {
  for (const char* body :
       {"if e.subject.chem_suits or e.subject.platoon or setup().weather then broken() end",
        "if e.subject.kind == 'observer' or e.subject.sight == 'thermal' or #units('leader') > 0 then broken() end",
        "if #e.faces == 9 or e.faces[1] == 7 or e.sides == 7 or #unit('tank').at == 9 then broken() end",
        "if event(e.cause).outcome == 'spared' then broken() end",
        "if e.subject.seen then broken() end e.subject.seen = true",
        "if before == 'wounded' then broken() end before = nil -- e.rule == 'cloud.atack'",
        "local own = {kind = 'shot'} if own.kind == 'salvo' then broken('destoryed') end"}) {
    EXPECT_THAT(warnings_for("on_roll", body), IsEmpty()) << body;
  }
  for (const std::string name : {"suits-stop-light-gas", "leader-rallies", "hit-stands-do-not-fire"}) {
    const support::Ran ran =
        run({"check", name.starts_with("hit") ? "fistful-of-tows" : "test-of-arms", "--games", "40", "--json",
             "--no-shrink", "--claim", support::source_path("claims/" + name + ".lua").string()});
    EXPECT_THAT(warnings_in(ran, name), IsEmpty());
  }
}

TEST_F(ClaimSlips, WatchedTablesActAsPlainOnes) {
  const support::Ran ran = verify_claim(R"(function on_change(e)
    if e.field ~= "status" then return end
    e.turn, e.side, e.mine = 7, nil, "x"
    table.insert(e, "first")
    local keys = {}
    for key, value in pairs(e) do keys[#keys + 1] = key end
    broken(table.concat(keys, " ") .. " " .. e.turn .. #e .. tostring(e.side) .. type(e))
  end)");
  EXPECT_EQ(at(parse_json(ran.out), "violations/0/what"),
            Node("1 action cause field from kind mine phase seq subject to turn 71niltable"));
}

/// The manual's tables of outcomes, and the warnings, are made from these lists.
TEST(Outcomes, OfEachRuleAreThoseThatPlayGives) {
  // The editions' own columns for these attacks have no X, or cannot be shifted off the table; no terrain saves.
  const std::set<std::string> need_house_rules{"battery.counter kill",        "battery.counter no effect",
                                               "artillery.icmdp no effect",   "artillery.fascam no effect",
                                               "chemical.map-wide no effect", "air.bomb no effect",
                                               "cloud.attack no effect",      "table.area saved",
                                               "table.area not saved"};
  for (const auto& [name, games] : {std::pair{"test-of-arms", 300U}, {"fistful-of-tows", 40U}}) {
    const Game& game = game_named(support::games(), name);
    const auto words = [&](RuleId rule, Word outcome) {
      return game.vocabulary()[rule].id + " " + game.vocabulary()[outcome];
    };
    std::set<std::string> given;
    const auto note = [&](const std::vector<Event>& events) {
      for (const Event& event : events) {
        if (const auto* ruling = event.get<Ruling>()) given.insert(words(ruling->rule, ruling->outcome));
      }
    };
    const RandomGames series(game, Variety::switches, Seed{1});
    for (std::uint64_t number = 0; number < games; ++number) note(series.replay(number).events);
    for (const std::string& file : support::source_files(fmt::format("tests/cases/{}", name), ".toml")) {
      if (file.find("/umpire-") == std::string::npos) continue;
      const std::string scenario = support::read_bytes(support::source_path(file));
      if (scenario.find("refused") == std::string::npos) note(support::log_of(scenario).events);
    }

    std::set<std::string> declared;
    for (const auto& [rule, outcomes] : game.book().outcomes) {
      for (const Word outcome : outcomes) {
        declared.insert(words(rule, outcome));
        const bool may_be_missed =
            game.vocabulary()[rule].id == "umpire" || need_house_rules.contains(words(rule, outcome));
        EXPECT_TRUE(may_be_missed || given.contains(words(rule, outcome))) << words(rule, outcome);
      }
    }
    EXPECT_THAT(given, testing::IsSubsetOf(declared));
  }
}

}  // namespace
}  // namespace rollcall
