#include "rollcall/view/json/luck.h"

namespace rollcall {
namespace {

Node fairness_data(const Fairness& fairness) {
  return Node::Table{{"sides", static_cast<int>(fairness.counts.size())},
                     {"count", fairness.rolls},
                     {"chi_square", Node::real(fairness.test.statistic)},
                     {"p", Node::real(fairness.test.p)},
                     {"faces", Node::List(fairness.counts.begin(), fairness.counts.end())},
                     {"verdict", name_of(fairness.verdict)},
                     {"detectable_share", fairness.detectable ? Node::real(*fairness.detectable) : Node()}};
}

Node runs_data(const RunsTest& test) {
  return Node::Table{{"rolls", test.runs.rolls},        {"left_out", test.runs.left_out},
                     {"count", test.runs.count},        {"expected", Node::real(test.expected)},
                     {"longest", test.runs.longest},    {"p", Node::real(test.p)},
                     {"verdict", name_of(test.verdict)}};
}

void add_tests(const DieTests& die, Node& data) {
  Node& overall = data["dice"].push(fairness_data(die.overall));
  overall["verdict"] = name_of(die.verdict());
  if (die.order) overall["runs"] = runs_data(*die.order);
  for (const auto& [side, fairness] : die.by_side) data["by_side"].push(fairness_data(fairness))["side"] = side;
  for (const auto& [player, fairness] : die.by_player)
    data["by_player"].push(fairness_data(fairness))["player"] = player;
}

}  // namespace

Node luck_data(const Luck& luck) {
  Node data = Node::table();
  for (const char* key : {"dice", "by_side", "by_player", "results", "losses", "swings"}) data[key] = Node::list();
  for (const DieTests& die : luck.test()) add_tests(die, data);
  for (const auto& [result, tally] : luck.results) {
    data["results"].push(Node::Table{{"side", result.side},
                                     {"purpose", result.purpose},
                                     {"outcome", result.outcome},
                                     {"count", tally.happened},
                                     {"expected", Node::real(tally.expected)}});
  }
  for (const auto& [side, lost] : luck.losses)
    data["losses"].push(Node::Table{{"side", side}, {"count", lost.happened}, {"expected", Node::real(lost.expected)}});
  for (const Swing& swing : luck.swings) {
    data["swings"].push(Node::Table{{"file", swing.file},
                                    {"seq", static_cast<std::uint32_t>(swing.seq)},
                                    {"side", swing.gainer},
                                    {"units", Node::real(swing.units)},
                                    {"unit", swing.piece},
                                    {"destroyed", swing.destroyed},
                                    {"chance_of_loss", swing.chance_of_loss.fraction}});
  }
  data["unweighed"] = luck.unweighed;
  return data;
}

}  // namespace rollcall
