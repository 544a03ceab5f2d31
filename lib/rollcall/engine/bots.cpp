#include "rollcall/engine/bots.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/search_bot/search.h"
#include "rollcall/engine/who_acts.h"
#include "rollcall/log/side_view.h"
#include "rollcall/log/wording.h"

namespace rollcall {

Bots::Bots(const Setup& setup, BySide<std::optional<Bot>> players, Seed seed)
    : setup_(&setup), players_(players), seed_(seed), purpose_(name_key("bot")) {
  if (std::ranges::count(players.items, Bot::random) > 0) set_temper(Temper::usual(setup));
}

std::optional<Bot> Bots::player_for(const Match& match, Side side) const {
  if (plays(side)) return players_[side];
  const bool stands_in = side != match.position().clock.side && match.reaction() == Reaction::as_bot;
  return stands_in ? std::optional(Bot::tactical) : std::nullopt;
}

std::optional<Order> Bots::propose(const Match& match, Side side) {
  const std::optional<Bot> bot = player_for(match, side);
  if (!bot || match.over() || match.orders_in_phase() >= limits::bot_orders_in_a_phase) return std::nullopt;
  const Position& view = view_of(match.position(), side);
  std::optional<Order> order = choose(*bot, match, view, side);
  // A script may forbid it because of a unit that the bot cannot see.
  const bool is_in_doubt = order && &view != &match.position() && setup_->house_rules() != nullptr;
  if (is_in_doubt && judge_order(*setup_, match.position(), *order, Refuse::Reasons::unworded)) order.reset();
  return order;
}

std::optional<Order> Bots::choose(Bot bot, const Match& match, const Position& view, Side side) const {
  if (bot.kind == Bot::Kind::search) return search_for_order(*setup_, view, side, match.actors_in_phase(), bot.budget);
  const Clock clock = view.clock;
  const RollKey key{clock.turn, clock.side, setup_->game().key_of(clock.phase), purpose_, {}, match.orders_in_phase()};
  KeyedChoices choices(keyed_bits(seed_, key, static_cast<int>(side)));
  if (bot.kind == Bot::Kind::random) return random_->any_order(view, side, choices);
  return setup_->best_order(view, side, bot.kind == Bot::Kind::hold ? Stance::hold : Stance::advance, choices);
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

const Position& Bots::view_of(const Position& position, Side side) {
  const Game& game = setup_->game();
  if (!holds_secrets_from(side, position, game.common_fields())) return position;
  view_ = position;
  blank_secrets_from(side, view_, game.vocabulary(), game.common_fields());
  return view_;
}

}  // namespace rollcall
