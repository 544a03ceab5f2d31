#include <cstdint>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class MoveLegal final : public Keeper {
 public:
  explicit MoveLegal(const Battle& battle)
      : Keeper(battle, stand::at, stand::facing, stand::moved, stand::transferred, stand::carrier) {}

  void on_opening(Watch& watch) override {
    const Survey survey(battle_, watch);
    for (const StandId stand : watch.position().all<Stand>()) {
      const auto carrier = survey(stand::carrier, stand);
      if (!battle_.table.holds(survey(stand::at, stand))) watch.broken("{} begins off the table", name(stand));
      if (carrier && survey(stand::at, *carrier) != survey(stand::at, stand)) {
        watch.broken("{} does not begin where its carrier is", name(stand));
      }
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const Survey survey(battle_, watch);
    if (given.order.is_pass()) return follow_pass(survey, watch);
    if (const auto mover = stand_ordered_to("move"_word, &given))
      return follow_move(survey, *mover, given.order, watch);
    if (const auto turner = stand_ordered_to("face"_word, &given))
      return follow_face(survey, *turner, given.order, watch);
    if (const auto rider = stand_ordered_to("mount"_word, &given)) return follow_mount(survey, *rider, given, watch);
    if (const auto rider = stand_ordered_to("dismount"_word, &given)) return follow_dismount(survey, *rider, watch);
  }

 private:
  void follow_pass(const Survey& survey, Watch& watch) {
    if (!survey.last_phase()) return;
    for (const StandId stand : watch.position().all<Stand>()) {
      if (survey(stand::moved, stand) != Length{}) expect(stand::moved, stand, {}, watch);
      if (survey(stand::transferred, stand)) expect(stand::transferred, stand, false, watch);
    }
  }

  void require_free(const Survey& survey, StandId stand, Watch& watch) const {
    watch.premise();
    if (!survey.standing(stand)) watch.broken("{} moves or turns, but is not on the table by itself", name(stand));
    if (survey(stand::transferred, stand)) watch.broken("{} does more after mounting or dismounting", name(stand));
  }

  void follow_move(const Survey& survey, StandId stand, const Order& order, Watch& watch) {
    require_free(survey, stand, watch);
    std::int64_t spent = survey(stand::moved, stand).hundredths;
    std::optional<Point> end;
    Point facing;
    survey.for_each_leg(stand, order, [&](Point from, Point to) {
      if (!battle_.table.holds(to)) watch.broken("{} leaves the table, for {}", name(stand), to);
      spent += distance(from, to).hundredths;
      facing = direction(from, to);
      end = to;
    });
    if (!end) return;
    const Length allowance =
        *battle_[stand].kind == StandKind::vehicle ? battle_.rules.vehicle_move : battle_.rules.foot_move;
    if (spent > allowance.hundredths)
      watch.broken("{} goes further than its {}\" in one half-turn", name(stand), allowance);
    expect(stand::at, stand, *end, watch);
    survey.for_each_passenger(stand, [&](StandId rider) { expect(stand::at, rider, *end, watch); });
    expect(stand::facing, stand, facing, watch);
    expect(stand::moved, stand, {static_cast<std::int32_t>(spent)}, watch);
  }

  void follow_face(const Survey& survey, StandId stand, const Order& order, Watch& watch) {
    require_free(survey, stand, watch);
    for (std::size_t point = 0; point < compass_words.size(); ++point) {
      if (order.argument<Word>(0) == compass_words[point])
        expect(stand::facing, stand, compass_directions[point], watch);
    }
  }

  void follow_mount(const Survey& survey, StandId rider, const Given& given, Watch& watch) {
    require_free(survey, rider, watch);
    const auto carrier = stand_named_in(given);
    if (!carrier || !survey.standing(*carrier)) return watch.broken("{} mounts what is not on the table", name(rider));
    if (survey.has_moved(rider)) watch.broken("{} mounts after moving", name(rider));
    if (distance(survey(stand::at, rider), survey(stand::at, *carrier)) > *battle_.rules.mounting_reach) {
      watch.broken("{} mounts {} from too far away", name(rider), name(*carrier));
    }
    expect(stand::carrier, rider, carrier, watch);
    expect(stand::at, rider, survey(stand::at, *carrier), watch);
    expect(stand::transferred, rider, true, watch);
  }

  void follow_dismount(const Survey& survey, StandId rider, Watch& watch) {
    watch.premise();
    if (!survey(stand::carrier, rider)) watch.broken("{} dismounts, but is no passenger", name(rider));
    if (survey.has_moved(rider)) watch.broken("{} dismounts after mounting or moving", name(rider));
    expect(stand::carrier, rider, std::nullopt, watch);
    expect(stand::transferred, rider, true, watch);
  }
};

