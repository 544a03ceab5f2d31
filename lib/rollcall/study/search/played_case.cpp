#include "rollcall/study/search/played_case.h"

#include <algorithm>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/script_player.h"

namespace rollcall {
namespace {

class PinnedDice final : public Dice {
 public:
  explicit PinnedDice(std::optional<Seed> other_dice) : other_dice_(other_dice) {}

  /// Rolls are struck off the list as they are used.
  void serve(std::vector<PinnedRoll>& rolls) { rolls_ = &rolls; }

  Tally roll(const Throw& asked, const RollKey& key, Faces& faces) override {
    const Faces pinned = other_dice_ ? Faces{} : take(asked.purpose, key.who);
    for (int die = 0; die < asked.count; ++die) {
      const Face face = die < std::ssize(pinned) ? pinned[static_cast<std::size_t>(die)]
                                                 : seeded_face(other_dice_.value_or(Seed{}), key, die, asked.die.sides);
      faces.push_back({std::clamp<std::uint16_t>(face.value, 1, asked.die.sides), true});
    }
    return tally_of(asked.die, faces);
  }

 private:
  Faces take(Word purpose, NameKey who) {
    const auto found = std::ranges::find_if(
        *rolls_, [&](const PinnedRoll& roll) { return roll.purpose == purpose && roll.who == who; });
    if (found == rolls_->end()) return {};
    Faces faces = std::move(found->faces);
    rolls_->erase(found);
    return faces;
  }

  std::optional<Seed> other_dice_;
  std::vector<PinnedRoll>* rolls_ = nullptr;
};

/// The order as it names the pieces of another set-up. A group goes on without those who are missing.
std::optional<Order> with_namesakes(const Order& order, const Roster& before, const Roster& now) {
  Order renamed{order.verb, {}, order.arguments};
  for (const Entity actor : order.actors) {
    if (const Piece* piece = now.find(before[actor].name)) renamed.actors.push_back(piece->entity);
  }
  if (renamed.actors.empty() && !order.actors.empty()) return std::nullopt;
  for (Value& argument : renamed.arguments) {
    const auto named = argument.get<Entity>();
    if (!named) continue;
    const Piece* piece = now.find(before[*named].name);
    if (piece == nullptr) return std::nullopt;
    argument = piece->entity;
  }
  return renamed;
}

}  // namespace

std::size_t Case::orders() const {
  return static_cast<std::size_t>(std::ranges::count_if(events, [](const Event& event) {
    const auto* given = event.get<Given>();
    return given != nullptr && !given->order.is_pass() && !given->order.is_standing();
  }));
}

Plan plan_of(const SharedSetup& setup, std::span<const Event> events) {
  Plan plan{setup};
  std::vector<PinnedRoll>* rolls = &plan.other_rolls;
  for (const Event& event : events) {
    if (const auto* roll = event.get<Roll>()) {
      rolls->push_back({roll->asked.purpose, setup->key_of(roll->asked.who), roll->faces});
    } else if (const auto* given = event.get<Given>(); given != nullptr && given->order.is_pass()) {
      plan.last_pass = given->clock;
      rolls = &plan.other_rolls;
    } else if (given != nullptr && !given->order.is_standing()) {
      rolls = &plan.orders.emplace_back(PinnedOrder{given->clock, given->order}).rolls;
    }
  }
  return plan;
}

Case play_plan(const Scenario& scenario, const Plan& plan, std::optional<Seed> other_dice) {
  const Setup& setup = *scenario.setup;
  const Calendar& calendar = setup.frame().calendar;
  Case played{scenario.setup, scenario.opening};
  Recorder recorder(played.events);
  PinnedDice dice(other_dice);
  std::vector<PinnedRoll> other_rolls = plan.other_rolls;
  Match match(setup, scenario.opening, dice, &recorder);
  const auto pass_until = [&](int ordinal) {
    for (; has_yet_to_reach(ordinal, calendar, match.position()); match.commit()) match.play(Order::pass());
  };

  dice.serve(other_rolls);
  match.begin();
  match.commit();
  for (const PinnedOrder& pinned : plan.orders) {
    const auto order = with_namesakes(pinned.order, plan.setup->frame().pieces, setup.frame().pieces);
    if (!order) continue;
    pass_until(calendar.ordinal(pinned.clock));
    if (match.position().clock != pinned.clock) continue;
    if (judge_order(setup, match.position(), *order, Refuse::Reasons::unworded)) continue;
    std::vector<PinnedRoll> own_rolls = pinned.rolls;
    dice.serve(own_rolls);
    match.play(*order);
    match.commit();
    dice.serve(other_rolls);
  }
  if (plan.last_pass) pass_until(calendar.ordinal(*plan.last_pass) + 1);
  return played;
}

}  // namespace rollcall
