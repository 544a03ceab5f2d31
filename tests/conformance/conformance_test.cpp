// What must hold of every game, under every edition, and with scripts.

#include <gtest/gtest.h>

#include <algorithm>
#include <cmath>
#include <set>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/legal_orders.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/side_view.h"
#include "rollcall/log/wording.h"
#include "rollcall/log/writer.h"
#include "rollcall/study/odds/branches.h"
#include "rollcall/study/search/stray_orders.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;

struct GameAndEdition {
  std::string game;
  std::string edition;  ///< or a house-rule file
};

void PrintTo(const GameAndEdition& played_under, std::ostream* out) {
  *out << played_under.game << ' ' << played_under.edition;
}

std::vector<GameAndEdition> every_edition() {
  std::vector<GameAndEdition> all;
  for (const auto& game : games()) {
    for (const Edition& edition : game->book().editions)
      all.push_back({std::string(game->book().name), std::string(edition.name)});
  }
  for (const std::string& file : source_files("lua/games", ".lua")) {
    for (const char* edition : {"first", "second"}) all.push_back({source_path(file), edition});
  }
  all.push_back({source_path("lib/rollcall/session/commands/starter_game.lua"), "standard"});
  all.push_back({source_path("tests/scripts/siege.lua"), "standard"});
  all.push_back({source_path("tests/scripts/siege.lua"), source_path("tests/scripts/siege-club.toml")});
  all.push_back({"test-of-arms", source_path("tests/scripts/every-example.toml")});
  all.push_back({"fistful-of-tows", source_path("tests/scripts/tows-club.toml")});
  return all;
}

class Conformance : public testing::TestWithParam<GameAndEdition> {
 protected:
  /// Odd games vary the readings too, and every third is an owner's.
  Scenario generated(std::uint64_t number) const {
    KeyedChoices choices(number);
    std::vector<std::string> readings;
    for (const Setting& setting : game.book().settings) {
      if (number % 2 == 1 && setting.type == Setting::Type::reading)
        readings.push_back(fmt::format("{}={}", setting.path, choices.among(setting.options).name));
    }
    const SharedRules rules = with_assignments(number % 3 == 2 ? *with_every_sample(edition) : *edition, readings);
    Scenario scenario = read_scenario(game.generate(choices, *rules), rules);
    // A script may forbid a set-up.
    while (scenario.refusal && game.book().has_lua()) scenario = read_scenario(game.generate(choices, *rules), rules);
    return scenario;
  }

  static Players players_of(std::uint64_t number) {
    return number % 5 == 4 ? Players{Seed{number}, {{Bot::tactical, Bot::hold}}}
                           : both_sides_played_by(Bot::random, number);
  }

  /// Calls `visit(scenario, played)` for so many whole games.
  template <class Visit>
  void for_games(std::uint64_t count, Visit visit) const {
    for (std::uint64_t number = 0; number < count && !HasFailure(); ++number) {
      SCOPED_TRACE(fmt::format("game {}", number));
      const Scenario scenario = generated(number);
      const Played played = play_scenario(scenario, players_of(number));
      ASSERT_FALSE(played.refusal) << played.refusal->message();
      visit(scenario, played);
    }
  }

  /// Calls `visit(scenario, match, order)` before each order of so many games, with the match left to commit.
  template <class Visit>
  void for_orders(std::uint64_t count, Visit visit) const {
    for (std::uint64_t number = 0; number < count && !HasFailure(); ++number) {
      SCOPED_TRACE(fmt::format("game {}", number));
      const Scenario scenario = generated(number);
      SeededDice dice(Seed{number});
      Match match(*scenario.setup, scenario.opening, dice, nullptr);
      Bots bots(*scenario.setup, players_of(number).bots, Seed{number});
      for (match.begin(); !match.over() && !HasFailure();) {
        match.commit();
        const Order order = bots.next(match);
        visit(scenario, match, order);
        if (match.pending().empty()) match.play(order);
      }
    }
  }

