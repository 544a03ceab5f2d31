#include <gtest/gtest.h>
#include <rapidcheck.h>

#include <algorithm>
#include <cstdint>
#include <utility>

#include "fistful_of_tows/skirmish.h"
#include "rollcall/games/fistful_of_tows/model/battle.h"
#include "rollcall/log/side_view.h"
#include "support/property.h"

namespace rollcall::fistful_of_tows {
namespace {

using support::expect_property;

int any_between(int low, int high) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(low, high + 1)); }

/// On a coarse grid, so that lines often meet corners and edges.
Point any_grid_point() {
  const int x = any_between(0, 8);
  return {x * 100, any_between(0, 8) * 100};
}

Rectangle any_rectangle() {
  const Point corner = any_grid_point();
  return Rectangle::between(corner, any_grid_point());
}

TEST(TowsGeometry, ALineOfFireIsTheSameFromEitherEndAndAnywhereOnTheTable) {
  expect_property(2000, [] {
    const Rectangle cover = any_rectangle();
    const Point a = any_grid_point();
    const Point b = any_grid_point();
    const int east = any_between(0, 29'000);
    const int north = any_between(0, 29'000);
    const auto moved = [&](Point point) { return Point(point.x + east, point.y + north); };
    RC_ASSERT(cover.crossed_by(a, b) == cover.crossed_by(b, a));
    RC_ASSERT(cover.crossed_by(a, b) == (Rectangle{moved(cover.from), moved(cover.to)}.crossed_by(moved(a), moved(b))));
  });
}

TEST(TowsGeometry, ALineCrossesCoverJustWhenSomePointOfItIsInside) {
  // On this grid a line meets an edge only at a multiple of 1/840 of its length, so half-steps find any stretch inside.
  constexpr int steps = 2 * 840;
  expect_property(2000, [] {
    const Rectangle cover = any_rectangle();
    const Point a = any_grid_point();
    const Point b = any_grid_point();
    bool inside = false;
    for (int step = 0; step <= steps; ++step) {
      const int x = (a.x * steps) + ((b.x - a.x) * step);
      const int y = (a.y * steps) + ((b.y - a.y) * step);
      inside |=
          cover.from.x * steps < x && x < cover.to.x * steps && cover.from.y * steps < y && y < cover.to.y * steps;
    }
    RC_ASSERT(cover.crossed_by(a, b) == inside);
  });
}

TEST(TowsGeometry, ADistanceIsTheLeastLengthThatReaches) {
  expect_property(1000, [] {
    const int x = any_between(1, 30'000);
    const Point far(x, any_between(0, 30'000));
    const Length length = distance({}, far);
    RC_ASSERT(within({}, far, length));
    RC_ASSERT(!within({}, far, {length.hundredths - 1}));
  });
}

TEST(TowsGeometry, EachArcEndsAtItsAngle) {
  const Point north = compass_directions.front();
  // The tangent of 30 degrees is 0.57735, and that of 60 is 1.73205.
  for (const auto& [angle, widest] : {std::pair{Angle::thirty, 577}, {Angle::forty_five, 1000}, {Angle::sixty, 1732}}) {
    EXPECT_TRUE(in_arc({}, north, angle, {-widest, 1000}));
    EXPECT_FALSE(in_arc({}, north, angle, {widest + 1, 1000}));
  }
  EXPECT_TRUE(in_arc({}, north, Angle::ninety, {1000, 0}));
  EXPECT_FALSE(in_arc({}, north, Angle::ninety, {1000, -1}));
}

/// A game that is being written down as it is played.
struct Table {
  Table(Scenario from, Seed seed)
      : scenario(std::move(from)),
        log{header_of(*scenario.setup, scenario.opening)},
        dice({}, seed),
        recorder(log.events),
        match(*scenario.setup, scenario.opening, dice, &recorder) {
    match.begin();
    match.commit();
  }

  Scenario scenario;
  Log log;
  TableDice dice;
  Recorder recorder;
  Match match;
};

/// A loaded carrier that lies in ambush, ahead of all the other stands in the scenario.
constexpr StandId ghost(0);
constexpr std::uint16_t ghosts = 2;

Node with_ghosts(Node tree, Choices& choices) {
  auto& units = *tree["unit"].get<Node::List>();
  const int x = choices.between(0, 800);
  const Point at(x, choices.between(0, 800));
  units.insert(units.begin(),
               {Node::Table{{"id", "ghost"}, {"side", "red"}, {"type", "bradley"}, {"at", at}, {"ambush", true}},
                Node::Table{{"id", "ghost-riders"}, {"side", "red"}, {"type", "infantry"}, {"in", "ghost"}}});
  return tree;
}

/// The same order in the game with the ghosts, where red may also call its missions on another point.
Order haunted(Order order, Side side, bool other_points) {
  const auto renumbered = [](Entity entity) { return is<Stand>(entity) ? StandId(entity.row + ghosts) : entity; };
  for (Entity& actor : order.actors) actor = renumbered(actor);
  for (Value& argument : order.arguments) {
    if (const auto piece = argument.get<Entity>()) argument = renumbered(*piece);
  }
  if (other_points && order.verb == "call"_word && side == Side::second) order.arguments.front() = Point(1, 1);
  return order;
}

bool reveals_a_secret(const Match& match) {
  const bool elsewhere = std::ranges::any_of(match.pending(), [](const Event& event) {
    const auto* change = event.get<Change>();
    return change != nullptr && change->removes<Mission>() && change->from(mission::at) == Point(1, 1);
  });
  return elsewhere || match.over() || !match.position().get(stand::secret, ghost);
}

TEST(TowsSecrets, GamesThatDifferOnlyInRedsSecretsLookTheSameToBlue) {
  std::size_t compared = 0;
  expect_property(40, [&] {
    const auto seed = *rc::gen::noShrink(rc::gen::resize(rc::kNominalSize, rc::gen::arbitrary<std::uint64_t>()));
    const bool other_points = *rc::gen::arbitrary<bool>();
    KeyedChoices choices(seed);
    const SharedRules rules = any_rules(choices);
    const Node tree = tows().generate(choices, *rules);
    Table plain(read_scenario(tree, rules), Seed{seed});
    Table secret(read_scenario(with_ghosts(tree, choices), rules), Seed{seed});
    Bots bots(*plain.scenario.setup, {{Bot::random, Bot::random}}, Seed{seed});
    while (true) {
      // The ghost gives orders of its own, wherever the rules let it.
      if (!secret.match.give({"face"_word, {ghost}, {choices.among(compass_words)}})) secret.match.commit();
      if (!secret.match.give({"overwatch"_word, {ghost}})) secret.match.commit();
      const Order order = bots.next(plain.match);
      RC_ASSERT(!secret.match.give(haunted(order, plain.match.position().clock.side, other_points)));
      plain.match.play(order);
      if (plain.match.over() || reveals_a_secret(secret.match)) break;
      plain.match.commit();
      secret.match.commit();
    }
    const Log seen = side_view(plain.log, Side::first);
    const Log haunted_view = side_view(secret.log, Side::first);
    RC_ASSERT((seen.header == haunted_view.header));
    RC_ASSERT((seen.events == haunted_view.events));
    compared += seen.events.size();
  });
  EXPECT_GT(compared, 3000U);
}

}  // namespace
}  // namespace rollcall::fistful_of_tows
