#include "rollcall/study/search/random_play.h"

#include <algorithm>
#include <array>
#include <optional>
#include <vector>

#include "rollcall/core/limits.h"
#include "rollcall/engine/bots.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

Temper any_temper(const Setup& setup, Choices& choices) {
  Temper temper = Temper::usual(setup);
  temper.patience *= choices.among(std::array{1, 2, 3, 4});
  if (choices.one_in(4)) return temper;
  for (int& weight : temper.weights) weight *= choices.among(std::array{0, 1, 1, 1, 2, 2, 4, 12});

  return temper;
}

bool repeats(const Slot& slot) { return slot.count == Slot::Count::some || slot.count == Slot::Count::any; }

bool have_one_form(const Verb& first, const Verb& second) {
  return first.actors == second.actors &&
         std::ranges::equal(first.slots, second.slots, [](const Slot& a, const Slot& b) {
           return a.type == b.type && a.count == b.count && a.words == b.words && a.keyword == b.keyword &&
                  a.vouches == b.vouches;
         });
}

/// Changes one thing in an order, and keeps it to a form that its verb takes.
class OrderMutator {
 public:
  OrderMutator(const Setup& setup, const Position& position, Choices& choices)
      : setup_(setup), position_(position), choices_(choices) {}

  void mutate(Order& order) {
    const Verb& verb = *setup_.game().verb(order.verb);
    switch (choices_.below(6)) {
      case 0: return change_actors(order, verb);
      case 1: return change_verb(order, verb);
      case 2: return change_path(order, verb);
      default:
        return order.arguments.empty() ? change_actors(order, verb)
                                       : change(order.arguments[choices_.below(order.arguments.size())]);
    }
  }

 private:
  Entity any_piece() { return choices_.among(std::span(setup_.frame().pieces)).entity; }

  void change_actors(Order& order, const Verb& verb) {
    const Entity piece = any_piece();
    if (verb.actors != Verb::Actors::group || choices_.one_in(2)) order.actors.clear();
    if (std::ranges::count(order.actors, piece) == 0) order.actors.push_back(piece);
  }

  void change_verb(Order& order, const Verb& verb) {
    SmallVector<Word, 16> alike;
    for (const Verb& other : setup_.game().book().verbs) {
      if (have_one_form(verb, other)) alike.push_back(other.word);
    }
    order.verb = choices_.among(alike);
  }

  /// One step further, or straight to where some piece stands.
  void change_path(Order& order, const Verb& verb) {
    if (verb.slots.size() != 1 || !repeats(verb.slots.front()) || order.arguments.empty())
      return change_actors(order, verb);
    const Value last = order.arguments.back();
    if (choices_.one_in(2)) {
      order.arguments.push_back(nudged(last));
    } else {
      order.arguments = {place_of_a_piece(last)};
    }
  }

  void change(Value& argument) {
    if (argument.type == ValueType::entity) {
      argument = any_piece();
    } else {
      argument = choices_.one_in(2) ? nudged(argument) : place_of_a_piece(argument);
    }
  }

  Value nudged(Value place) {
    const int across = choices_.between(-2, 2);
    const int along = choices_.between(-2, 2);
    if (const auto hex = place.get<Hex>()) {
      return Hex(std::clamp(hex->column + across, 1, limits::map_hexes),
                 std::clamp(hex->row + along, 1, limits::map_hexes));
    }
    const auto point = place.get<Point>();
    if (!point) return place;
    constexpr int furthest = Length::inches(limits::table_inches).hundredths;
    const int step = choices_.among(std::array{1, Length::inches(1).hundredths});
    return Point(std::clamp(point->x + (across * step), 0, furthest),
                 std::clamp(point->y + (along * step), 0, furthest));
  }

  Value place_of_a_piece(Value otherwise) {
    const Entity piece = any_piece();
    const auto at = setup_.game().vocabulary()[piece.kind].field("at", otherwise.type);
    return at ? Value(otherwise.type, position_.cell(piece, *at)) : otherwise;
  }

  const Setup& setup_;
  const Position& position_;
  Choices& choices_;
};

class RandomPlayer {
 public:
  RandomPlayer(Match& match, Seed seed, Coverage& coverage)
      : match_(match),
        coverage_(coverage),
        choices_(static_cast<std::uint64_t>(seed)),
        bots_(match.setup(), {{Bot::random, Bot::random}}, seed) {
    bots_.set_temper(any_temper(match.setup(), choices_));
  }

  void play_next() {
    const Order order = bots_.next(match_);
    if (!choices_.one_in(strays_one_in) || !play_stray(order)) play(order);
    match_.commit();
  }

 private:
  static constexpr std::size_t strays_one_in = 5;
  static constexpr std::size_t orders_remembered = 8;

  void play(const Order& order) {
    if (const Verdict refusal = match_.give(order)) {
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
    if (!stale || choices_.one_in(2)) OrderMutator(match_.setup(), match_.position(), choices_).mutate(stray);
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
  Bots bots_;
  SmallVector<Order, orders_remembered> recent_;
  std::size_t played_ = 0;
};

}  // namespace

void play_at_random(Match& match, Seed seed, Coverage& coverage, const Workers& workers) {
  RandomPlayer swarm(match, seed, coverage);
  while (!match.over() && !workers.stopped()) swarm.play_next();
}

}  // namespace rollcall
