#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"
#include "rollcall/games/test_of_arms/invariants/unit_counts.h"

namespace rollcall::test_of_arms {
namespace {

/// Finds a cheapest path depth first, trying directions in their order, so that of equals the right one comes first.
class PathSearch {
 public:
  PathSearch(const Board& board, const UnitCounts& counts, UnitId mover, Hex goal)
      : board_(board), counts_(counts), mover_(mover), goal_(goal) {}

  /// Empty if there is none within the budget.
  Hexes cheapest(MovePoints allowance) {
    const int budget = allowance.halves;
    const Hex start = board_.at(mover_);
    if (!board_.map().contains(start)) return {};
    // Looking no further than it must keeps the search small.
    for (int reach = least_to_goal(start); best_.empty() && reach < 2 * budget; reach *= 2) {
      limit_ = std::min(reach, budget);
      least_.assign(board_.map().size(), limit_ + 1);
      visit(start, 0);
    }
    return best_;
  }

 private:
  /// All costs here are in halves.
  int least_to_goal(Hex hex) const { return distance(hex, goal_) * board_.battle().move_unit.halves; }

  void visit(Hex hex, int cost) {
    int& least = least_[board_.map().index_of(hex)];
    if (cost >= least || cost + least_to_goal(hex) > limit_) return;
    least = cost;
    if (hex == goal_) {
      best_ = trail_;
      limit_ = cost - 1;
      return;
    }
    for (const Direction direction : directions) {
      const Hex next = step(hex, direction);
      const std::optional<MovePoints> price = price_of_step(board_, mover_, hex, next);
      if (!price || counts_[next].counters[other(board_.side(mover_))] > 0) continue;
      trail_.push_back(next);
      visit(next, cost + price->halves);
      trail_.pop_back();
    }
  }

