#include <algorithm>
#include <cstdlib>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

/// Keeps its own count of salvoes and stores, from the orders.
class SalvoLimits final : public Check {
 public:
  explicit SalvoLimits(const Battle& battle)
      : Check(battle), spent_(battle.batteries.size()), dropped_(battle.aircraft.size()) {}

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    player_turn_ = player_turn_of(board.position().clock);
    for (const BatteryId id : board.all<Battery>()) {
      for (const Munition shell : shells) spent_[id.row][shell] = board.get(battery::spent[index(shell)], id);
    }
    for (const AircraftId id : board.all<Aircraft>()) dropped_[id.row] = board.get(aircraft::spent, id);
    for (const MissionId id : board.all<Mission>()) {
      if (board.get(mission::fresh, id)) salvoes_.push_back(board.get(mission::by, id));
    }
    for (const Id<Flight> id : board.all<Flight>()) {
      flights_.push_back({board.get(flight::by, id), board.get(flight::from, id), board.get(flight::to, id)});
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const Order& order = given.order;
    const std::optional<Munition> munition = meaning<Munition>(order.verb);
    if ((!munition && order.verb != "fly"_word) || order.actors.empty()) return;
    watch.premise();
    go_to(given.clock);
    const Board board = board_of(watch);
    const Entity actor = order.actors.front();
    const Hex hex = order.argument<Hex>(0).value_or(Hex{});
    if (munition != Munition::counter_battery && !board.map().contains(hex)) {
      watch.broken("{} is sent to a hex off the map", board.name(actor));
    } else if (!munition) {
      check_flight(board, {actor, hex, order.argument<Hex>(1).value_or(Hex{})}, watch);
    } else if (is<Aircraft>(actor)) {
      check_drop(board, as<Aircraft>(actor), *munition, hex, watch);
    } else {
      check_salvo(board, actor, *munition, hex, watch);
    }
  }

  void remember(Memory& memory, const Watch& watch) override {
    go_to(watch.position().clock);
    memory.each(spent_, [&](By<Munition, int>& spent) { memory(spent.items); });
    memory(dropped_, salvoes_);
    memory.each(flights_, [&](Pass& pass) { memory(pass.plane, pass.from, pass.to); });
  }

 private:
  struct Pass {
    Entity plane;
    Hex from;
    Hex to;
  };

  void go_to(Clock clock) {
    if (std::exchange(player_turn_, player_turn_of(clock)) == player_turn_of(clock)) return;
    salvoes_.clear();
    flights_.clear();
  }

  bool fires(const Weapon& weapon, Munition munition) const {
    switch (munition) {
      case Munition::he:
        return weapon.he_soft->has_value() || weapon.he_afv->has_value() || weapon.he_attack->has_value();
      case Munition::smoke: return weapon.smoke->has_value() || rules_.smoke != SmokeSize::by_type;
      case Munition::illum: return *weapon.illum && rules_.illumination == Toggle::on;
      case Munition::chem: return weapon.chem->has_value();
      case Munition::icmdp: return weapon.icmdp;
      case Munition::fascam: return weapon.fascam;
      case Munition::counter_battery: return *weapon.counter_battery && rules_.counter_battery == Toggle::on;
      default: return false;
    }
  }

  void check_salvo(const Board& board, Entity gun, Munition munition, Hex hex, Watch& watch) {
    const Weapon* weapon = board.weapon(gun);
    if (weapon == nullptr || !fires(*weapon, munition)) {
      watch.broken("{} plots {}, which it does not have", board.name(gun), name_of(munition));
      return;
    }
    salvoes_.push_back(gun);
    if (std::ranges::count(salvoes_, gun) > *weapon->rate) {
      watch.broken("{} plots more salvoes than its rate of {}", board.name(gun), *weapon->rate);
    }
    if (const auto guns = if_a<Battery>(gun)) {
      const auto& bought = board.card(*guns).salvoes;
      if (bought && ++spent_[guns->row][munition] > (*bought)[munition]) {
        watch.broken("{} plots more {} than was bought for it", board.name(gun), name_of(munition));
      }
    } else if (munition != Munition::counter_battery &&
               distance(board.at(as<Unit>(gun)), hex) > board.card(as<Unit>(gun)).range) {
      watch.broken("{} plots on {}, beyond its range", board.name(gun), hex);
    }
  }

  void check_flight(const Board& board, const Pass& pass, Watch& watch) {
    // Along one of the six directions, a line keeps to its column or drops half a hex for each that it crosses.
    const Offset line = pass.to - pass.from;
    const bool straight = line.east == 0 || std::abs(line.east) == std::abs(line.south);
    if (!is<Aircraft>(pass.plane) || !straight || !board.map().contains(pass.to)) {
      watch.broken("{} makes a flight that no aircraft may", board.name(pass.plane));
    } else if (std::ranges::count(flights_, pass.plane, &Pass::plane) > 0) {
      watch.broken("{} flies twice in a player turn", board.name(pass.plane));
    }
    flights_.push_back(pass);
  }

  void check_drop(const Board& board, AircraftId plane, Munition munition, Hex hex, Watch& watch) {
    const bool store = munition == Munition::flare || munition == Munition::chem;
    if (munition != Munition::bomb && (!store || rules_.air_stores == Toggle::off)) {
      watch.broken("{} drops {}, which it does not carry", board.name(plane), name_of(munition));
    }
    const auto pass = std::ranges::find(flights_, Entity(plane), &Pass::plane);
    if (pass == flights_.end() ||
        distance(pass->from, hex) + distance(hex, pass->to) != distance(pass->from, pass->to)) {
      watch.broken("{} drops on {}, which it does not fly over", board.name(plane), hex);
    }
    if (++dropped_[plane.row] > board.card(plane).bombs) {
      watch.broken("{} drops more than its {} bomb factors", board.name(plane), board.card(plane).bombs);
    }
  }

  std::vector<By<Munition, int>> spent_;
  std::vector<int> dropped_;
  int player_turn_ = 0;
  std::vector<Entity> salvoes_;  ///< who has plotted each salvo of that player turn
  std::vector<Pass> flights_;
};

class Spotted final : public Check {
 public:
  using Check::Check;

  void on_order(const Given& given, Watch& watch) override {
    const Order& order = given.order;
    if ((order.verb != "he"_word && order.verb != "icmdp"_word) || order.actors.empty()) return;
    watch.premise();
    const Board board = board_of(watch);
    const Entity gun = order.actors.front();
    const Hex hex = order.argument<Hex>(0).value_or(Hex{});
    const auto spots = [&](UnitId spotter) {
      return board.is_counter(spotter) && board.status(spotter) != Status::pinned &&
             distance(board.at(spotter), hex) <= sight_limit(board, spotter, hex, Profile::vehicle) &&
             !line_is_blocked(board, board.at(spotter), hex);
    };
    for (const UnitId id : battle_.individuals) {
      if (board.card(id).kind == UnitKind::observer && board.side(id) == board.side(gun) && spots(id)) return;
    }
    if (!is<Unit>(gun) || !spots(as<Unit>(gun))) watch.broken("nobody spots {} for {}", hex, board.name(gun));
  }
};

}  // namespace

void add_plot_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<SalvoLimits>(
      "salvo-limits",
      "No mission goes beyond a weapon's rate, kinds, range or stock, and no drop beyond an aircraft's factors or off "
      "its path.",
      true, battle));
  claims.push_back(
      claim<Spotted>("spotted", "HE and ICMDP are plotted only on a hex that a spotter sees.", true, battle));
}

}  // namespace rollcall::test_of_arms
