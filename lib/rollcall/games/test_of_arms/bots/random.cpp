#include <algorithm>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/movement.h"
#include "rollcall/games/test_of_arms/rules/plotting.h"
#include "rollcall/games/test_of_arms/rules/sequence.h"

namespace rollcall::test_of_arms {
namespace {

/// Most tries are careful: they leave out what is plainly illegal, which is quick. A careless one rules nothing out, so
/// that a fault in `judge` comes to light.
enum class Care : std::uint8_t { careful, careless };

/// Proposes orders that are likely to be legal and to matter.
class RandomOrders {
 public:
  RandomOrders(const Decision& decision, Care care)
      : decision_(decision), board_(decision.board), choices_(decision.choices), careless_(care == Care::careless) {}

  /// None if no piece could give such an order.
  std::optional<Order> propose(Word verb) {
    if (verb == "fly"_word) return fly();
    if (const std::optional<Munition> munition = meaning<Munition>(verb)) return plot(*munition);
    if (verb == "move"_word) return move();
    if (verb == "fire"_word) return fire();
    if (verb == "mount"_word) return mount();
    const auto rider = one_of(decision_.friends(), [&](UnitId id) { return board_.carrier(id).has_value(); });
    return rider && verb == "dismount"_word ? std::optional(Order{verb, {*rider}}) : std::nullopt;
  }

 private:
  /// The first that passes a test, from a random start; with no care, any.
  template <class Piece, class Test>
  std::optional<Piece> one_of(const std::vector<Piece>& pieces, Test test) {
    if (pieces.empty()) return std::nullopt;
    const auto start = pieces.begin() + static_cast<std::ptrdiff_t>(choices_.below(pieces.size()));
    if (careless_) return *start;
    if (const auto later = std::find_if(start, pieces.end(), test); later != pieces.end()) return *later;
    const auto earlier = std::find_if(pieces.begin(), start, test);
    return earlier != start ? std::optional(*earlier) : std::nullopt;
  }

  bool is_free_to_act(UnitId id) const { return board_.is_counter(id) && board_.status(id) != Status::pinned; }

  UnitId any_unit() { return choices_.among(board_.all<Unit>()); }

  Hex any_hex() { return board_.map().hex_at(choices_.below(board_.map().size())); }

  /// Somewhere that things happen: by a unit, a cloud, mines or an objective.
  Hex somewhere() {
    switch (choices_.below(8)) {
      case 0: return any_hex();
      case 1: return hex_of(cloud::at);
      case 2: return hex_of(minefield::at);
      case 3: return hex_of(objective::at);
      default: return hex_of(unit::at);
    }
  }

  template <class K>
  Hex hex_of(Field<K, Hex> at) {
    if (board_.all<K>().empty()) return any_hex();
    // A counter-battery mission has no hex, and so not the map's grid.
    const Hex hex = board_.get(at, choices_.among(board_.all<K>()));
    return board_.map().hex(hex.column, hex.row);
  }

  Hex step_from(Hex here, Hex goal) {
    const Hex one = step(here, choices_.among(directions));
    const Hex another = step(here, choices_.among(directions));
    return board_.map().contains(one) && distance(one, goal) <= distance(another, goal) ? one : another;
  }

  std::optional<Order> move() {
    const auto mover =
        one_of(decision_.friends(), [&](UnitId id) { return is_free_to_act(id) && steps_left(board_, id) > 0; });
    if (!mover) return std::nullopt;
    Order order{"move"_word, {*mover}};
    if (choices_.one_in(4)) {
      for (const UnitId other : board_.counters_in(board_.at(*mover))) {
        if (other != mover && !choices_.one_in(4)) order.actors.emplace_back(other);
      }
    }
    // With no care it may plan on the whole allowance, whatever has been spent, and go a little over.
    const int most = careless_ && choices_.one_in(2) ? board_.card(*mover).move + 1 : steps_left(board_, *mover);
    const Hex goal = somewhere();
    Hex here = board_.at(*mover);
    MovePoints left = points_left(board_, *mover);
    for (int steps = choices_.between(1, std::clamp(most, 1, 8)); steps > 0; --steps) {
      const Hex next = step_from(here, goal);
      const auto cost = cost_of_step(board_.battle(), board_.card(*mover).profile(), here, next);
      if (!careless_ && !order.arguments.empty() && (!cost || *cost > left || !board_.map().contains(next))) break;
      left = left - cost.value_or(MovePoints{});
      here = next;
      order.arguments.emplace_back(here);
    }
    if (choices_.one_in(16)) order.arguments = {here};
    return order;
  }

  Order with_others(Order shot) {
    if (board_.rules().fire.combined == Toggle::off || !choices_.one_in(3)) return shot;
    for (int count = choices_.between(1, 2); count > 0; --count) {
      const Entity other = choices_.among(decision_.friends());
      if (!holds(shot.actors, other)) shot.actors.push_back(other);
    }
    return shot;
  }