  const Board& board_;
  const UnitCounts& counts_;
  UnitId mover_;
  Hex goal_;
  int limit_ = 0;
  std::vector<int> least_;
  Hexes trail_;
  Hexes best_;
};

/// Keeps its own account of what each unit has spent and carries, and walks each move beside the log.
class MoveLegal final : public Check {
 public:
  explicit MoveLegal(const Battle& battle) : Check(battle), counts_(battle), accounts_(battle.units.size()) {}

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    counts_.open(board);
    for (const UnitId id : board.all<Unit>()) {
      account(board, id).spent = board.spent(id);
      account(board, id).halted = board.get(unit::halted, id);
      seat(board, id, board.carrier(id), 1);
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const Order& order = given.order;
    const bool moves = order.verb == "move"_word;
    if (!moves && order.verb != "mount"_word && order.verb != "dismount"_word) return;
    watch.premise();
    const Board board = board_of(watch);
    if (order.actors.empty() || !std::ranges::all_of(order.actors, is<Unit>)) {
      watch.broken("what is no unit is ordered to move");
      return;
    }
    for (const Entity actor : order.actors)
      walkers_.push_back({.id = as<Unit>(actor), .began_pinned = board.status(actor) == Status::pinned});
    if (moves) {
      plan_move(board, order, watch);
    } else {
      plan_mount_or_dismount(board, order, watch);
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    const Board board = board_of(watch);
    if (!counts_.note(board, change)) return;
    const UnitId id = as<Unit>(change.entity);
    if (change.sets(unit::at) && !by_umpire(watch)) check_step(board, id, change.to(unit::at), watch);
    if (!change.sets(unit::in)) return;
    seat(board, id, board.carrier(id), -1);
    seat(board, id, change.to(unit::in), 1);
    const Ruling* cause = causing_ruling(watch);
    const bool bails_out = cause != nullptr && cause->rule == "fire.passengers"_rule && !change.to(unit::in);
    const bool ordered = new_seat_ && walkers_.front().id == id;
    if (!ordered && !bails_out && !by_umpire(watch)) watch.broken("{} mounts or dismounts unbidden", board.name(id));
  }

  void on_settled(Watch& watch) override {
    if (walkers_.empty()) return;
    const Board board = board_of(watch);
    const UnitId first = walkers_.front().id;
    if (new_seat_ && board.carrier(first) != *new_seat_) watch.broken("{} does not do as ordered", board.name(first));
    if (steps_ < path_.size() && !someone_stops(board)) watch.broken("{} stops short for no reason", board.name(first));
    if (passengers_behind_ != 0) watch.broken("passengers do not keep with their vehicle");
    for (const ExpectedMover& walker : walkers_) {
      if (walker.steps != steps_) watch.broken("{} does not keep with its group", board.name(walker.id));
      const MovePoints spent = account(board, walker.id).spent;
      if (!board.destroyed(walker.id) && board.spent(walker.id) != spent) {
        watch.broken("{} has spent {} of its allowance, and is charged otherwise", board.name(walker.id),
                     spent.as_decimal());
      }
    }
    walkers_.clear();
    path_.clear();
    new_seat_.reset();
    steps_ = 0;
    passengers_behind_ = 0;
  }

  void remember(Memory& memory, const Watch& watch) override {
    const Board board = board_of(watch);
    if (memory.is_restoring()) counts_.open(board);
    for (const UnitId id : board.all<Unit>()) {
      Account& own = account(board, id);
      memory(own.spent.halves, own.halted, own.passengers, own.troops);
    }
  }

 private:
  struct Account {
    int player_turn = 0;  ///< of `spent` and `halted`
    MovePoints spent;
    bool halted = false;
    int passengers = 0;
    int troops = 0;  ///< among them
  };
  struct ExpectedMover {
    UnitId id;
    std::size_t steps = 0;
    bool began_pinned = false;  ///< Whether it may is for `acts-in-turn`.
  };

  Account& account(const Board& board, UnitId id) {
    Account& own = accounts_[id.row];
    const int now = player_turn_of(board.position().clock);
    if (own.player_turn != now) own = {now, {}, false, own.passengers, own.troops};
    return own;
  }

  void seat(const Board& board, UnitId rider, std::optional<UnitId> vehicle, int more) {
    if (!vehicle) return;
    accounts_[vehicle->row].passengers += more;
    if (!board.card(rider).is_individual()) accounts_[vehicle->row].troops += more;
  }

  /// Negative for one that mines have halted, who cannot even do what is free.
  MovePoints points_remaining(const Board& board, UnitId id) {
    const Ratio share = board.status(id) == Status::damaged ? *rules_.move.damaged : Ratio{};
    const Account& own = account(board, id);
    const MovePoints allowance = MovePoints::whole(board.card(id).move * share.over / share.under);
    return own.halted ? MovePoints{-1} : std::max(MovePoints{}, allowance - own.spent);
  }

  /// From where it is.
  static MovePoints price(const Board& board, UnitId id, Hex hex) {
    return price_of_step(board, id, board.at(id), hex).value_or(MovePoints{});
  }

  void check_stacking(const Board& board, Hex hex, Watch& watch) const {
    int counters = counts_[hex].all_counters() - counts_[hex].individuals;
    for (const ExpectedMover& walker : walkers_) {
      const bool there_already = board.is_counter(walker.id) && board.at(walker.id) == hex;
      if (!board.card(walker.id).is_individual() && !there_already) ++counters;
    }
    const auto is_excused = [&](const ExpectedMover& walker) { return watch.waived("move.stacking"_rule, walker.id); };
    if (counters > *rules_.move.stacking && !std::ranges::all_of(walkers_, is_excused))
      watch.broken("the order would leave {} counters in {}", counters, hex);
  }

  void plan_move(const Board& board, const Order& order, Watch& watch) {
    for (const Value& argument : order.arguments) path_.push_back(argument.get<Hex>().value_or(Hex{}));
    UnitId guide = walkers_.front().id;
    for (const ExpectedMover& walker : walkers_) {
      if (board.card(walker.id).is_vehicle()) guide = walker.id;
    }
    if (path_.size() == 1 && distance(board.at(guide), path_.front()) > 1) {
      path_ = PathSearch(board, counts_, guide, path_.front()).cheapest(points_remaining(board, guide));
    }
    if (path_.empty()) {
      watch.broken("{} is ordered to where it has no path", board.name(guide));
      return;
    }
    for (const ExpectedMover& walker : walkers_) check_path(board, walker.id, board.at(guide), watch);
    check_stacking(board, path_.back(), watch);
  }

  void check_path(const Board& board, UnitId id, Hex from, Watch& watch) {
    if (board.at(id) != from) watch.broken("{} moves with a group from another hex", board.name(id));
    MovePoints points = points_remaining(board, id);
    for (const Hex hex : path_) {
      const std::optional<MovePoints> cost = price_of_step(board, id, from, hex);
      if (!cost || distance(std::exchange(from, hex), hex) != 1 || counts_[hex].counters[other(board.side(id))] > 0) {
        watch.broken("{} is ordered into {}, which it cannot enter", board.name(id), hex);
        return;
      }
      points = points - *cost;
    }
    if (points < MovePoints{}) watch.broken("{} is ordered further than it can still go", board.name(id));
  }

  void plan_mount_or_dismount(const Board& board, const Order& order, Watch& watch) {
    const UnitId rider = walkers_.front().id;
    const std::optional<UnitId> vehicle = if_a<Unit>(order.argument<Entity>(0));
    new_seat_.emplace(vehicle);
    const MovePoints fare = MovePoints::whole(rules_.move.mount);
    if (points_remaining(board, rider) < fare) watch.broken("{} has no point to pay", board.name(rider));
    account(board, rider).spent += fare;
    if (order.verb == "dismount"_word) {
      if (!board.carrier(rider)) watch.broken("{} dismounts from nothing", board.name(rider));
      check_stacking(board, board.at(rider), watch);
    } else if (!vehicle || !may_mount(board, rider, *vehicle)) {
      watch.broken("{} mounts what it may not", board.name(rider));
    }
  }

  bool may_mount(const Board& board, UnitId rider, UnitId vehicle) const {
    const UnitCard& transport = board.card(vehicle);
    const UnitCard& passenger = board.card(rider);
    return transport.is_vehicle() && !passenger.is_vehicle() && transport.side == passenger.side &&
           board.at(vehicle) == board.at(rider) &&
           (passenger.is_individual() || accounts_[vehicle.row].troops < transport.carries);
  }

  /// Whether anyone in the group is kept from the next step.
  bool someone_stops(const Board& board) {
    return std::ranges::any_of(walkers_, [&](const ExpectedMover& walker) {
      return board.destroyed(walker.id) || (board.status(walker.id) == Status::pinned && !walker.began_pinned) ||
             points_remaining(board, walker.id) < price(board, walker.id, path_[steps_]);
    });
  }

  void check_step(const Board& board, UnitId id, Hex hex, Watch& watch) {
    if (const std::optional<UnitId> carrier = board.carrier(id)) {
      if (hex != board.at(*carrier)) watch.broken("{} parts from its vehicle", board.name(id));
      if (!walkers_.empty()) --passengers_behind_;
      return;
    }
    const auto walker = std::ranges::find(walkers_, id, &ExpectedMover::id);
    if (walker == walkers_.end() || walker->steps >= path_.size() || path_[walker->steps] != hex) {
      watch.broken("{} goes to {}, which is not the next hex of a path ordered for it", board.name(id), hex);
      return;
    }
    if (walker->steps == steps_) {
      if (someone_stops(board)) watch.broken("{} goes on when its move should be cut short", board.name(id));
      ++steps_;
    }
    ++walker->steps;
    Account& own = account(board, id);
    own.spent += price(board, id, hex);
    own.halted = board.mined(hex);
    passengers_behind_ += own.passengers;
  }

  UnitCounts counts_;
  std::vector<Account> accounts_;

  // The present order.
  SmallVector<ExpectedMover, 4> walkers_;
  Hexes path_;
  std::size_t steps_ = 0;  ///< that anyone has begun
  int passengers_behind_ = 0;
  std::optional<std::optional<UnitId>> new_seat_;  ///< for mounting and dismounting: the carrier to be, or none
};

}  // namespace

void add_move_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<MoveLegal>(
      "move-legal",
      "A unit changes place only with its carrier, or along the legal path ordered, within its allowance and the "
      "stacking limit, stopping just where it must. Mounting and dismounting are as legal.",
      true, battle));
}

}  // namespace rollcall::test_of_arms
