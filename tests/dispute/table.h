#pragma once

#include <gmock/gmock.h>

#include <string>
#include <vector>

#include "support/support.h"

/// Positions that the tests of disputes share.
namespace rollcall::support {

/// Each tank fires at the rifles on the 2-1 column: 3-4 pins, 5-6 kills. The orders begin at line 10.
inline std::string stack_scenario(std::string_view orders, std::string_view more = {}) {
  return fmt::format(R"(game = "test-of-arms"
start = "turn 1 blue first-fire"
type.M60 = {{ kind = "afv", attack = 6, range = 6, defence = 8 }}
unit = [{{ id = "tank", side = "blue", type = "M60", at = "0501" }},
        {{ id = "second", side = "blue", type = "M60", at = "0501" }},
        {{ id = "rifles", side = "red", kind = "troop", at = "0505", defence = 3 }},
        {{ id = "observer", side = "red", kind = "observer", at = "0505" }}]
battery = [{{ id = "guns", side = "blue", type = "medium" }}]
orders = """
{}
"""
{}
)",
                     orders, more);
}

/// At close range the gun throws 3 dice needing 5, then 4 for each impact on the carrier's front.
inline std::string carrier_scenario(std::string_view orders) {
  return fmt::format(R"(game = "fistful-of-tows"
start = "turn 1 blue fire"
unit = [{{ id = "gun", side = "blue", type = "anti-tank", at = [10, 15] }},
        {{ id = "carrier", side = "red", type = "bradley", at = [10, 10] }},
        {{ id = "riders", side = "red", type = "infantry", in = "carrier" }}]
orders = """
{}
"""
)",
                     orders);
}

/// Runs commands on scenarios that are given as text.
class Table : public testing::Test {
 protected:
  Ran on(const std::string& command, const std::string& scenario, std::vector<std::string> more = {},
         const std::string& input = {}) {
    more.insert(more.begin(), {command, scratch.write("table.toml", scenario)});
    return run(more, input);
  }
  Node json(const std::string& command, const std::string& scenario, std::vector<std::string> more = {}) {
    more.emplace_back("--json");
    return parse_json(on(command, scenario, std::move(more)).out);
  }
  /// Plays it, and gives the log's path.
  std::string played(const std::string& scenario) {
    EXPECT_EQ(on("play", scenario, {"-o", log}).status, 0);
    return log;
  }

  Scratch scratch;
  std::string log = scratch.path("game.replay");
};

inline std::size_t size_of(const Node& list) { return list.get<Node::List>()->size(); }

inline double number_in(const Node& node) {
  const auto* decimal = node.get<Decimal>();
  return decimal != nullptr ? std::stod(decimal->digits) : static_cast<double>(*node.get<std::int64_t>());
}

}  // namespace rollcall::support
