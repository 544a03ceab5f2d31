#include <gmock/gmock.h>

#include "rollcall/engine/plain_setup.h"
#include "rollcall/study/search/check.h"
#include "volley/volley.h"

namespace rollcall {
namespace {

/// Its rules forbid every order, but its bot does not ask them.
class SetupWithAFaultyBot final : public PlainSetup {
 public:
  using PlainSetup::PlainSetup;

  std::optional<Order> random_order(const Position& /*view*/, Side /*side*/, Word verb,
                                    Choices& /*choices*/) const override {
    const Entity squad = frame().pieces.begin()->entity;
    return Order{verb, {squad}, {squad}};
  }
  Verdict judge(const Position& /*position*/, const Order& /*order*/, const Refuse& refuse) const override {
    return refuse(grounds::dead_stay_dead, "nobody may shoot");
  }

  void read_position(const Entry& /*scenario*/, Position& position) const override { position.resize(Kind{1}, 1); }
  Node write_setup() const override { return Node::table(); }
  void write_position(const Position& /*position*/, Node& /*scenario*/) const override {}
  void resolve(Ledger& /*ledger*/, const Order& /*order*/) const override {}
  std::string tell(const Telling& /*telling*/) const override { return {}; }
  std::vector<Claim> claims() const override { return {}; }
};

struct GameWithAFaultyBot final : Game {
  GameWithAFaultyBot() : Game(volley::game()->book()) {}

  std::unique_ptr<Setup> set_up(const Entry& /*scenario*/, Groundwork groundwork) const override {
    groundwork.frame.pieces.add({"guards", Side::first, Entity{Kind{1}, 0}, "squad"});
    return std::make_unique<SetupWithAFaultyBot>(std::move(groundwork));
  }
  Node generate(Choices& /*choices*/, const RuleSet& /*rules*/) const override { return Node::Table{{"turns", 1}}; }
};

TEST(Check, ReportsAGameWhoseRandomOrderIsIllegal) {
  const auto game = std::make_shared<const GameWithAFaultyBot>();
  const RandomGames series(*game, Variety::switches, Seed{});
  EXPECT_THAT([&] { check_games(series, {}, {.games = 200}); },
              testing::ThrowsMessage<FaultyGame>(testing::HasSubstr("a bot gave the order `guards fire guards`")));
}

}  // namespace
}  // namespace rollcall
