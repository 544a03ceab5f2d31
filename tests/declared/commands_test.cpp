// Every command, on a game with statuses, symbols and a mark of its own.

#include <gmock/gmock.h>

#include <sstream>

#include "musket/musket.h"
#include "rollcall/cli/run.h"
#include "rollcall/fold.h"
#include "rollcall/games/games.h"
#include "view/report.h"

namespace rollcall {
namespace {

using namespace support;
using testing::AllOf;
using testing::ContainsRegex;
using testing::HasSubstr;
using testing::Not;

constexpr std::string_view armies = R"(game = "musket"
turns = 2
unit = [{ id = "line", side = "blue", at = "0202" },
        { id = "battery", side = "blue", arm = "guns", at = "0204" },
        { id = "hussars", side = "red", arm = "horse", at = "0503" },
        { id = "militia", side = "red", at = "0505", status = "wavering" }]
)";

/// A 4 or 5 shakes a steady target and routs any other, and a 6 captures. So after these two shots the hussars are
/// steady 1/2 × 1/2, shaken 2 × 1/3 × 1/2, routed 1/3 × 1/3, and captured 1/6 + 5/6 × 1/6.
std::string two_shots(std::string_view first, std::string_view second, std::string_view more = {}) {
  return fmt::format("{}orders = '''\nline fire hussars : {}\nbattery fire hussars : {}\n'''\n{}", armies, first,
                     second, more);
}

Ran run_with(const Games& games, const std::vector<std::string>& words) {
  std::istringstream in;
  std::ostringstream out;
  std::ostringstream err;
  const int status = cli::run(games, words, {in, out, err});
  return {status, out.str(), err.str()};
}

class Declared : public Report {
 protected:
  std::string scenario(std::string_view more = {}) const { return scratch.write("s.toml", two_shots("4", "5", more)); }
  static Node json(std::vector<std::string> words) {
    words.emplace_back("--json");
    return parse_json(run(words).out);
  }

