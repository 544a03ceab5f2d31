#include <algorithm>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

/// Follows each mission from its order to its landing.
class MissionsLandCheck final : public Check {
 public:
  using Check::Check;

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    for (const MissionId id : board.all<Mission>()) {
      plotted_in_.push_back(board.get(mission::fresh, id) ? player_turn_of(board.position().clock) : 0);
    }
  }

  void on_order(const Given& given, Watch& /*watch*/) override {
    ordered_ = meaning<Munition>(given.order.verb) && !given.order.actors.empty();
  }

  void on_change(const Change& change, Watch& watch) override {
    if (is<Unit>(change.entity)) return;
    const Board board = board_of(watch);
    if (change.creates<Mission>()) {
      check_plotting(board, change, watch);
    } else if (const std::optional<MissionId> id = landing_in(change)) {
      check_landing(board, *id, watch);
    } else if (change.removes<Mission>()) {
      check_removal(board, as<Mission>(change.entity), watch);
    } else if (is<Mission>(change.entity) && !change.sets(mission::fresh)) {
      watch.broken("a mission is altered after it was plotted");
    } else if (change.creates<Cloud>()) {
      check_strike(board, change, watch);
    } else if (change.sets(battery::used)) {
      const auto is_its = [&](MissionId salvo) { return board.get(mission::by, salvo) == change.entity; };
      if (count_landing(board, is_its) == 0)
        watch.broken("{} counts as used with no salvo landed", board.name(change.entity));
    } else if (change.sets(battlefield::contaminated)) {
      const auto is_gas = [&](MissionId salvo) { return board.get(mission::munition, salvo) == Munition::chem; };
      if (rules_.chemical != Chemical::map_wide || !change.to(battlefield::contaminated) ||
          count_landing(board, is_gas) == 0) {
        watch.broken("whether the whole map is degraded changes with no map-wide strike");
      }
    }
  }

  void on_settled(Watch& watch) override {
    if (std::exchange(ordered_, false)) watch.broken("a mission is ordered, and none is plotted");
    if (!is_running_phase(watch, phase::artillery)) return;
    const Board board = board_of(watch);
    for (const MissionId id : board.all<Mission>()) {
      if (is_due(board, id)) watch.broken("{} is due, and does not land", in_words(board, id));
    }
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(plotted_in_); }

 private:
  static std::string in_words(const Board& board, MissionId id) {
    return fmt::format("the {} mission of {}", name_of(board.get(mission::munition, id)),
                       board.name(board.get(mission::by, id)));
  }

  template <class Test>
  static int count_landing(const Board& board, Test test) {
    return static_cast<int>(std::ranges::count_if(
        board.all<Mission>(), [&](MissionId id) { return !board.get(mission::secret, id) && test(id); }));
  }

  static bool is_gas_on(const Board& board, MissionId id, Hex hex) {
    return board.get(mission::munition, id) == Munition::chem && board.get(mission::at, id) == hex;
  }

  bool is_due(const Board& board, MissionId id) const {
    const bool waits = rules_.reading.missions_land == MissionsLand::next_turn &&
                       board.get(mission::munition, id) != Munition::counter_battery &&
                       plotted_in_[id.row] == player_turn_of(board.position().clock);
    return board.side(board.get(mission::by, id)) == board.active_side() && !waits;
  }

  void check_plotting(const Board& board, const Change& change, Watch& watch) {
    plotted_in_.push_back(player_turn_of(board.position().clock));
    if (!std::exchange(ordered_, false)) {
      watch.broken("a mission appears that nobody ordered");
      return;
    }
    const Order& order = watch.given()->order;
    const Side side = board.side(order.actors.front());
    const bool as_ordered = change.to(mission::by) == order.actors.front() && change.to(mission::side) == side &&
                            word_of(change.to(mission::munition)) == order.verb &&
                            change.to(mission::at) == order.argument<Hex>(0).value_or(Hex{}) &&
                            change.to(mission::target) == if_a<Battery>(order.argument<Entity>(0));
    if (!as_ordered) watch.broken("the mission plotted is not the one that was ordered");
    if (change.to(mission::secret) != side) watch.broken("a mission is not kept from the enemy");
  }

  void check_landing(const Board& board, MissionId id, Watch& watch) {
    watch.premise();
    if (!is_running_phase(watch, phase::artillery) || !is_due(board, id)) {
      watch.broken("{} lands before it is due", in_words(board, id));
      return;
    }
    const Hex hex = board.get(mission::at, id);
    const auto same_strike = [&](MissionId other) { return is_gas_on(board, other, hex); };
    if (rules_.chemical == Chemical::cloud && same_strike(id) && count_landing(board, same_strike) > 0) return;
    cloud_formed_ = false;
    for (const MissionId earlier : Ids<Mission>{id.row}) {
      if (is_due(board, earlier)) watch.broken("{} lands before {}", in_words(board, id), in_words(board, earlier));
    }
  }

  void check_strike(const Board& board, const Change& change, Watch& watch) {
    const Hex hex = change.to(cloud::at);
    const int salvoes = count_landing(board, [&](MissionId id) { return is_gas_on(board, id, hex); });
    if (salvoes == 0 || std::exchange(cloud_formed_, true) || rules_.chemical != Chemical::cloud) {
      watch.broken("a cloud forms in {} with no strike of its own there", hex);
      return;
    }
    const auto is_left_out = [&](MissionId id) {
      return board.get(mission::secret, id) && is_gas_on(board, id, hex) && is_due(board, id);
    };
    Row markers{hex, board.weather().wind, markers_due(board)};
    while (rules_.reading.off_map == OffMap::remove && markers.length > 0 &&
           !board.map().contains(markers[markers.length - 1])) {
      --markers.length;
    }
    const bool heavy = change.to(cloud::strength) == Strength::heavy;
    if (std::ranges::any_of(board.all<Mission>(), is_left_out) || heavy != (salvoes >= *rules_.cloud.heavy_salvoes) ||
        change.to(cloud::size) != markers.length || change.to(cloud::side) != board.active_side()) {
      watch.broken("the cloud in {} is not the one that the chemicals due there make", hex);
    }
  }

  void check_removal(const Board& board, MissionId id, Watch& watch) {
    const Entity by = board.get(mission::by, id);
    if (board.get(mission::secret, id)) {
      if (!may_cancel(watch, by)) watch.broken("{} is dropped, though nothing cancels it", in_words(board, id));
    } else if (is<Battery>(by) && !board.destroyed(by) && !board.get(battery::used, as<Battery>(by))) {
      watch.broken("{} has landed a salvo, and does not count as used", board.name(by));
    } else if (board.get(mission::munition, id) == Munition::chem &&
               !(rules_.chemical == Chemical::cloud ? cloud_formed_ : board.get(battlefield::contaminated))) {
      watch.broken("{} lands and leaves no chemicals behind", in_words(board, id));
    }
    plotted_in_.erase(plotted_in_.begin() + id.row);
  }

  std::vector<int> plotted_in_;  ///< for each mission, its player turn; 0 if that is before the log
  bool ordered_ = false;
  bool cloud_formed_ = false;  ///< by the strike now landing
};

