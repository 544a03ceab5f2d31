#include "asking.h"
#include "rollcall/core/text.h"
#include "rollcall/input/toml.h"

namespace rollcall::app_tests {
namespace {

Dispute observer_dispute() { return Dispute(source_text("replays/observer-dispute.toml")); }

/// A value of the scenario's file, in JSON.
std::string written(const Dispute& dispute, std::string_view path) {
  std::string json = to_json(at(parse_toml({dispute.text()}), path));
  std::erase_if(json, [](char c) { return c == ' ' || c == '\n'; });
  return json;
}

TEST(Editing, NumbersCountersOfOneKind) {
  Dispute dispute = blank_dispute("test-of-arms");
  for (const char* id : {"tank", "tank-2", "tank-3"}) {
    EXPECT_EQ(text_at(dispute.edit(R"("do": "putDown", "counter": "tank", "side": "red", "place": "0203")"), "putDown"),
              id);
  }
  EXPECT_EQ(written(dispute, "unit/2/at"), R"("0203")");
  EXPECT_EQ(written(dispute, "unit/2/side"), R"("red")");
}

TEST(Editing, OffersTheScenariosOwnTypesFirst) {
  Dispute dispute = observer_dispute();
  EXPECT_EQ(text_at(dispute.shown(), "form/counters/0/name"), "M60");
  const Node after = dispute.edit(R"("do": "putDown", "counter": "M60", "side": "blue", "place": "0101")");
  EXPECT_EQ(text_at(after, "form/pieces/4/usual/defence"), "8");
}

TEST(Editing, ShowsTheValuesThatAStandHasFromItsType) {
  const Node after =
      blank_dispute("fistful-of-tows").edit(R"("do": "putDown", "counter": "bradley", "side": "blue", "place": "4,4")");
  EXPECT_EQ(text_at(after, "form/pieces/0/usual/front"), "4");
}

TEST(Editing, AddsPastedTypesToThoseThatItHas) {
  Dispute dispute = observer_dispute();
  dispute.edit(R"("do": "addTypes", "types": "name\tkind\tdefence\nT-62\tafv\t7\n")");
  const Node after = dispute.edit(R"("do": "putDown", "counter": "T-62", "side": "red", "place": "0101")");
  EXPECT_EQ(text_at(after, "form/pieces/4/usual/defence"), "7");
  EXPECT_EQ(written(dispute, "type/M60/defence"), "8");
}

TEST(Editing, GivesANewNameToOrdersAndClaims) {
  Dispute dispute = observer_dispute();
  dispute.edit(R"("do": "changePiece", "piece": "observer", "key": "id", "value": "Lt Jäger")");
  EXPECT_THAT(dispute.text(), HasSubstr("tank-1 fire \"Lt Jäger\" : 6\ntank-2 fire rifles : 5 4\n"));
  EXPECT_EQ(written(dispute, "claimed/status/Lt Jäger"), R"("destroyed")");
}

TEST(Editing, RemovesAUnitWithItsOrdersAndClaims) {
  Dispute dispute = observer_dispute();
  const Node after = dispute.edit(R"("do": "removePiece", "piece": "rifles")");
  EXPECT_THAT(texts_at(after, "lines", "text"), testing::ElementsAre("tank-1 fire observer"));
  EXPECT_EQ(written(dispute, "claimed/status"), R"({"observer":"destroyed"})");
}

TEST(Editing, LeavesAPassengerWhereItsCarrierWas) {
  Dispute dispute(R"(game = "test-of-arms"
    unit = [{ id = "apc", side = "blue", kind = "afv", at = "0304", defence = 4, carries = 1 },
            { id = "squad", side = "blue", kind = "troop", in = "apc", defence = 3 }])");
  dispute.edit(R"("do": "removePiece", "piece": "apc")");
  EXPECT_EQ(written(dispute, "unit"), R"([{"id":"squad","side":"blue","kind":"troop","defence":3,"at":"0304"}])");
}

TEST(Editing, ChangesAKeyAsItsAuthorSpeltIt) {
  Dispute dispute(R"(game = "test-of-arms"
    [[unit]]
    id = "squad"
    side = "blue"
    kind = "troop"
    at = "0101"
    Defense = 3)");
  dispute.edit(R"("do": "changePiece", "piece": "squad", "key": "defence", "value": 5)");
  EXPECT_EQ(written(dispute, "unit/0/Defense"), "5");
  EXPECT_THAT(dispute.text(), Not(HasSubstr("defence")));
}

TEST(Editing, KeepsEachCommentByItsValue) {
  Dispute dispute(R"(# Last night.
game = "test-of-arms"
title = "No. #1"  # Ann's name for it
unit = [
  # Bob's
  { id = "a", side = "blue", kind = "troop", at = "0101", defence = 3 },
  { id = "b", side = "red", kind = "troop", at = "0102", defence = 3 },  # in doubt
]
orders = """
a fire b  # he says
"""
)");
  dispute.edit(R"("do": "setFaces", "line": 0, "faces": "6 ?")");
  EXPECT_THAT(dispute.text(),
              AllOf(testing::StartsWith("# Last night.\ngame"), HasSubstr("#1\"  # Ann's name for it\n"),
                    HasSubstr("# Bob's\n  { id = \"a\""), HasSubstr("a fire b : 6 ? # he says")));
  dispute.edit(R"("do": "removePiece", "piece": "a")");
  EXPECT_THAT(dispute.text(), AllOf(testing::ContainsRegex("id = \"b\"[^\n]*# in doubt\n"), HasSubstr("# Bob's")));
}

TEST(Editing, TakesTerrainAwayOnASecondTap) {
  Dispute dispute = blank_dispute("test-of-arms");
  for (const char* hex : {"0202", "0303", "0202"})
    dispute.edit(fmt::format(R"("do": "paint", "brush": "woods", "places": ["{}"])", hex));
  EXPECT_EQ(written(dispute, "map/woods"), R"(["0303"])");
}

TEST(Editing, CutsARoadWhereItIsErased) {
  Dispute dispute = blank_dispute("test-of-arms");
  dispute.edit(R"("do": "paint", "brush": "road", "places": ["0101", "0102", "0103", "0104", "0105", "0106"])");
  dispute.edit(R"("do": "erase", "place": "0104")");
  EXPECT_EQ(written(dispute, "map/roads"), R"([["0101","0102","0103"],["0105","0106"]])");
}

TEST(Editing, RefusesWhatMakesTheScenarioUnreadable) {
  EXPECT_THAT(observer_dispute().problem_with("dispute", R"("scenario": "s.toml", "edits":
                [{"do": "changePiece", "piece": "rifles", "key": "defence", "value": "tough"}])"),
              HasSubstr("tough"));
}

TEST(Editing, CopiesHouseRulesIntoTheScenario) {
  Dispute dispute = observer_dispute();
  dispute.put("ours.toml", "[companion]\ndies_on = 5\n");
  dispute.edit(R"("do": "useRules", "rules": "ours.toml")");
  // The companion roll of 4 now kills.
  const Node ruling = Dispute(dispute.text()).ask("judge", R"("scenario": "s.toml")");
  EXPECT_THAT(to_json(ruling), Not(HasSubstr("not destroyed as claimed")));
  EXPECT_THAT(to_json(observer_dispute().ask("judge", R"("scenario": "s.toml")")),
              HasSubstr("not destroyed as claimed"));
}

TEST(Editing, ChangesNoGameByWritingItsFileAnew) {
  for (const std::string& file : support::source_files("replays", ".toml")) {
    Dispute dispute(source_text(file));
    const std::string_view play = R"("scenario": "s.toml", "seed": "1")";
    const Node before = dispute.try_to_ask("playOut", play);
    if (before.find("log") == nullptr) continue;
    dispute.edit(R"("do": "addLines", "lines": [])");
    EXPECT_EQ(at(dispute.ask("playOut", play), "log"), at(before, "log")) << file;
  }
}

/// What a game offers, its scenarios must take.
class Form : public testing::TestWithParam<std::string> {
 protected:
  static std::vector<Node> places_on(const Node& shown) {
    if (at(shown, "board").find("table") != nullptr) return {"4,4", "9,7"};
    return {"0202", "0203"};
  }
  static Node put_down(Dispute& dispute, const std::string& counter) {
    const Node place = places_on(dispute.shown()).front();
    return dispute.edit_with(Node::Table{{"do", "putDown"}, {"counter", counter}, {"side", "red"}, {"place", place}});
  }
};

TEST_P(Form, HasCountersThatCanBePutDownAndDrawn) {
  const Node blank = blank_dispute(GetParam()).shown();
  ASSERT_FALSE(list_at(blank, "form/counters").empty());
  for (const Node& counter : list_at(blank, "form/counters")) {
    Dispute dispute = blank_dispute(GetParam());
    EXPECT_EQ(list_at(put_down(dispute, text_at(counter, "name")), "board/words").size(), 1U);
    EXPECT_NE(text_at(counter, "faces/0"), text_at(counter, "faces/1")) << text_at(counter, "name");
  }
}

TEST_P(Form, HasTerrainThatCanBePaintedAndErased) {
  Dispute dispute = blank_dispute(GetParam());
  const Node blank = dispute.shown();
  for (const Node& brush : list_at(blank, "form/brushes")) {
    std::vector<Node> places = places_on(blank);
    if (text_at(brush, "shape") == "place") places.pop_back();
    const std::string before = dispute.text();
    dispute.edit_with(Node::Table{{"do", "paint"}, {"brush", at(brush, "name")}, {"places", places}});
    EXPECT_NE(dispute.text(), before) << text_at(brush, "name");
    dispute.edit_with(Node::Table{{"do", "erase"}, {"place", places.front()}});
    EXPECT_EQ(dispute.text(), before) << text_at(brush, "name");
  }
}

TEST_P(Form, HasNoKeyThatItsScenariosDoNotKnow) {
  Dispute dispute = blank_dispute(GetParam());
  const Node shown = put_down(dispute, text_at(dispute.shown(), "form/counters/0/name"));
  const auto expect_known = [&](const Node& field, Node edit) {
    const std::string type = text_at(field, "type");
    edit["value"] = type == "flag" ? Node(true) : type == "choice" ? at(field, "choices/0") : Node(2);
    const Node reply = dispute.try_with("dispute", Node::Table{{"scenario", "s.toml"}, {"edits", Node::List(1, edit)}});
    if (reply.find("notes") != nullptr) return;
    EXPECT_THAT(text_at(reply, "problems/0/message"), Not(HasSubstr("unknown key")));
  };
  const Node piece = at(shown, "putDown");
  for (const Node& field : list_at(shown, "form/lists/0/fields"))
    expect_known(field, Node::Table{{"do", "changePiece"}, {"piece", piece}, {"key", at(field, "key")}});
  for (const Node& field : list_at(shown, "form/fields")) {
    const std::string key = text_at(field, "key");
    const std::vector<std::string_view> steps = split(key, '.');
    expect_known(field, Node::Table{{"do", "set"}, {"path", Node::List(steps.begin(), steps.end())}});
  }
  EXPECT_THAT(dispute.problem_with("dispute", R"("scenario": "s.toml",
                                    "edits": [{"do": "set", "path": ["colour"], "value": 2}])"),
              HasSubstr("unknown key"));
}

INSTANTIATE_TEST_SUITE_P(Games, Form, testing::Values("test-of-arms", "fistful-of-tows", "muskets.lua"),
                         [](const auto& each) { return support::test_name(each.param); });

}  // namespace
}  // namespace rollcall::app_tests
