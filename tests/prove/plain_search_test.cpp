#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <set>

#include "rollcall/dice/thrown.h"
#include "rollcall/engine/legal_orders.h"
#include "rollcall/engine/match.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/episodes.h"
#include "rollcall/study/prove/proof.h"
#include "rollcall/study/search/random_games.h"
#include "support/support.h"

namespace rollcall {
namespace {

using Cells = std::vector<Cell>;

Cells cells_of(const Position& position) {
  Cells cells{position.clock.turn, static_cast<Cell>(position.clock.side), static_cast<Cell>(position.clock.phase)};
  for (std::size_t kind = 0; kind < position.kinds(); ++kind)
    cells.push_back(static_cast<Cell>(position.rows(static_cast<Kind>(kind))));
  cells.insert(cells.end(), position.cells().begin(), position.cells().end());
  return cells;
}

/// Merges nothing, tries every face of every die, and makes its own groups.
class PlainSearch {
 public:
  explicit PlainSearch(const Scenario& scenario) : setup_(*scenario.setup) {
    throw_dice(scenario.opening, nullptr, {});
  }

  std::set<Cells> reached;

 private:
  // NOLINTBEGIN(misc-no-recursion)
  void throw_dice(const Position& position, const Order* order, ThrownFaces faces) {
    TableDice dice(Tray(faces), std::nullopt);
    Match match(setup_, position, dice, nullptr);
    try {
      order != nullptr ? match.play(*order) : match.begin();
    } catch (const ShortOfDice& wanted) {
      faces.emplace_back();
      for (int face = 1; face <= wanted.asked.die.sides; ++face) {
        faces.back().value = face;
        throw_dice(position, order, faces);
      }
      return;
    }
    go_on_from(match.position());
  }

  void go_on_from(const Position& position) {
    reached.insert(cells_of(position));
    if (is_over(position)) return;
    std::vector<Order> orders{Order::pass()};
    for (const LegalOrders& list : legal_orders(setup_, position, std::nullopt)) {
      for (const Order& order : list.orders) {
        orders.push_back(order);
        for (const Piece& other : setup_.frame().pieces) {
          Order joined = order;
          joined.actors.push_back(other.entity);
          if (list.verb->actors == Verb::Actors::group && other.entity > list.actor &&
              !judge_order(setup_, position, joined))
            orders.push_back(joined);
        }
      }
    }
    for (const Order& order : orders) throw_dice(position, &order, {});
  }
  // NOLINTEND(misc-no-recursion)

  const Setup& setup_;
};

class SmallCase : public testing::TestWithParam<const char*> {};

TEST_P(SmallCase, ReachesThePositionsOfAPlainSearch) {
  const Scenario scenario = support::scenario_from(GetParam());
  const std::set<Cells> expected = PlainSearch(scenario).reached;
  ASSERT_GT(expected.size(), 20U);
  // All the invariants read faces, and this one alone does not.
  for (const UserInvariants& asked_for : {UserInvariants{}, UserInvariants{.invariants{"dead-stay-dead"}}}) {
    std::set<Cells> reached;
    const Proof proof = prove(std::array{opening_of(scenario)}, asked_for,
                              {.reached = [&](const Position& position) { reached.insert(cells_of(position)); }});
    EXPECT_EQ(proof.result(), Proof::Result::proved);
    EXPECT_TRUE(reached == expected) << reached.size() << " positions, not " << expected.size();
  }
}

INSTANTIATE_TEST_SUITE_P(Prove, SmallCase,
                         testing::Values(
                             R"(game = "volley"
turns = 1
unit = [{ id = "a", side = "blue", dice = 2 }, { id = "x", side = "red", wounds = 1 }, { id = "y", side = "red" }])",
                             R"(game = "test-of-arms"
turns = 1
start = "turn 1 red move"
map = { columns = 1, rows = 3 }
unit = [{ id = "tank", side = "red", kind = "afv", attack = 3, range = 2, move = 1, at = "0101" },
        { id = "gun", side = "red", kind = "troop", attack = 3, range = 2, move = 1, at = "0101" },
        { id = "rifles", side = "blue", kind = "troop", attack = 0, defence = 3, at = "0103" },
        { id = "major", side = "blue", kind = "leader", at = "0103" }])",
                             R"(game = "test-of-arms"
turns = 2
start = "turn 1 red plot"
map = { columns = 1, rows = 2 }
unit = [{ id = "rifles", side = "blue", kind = "troop", attack = 0, move = 0, at = "0102" }]
battery = [{ id = "guns", side = "red", type = "field", salvoes = { chem = 1 } }])",
                             R"(game = "fistful-of-tows"
turns = 1
start = "turn 1 red fire"
unit = [{ id = "gun", side = "red", type = "anti-tank", rate = 1, penetration = 4, at = [5, 5] },
        { id = "carrier", side = "blue", type = "bradley", rate = 1, at = [5, 9], facing = "S" }])"),
                         [](const auto& info) { return std::to_string(info.index); });

/// A checker that is made afresh before each order, and is given only what the last one saved, must judge as one
/// that has seen the whole game. Else `prove` could merge games that an invariant tells apart.
TEST(InvariantsMemory, IsAllThatTheyKeepBetweenOrders) {
  for (const char* name : {"test-of-arms", "fistful-of-tows"}) {
    const RandomGames series(game_named(support::games(), name), Variety::house_rules, Seed{1});
    for (std::uint64_t number = 0; number < 120; number += 3) {
      const Case game = series.replay(number);
      InvariantSelection claims(*game.setup);
      for (Claim& claim : claims.all()) {
        ASSERT_TRUE(claim.proof.has_known_memory) << claim.name;
        claim.claimed = true;
      }
      InvariantChecker whole(claims.all(), game.opening);
      std::string memory;
      InvariantChecker(claims.all(), game.opening).save(memory);
      for_each_order(game.events, [&](std::span<const Event> events) {
        InvariantChecker fresh(claims.all());
        fresh.restore(whole.position(), memory);
        const std::vector before(whole.results().begin(), whole.results().end());
        whole.hear(events);
        fresh.hear(events);
        memory.clear();
        fresh.save(memory);
        for (std::size_t place = 0; place < before.size(); ++place) {
          const InvariantResult& now = whole.results()[place];
          const InvariantResult& restored = fresh.results()[place];
          if (restored.premises != now.premises - before[place].premises ||
              restored.breaches != now.breaches - before[place].breaches)
            ADD_FAILURE() << now.claim->name << " in game " << number << " of " << name << ", at event "
                          << index(events.front().seq);
        }
      });
    }
  }
}

}  // namespace
}  // namespace rollcall