  std::string words_of(const Scenario& scenario, const Order& order) const {
    return Wording(game.vocabulary(), scenario.setup->frame()).of(order);
  }

  const SharedRules edition = load_rules(open_game(games(), GetParam().game, "")->book(), GetParam().edition, "");
  const Game& game = *edition->book().game;
};

INSTANTIATE_TEST_SUITE_P(Games, Conformance, testing::ValuesIn(every_edition()), [](const auto& played_under) {
  return test_name(std::filesystem::path(played_under.param.game).filename().string() + "_" +
                   std::filesystem::path(played_under.param.edition).stem().string());
});

TEST_P(Conformance, EachListedOrderIsAllowedOnceAndReadsBack) {
  constexpr std::size_t most = 40;
  std::size_t moments = 0;
  std::size_t listed = 0;
  for_orders(4, [&](const Scenario& scenario, const Match& match, const Order& /*next*/) {
    if (++moments % 8 != 0) return;
    std::set<std::string> texts;
    for (const LegalOrders& legal : legal_orders(*scenario.setup, match.position(), std::nullopt, most)) {
      for (const Order& order : legal.orders) {
        const std::string text = words_of(scenario, order);
        EXPECT_FALSE(judge_order(*scenario.setup, match.position(), order)) << text;
        EXPECT_TRUE(texts.insert(text).second) << text;
      }
      Problems problems;
      Remarks remarks;
      const std::string last = words_of(scenario, legal.orders.back());
      EXPECT_TRUE(std::get<Order>(parse_orders({last}, *scenario.setup, problems, remarks).at(0).says) ==
                  legal.orders.back())
          << last;
    }
    listed += texts.size();
  });
  EXPECT_GT(listed, 0);
}

/// Whether a list stands for one piece's part in an order. A path is listed by its end, and a point by one near it.
bool is_listed(const Setup& setup, const Position& position, const Order& order, Entity actor) {
  const Verb& verb = *setup.game().verb(order.verb);
  const bool is_path = verb.slots.size() == 1 && verb.slots.front().count == Slot::Count::some;
  Order wanted{order.verb, {actor}, order.arguments};
  if (is_path) {
    // A path that comes back to its start is a move out, which is listed, and then another.
    const Value start(order.arguments.back().type, position.cell(actor, *setup.game().vocabulary()[actor.kind].field(
                                                                            "at", order.arguments.back().type)));
    const auto end =
        std::find_if(order.arguments.rbegin(), order.arguments.rend(), [&](Value at) { return at != start; });
    wanted.arguments = {end != order.arguments.rend() ? *end : start};
  }
  const std::optional<Length> grid = setup.arguments_to_try(position, {order.verb, {actor}}).completeness.grid;
  const auto point = wanted.argument<Point>(0);
  bool found = false;
  list_orders(setup, position, verb, actor, [&](const Order& listed) {
    const auto near = listed.argument<Point>(0);
    found = listed == wanted || (is_path && listed.arguments.back() == wanted.arguments.back()) ||
            (grid && point && near && std::hypot(point->x - near->x, point->y - near->y) <= 2 * grid->hundredths);
    return !found;
  });
  return found;
}

TEST_P(Conformance, EachAllowedOrderThatRandomAndStrayOrdersFindIsListed) {
  int strays = 0;
  KeyedChoices choices(0);
  for_orders(16, [&](const Scenario& scenario, Match& match, const Order& next) {
    if (next.is_pass()) return;
    std::vector<Order> tried(4, next);
    for (Order& stray : std::span(tried).subspan(1)) mutate_order(stray, *scenario.setup, match.position(), choices);
    for (const Order& order : tried) {
      const bool does_something = !match.give(order) && !changes_nothing(match.pending());
      match.roll_back();
      if (!does_something) continue;
      strays += order == next ? 0 : 1;
      for (const Entity actor : order.actors)
        EXPECT_TRUE(is_listed(*scenario.setup, match.position(), order, actor)) << words_of(scenario, order);
    }
  });
  EXPECT_GT(strays, 0);
}