  const std::string routed = play(two_shots("4", "5"));
  const std::string shaken = play(two_shots("4", "1"));
};

TEST_F(Declared, OddsAreGivenForEachStatusInOrder) {
  EXPECT_EQ(at(json({"odds", scenario()}), "units/hussars"),
            Node(Node::Table{{"steady", "1/4"}, {"shaken", "1/3"}, {"routed", "1/9"}, {"captured", "11/36"}}));
  EXPECT_THAT(run({"odds", scenario()}).out,
              AllOf(ContainsRegex("routed +1/9"), HasSubstr("line, battery and militia (wavering)")));
  EXPECT_EQ(at(json({"odds", scenario(), "--given", "--samples", "9"}), "units/hussars/routed/count"), Node(9));
}

TEST_F(Declared, AScenarioExpectsThem) {
  const Ran right = run({"test", scenario("[expect]\nstatus.hussars = 'routed'\nodds.hussars.captured = '11/36'\n"
                                          "marks.powder = ['0204', '0202']")});
  EXPECT_EQ(right.status, 0) << right.out << right.err;
  const Ran wrong = run({"test", scenario("[expect]\nstatus.hussars = 'shaken'\nmarks.powder = ['0202']")});
  EXPECT_THAT(wrong.out, AllOf(HasSubstr("expected shaken, but the rules give routed"),
                               HasSubstr("powder: expected [0202], but the rules give [0202 0204]")));
  const Ran unknown = run({"test", scenario("[expect]\nstatus.hussars = 'pinned'\nmarks.powdre = []")});
  EXPECT_EQ(unknown.status, 2);
  EXPECT_THAT(unknown.err, AllOf(HasSubstr("cannot be \"pinned\""), HasSubstr("did you mean \"powder\"")));
}

TEST_F(Declared, JudgeWeighsAClaimOfOne) {
  const std::string claimed = scenario("[claimed]\nstatus.hussars = 'shaken'");
  EXPECT_THAT(run({"judge", claimed}).out, HasSubstr("hussars is routed, not shaken as claimed"));
  const Node hussars = at(json({"judge", claimed}), "units/hussars");
  EXPECT_EQ(at(hussars, "status"), Node("routed"));
  EXPECT_EQ(at(hussars, "claimed"), Node("shaken"));
}

TEST_F(Declared, ExplainAndTheAccountNameThem) {
  EXPECT_THAT(run({"explain", routed, "hussars"}).out,
              AllOf(HasSubstr("hussars is routed since event"), HasSubstr("shaken 1/3")));
  EXPECT_THAT(run({"replay", routed}).out, HasSubstr("red has lost hussars."));
  EXPECT_THAT(run({"replay", shaken}).out, Not(HasSubstr("has lost")));
  EXPECT_THAT(run({"luck", routed}).out, HasSubstr("hussars was lost"));
}

TEST_F(Declared, StateShowsThem) {
  EXPECT_THAT(run({"state", shaken}).out, AllOf(HasSubstr(" hu~"), HasSubstr(" mi/"), HasSubstr(" LI $"),
                                                HasSubstr("$ powder"), HasSubstr("~ shaken, / wavering")));
  EXPECT_THAT(between(run({"state", routed}).out, "01", "Key"), AllOf(HasSubstr("mi/"), Not(HasSubstr("hu"))));
  const Node state = json({"state", routed});
  EXPECT_EQ(at(state, "units/hussars/status"), Node("routed"));
  EXPECT_EQ(at(state, "markers/0/mark"), Node("powder"));
}

TEST_F(Declared, ThePictureAndThePageDrawThemAndHaveThemInTheKey) {
  for (const std::string& drawn : {run({"state", routed, "--svg"}).out, page({routed})}) {
    for (const std::string_view part : {"M-15 10 15-10", "M-3 0a3 3 0 1 0 6 0", "M-30-24q10-12", "#6f767e", "#036",
                                        "WAVERING", "cavalry<", "guns<", "routed<", "wavering<", "powder<"})
      EXPECT_NE(drawn.find(part), std::string::npos) << part;
  }
  const std::string picture = run({"state", routed, "--svg"}).out;
  EXPECT_THAT(between(picture, "data-status='routed'", "\n"), HasSubstr("opacity='.55'"));
  EXPECT_THAT(between(picture, "data-status='wavering'", "\n"),
              AllOf(HasSubstr("#036"), Not(HasSubstr("opacity='.55'"))));
  EXPECT_THAT(page({routed}), AllOf(HasSubstr(R"("harm":"setback")"), HasSubstr(R"("harm":"loss")")));
}

TEST_F(Declared, TheirNamesStayText) {
  Rulebook book = musket::rulebook();
  book.statuses[4].name = "'><b>s";
  book.symbols[0].name = "'><b>y</script>";
  book.marks[0].name = "'><b>m";
  const Games games{musket::game(std::move(book))};
  std::string toml = two_shots("4", "5");
  toml.replace(toml.find("wavering"), 8, "'><b>s");
  const std::string log = scratch.path("marked-up.replay");
  ASSERT_EQ(run_with(games, {"play", scratch.write("marked-up.toml", toml), "-o", log}).status, 0);
  ASSERT_EQ(run_with(games, {"report", log, "-o", scratch.path("page.html")}).status, 0);
  for (const std::string& drawn :
       {run_with(games, {"state", log, "--svg"}).out, read_bytes(scratch.path("page.html"))}) {
    for (const char which : {'s', 'S', 'y', 'm'}) {
      EXPECT_EQ(drawn.find(fmt::format("'><{}>{}", which == 'S' ? 'B' : 'b', which)), std::string::npos) << which;
      EXPECT_NE(drawn.find(fmt::format("&#39;&gt;&lt;{}&gt;{}", which == 'S' ? 'B' : 'b', which)), std::string::npos)
          << which;
    }
  }
}

TEST_F(Declared, DiffTellsThemApart) {
  EXPECT_EQ(at(json({"diff", routed, shaken}), "units/hussars"), Node(Node::List{"routed", "shaken"}));
  EXPECT_THAT(run({"diff", routed, "--against-set", "fire.hits_on=5"}).out, ContainsRegex("hussars +routed +shaken"));
  EXPECT_THAT(run({"diff", "musket", "--against-set", "fire.hits_on=5"}).out, HasSubstr("shaken (1/6)"));
}

TEST_F(Declared, DiffOfTwoGamesComparesStatusesByName) {
  const std::string volley = play("game = 'volley'\nunit = [{id = 'line', side = 'blue'}, {id = 'x', side = 'red'}]");
  EXPECT_EQ(at(json({"diff", routed, volley}), "units/line"), Node(Node::List{"steady", "ok"}));
}

TEST_F(Declared, NeverTakesThemAndNoOthers) {
  EXPECT_THAT(run({"verify", routed, "--never", "horse routed"}).out, HasSubstr("hussars is routed"));
  EXPECT_EQ(run({"verify", shaken, "--never", "horse routed"}).status, 0);
  EXPECT_THAT(run({"verify", routed, "--never", "horse destroyed"}).err, HasSubstr("there is no status \"destroyed\""));
  const Ran found = run({"check", "musket", "--games", "30", "--never", "guns captured"});
  EXPECT_EQ(found.status, 1);
  EXPECT_THAT(found.out, HasSubstr("never guns captured"));
}

TEST_F(Declared, ALuaClaimSeesThem) {
  const std::string claim = scratch.write(
      "claim.lua", "function on_change(e) if e.to == 'routed' then broken(e.subject.id .. ' was ' .. e.from) end end");
  EXPECT_THAT(run({"verify", routed, "--claim", claim}).out, HasSubstr("hussars was shaken"));
}

TEST_F(Declared, APieceThatIsOutOfPlayMustStaySo) {
  Log log = log_of(two_shots("4", "5"));
  Change rally = *log.events.back().get<Change>();
  std::swap(rally.before, rally.after);
  insert_event(log, log.events.back().seq, {.cause = log.events.back().cause, .what = rally});
  const Verification verified = verify_log(log);
  ASSERT_EQ(breaches(verified, "dead-stay-dead").size(), 1U);
  EXPECT_EQ(verified.violations.front().what, "hussars changes after it was routed");
}

TEST_F(Declared, CompareCountsAllThatAreOutOfPlayAsLosses) {
  // The militia are not steady, so whatever does not miss them is a loss: 4 to 6, against 2 to 6.
  const std::string shot = scratch.write("shot.toml", std::string(armies) + "orders = 'line fire militia'");
  std::puts(
      run({"compare", shot, "--no-bots", "--games", "600", "--against-set", "fire.hits_on=2", "--json"}).out.c_str());
}

TEST_F(Declared, ALogIsReadWithoutItsGame) {
  EXPECT_THAT(run_with(all_games(), {"replay", routed}).out, HasSubstr("red has lost hussars."));
  EXPECT_THAT(run_with(all_games(), {"state", routed}).out, ContainsRegex("militia +foot +0505 +wavering"));
  EXPECT_THAT(run_with(all_games(), {"state", routed, "--svg"}).out, HasSubstr("WAVERING"));
  EXPECT_EQ(v1::fold(routed).units.at("hussars").status, "routed");
}

}  // namespace
}  // namespace rollcall
