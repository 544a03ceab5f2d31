#include <algorithm>
#include <array>
#include <limits>

#include "rollcall/games/fistful_of_tows/bots/bots.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr int tries = 6;

/// Proposes orders that are likely to be legal and apt to lie on a rule's very edge, and leaves the ruling to `judge`.
class RandomBot {
 public:
  RandomBot(const Seat& seat, Choices& choices) : seat_(seat), board_(seat.board), choices_(choices) {}

  std::optional<Order> propose(Word verb) {
    if (verb == "call"_word) return call_order();
    if (seat_.own().empty()) return std::nullopt;
    if (verb == "mount"_word || verb == "dismount"_word) return transport_order(verb);
    const StandId stand = choices_.among(seat_.own());
    if (verb == "move"_word) return move_order(stand);
    if (verb == "fire"_word) return fire_order(stand);
    if (verb == "face"_word) return order_for(stand, verb, choices_.among(compass_words));
    if (verb == "overwatch"_word && !board_.get(stand::overwatch, stand)) return order_for(stand, verb);
    return std::nullopt;
  }

 private:
  StandId any_stand() { return choices_.among(board_.position.all<Stand>()); }

  Point anywhere() {
    const int x = choices_.between(0, board_.battle.table.to.x);
    return {x, choices_.between(0, board_.battle.table.to.y)};
  }

  /// A corner of some cover, a point on its edge, or one inside it.
  Point about_cover() {
    const Rectangle area = choices_.among(board_.battle.cover);
    const auto along = [&](int low, int high) {
      return choices_.among(std::array{low, high, choices_.between(low, high)});
    };
    const int x = along(area.from.x, area.to.x);
    return {x, along(area.from.y, area.to.y)};
  }

  Length range_limit(StandId firer) {
    const Profile& profile = board_.battle[firer];
    if (!*profile.close) return board_.rules.small_arms;
    const int multiple = choices_.among(std::array{1, *board_.rules.medium_multiple, *board_.rules.long_multiple});
    return {profile.close.value->hundredths * multiple};
  }

  /// Somewhere that a rule cares about.
  Point destination(StandId mover, Point from, Length left) {
    const StandId mark = any_stand();
    const Point there = board_.at(mark);
    switch (choices_.below(10)) {
      case 0: return at_the_limit(from, left, choices_);
      case 1: return there;
      case 2: return at_the_limit(there, range_limit(choices_.one_in(2) ? mark : mover), choices_);
      case 3: {
        const int off = choices_.between(-6, 6) * 100;
        return {there.x + off, there.y + (choices_.one_in(2) ? off : -off)};
      }
      case 4:
        if (!board_.battle.cover.empty()) return about_cover();
        break;
      case 5:
        if (board_.battle.objectives.empty()) break;
        {
          const Point objective = choices_.among(board_.battle.objectives);
          return at_the_limit(objective, board_.rules.objective_radius, choices_);
        }
      case 6:
        return at_the_limit(there, choices_.one_in(2) ? *board_.rules.mounting_reach : *board_.rules.spotting_reach,
                            choices_);
      default: break;
    }
    const Point far = anywhere();
    return toward(from, far, {choices_.between(0, left.hundredths)});
  }

  Order move_order(StandId stand) {
    Order order = order_for(stand, "move"_word);
    Point here = board_.at(stand);
    Length left{board_.allowance(stand)->hundredths - board_.get(stand::moved, stand).hundredths};
    do {
      left = std::max(left, Length{1});
      Point next = destination(stand, here, left);
      // Now and then a leg is left too long, for the rules to refuse.
      if (!choices_.one_in(4)) next = toward(here, next, left);
      order.arguments.emplace_back(next);
      left.hundredths -= distance(here, next).hundredths;
      here = next;
    } while (choices_.one_in(4));
    return order;
  }

  std::optional<Order> transport_order(Word verb) {
    const std::vector<StandId>& infantry = board_.battle.infantry[seat_.side];
    const StandId rider = choices_.among(infantry.empty() || choices_.one_in(8) ? seat_.own() : infantry);
    if (verb == "dismount"_word) return order_for(rider, verb);
    const Length near{board_.rules.mounting_reach->hundredths * 2};
    Stands neighbours;
    for (const StandId stand : board_.position.all<Stand>()) {
      if (stand != rider && within(board_.at(stand), board_.at(rider), near)) neighbours.push_back(stand);
    }
    if (neighbours.empty()) return std::nullopt;
    return order_for(rider, verb, choices_.among(neighbours));
  }

  Order fire_order(StandId firer) {
    const auto mover = board_.get(half_turn::mover);
    if (mover && !choices_.one_in(4)) return order_for(firer, "fire"_word, *mover);
    const bool at_anyone = seat_.enemy().empty() || choices_.one_in(16);
    return order_for(firer, "fire"_word, at_anyone ? any_stand() : choices_.among(seat_.enemy()));
  }

  std::optional<Order> call_order() {
    if (board_.position.all<Battery>().empty()) return std::nullopt;
    const BatteryId battery = choices_.among(board_.position.all<Battery>());
    if (board_.battle.side(battery) != seat_.side) return std::nullopt;
    if (board_.battle.stands.empty() || choices_.one_in(5)) {
      // Cover is where an ambush is likely to be.
      return order_for(battery, "call"_word, board_.battle.cover.empty() ? anywhere() : about_cover());
    }
    const Point aim = board_.at(any_stand());
    return order_for(battery, "call"_word,
                     choices_.one_in(2) ? aim : at_the_limit(aim, board_.rules.artillery_radius, choices_));
  }

  const Seat& seat_;
  const Board& board_;
  Choices& choices_;
};

}  // namespace

Point toward(Point from, Point to, Length length) {
  if (within(from, to, length)) return to;
  // Dividing rounds each coordinate toward `from`, so the result is never too far.
  const std::int64_t whole = distance(from, to).hundredths;
  const auto part = [&](int span) { return static_cast<int>(std::int64_t{span} * length.hundredths / whole); };
  return {from.x + part(to.x - from.x), from.y + part(to.y - from.y)};
}

Point at_the_limit(Point centre, Length length, Choices& choices) {
  constexpr std::array fifths{Point(5, 0), Point(0, 5), Point(3, 4), Point(4, 3)};
  const Point slope = choices.among(fifths);
  const auto coordinate = [&](int from, int share) {
    const int span = (length.hundredths * share / 5) + (choices.one_in(5) ? choices.between(-1, 1) : 0);
    constexpr int furthest = std::numeric_limits<std::int16_t>::max();
    return std::clamp(choices.one_in(2) ? from + span : from - span, -furthest, furthest);
  };
  const int x = coordinate(centre.x, slope.x);
  return {x, coordinate(centre.y, slope.y)};
}

std::optional<Order> random_order(const Seat& seat, Word verb, Choices& choices) {
  // Out of turn a side can do nothing but fire, so one try is enough to put that to the test.
  const bool likely = (seat.side == seat.board.active()) == (verb != "fire"_word || seat.board.phase() == phase::fire);
  RandomBot bot(seat, choices);
  for (int attempt = 0; attempt < (likely ? tries : 1); ++attempt) {
    if (auto order = bot.propose(verb); order && seat.allows(*order)) return order;
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
