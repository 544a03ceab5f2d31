#include "rollcall/study/search/random_play.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/engine/random_bot.h"
#include "rollcall/log/wording.h"
#include "rollcall/study/search/stray_orders.h"

namespace rollcall {
namespace {

Temper any_temper(const Setup& setup, Choices& choices) {
  Temper temper = Temper::usual(setup);
  temper.patience *= choices.among(std::array{1, 2, 3, 4});
  if (choices.one_in(4)) return temper;
  for (int& weight : temper.weights) weight *= choices.among(std::array{0, 1, 1, 1, 2, 2, 4, 12});
  return temper;
}

class RandomPlayer {
 public:
  RandomPlayer(Match& match, Seed seed, Coverage& coverage)
      : match_(match),
        coverage_(coverage),
        choices_(static_cast<std::uint64_t>(seed)),
        bot_(match.setup(), any_temper(match.setup(), choices_)),
        doubts_the_bot_(index(seed) % doubted_games_one_in == 0) {}

  void play_next() {
    const Order order = next_order().value_or(Order::pass());
    if (!choices_.one_in(strays_one_in) || !play_stray(order)) play(order);
    match_.commit();
  }

 private:
  static constexpr std::size_t strays_one_in = 5;
  static constexpr std::size_t orders_remembered = 8;
  /// A game's `random_order` has asked its own `judge`, so asking again only tests that it did.
  static constexpr std::uint64_t doubted_games_one_in = 8;

  /// It may see secrets, since it does not play to win.
  std::optional<Order> next_order() {
    if (match_.orders_in_phase() >= limits::bot_orders_in_a_phase) return std::nullopt;
    const Position& position = match_.position();
    if (match_.reaction() != Reaction::none) {
      if (auto reaction = bot_.any_order(position, other(position.clock.side), choices_)) return reaction;
    }
    return bot_.any_order(position, position.clock.side, choices_);
  }

  void play(const Order& order) {
    if (!doubts_the_bot_) {
      match_.play(order);
    } else if (const Verdict refusal = match_.give(order)) {
      const Wording wording(match_.setup().game().vocabulary(), match_.setup().frame());
      throw Bug(fmt::format("a bot gave the order `{}`, but {}", wording.of(order), refusal->message()));
    }
    if (order.is_pass()) return;
    if (recent_.size() < orders_remembered) {
      recent_.push_back(order);
    } else {
      recent_[played_ % orders_remembered] = order;
    }
    ++played_;
  }

  bool play_stray(const Order& proposed) {
    const bool stale = proposed.is_pass() || choices_.one_in(3);
    if (stale && recent_.empty()) return false;
    Order stray = stale ? choices_.among(recent_) : proposed;
    if (!stale || choices_.one_in(2)) mutate_order(stray, match_.setup(), match_.position(), choices_);
    if (const Verdict refusal = judge_order(match_.setup(), match_.position(), stray, Refuse::Reasons::unworded)) {
      coverage_.note_refusal(refusal->rule);
      return false;
    }
    match_.play(stray);
    return true;
  }

  Match& match_;
  Coverage& coverage_;
  KeyedChoices choices_;
  RandomBot bot_;
  bool doubts_the_bot_;
  SmallVector<Order, orders_remembered> recent_;
  std::size_t played_ = 0;
};

}  // namespace

void play_at_random(Match& match, Seed seed, Coverage& coverage, const Workers& workers) {
  RandomPlayer player(match, seed, coverage);
  while (!match.over() && !workers.stopped()) player.play_next();
}

}  // namespace rollcall
