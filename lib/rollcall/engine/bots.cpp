#include "rollcall/engine/bots.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/who_acts.h"
#include "rollcall/log/side_view.h"
#include "rollcall/log/wording.h"

namespace rollcall {

Temper Temper::usual(const Setup& setup) {
  Temper temper{.patience = 2 + static_cast<int>(setup.frame().pieces.size() / 2)};
  for (const Verb& verb : setup.game().book().verbs) temper.weights.push_back(verb.weight);
  return temper;
}

Bots::Bots(const Setup& setup, BySide<std::optional<Bot>> players, Seed seed)
    : setup_(&setup), players_(players), seed_(seed), purpose_(name_key("bot")), temper_(Temper::usual(setup)) {}

std::optional<Bot> Bots::player_for(const Match& match, Side side) const {
  if (plays(side)) return players_[side];
  const bool stands_in = side != match.position().clock.side && match.reaction() == Reaction::as_bot;
  return stands_in ? std::optional(Bot::tactical) : std::nullopt;
}

std::optional<Order> Bots::propose(const Match& match, Side side) {
  const std::optional<Bot> bot = player_for(match, side);
  if (!bot || match.over() || match.orders_in_phase() >= limits::bot_orders_in_a_phase) return std::nullopt;
  const Clock clock = match.position().clock;
  const RollKey key{clock.turn, clock.side, setup_->game().key_of(clock.phase), purpose_, {}, match.orders_in_phase()};
  KeyedChoices choices(keyed_bits(seed_, key, static_cast<int>(side)));
  const Position& view = view_of(match.position(), side);
  const auto choose = [&] {
    if (bot == Bot::random) return any_order(view, side, choices);
    return setup_->best_order(view, side, bot == Bot::hold ? Stance::hold : Stance::advance, choices);
  };
  if (&view == &match.position() || setup_->house_rules() == nullptr) return choose();
  // A script may forbid it because of a unit that the bot cannot see.
  const std::optional<Order> order = choose();
  return order && !judge_order(*setup_, match.position(), *order, Refuse::Reasons::unworded) ? order : std::nullopt;
}

Order Bots::next(const Match& match) { return who_acts_next(match, *this, People::pass).order.value_or(Order::pass()); }

void Bots::play_next(Match& match) {
  const Order order = next(match);
  if (const Verdict refusal = match.give(order)) {
    throw Bug(fmt::format("a bot gave the order `{}`, but {}",
                          Wording(setup_->game().vocabulary(), setup_->frame()).of(order), refusal->message()));
  }
}

void Bots::play_out(Match& match) {
  while (!match.over()) {
    play_next(match);
    match.commit();
  }
}

std::optional<Order> Bots::any_order(const Position& view, Side side, Choices& choices) const {
  if (choices.one_in(static_cast<std::size_t>(temper_.patience) + 1)) return std::nullopt;
  const std::vector<Verb>& verbs = setup_->game().book().verbs;
  SmallVector<int, 32> weights(verbs.size());
  int total = 0;
  for (std::size_t i = 0; i < verbs.size(); ++i) {
    const bool playable =
        verbs[i].actors != Verb::Actors::umpire && std::ranges::count(verbs[i].phases, view.clock.phase) > 0;
    if (playable) total += weights[i] = temper_.weights[i];
  }
  // Each verb gets one try, in an order drawn by weight.
  while (total > 0) {
    std::size_t drawn = 0;
    for (int ticket = choices.between(1, total); ticket > weights[drawn]; ++drawn) ticket -= weights[drawn];
    if (auto order = setup_->random_order(view, side, verbs[drawn].word, choices)) return order;
    total -= std::exchange(weights[drawn], 0);
  }
  return std::nullopt;
}

const Position& Bots::view_of(const Position& position, Side side) {
  const Game& game = setup_->game();
  if (!holds_secrets_from(side, position, game.common_fields())) return position;
  view_ = position;
  blank_secrets_from(side, view_, game.vocabulary(), game.common_fields());
  return view_;
}

}  // namespace rollcall
