#include "rollcall/session/order_choices.h"

#include <fmt/format.h>

#include <algorithm>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/flow.h"
#include "rollcall/engine/match.h"
#include "rollcall/input/spelling.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

/// Any roll on the way is made from a seed, so what is legal there is only a guide.
std::vector<Position> moments_up_to_end_of_turn(const Setup& setup, const Position& position, Side side) {
  std::vector<Position> moments{position};
  SeededDice dice(Seed{});
  Match match(setup, position, dice, nullptr, Ledger::Keeps::nothing);
  while (!match.over()) {
    match.play(Order::pass());
    const Clock before = moments.back().clock;
    const Clock now = match.position().clock;
    if (match.over() || (before.side == side && (now.side != side || now.turn != before.turn))) break;
    moments.push_back(match.position());
  }
  return moments;
}

bool is_phase_of(const Verb& verb, const Position& position) {
  return std::ranges::count(verb.phases, position.clock.phase) > 0;
}

std::optional<std::size_t> first_legal_moment(const Setup& setup, std::span<const Position> moments, const Verb& verb,
                                              Entity actor) {
  for (std::size_t moment = 0; moment < moments.size() && verb.actors != Verb::Actors::umpire; ++moment) {
    bool is_legal = false;
    if (is_phase_of(verb, moments[moment]) && !is_over(moments[moment]))
      list_orders(setup, moments[moment], verb, actor, [&](const Order& /*order*/) { return is_legal = true, false; });
    if (is_legal) return moment;
  }
  return std::nullopt;
}

const OrderChoices::VerbChoice* verb_chosen(const Setup& setup, const OrderChoices& choices, const PartOfOrder& part) {
  const OrderChoices::VerbChoice* chosen = nullptr;
  for (const OrderChoices::VerbChoice& choice : choices.verbs) {
    const bool is_sooner = choice.legal_at && (chosen == nullptr || choice.legal_at < chosen->legal_at);
    if (part.verb ? setup.game().vocabulary()[choice.verb->word] == part.verb : is_sooner) chosen = &choice;
  }
  if (chosen == nullptr && part.verb) throw InputError(fmt::format("there is no order {}", in_quotes(*part.verb)));
  return chosen;
}

/// An order that is never legal goes where its side would have given it, to be refused for its true fault.
std::size_t moment_for(const Setup& setup, const OrderChoices& choices, const OrderChoices::VerbChoice& chosen,
                       const PartOfOrder& part) {
  if (!part.when && chosen.legal_at) return *chosen.legal_at;
  const Wording wording(setup.game().vocabulary(), setup.frame());
  const Side side = setup.frame().pieces[part.actors.front()].side;
  const auto found = std::ranges::find_if(choices.moments, [&](const Position& moment) {
    if (part.when) return wording.of(moment.clock) == *part.when;
    return is_phase_of(*chosen.verb, moment) &&
           (moment.clock.side == side || chosen.verb->actors == Verb::Actors::umpire);
  });
  return found == choices.moments.end() ? 0 : static_cast<std::size_t>(found - choices.moments.begin());
}

void list_options(const Setup& setup, const PartOfOrder& part, OrderChoices& choices) {
  const Verb& verb = *choices.verb;
  const Position& position = choices.moments[choices.moment];
  if (verb.actors == Verb::Actors::umpire || !is_phase_of(verb, position) || is_over(position)) return;
  const Wording wording(setup.game().vocabulary(), setup.frame());
  const std::size_t given = part.arguments.size();
  const auto required = static_cast<std::size_t>(std::ranges::count_if(verb.slots, &Slot::is_required));
  const bool is_a_path = given < verb.slots.size() && verb.slots[given].count == Slot::Count::some;
  const auto is_as_given = [&](Value value, const std::string& text) { return wording.of(value) == text; };

  choices.completeness = list_orders(setup, position, verb, part.actors.front(), [&](Order order) {
    if (order.arguments.size() < given ||
        !std::ranges::equal(std::span(order.arguments.data(), given), part.arguments, is_as_given))
      return true;
    order.actors.assign(part.actors.begin(), part.actors.end());
    if (part.actors.size() > 1 && judge_order(setup, position, order, Refuse::Reasons::unworded)) return true;
    const Value next = given >= required ? Value() : is_a_path ? order.arguments.back() : order.arguments[given];
    if (given + 1 >= required) {
      choices.options.push_back({next, std::move(order)});
    } else if (choices.options.empty() || choices.options.back().next != next) {
      choices.options.push_back({next});
    }
    return choices.options.size() < LegalOrders::most;
  });
}

}  // namespace

OrderChoices order_choices(const Setup& setup, const Position& position, const PartOfOrder& part, Looking looking) {
  const Piece& piece = setup.frame().pieces[part.actors.at(0)];
  OrderChoices choices;
  choices.moments =
      looking == Looking::ahead ? moments_up_to_end_of_turn(setup, position, piece.side) : std::vector{position};
  for (const Verb& verb : setup.game().book().verbs)
    choices.verbs.push_back({&verb, first_legal_moment(setup, choices.moments, verb, piece.entity)});
  const OrderChoices::VerbChoice* chosen = verb_chosen(setup, choices, part);
  if (chosen == nullptr) return choices;
  choices.verb = chosen->verb;
  choices.moment = moment_for(setup, choices, *chosen, part);
  list_options(setup, part, choices);
  return choices;
}

}  // namespace rollcall
