#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

/// Keeps its own list of what was called, and holds the markers and the landings to it.
class ArtilleryDelay final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_opening(Watch& watch) override {
    for (const MissionId mission : watch.position().all<Mission>()) calls_.push_back(read(watch.position(), mission));
  }

  void on_order(const Given& given, Watch& watch) override {
    if (given.order.verb != "call"_word) return;
    const auto point = given.order.argument<Point>(0);
    if (!point || !battle_.table.holds(*point) || given.order.actors.size() != 1 ||
        !is<Battery>(given.order.actors.front())) {
      return watch.broken("this is no call by a battery on a point of the table");
    }
    const BatteryId battery = as<Battery>(given.order.actors.front());
    const Side side = battle_.side(battery);
    const Call call{side, battery, *point, given.clock.turn + *battle_.rules.artillery_delay, side};
    const auto same_turn = [&](const Call& earlier) {
      return earlier.battery == call.battery && earlier.lands == call.lands;
    };
    if (std::ranges::any_of(calls_, same_turn)) watch.broken("{} calls a second mission in one turn", name(battery));
    if (!given.secret) watch.broken("the enemy is told where {} calls its mission", name(battery));
    calls_.push_back(call);
    touched_ = true;
  }

  void on_phase(const Phase& phase, Watch& /*watch*/) override { touched_ = phase.clock.phase == phase::artillery; }

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (ruling.outcome != "lands"_word) return;
    watch.premise();
    touched_ = true;
    const auto due = first_due(watch);
    if (due == calls_.end() || !is<Mission>(ruling.actor)) return watch.broken("a mission lands that is not due");
    Call landing = read(watch.position(), as<Mission>(ruling.actor));
    if (landing.secret) watch.broken("a mission lands and the enemy is not told");
    landing.secret = due->secret;
    if (landing != *due) watch.broken("the mission to land next is the one called on {}", due->at);
    calls_.erase(due);
  }

  void on_change(const Change& change, Watch& /*watch*/) override { touched_ = touched_ || is<Mission>(change.entity); }

  void on_settled(Watch& watch) override {
    if (!std::exchange(touched_, false)) return;
    const Seq episode = watch.episode().front().seq;
    if (const auto due = first_due(watch); due != calls_.end()) {
      watch.report(episode, fmt::format("the mission called on {} is due, and does not land", due->at));
    }
    const auto markers = watch.position().all<Mission>();
    if (std::ranges::equal(calls_, markers, {}, {}, [&](MissionId mission) { return read(watch.position(), mission); }))
      return;
    watch.report(episode, "the missions left waiting after this are not those that were called");
    calls_.clear();
    on_opening(watch);
  }

  void remember(Memory& memory, const Watch& /*watch*/) override {
    memory.each(calls_, [&](Call& call) { memory(call.side, call.battery, call.at, call.lands, call.secret); });
  }

 private:
  struct Call {
    Side side{};
    std::optional<BatteryId> battery;
    Point at;
    int lands = 0;
    std::optional<Side> secret;
    bool operator==(const Call&) const = default;
  };

  static Call read(const Position& position, MissionId mission) {
    return {position.get(mission::side, mission), position.get(mission::battery, mission),
            position.get(mission::at, mission), position.get(mission::lands, mission),
            position.get(mission::secret, mission)};
  }

  /// Missions fall due only as an artillery phase opens.
  std::vector<Call>::iterator first_due(const Watch& watch) {
    const Clock now = watch.position().clock;
    if (watch.given() != nullptr || now.phase != phase::artillery || is_over(watch.position())) return calls_.end();
    return std::ranges::find_if(calls_,
                                [&](const Call& call) { return call.side == now.side && call.lands == now.turn; });
  }

  std::vector<Call> calls_;
  bool touched_ = false;
};

class ArtilleryEffect final : public ChangeInvariant {
 public:
  explicit ArtilleryEffect(const Battle& battle) : ChangeInvariant(battle, stand::shell_hits) {}

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (ruling.outcome != "lands"_word || !is<Mission>(ruling.actor)) return;
    finish_mission(watch);
    const Facts facts(battle_, watch);
    const Point point = facts.position.get(mission::at, as<Mission>(ruling.actor));
    landing_ = watch.event().seq;
    for (const StandId stand : facts.position.all<Stand>()) {
      if (within(facts(stand::at, stand), point, battle_.rules.artillery_radius) && facts.deployed(stand))
        caught_.push_back(stand);
    }
  }

  void on_roll(const Roll& roll, Watch& watch) override {
    if (roll.asked.purpose != "artillery"_word) return;
    watch.premise();
    if (rolled_ == caught_.size() || roll.asked.subject != caught_[rolled_] || roll.asked.who != caught_[rolled_]) {
      return watch.broken("this artillery die is not for the next stand under the mission");
    }
    const StandId stand = caught_[rolled_++];
    const Facts facts(battle_, watch);
    const int needs = battle_[stand].armoured() ? battle_.rules.shell_hit : battle_.rules.soft_hit;
    if (roll.faces.size() != 1 || roll.asked.die.sides != battle_.rules.sides ||
        !gives_outcome(roll, "hit"_word, needs, watch)) {
      watch.broken("artillery on {} is not one d{} that hits on {} or more", name(stand), battle_.rules.sides, needs);
    }
    if (faces_reaching(roll, needs, watch) > 0)
      expect(stand::shell_hits, stand, facts.after_plain_hit(facts(stand::shell_hits, stand)), watch);
  }

  void on_settled(Watch& watch) override {
    if (!caught_.empty()) finish_mission(watch);
  }

 private:
  bool answers_for(const Change& change, const Watch& /*watch*/) const override { return change.after > change.before; }

  void finish_mission(Watch& watch) {
    settle(watch);
    if (rolled_ < caught_.size())
      watch.report(landing_, fmt::format("{} is under this mission, and rolls no die", name(caught_[rolled_])));
    caught_.clear();
    rolled_ = 0;
  }

  Seq landing_{};
  std::vector<StandId> caught_;
  std::size_t rolled_ = 0;
};

}  // namespace

void add_artillery_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<ArtilleryDelay>("artillery-delay",
                                      "A battery calls at most one mission a turn. It stays secret, and lands where it "
                                      "was called and in the order called, exactly when its delay is up.",
                                      true, battle));
  all.push_back(
      claim<ArtilleryEffect>("artillery-effect",
                             "A mission rolls one die for each dismounted stand in its radius and for no other, "
                             "in scenario order, and hits on the right faces.",
                             true, battle));
}

}  // namespace rollcall::fistful_of_tows
