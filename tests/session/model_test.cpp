// Any run of calls on a session leaves it where a plain match gets with the orders that still stand.

#include <gtest/gtest.h>
#include <rapidcheck.h>
#include <rapidcheck/state.h>

#include <algorithm>
#include <memory>
#include <vector>

#include "generated.h"
#include "rollcall/log/wording.h"
#include "rollcall/session/game_session.h"
#include "support/property.h"

namespace rollcall {
namespace {

using namespace support;

constexpr Seed table_seed{7};

/// The orders that stand. It plays them from the start whenever it is asked anything.
struct Model {
  std::shared_ptr<const Scenario> scenario;
  std::vector<Order> orders;

  Played played() const {
    Scenario again = *scenario;
    for (const Order& order : orders) again.script.lines.push_back({order});
    return play_scenario(again, {table_seed});
  }
  /// The events that the last order set off.
  std::vector<Event> last_events() const {
    std::vector<Event> events = played().log.events;
    const auto given =
        std::find_if(events.rbegin(), events.rend(), [](const Event& event) { return event.get<Given>(); });
    return {given.base(), events.end()};
  }
};

using Command = rc::state::Command<Model, GameSession>;

/// Leaves every roll to the seed, so that the model knows the dice.
GameSession::Reply rolled(GameSession& session, GameSession::Reply reply) {
  while (std::holds_alternative<ShortOfDice>(reply)) reply = session.roll();
  return reply;
}

/// What the random bot would order now, for either side.
Order any_order(const Model& model) {
  const Setup& setup = *model.scenario->setup;
  TableDice no_dice({}, std::nullopt);
  const Match match(setup, model.played().position, no_dice, nullptr);
  return Bots(setup, {{Bot::random, Bot::random}}, Seed{*rc::gen::arbitrary<std::uint64_t>()}).next(match);
}

/// Submits an order, which may have been picked for an earlier position and be illegal now.
class Submit : public Command {
 public:
  explicit Submit(const Model& model)
      : order_(!model.orders.empty() && *rc::gen::inRange(0, 4) == 0 ? *rc::gen::elementOf(model.orders)
                                                                     : any_order(model)),
        text_(Wording(model.scenario->setup->game().vocabulary(), model.scenario->setup->frame()).of(order_)) {}

  void checkPreconditions(const Model& model) const override { RC_PRE(!is_over(model.played().position)); }
  void apply(Model& model) const override {
    if (is_allowed(model)) model.orders.push_back(order_);
  }
  void run(const Model& model, GameSession& session) const override {
    const GameSession::Reply reply = rolled(session, session.submit({Line{order_}}));
    RC_ASSERT(std::holds_alternative<Refusal>(reply) == !is_allowed(model));
    RC_ASSERT(session.log().events == nextState(model).played().log.events);
  }
  void show(std::ostream& out) const override { out << text_; }

 protected:
  bool is_allowed(const Model& model) const {
    return !judge_order(*model.scenario->setup, model.played().position, order_);
  }

  Order order_;
  std::string text_;
};

bool has_a_roll(std::span<const Event> events) {
  return std::ranges::any_of(events, [](const Event& event) { return event.get<Roll>() != nullptr; });
}

/// Submits an order that rolls, types a face, and takes the order back if more are wanted.
class SubmitAndCancel final : public Submit {
 public:
  using Submit::Submit;

  void checkPreconditions(const Model& model) const override {
    Submit::checkPreconditions(model);
    RC_PRE(is_allowed(model));
    Model after = model;
    after.orders.push_back(order_);
    RC_PRE(has_a_roll(after.last_events()));
  }
  void apply(Model& /*model*/) const override {}
  void run(const Model& model, GameSession& session) const override {
    RC_ASSERT(std::holds_alternative<ShortOfDice>(session.submit({Line{order_}})));
    RC_ASSERT_THROWS_AS(session.give_faces({{.value = 1000}}), InputError);
    RC_ASSERT(session.cancel());
    RC_ASSERT(session.log().events == model.played().log.events);
  }
  void show(std::ostream& out) const override { out << text_ << ", cancelled"; }
};

class Undo final : public Command {
 public:
  void apply(Model& model) const override {
    if (may_undo(model)) model.orders.pop_back();
  }
  void run(const Model& model, GameSession& session) const override {
    if (may_undo(model)) {
      RC_ASSERT(std::get<Order>(session.undo().says) == model.orders.back());
    } else {
      RC_ASSERT_THROWS_AS(session.undo(), InputError);
    }
    RC_ASSERT(session.log().events == nextState(model).played().log.events);
    RC_ASSERT(session.match().position() == nextState(model).played().position);
  }
  void show(std::ostream& out) const override { out << "undo"; }

 private:
  static bool may_undo(const Model& model) {
    if (model.orders.empty()) return false;
    const std::vector<Event> events = model.last_events();
    const Vocabulary& vocabulary = model.scenario->setup->game().vocabulary();
    const auto reveals = [&](const Event& event) {
      const auto* change = event.get<Change>();
      return change != nullptr && change->action == Change::Action::set && change->after == 0 &&
             vocabulary[change->entity.kind].fields[index(change->field)].name == "secret";
    };
    return !has_a_roll(events) && std::ranges::none_of(events, reveals);
  }
};

class SessionModel : public testing::TestWithParam<const char*> {};

TEST_P(SessionModel, Holds) {
  const auto property = [] {
    const Model model{std::make_shared<Scenario>(generated_scenario(GetParam(), *rc::gen::inRange(0U, 1000U)))};
    GameSession session(*model.scenario, {});
    session.set_dice(table_seed, OpenRolls::are_asked_for);
    rolled(session, session.submit({}));
    rc::state::check(model, session,
                     rc::state::gen::execOneOfWithArgs<Submit, Submit, Submit, SubmitAndCancel, Undo>());
  };
  expect_property(20, property, 30);
}
INSTANTIATE_TEST_SUITE_P(Games, SessionModel, testing::Values("test-of-arms", "fistful-of-tows"),
                         [](const auto& game) { return test_name(game.param); });

}  // namespace
}  // namespace rollcall
