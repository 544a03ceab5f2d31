#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/bots/bots.h"
#include "rollcall/games/fistful_of_tows/bots/points.h"
#include "rollcall/games/fistful_of_tows/rules/movement.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"
#include "rollcall/games/fistful_of_tows/rules/shot.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr int tries = 6;

/// Proposes orders that are likely to be legal and apt to lie on a rule's very edge, and leaves the ruling to `judge`.
class RandomBot {
 public:
  RandomBot(const BotView& view, Choices& choices) : view_(view), board_(view.board), choices_(choices) {}

  std::optional<Order> propose(Word verb) {
    if (verb == "call"_word) return call_order();
    if (view_.own().empty()) return std::nullopt;
    if (verb == "mount"_word || verb == "dismount"_word) return transport_order(verb);
    const StandId stand = choices_.among(view_.own());
    if (verb == "move"_word && board_.has_point(stand)) return move_order(stand);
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
  Point point_of_cover() {
    const Rectangle area = choices_.among(board_.battle.cover);
    const auto along = [&](int low, int high) {
      return choices_.among(std::array{low, high, choices_.between(low, high)});
    };
    const int x = along(area.from.x, area.to.x);
    return {x, along(area.from.y, area.to.y)};
  }

  /// One of the stand's own; null for its gun.
  const Weapon* any_weapon(StandId stand) {
    const WeaponIds& carried = board_.battle[stand].weapons;
    return carried.empty() || choices_.one_in(3) ? nullptr : board_.battle.weapon(choices_.among(carried));
  }

  Length any_range_limit(StandId firer, const Weapon* weapon) {
    if (weapon != nullptr && *weapon->least && choices_.one_in(4)) return **weapon->least;
    const Gun& gun = *Armament(board_.battle[firer], weapon).gun;
    if (gun.is_small_arms()) return board_.rules.small_arms;
    return std::max(Length{},
                    *range_limit(board_.rules, gun, static_cast<RangeBand>(choices_.below(band_words.size()))));
  }

  /// A corner of some area, or a point on its rim.
  Point point_of_an_area() {
    const Area& area = choices_.among(board_.battle.areas);
    return area.is_circle() ? point_at_distance(area.points.front(), area.radius, choices_)
                            : choices_.among(area.points);
  }

  /// Somewhere that a rule cares about.
  Point destination(StandId mover, Point from, Length left) {
    const StandId chosen = any_stand();
    const Point there = board_.has_point(chosen) ? board_.at(chosen) : from;
    switch (choices_.below(10)) {
      case 0: return point_at_distance(from, left, choices_);
      case 1: return there;
      case 2: {
        const StandId firer = choices_.one_in(2) ? chosen : mover;
        return point_at_distance(there, any_range_limit(firer, any_weapon(firer)), choices_);
      }
      case 3: {
        const int off = choices_.between(-6, 6) * 100;
        return {there.x + off, there.y + (choices_.one_in(2) ? off : -off)};
      }
      case 4:
        if (!board_.battle.cover.empty()) return point_of_cover();
        break;
      case 5:
        if (board_.battle.objectives.empty()) break;
        {
          const Point objective = choices_.among(board_.battle.objectives);
          return point_at_distance(objective, board_.rules.objective_radius, choices_);
        }
      case 6:
        return point_at_distance(
            there, choices_.one_in(2) ? *board_.rules.mounting_reach : *board_.rules.spotting_reach, choices_);
      case 7:
        if (!board_.battle.areas.empty()) return point_of_an_area();
        break;
      default: break;
    }
    const Point far = anywhere();
    return point_toward(from, far, {choices_.between(0, left.hundredths)});
  }

  Order move_order(StandId stand) {
    Order order = order_for(stand, "move"_word);
    Point here = board_.at(stand);
    Length left = allowance_left(board_, stand);
    do {
      left = std::max(left, Length{1});
      Point next = destination(stand, here, left);
      // Now and then a leg is left too long, for the rules to refuse.
      if (!choices_.one_in(4)) next = point_toward(here, next, left);
      order.arguments.emplace_back(next);
      left.hundredths -= distance(here, next).hundredths;
      here = next;
    } while (choices_.one_in(4));
    return order;
  }

  std::optional<Order> transport_order(Word verb) {
    const std::vector<StandId>& infantry = board_.battle.infantry[view_.side];
    const StandId rider = choices_.among(infantry.empty() || choices_.one_in(8) ? view_.own() : infantry);
    if (verb == "dismount"_word) return order_for(rider, verb);
    const Length near{board_.rules.mounting_reach->hundredths * 2};
    Stands neighbours;
    for (const StandId stand : board_.position.all<Stand>()) {
      if (stand != rider && within(board_.at(stand), board_.at(rider), near)) neighbours.push_back(stand);
    }
    if (neighbours.empty()) return std::nullopt;
    return order_for(rider, verb, choices_.among(neighbours));
  }

  StandId any_target() {
    const auto mover = board_.get(half_turn::mover);
    if (mover && !choices_.one_in(4)) return *mover;
    return view_.enemy().empty() || choices_.one_in(16) ? any_stand() : choices_.among(view_.enemy());
  }

  Order fire_order(StandId firer) {
    const StandId target = any_target();
    const Weapon* weapon = any_weapon(firer);
    Order order = fire_order_for(firer, target, weapon);
    if (board_.has_point(firer) && board_.has_point(target)) return order;
    // It makes up what a tape would show, and now and then leaves some out for the rules to refuse.
    if (choices_.one_in(2)) {
      order.arguments.emplace_back(Length{any_range_limit(firer, weapon).hundredths + choices_.between(-1, 1)});
    } else if (!choices_.one_in(8)) {
      order.arguments.emplace_back(choices_.among(band_words));
    }
    if (!choices_.one_in(8)) order.arguments.emplace_back(choices_.one_in(2) ? "front"_word : "flank"_word);
    if (choices_.one_in(3)) order.arguments.emplace_back("cover"_word);
    return order;
  }

  std::optional<Order> call_order() {
    if (board_.position.all<Battery>().empty()) return std::nullopt;
    const BatteryId battery = choices_.among(board_.position.all<Battery>());
    if (board_.battle.side(battery) != view_.side) return std::nullopt;
    if (board_.battle.stands.empty() || choices_.one_in(5)) {
      // Cover is where an ambush is likely to be.
      return order_for(battery, "call"_word, board_.battle.cover.empty() ? anywhere() : point_of_cover());
    }
    const Point aim = board_.at(any_stand());
    if (aim == no_point) return order_for(battery, "call"_word, anywhere());
    return order_for(battery, "call"_word,
                     choices_.one_in(2) ? aim : point_at_distance(aim, board_.rules.artillery_radius, choices_));
  }

  const BotView& view_;
  const Board& board_;
  Choices& choices_;
};

}  // namespace

std::optional<Order> random_order_for(const BotView& view, Word verb, Choices& choices) {
  // Out of turn a side can do nothing but fire, so one try is enough to put that to the test.
  const bool likely =
      (view.side == view.board.active_side()) == (verb != "fire"_word || view.board.phase() == phase::fire);
  RandomBot bot(view, choices);
  for (int attempt = 0; attempt < (likely ? tries : 1); ++attempt) {
    if (auto order = bot.propose(verb); order && view.allows(*order)) return order;
  }
  return std::nullopt;
}

}  // namespace rollcall::fistful_of_tows