class MarkerLife final : public Check {
 public:
  using Check::Check;

  void on_change(const Change& change, Watch& watch) override {
    if (is<Smoke>(change.entity)) check_screen<Smoke>(change, watch);
    if (is<Light>(change.entity)) check_screen<Light>(change, watch);
    if (is<Minefield>(change.entity)) {
      if (!change.creates<Minefield>()) watch.broken("mines are lifted or moved");
      if (change.creates<Minefield>()) check_laying(change.entity.kind, change.to(minefield::at), true, watch);
    }
    if (!is<Mission>(change.entity)) return;
    settle(watch);
    if (const std::optional<MissionId> id = landing_in(change)) expect(board_of(watch), *id, watch);
  }

  void on_settled(Watch& watch) override {
    settle(watch);
    if (!is_running_phase(watch, phase::drift)) return;
    check_lifted<Smoke>(watch);
    check_lifted<Light>(watch);
  }

 private:
  static std::string_view name_for(Kind kind) {
    return kind == Smoke::kind ? "smoke" : kind == Light::kind ? "light" : "a minefield";
  }

  void expect(const Board& board, MissionId id, Watch& watch) {
    const Hex target = board.get(mission::at, id);
    const Munition munition = board.get(mission::munition, id);
    layer_ = board.get(mission::by, id);
    const auto cover = [&](Kind kind, Hex hex) {
      if (board.map().contains(hex)) due_.emplace_back(kind, hex);
    };
    if (munition == Munition::smoke) {
      const Weapon* weapon = board.weapon(layer_);
      const bool fixed = rules_.smoke == SmokeSize::fixed || weapon == nullptr;
      const int size = fixed ? *rules_.artillery.fixed_smoke : weapon->smoke->value_or(0);
      for (int place = 0; place < size; ++place) cover(Smoke::kind, step(target, board.weather().wind, place));
    } else if (munition == Munition::illum || munition == Munition::flare) {
      const int radius = munition == Munition::illum ? rules_.artillery.illum_radius : rules_.air.flare_radius;
      for (const Hex hex : hexes_within(target, radius)) cover(Light::kind, hex);
    } else if (munition == Munition::fascam && !board.mined(target)) {
      cover(Minefield::kind, target);
    }
    if (!due_.empty()) watch.premise();
  }