TEST_P(Conformance, GamesEndRepeatAndVerify) {
  std::uint64_t number = 0;
  for_games(10, [&](const Scenario& /*scenario*/, const Played& played) {
    EXPECT_TRUE(is_over(played.position));
    EXPECT_TRUE(to_bytes(played.log) == to_bytes(play_scenario(generated(number), players_of(number)).log));
    ++number;
    const Verification verified = verify_log(played.log);
    EXPECT_TRUE(verified.ok()) << verified.damage.value_or("") << verified.not_rerun.value_or("")
                               << verified.parting.value_or(Parting{}).what
                               << (verified.violations.empty() ? "" : verified.violations.front().what);
  });
}

TEST_P(Conformance, TheFoldedLogIsTheEnginesPositionAfterEveryOrder) {
  for_orders(20, [&](const Scenario& scenario, Match& match, const Order& order) {
    Position folded = match.position();
    match.play(order);
    for (const Event& event : match.pending()) apply(event, folded);
    EXPECT_TRUE(folded == match.position()) << words_of(scenario, order);
  });
}

TEST_P(Conformance, FoldingBackwardsReturnsToTheStart) {
  for_games(20, [](const Scenario& scenario, const Played& played) {
    Position position = final_position(played.log);
    EXPECT_TRUE(position == played.position);
    for (auto event = played.log.events.rbegin(); event != played.log.events.rend(); ++event)
      revert(*event, played.log.header.frame.calendar, position);
    EXPECT_TRUE(position == scenario.opening);
  });
}

TEST_P(Conformance, ProposedOrdersAreLegal) {
  for_orders(20, [&](const Scenario& scenario, const Match& match, const Order& order) {
    EXPECT_FALSE(judge_order(*scenario.setup, match.position(), order)) << words_of(scenario, order);
    EXPECT_EQ(details_of(*scenario.setup, {}, order).authority, Authority::rules);
  });
}

TEST_P(Conformance, ARefusedOrderChangesNothingAndCitesARule) {
  std::vector<Order> earlier;
  SharedSetup last;
  int refused = 0;
  for_orders(10, [&](const Scenario& scenario, Match& match, const Order& order) {
    if (std::exchange(last, scenario.setup) != scenario.setup) earlier.clear();
    for (const Order& stale : std::span(earlier).last(std::min<std::size_t>(earlier.size(), 4))) {
      const Position before = match.position();
      const Verdict refusal = match.give(stale);
      if (refusal) {
        ++refused;
        EXPECT_TRUE(match.pending().empty());
        EXPECT_TRUE(game.vocabulary().rule(refusal->rule) || refusal->rule == grounds::dead_stay_dead) << refusal->rule;
        EXPECT_NE(refusal->reason, "");
      } else {
        match.roll_back();
      }
      EXPECT_TRUE(match.position() == before) << words_of(scenario, stale);
    }
    if (!order.is_pass()) earlier.push_back(order);
  });
  EXPECT_GT(refused, 0);
}

TEST_P(Conformance, AnOrderPrintedAndParsedIsItself) {
  for_orders(10, [&](const Scenario& scenario, const Match& /*match*/, const Order& order) {
    Problems problems;
    Remarks remarks;
    const std::vector<Line> lines = parse_orders({words_of(scenario, order)}, *scenario.setup, problems, remarks);
    ASSERT_EQ(lines.size(), 1U) << words_of(scenario, order);
    EXPECT_TRUE(std::get<Order>(lines.front().says) == order) << words_of(scenario, order);
  });
}