  std::optional<UnitId> any_target() {
    if (!board_.all<Mover>().empty() && (!careless_ || choices_.one_in(2)))
      return board_.get(mover::unit, choices_.among(board_.all<Mover>()));
    if (careless_ && choices_.one_in(6) && !board_.all<Unit>().empty()) return any_unit();
    if (!careless_ && board_.phase() == phase::move) return std::nullopt;
    return one_of(decision_.enemies(), [&](UnitId id) { return !board_.destroyed(id); });
  }

  std::optional<Order> fire() {
    const std::optional<UnitId> target = any_target();
    if (!target) return std::nullopt;
    const Hex there = board_.at(*target);
    const Ratio reach = board_.rules().fire.long_range.reach;
    const auto firer = one_of(decision_.friends(), [&](UnitId id) {
      const UnitCard& card = board_.card(id);
      if (!card.is_armed() || board_.get(unit::fired, id)) return false;
      const int longest = std::max(card.range, card.range_soft.value_or(0));
      return distance(board_.at(id), there) * reach.under <= longest * std::max(reach.over, reach.under) &&
             is_free_to_act(id);
    });
    return firer ? std::optional(with_others({"fire"_word, {*firer}, {*target}})) : std::nullopt;
  }

  std::optional<Order> mount() {
    const auto vehicle = one_of(decision_.friends(), [&](UnitId id) { return board_.card(id).is_vehicle(); });
    if (!vehicle) return std::nullopt;
    const Units stack = board_.counters_in(board_.at(*vehicle));
    if (stack.size() < 2 && !careless_) return std::nullopt;
    const UnitId rider = stack.empty() || (careless_ && choices_.one_in(2)) ? any_unit() : choices_.among(stack);
    return board_.side(rider) == decision_.side ? std::optional(Order{"mount"_word, {rider}, {*vehicle}})
                                                : std::nullopt;
  }

  std::optional<Order> fly() {
    if (board_.all<Aircraft>().empty()) return std::nullopt;
    const AircraftId plane = choices_.among(board_.all<Aircraft>());
    if (board_.side(plane) != decision_.side) return std::nullopt;
    const Hex over = somewhere();
    const Direction heading = choices_.among(directions);
    const Hex from = step(over, heading, -choices_.between(0, 2));
    const Hex to = choices_.one_in(10) ? any_hex() : step(over, heading, choices_.between(0, 3));
    return Order{"fly"_word, {plane}, {from, to}};
  }

  /// On a unit, upwind of one, or where another mission is bound.
  Hex aim() {
    if (!board_.all<Mission>().empty() && choices_.one_in(4)) return hex_of(mission::at);
    const Hex hex = somewhere();
    if (choices_.one_in(2)) return hex;
    if (choices_.one_in(2)) return step(hex, choices_.among(directions));
    return step(hex, board_.weather().wind, -choices_.between(1, 4));
  }

  std::optional<Order> drop(Munition munition) {
    if (board_.all<Aircraft>().empty()) return std::nullopt;
    const AircraftId plane = choices_.among(board_.all<Aircraft>());
    if (board_.side(plane) != decision_.side) return std::nullopt;
    const std::optional<Row> line = flight_of(board_, plane);
    const Hex hex = line && !choices_.one_in(3) ? (*line)[choices_.between(0, line->length)] : aim();
    return Order{word_of(munition), {plane}, {hex}};
  }

  std::optional<Order> plot(Munition munition) {
    const std::vector<Entity>& guns = board_.battle().guns[decision_.side];
    const bool air_only = munition == Munition::bomb || munition == Munition::flare;
    const bool by_air = munition == Munition::chem && !board_.all<Flight>().empty() && choices_.one_in(2);
    if (air_only || by_air) return drop(munition);
    const Refuse refuse(decision_.book, Refuse::Reasons::unworded);
    const auto gun = one_of(guns, [&](Entity each) { return !judge_can_plot(board_, each, munition, refuse); });
    if (!gun) return std::nullopt;
    if (munition != Munition::counter_battery) return Order{word_of(munition), {*gun}, {aim()}};
    const Side target_side = choices_.one_in(10) ? decision_.side : other(decision_.side);
    const std::vector<Entity>& targets = board_.battle().guns[target_side];
    if (targets.empty()) return std::nullopt;
    return Order{word_of(munition), {*gun}, {choices_.among(targets)}};
  }

  const Decision& decision_;
  const Board& board_;
  Choices& choices_;
  bool careless_;
};

}  // namespace

bool Decision::may(const Order& order) const {
  return !judge_by_verb(board, order, Refuse(book, Refuse::Reasons::unworded));
}

std::optional<Order> random_order_for(const Decision& decision, Word verb) {
  const bool in_turn = decision.is_active() != (verb == "fire"_word && decision.board.phase() == phase::move);
  const auto try_with = [&](Care care) { return RandomOrders(decision, care).propose(verb); };
  // Even an order out of turn gets a rare try.
  if (decision.choices.one_in(in_turn ? 4 : 16)) {
    if (std::optional<Order> order = try_with(Care::careless); order && decision.may(*order)) return order;
  }
  for (int tries = !in_turn ? 0 : decision.is_active() ? 4 : 1; tries > 0; --tries) {
    std::optional<Order> order = try_with(Care::careful);
    if (!order || decision.may(*order)) return order;
  }
  return std::nullopt;
}

}  // namespace rollcall::test_of_arms