  void check_laying(Kind kind, Hex hex, bool rightly_owned, Watch& watch) {
    const auto due = std::ranges::find(due_, std::pair(kind, hex));
    if (due == due_.end() || !rightly_owned)
      watch.broken("{} appears in {}, and no mission lays it so", name_for(kind), hex);
    if (due != due_.end()) due_.erase(due);
  }

  template <class K>
  void check_screen(const Change& change, Watch& watch) {
    const Side active = watch.position().clock.side;
    if (change.creates<K>()) {
      const bool rightly_owned = change.to(Screen<K>::side) == active && change.to(Screen<K>::by) == layer_;
      check_laying(K::kind, change.to(Screen<K>::at), rightly_owned, watch);
      return;
    }
    watch.premise();
    if (!change.removes<K>()) {
      watch.broken("{} is altered after it was laid", name_for(K::kind));
    } else if (!(is_running_phase(watch, phase::drift) && change.from(Screen<K>::side) == active) &&
               !may_cancel(watch, change.from(Screen<K>::by))) {
      watch.broken("{} in {} is lifted before its side's drift", name_for(K::kind), change.from(Screen<K>::at));
    }
  }

  template <class K>
  void check_lifted(Watch& watch) const {
    const Board board = board_of(watch);
    for (const Id<K> id : board.all<K>()) {
      if (board.get(Screen<K>::side, id) != board.active_side()) continue;
      watch.broken("{} in {} outlasts its side's drift", name_for(K::kind), board.get(Screen<K>::at, id));
      return;
    }
  }

  void settle(Watch& watch) {
    if (due_.empty()) return;
    watch.broken("{} should have been laid in {}", name_for(due_.front().first), due_.front().second);
    due_.clear();
  }

  std::vector<std::pair<Kind, Hex>> due_;  ///< from the mission now landing
  Entity layer_;
};

}  // namespace

void add_landing_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<MarkerLife>(
      "marker-life",
      "Smoke, light and mines cover the right hexes. Smoke and light last until their side's next drift unless "
      "cancelled, and mines for good.",
      true, battle));
  claims.push_back(claim<MissionsLandCheck>(
      "missions-land",
      "Each mission is plotted in secret as ordered, lands when due and in order unless cancelled, marks its battery "
      "as used, and makes the chemical strike that it should.",
      true, battle));
}

}  // namespace rollcall::test_of_arms
