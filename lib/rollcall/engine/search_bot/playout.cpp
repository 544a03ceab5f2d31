#include "rollcall/engine/search_bot/playout.h"

#include <algorithm>
#include <array>

#include "rollcall/dice/keyed.h"
#include "rollcall/engine/flow.h"
#include "rollcall/engine/victory.h"

namespace rollcall {

namespace {

/// So that a bot that never tires cannot keep it for ever.
constexpr int most_orders_in_a_row = 32;

constexpr int worth_of_a_point = 100;
/// Beside its points, since a piece that is lost does no more.
constexpr int worth_of_a_loss = 100;
constexpr int worth_of_a_setback = 40;
constexpr int worth_of_winning = 300;

/// If only one game turn would be left after them, it plays that too: who wins is worth knowing.
int player_turns_to_play(const Calendar& calendar, Clock now, int game_turns) {
  const int left = (2 * (calendar.turns - now.turn)) + (now.side == Side::first ? 2 : 1);
  return left <= 2 * (game_turns + 1) ? left : 2 * game_turns;
}

/// The fractions of √2, √3, √5 and so on, in 64 bits. Steps of such a size go evenly round a circle.
constexpr std::array<std::uint64_t, 8> even_strides{0x6a09e667f3bcc908, 0xbb67ae8584caa73b, 0x3c6ef372fe94f82b,
                                                    0xa54ff53a5f1d36f1, 0x510e527fade682d1, 0x9b05688c2b3e6c1f,
                                                    0x9e3779b97f4a7c15, 0x5be0cd19137e2179};

}  // namespace

Tally ImaginedDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  for (int die = 0; die < asked.count; ++die) {
    const std::uint64_t first = keyed_bits(Seed{}, key, die);
    const std::uint64_t bits = first + (round_ * even_strides.at(first % even_strides.size()));
    faces.push_back({static_cast<std::uint16_t>(face_from(bits, asked.die.sides))});
  }
  return tally_of(asked.die, faces);
}

Playouts::Playouts(const Setup& setup, const Position& view, Side side)
    : setup_(setup), side_(side), start_(view), ledger_(setup, view, dice_, Ledger::Keeps::nothing) {
  const CommonFields& fields = setup.game().common_fields();
  bool hides_any = false;
  for (const Piece& piece : setup.frame().pieces) {
    if (fields.secret(view, piece.entity) != other(side)) {
      if (!fields.out_of_play(view, piece.entity)) forces_[piece.side].push_back(piece.entity);
    } else if (const std::optional<FieldId> status = fields.status_field(piece.entity.kind)) {
      start_.cell(piece.entity, *status) = Codec<Status>::encode(fields.statuses().all().back());
      hides_any = true;
    }
  }
  if (!hides_any) return;
  const BySide<int> with_them = setup.score(view);
  const BySide<int> without = setup.score(start_);
  for (const Side each : both_sides) points_for_the_hidden_[each] = without[each] - with_them[each];
}

std::optional<Order> Playouts::usual_order(Entity piece) {
  KeyedChoices choices(static_cast<std::uint64_t>(setup_.key_of(piece)));
  return setup_.best_order_for(start_, piece, Stance::advance, choices);
}

std::int64_t Playouts::worth_of(const std::optional<Order>& order, std::span<const Entity> rest, int game_turns,
                                int round) {
  dice_.begin_round(static_cast<std::uint64_t>(round));
  ledger_.reset(start_);
  const bool is_active = side_ == start_.clock.side;
  if (order) {
    play(*order);
    if (is_active) let_react();
    let_act(order->actors.front());
  }
  for (const Entity piece : rest) let_act(piece);
  if (!is_active) let_active_side_act();

  finish_player_turn();
  for (int turns = player_turns_to_play(setup_.frame().calendar, start_.clock, game_turns);
       turns > 1 && !is_over(position()); --turns) {
    play_phase();
    finish_player_turn();
  }
  return worth_now();
}

void Playouts::play(const Order& order) {
  ++steps_;
  play_on(setup_, ledger_, carry_out(setup_, ledger_, order));
}

void Playouts::let_act(Entity piece) {
  if (setup_.game().common_fields().out_of_play(position(), piece)) return;
  // The same in each game of a round, whatever other pieces have done.
  KeyedChoices choices(static_cast<std::uint64_t>(setup_.key_of(piece)) + dice_.round());
  for (int given = 0; given < most_orders_in_a_row; ++given) {
    const std::optional<Order> order = setup_.best_order_for(position(), piece, Stance::advance, choices);
    if (!order) return;
    play(*order);
    if (setup_.frame().pieces[piece].side == position().clock.side) let_react();
  }
}

void Playouts::let_react() {
  for (std::size_t given = 0; given < most_orders_in_a_row * setup_.frame().pieces.size(); ++given) {
    KeyedChoices choices(dice_.round());
    const auto order = setup_.best_order(position(), other(position().clock.side), Stance::advance, choices);
    if (!order) return;
    play(*order);
  }
}

void Playouts::let_active_side_act() {
  for (const Entity piece : forces_[position().clock.side]) let_act(piece);
}

void Playouts::play_phase() {
  if (is_over(position())) return;
  let_react();
  let_active_side_act();
}

void Playouts::finish_player_turn() {
  for (const Side active = position().clock.side; !is_over(position()); play_phase()) {
    play(Order::pass());
    if (position().clock.side != active) return;
  }
}

std::int64_t Playouts::worth_now() const {
  BySide<int> points = setup_.score(position());
  for (const Side side : both_sides) points[side] -= points_for_the_hidden_[side];
  std::int64_t worth = std::int64_t{worth_of_a_point} * (points[side_] - points[other(side_)]);

  const CommonFields& fields = setup_.game().common_fields();
  for (const Side side : both_sides) {
    for (const Entity piece : forces_[side]) {
      const Harm harm = fields.statuses().harm(fields.status(position(), piece));
      const int cost = harm == Harm::loss ? worth_of_a_loss : harm == Harm::setback ? worth_of_a_setback : 0;
      worth += side == side_ ? -cost : cost;
    }
  }
  const auto winner = is_over(position()) ? victory_in(setup_, position(), points).winner : std::nullopt;
  return !winner ? worth : winner == side_ ? worth + worth_of_winning : worth - worth_of_winning;
}

}  // namespace rollcall
