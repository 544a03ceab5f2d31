#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

/// Counts phases on one side and markers on the other.
class CloudSize final : public Check {
 public:
  using Check::Check;

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    for (const CloudId id : board.all<Cloud>()) turns_left_.push_back(board.get(cloud::size, id));
  }

  void on_phase(const Phase& phase, Watch& watch) override {
    if (!is_running_phase(watch, phase::drift)) return;
    const Board board = board_of(watch);
    for (const CloudId id : board.all<Cloud>()) {
      if (!ages_in_drift_of(rules_, board.get(cloud::side, id), phase.clock.side)) continue;
      --turns_left_[id.row];
      worth_counting_ = true;
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (!is<Cloud>(change.entity)) return;
    worth_counting_ = true;
    if (change.creates<Cloud>()) {
      turns_left_.push_back(markers_due(board_of(watch)));
      compare(change.to(cloud::size), turns_left_.back(), watch);
    } else if (change.removes<Cloud>()) {
      compare(0, turns_left_[change.entity.row], watch);
      turns_left_.erase(turns_left_.begin() + change.entity.row);
    } else if (change.sets(cloud::size)) {
      compare(change.to(cloud::size), turns_left_[change.entity.row], watch);
    }
  }

  void on_settled(Watch& watch) override {
    if (!std::exchange(worth_counting_, false)) return;
    const Board board = board_of(watch);
    for (const CloudId id : board.all<Cloud>()) compare(board.get(cloud::size, id), turns_left_[id.row], watch);
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(turns_left_); }
  static constexpr bool reads_faces = false;

 private:
  /// A breach is reported once: the count goes on from what is on the map.
  static void compare(int markers, int& turns_left, Watch& watch) {
    watch.premise();
    if (markers == turns_left) return;
    watch.broken("a cloud has {}, but {} to go", counted(static_cast<std::uint64_t>(std::max(markers, 0)), "marker"),
                 counted(static_cast<std::uint64_t>(std::max(turns_left, 0)), "turn"));
    turns_left = markers;
  }

  std::vector<int> turns_left_;
  bool worth_counting_ = false;
};

/// Works out at the start of each drift where every cloud should end it. `Edge` is the reading that it assumes.
template <OffMap Edge>
class CloudDrift final : public Check {
 public:
  using Check::Check;

  void on_phase(const Phase& phase, Watch& watch) override {
    drifting_ = is_running_phase(watch, phase::drift);
    if (!drifting_) return;
    const Board board = board_of(watch);
    due_.clear();
    oldest_to_age_ = 0;
    for (const CloudId id : board.all<Cloud>()) {
      const bool ages = ages_in_drift_of(rules_, board.get(cloud::side, id), phase.clock.side);
      due_.push_back(ages ? aged(board.markers_of(id)) : board.markers_of(id));
      if (ages) watch.premise();
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (!is<Cloud>(change.entity)) return;
    if (change.creates<Cloud>()) {
      if (!is_running_phase(watch, phase::artillery)) watch.broken("a cloud appears outside the artillery phase");
      drifting_ = false;
    } else if (!drifting_) {
      watch.broken("a cloud changes outside the drift phase");
    } else {
      check_ageing(change, watch);
    }
  }

  void on_settled(Watch& watch) override {
    if (!std::exchange(drifting_, false)) return;
    const Board board = board_of(watch);
    for (const CloudId id : board.all<Cloud>()) {
      const Row markers = board.markers_of(id);
      const Row due = due_[id.row];
      if (markers.first != due.first || markers.length != due.length) report(due, watch);
    }
  }

  static constexpr bool reads_faces = false;

 private:
  /// The downwind end moves with the wind, and the upwind end by as many more as are lost.
  Row aged(const Row& markers) const {
    const int upwind = *rules_.cloud.drifts + *rules_.cloud.loses;
    int downwind = markers.length - 1 + *rules_.cloud.drifts;
    while (Edge == OffMap::remove && downwind >= upwind && !battle_.map.contains(markers[downwind])) --downwind;
    return {markers[upwind], markers.direction, std::max(0, downwind - upwind + 1)};
  }

  void check_ageing(const Change& change, Watch& watch) {
    const std::size_t row = change.entity.row;
    if (row < oldest_to_age_) watch.broken("a cloud ages after a younger one");
    oldest_to_age_ = row;
    Row& due = due_[row];
    if (change.removes<Cloud>()) {
      if (due.length > 0) report(due, watch);
      due_.erase(due_.begin() + change.entity.row);
    } else if (change.sets(cloud::at)) {
      if (change.to(cloud::at) != due.first) report(due, watch);
      due.first = change.to(cloud::at);
    } else if (change.sets(cloud::size)) {
      if (change.to(cloud::size) != due.length) report(due, watch);
      due.length = change.to(cloud::size);
    } else {
      watch.broken("a cloud changes its side or its strength");
    }
  }

  static void report(const Row& due, Watch& watch) {
    if (due.length <= 0) {
      watch.broken("a cloud is still there, when this drift should leave nothing of it");
    } else {
      watch.broken("this drift should leave a cloud from {} to {}, and does not", due.first, due[due.length - 1]);
    }
  }

  bool drifting_ = false;
  std::vector<Row> due_;
  std::size_t oldest_to_age_ = 0;
};

}  // namespace

void add_cloud_claims(const Battle& battle, std::vector<Claim>& claims) {
  const Rules& rules = battle.rules;
  const bool clouds = rules.chemical == Chemical::cloud;
  const bool kept = rules.reading.off_map == OffMap::keep;
  claims.push_back(claim<CloudSize>(
      "cloud-size", "A cloud has as many markers as it has turns left, counted from the phases since it landed.",
      clouds && kept && *rules.cloud.loses == 1, battle));
  claims.push_back(claim<CloudDrift<OffMap::keep>>(
      "cloud-drift",
      "A cloud is one line along the wind. It ages only in drift, oldest first, and both its ends then move as they "
      "should.",
      clouds && kept, battle));
  claims.push_back(claim<CloudDrift<OffMap::remove>>(
      "cloud-edge", "A cloud drifts likewise, and loses just those markers that pass the map's edge.", clouds && !kept,
      battle));
}

}  // namespace rollcall::test_of_arms
