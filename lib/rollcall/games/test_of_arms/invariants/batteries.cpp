#include <algorithm>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

/// Keeps its own record of when each battery was last hit and suppressed.
class CounterBattery final : public Check {
 public:
  explicit CounterBattery(const Battle& battle) : Check(battle), records_(battle.batteries.size()) {}

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    for (const BatteryId id : board.all<Battery>()) take_as_given(board, id);
  }

  void on_phase(const Phase& /*phase*/, Watch& watch) override { check_recoveries(watch); }

  void on_order(const Given& given, Watch& watch) override {
    const Order& order = given.order;
    if (!meaning<Munition>(order.verb) || order.actors.empty()) return;
    const Board board = board_of(watch);
    const Entity gun = order.actors.front();
    if (board.status(gun) == Status::suppressed) watch.broken("{} plots while it is suppressed", board.name(gun));
    if (order.verb != "counter-battery"_word) return;
    watch.premise();
    if (board.weapon(gun) == nullptr || !*board.weapon(gun)->counter_battery) {
      watch.broken("{} is not of a type that fires at batteries", board.name(gun));
    }
    const std::optional<BatteryId> target = if_a<Battery>(order.argument<Entity>(0));
    if (!target || board.side(*target) == board.side(gun) || !board.get(battery::used, *target)) {
      watch.broken("{} fires at what is no used enemy battery", board.name(gun));
    }
  }

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is<Battery>(ruling.subject) || !is_attack(ruling)) return;
    const Board board = board_of(watch);
    const BatteryId target = as<Battery>(ruling.subject);
    if (std::exchange(under_fire_, std::nullopt) != target) {
      watch.broken("{} is attacked with no salvo landing on it", board.name(target));
    }
    const TableColumn column = column_at(rules_, rules_.artillery.counter_battery, watch.modified(ruling));
    const std::optional<Result> cell = result_due(board, column, ruling, watch);
    if (column_stated(rules_, ruling) != column || cell.has_value() != column.on_table() ||
        meaning<Result>(ruling.outcome) != cell) {
      watch.broken("the salvo on {} is not read from the table on {}", board.name(target), heading_of(rules_, column));
    }
    if (cell) expect(board, target, *cell, watch.event().seq);
  }

  void on_change(const Change& change, Watch& watch) override {
    if (is<Unit>(change.entity)) return;
    const Board board = board_of(watch);
    if (change.sets(ending::over)) check_recoveries(watch);
    if (change.sets(battery::status) && !by_umpire(watch)) {
      check_status(board, as<Battery>(change.entity), change.to(battery::status), watch);
    }
    if (const std::optional<MissionId> id = landing_in(change)) {
      settle(watch);
      const std::optional<BatteryId> target = board.get(mission::target, *id);
      if (target && !board.destroyed(*target)) under_fire_ = target;
    }
  }

  void on_settled(Watch& watch) override {
    settle(watch);
    if (!by_umpire(watch)) return;
    if (const auto id = if_a<Battery>(watch.given()->order.argument<Entity>(0))) take_as_given(board_of(watch), *id);
  }

  void remember(Memory& memory, const Watch& /*watch*/) override {
    memory.each(records_, [&](Record& record) { memory(record.last_p, record.suppressed_in); });
  }

 private:
  struct Record {
    std::optional<int> last_p;  ///< the game turn of the last roll against it, if that was a P
    int suppressed_in = 0;      ///< the player turn
  };
  struct Hit {
    BatteryId target;
    Status status{};
    Seq ruling{};
  };

  void take_as_given(const Board& board, BatteryId id) {
    const Clock clock = board.position().clock;
    const LastP last_p = board.get(battery::last_p, id);
    Record& record = records_[id.row];
    record.last_p.reset();
    if (last_p != LastP::none) record.last_p = clock.turn - (last_p == LastP::last_turn ? 1 : 0);
    record.suppressed_in = board.get(battery::fresh, id) ? player_turn_of(clock) : 0;
  }

  void expect(const Board& board, BatteryId target, Result result, Seq ruling) {
    const Clock clock = board.position().clock;
    Record& record = records_[target.row];
    const bool second = rules_.reading.succession == Succession::rolls ? record.last_p >= clock.turn - 1
                                                                       : board.status(target) == Status::suppressed;
    record.last_p = result == Result::pin ? std::optional(clock.turn) : std::nullopt;
    if (result == Result::miss) return;
    record.suppressed_in = player_turn_of(clock);
    hit_ = Hit{target, result == Result::kill || second ? Status::destroyed : Status::suppressed, ruling};
  }

  bool recovers(const Board& board, BatteryId id) const {
    return board.status(id) == Status::suppressed && board.side(id) == board.active_side() &&
           records_[id.row].suppressed_in != player_turn_of(board.position().clock);
  }

  void check_status(const Board& board, BatteryId id, Status status, Watch& watch) const {
    if (hit_ && hit_->target == id) return;
    if (status == Status::ok && may_end_player_turn(watch) && recovers(board, id)) return;
    watch.broken("{} becomes {} when that is not due", board.name(id), name_of(status));
  }

  void check_recoveries(Watch& watch) const {
    if (!player_turn_is_over(watch)) return;
    const Board board = board_of(watch);
    for (const BatteryId id : board.all<Battery>()) {
      if (recovers(board, id)) watch.broken("{} should have recovered from suppression", board.name(id));
    }
  }

  template <class K>
  static bool has_any(const Board& board, Field<K, Entity> by, Entity guns) {
    return std::ranges::any_of(board.all<K>(), [&](Id<K> marker) { return board.get(by, marker) == guns; });
  }

  void settle(Watch& watch) {
    if (!under_fire_ && !hit_) return;
    const Board board = board_of(watch);
    if (const auto target = std::exchange(under_fire_, std::nullopt)) {
      watch.broken("a salvo lands on {}, and is not rolled for", board.name(*target));
    }
    const std::optional<Hit> hit = std::exchange(hit_, std::nullopt);
    if (!hit) return;
    const std::string& name = board.name(hit->target);
    if (board.status(hit->target) != hit->status) {
      watch.report(hit->ruling, fmt::format("the salvo should leave {} {}", name, name_of(hit->status)));
    }
    if (has_any(board, mission::by, hit->target) || has_any(board, Screen<Smoke>::by, hit->target) ||
        has_any(board, Screen<Light>::by, hit->target)) {
      watch.report(hit->ruling,
                   fmt::format("{} is hit, and its missions, smoke and light are not all cancelled", name));
    }
  }

  std::vector<Record> records_;
  std::optional<BatteryId> under_fire_;
  std::optional<Hit> hit_;
};

}  // namespace

void add_battery_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<CounterBattery>(
      "counter-battery",
      "Only types that may fire it do, and only at used batteries. One that is hit has its missions cancelled, stays "
      "silent until it recovers, and is destroyed just when that is due.",
      battle.rules.counter_battery == Toggle::on, battle));
}

}  // namespace rollcall::test_of_arms