class Passengers final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_opening(Watch& watch) override {
    const Survey survey(battle_, watch);
    for (const StandId rider : watch.position().all<Stand>()) {
      const auto carrier = survey(stand::carrier, rider);
      if (!carrier || !survey.alive(rider)) continue;
      if (!survey.alive(*carrier)) watch.broken("{} begins in {}, which is destroyed", name(rider), name(*carrier));
      check_seat(survey, rider, *carrier, 0, watch);
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const Survey survey(battle_, watch);
    if (const auto fire = fire_order(&given)) {
      if (survey(stand::carrier, fire->firer)) watch.broken("{} fires as a passenger", name(fire->firer));
      if (survey(stand::carrier, fire->target)) watch.broken("{} is fired at as a passenger", name(fire->target));
      survey.for_each_passenger(fire->target, [&](StandId /*rider*/) { watch.premise(); });
    } else if (const auto watcher = stand_ordered_to("overwatch"_word, &given);
               watcher && survey(stand::carrier, *watcher)) {
      watch.broken("{} goes on overwatch as a passenger", name(*watcher));
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    if (change.sets(stand::carrier)) {
      if (const auto carrier = change.to(stand::carrier))
        check_seat({battle_, watch}, as<Stand>(change.entity), *carrier, 1, watch);
    } else if (change.sets(stand::status) && change.to(stand::status) == Status::destroyed) {
      Survey(battle_, watch).for_each_passenger(as<Stand>(change.entity), [&](StandId rider) {
        watch.premise();
        doomed_.push_back({rider, watch.event().seq});
      });
    }
  }

  void on_settled(Watch& watch) override {
    for (const Doomed& passenger : doomed_) {
      if (!Survey(battle_, watch).alive(passenger.rider)) continue;
      watch.report(passenger.carrier_lost, fmt::format("{} outlives its carrier", name(passenger.rider)));
    }
    doomed_.clear();
  }

 private:
  struct Doomed {
    StandId rider;
    Seq carrier_lost;
  };

  void check_seat(const Survey& survey, StandId rider, StandId carrier, int boarding, Watch& watch) const {
    int aboard = boarding;
    survey.for_each_passenger(carrier, [&](StandId /*rider*/) { ++aboard; });
    const bool may_ride = *battle_[rider].kind == StandKind::infantry &&
                          *battle_[carrier].kind != StandKind::infantry && battle_[rider].side == battle_[carrier].side;
    if (!may_ride || aboard == 0 || aboard > *battle_[carrier].carries) {
      watch.broken("{} rides in {}, which cannot carry it", name(rider), name(carrier));
    }
  }

  std::vector<Doomed> doomed_;
};

}  // namespace

void add_movement_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(
      claim<Passengers>("passengers",
                        "A passenger is infantry in a friendly carrier that has room for it. It does not fire, "
                        "go on overwatch, draw fire or outlive the carrier.",
                        true, battle));
  all.push_back(
      claim<MoveLegal>("move-legal",
                       "A stand changes its place, facing or carrier just as a legal order says: along legs on "
                       "the table and within its allowance, or with its carrier.",
                       true, battle));
}

}  // namespace rollcall::fistful_of_tows