TEST_P(Conformance, AnyPositionWrittenAsAScenarioReadsBackAsItself) {
  const auto expect_round_trip = [](const rollcall::Setup& setup, const Position& position) {
    const std::string text = to_toml(write_scenario(setup, position));
    const Scenario read = read_scenario(parse_toml({text}), setup.shared_rules());
    EXPECT_TRUE(read.opening == position) << text;
    EXPECT_EQ(read.setup->write_setup(), setup.write_setup());
    EXPECT_TRUE(play_scenario(read, {Seed{}}).position == position) << "its phase does something again as it begins:\n"
                                                                    << text;
  };
  for_orders(6, [&](const Scenario& scenario, Match& match, const Order& order) {
    match.play(order);
    expect_round_trip(*scenario.setup, match.position());
  });
}

TEST_P(Conformance, ASidesViewFoldsAndHasNoSeed) {
  for_games(10, [](const Scenario& /*scenario*/, const Played& played) {
    for (const Side side : both_sides) {
      const Log view = side_view(played.log, side);
      Position position = view.header.opening;
      for (const Event& event : view.events) {
        const auto* change = event.get<Change>();
        if (change != nullptr && change->action == Change::Action::set) {
          ASSERT_TRUE(position.has(change->entity));
          EXPECT_EQ(position.cell(change->entity, change->field), change->before);
        }
        EXPECT_LT(event.cause, event.seq);
        apply(event, position);
      }
      EXPECT_FALSE(view.events.front().get<Phase>()->seed);
      EXPECT_EQ(position.get(ending::winner), played.position.get(ending::winner));
    }
  });
}

TEST_P(Conformance, SampledFrequenciesAgreeWithTheExactOdds) {
  constexpr int samples = 400;
  int tried = 0;
  for_orders(40, [&](const Scenario& scenario, Match& match, const Order& order) {
    const Position before = match.position();
    match.play(order);
    if (tried == 8 ||
        std::ranges::none_of(match.pending(), [](const Event& event) { return event.get<Roll>() != nullptr; }))
      return;
    const Line line{order};
    Branches exact(*scenario.setup, before);
    exact.play(line);
    if (exact.size() < 2 || exact.size() > 50) return;
    ++tried;

    std::vector<int> seen(exact.size() + 1);
    for (std::uint64_t sample = 0; sample < samples; ++sample) {
      SeededDice dice(nth_seed(Seed{1}, sample));
      Match again(*scenario.setup, before, dice, nullptr, Ledger::Keeps::nothing);
      again.play(order);
      std::size_t branch = 0;
      while (branch < exact.size() && exact[branch] != again.position()) ++branch;
      ++seen[branch];
    }
    EXPECT_EQ(seen.back(), 0) << "play reached a position that the odds do not have";
    EXPECT_TRUE(exact.chance_that([](const Position&) { return true; }).certain());
    for (std::size_t branch = 0; branch < exact.size(); ++branch) {
      const double chance =
          exact.chance_that([&](const Position& position) { return position == exact[branch]; }).value;
      // Four standard deviations, and two more for the rare ones, where the normal curve is a poor guide.
      EXPECT_NEAR(seen[branch], chance * samples, 2 + (4 * std::sqrt(chance * (1 - chance) * samples)))
          << words_of(scenario, order);
    }
  });
  EXPECT_EQ(tried, 8);
}

TEST_P(Conformance, TheStarterPlaysAndTheRulesReadBackFromTheirOwnToml) {
  const Scratch scratch;
  const std::string starter = scratch.write("ours.toml", run({"new", GetParam().game}).out);
  EXPECT_EQ(run({"play", starter, "--seed", "1", "--bot", "tactical"}).status, 0);
  const std::string toml = run({"rules", GetParam().game, "--rules", GetParam().edition, "--toml"}).out;
  EXPECT_TRUE(
      std::ranges::equal(house_rules(game.book(), parse_toml({toml}), std::nullopt)->values(), edition->values()));
}

}  // namespace
}  // namespace rollcall
