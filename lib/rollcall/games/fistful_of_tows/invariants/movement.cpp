#include <algorithm>
#include <cstdint>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/ground.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class MoveLegal final : public ChangeInvariant {
 public:
  explicit MoveLegal(const Battle& battle)
      : ChangeInvariant(battle, stand::at, stand::facing, stand::moved, stand::transferred, stand::carrier) {}

  void on_opening(Watch& watch) override {
    const Facts facts(battle_, watch);
    for (const StandId stand : watch.position().all<Stand>()) {
      const auto carrier = facts(stand::carrier, stand);
      if (facts(stand::at, stand) != no_point && !battle_.table.holds(facts(stand::at, stand)))
        watch.broken("{} begins off the table", name(stand));
      if (carrier && facts(stand::at, *carrier) != facts(stand::at, stand)) {
        watch.broken("{} does not begin where its carrier is", name(stand));
      }
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    const Facts facts(battle_, watch);
    if (given.order.is_pass()) return follow_pass(facts, watch);
    if (const auto mover = stand_ordered_to("move"_word, &given)) return follow_move(facts, *mover, given.order, watch);
    if (const auto turner = stand_ordered_to("face"_word, &given))
      return follow_face(facts, *turner, given.order, watch);
    if (const auto rider = stand_ordered_to("mount"_word, &given)) return follow_mount(facts, *rider, given, watch);
    if (const auto rider = stand_ordered_to("dismount"_word, &given)) return follow_dismount(facts, *rider, watch);
  }

 private:
  void follow_pass(const Facts& facts, Watch& watch) {
    if (!facts.last_phase()) return;
    for (const StandId stand : watch.position().all<Stand>()) {
      if (facts(stand::moved, stand) != Length{}) expect(stand::moved, stand, {}, watch);
      if (facts(stand::transferred, stand)) expect(stand::transferred, stand, false, watch);
    }
  }

  void require_free(const Facts& facts, StandId stand, Watch& watch) const {
    watch.premise();
    if (!facts.deployed(stand)) watch.broken("{} moves or turns, but is not on the table by itself", name(stand));
    if (facts(stand::transferred, stand)) watch.broken("{} does more after mounting or dismounting", name(stand));
  }

  static std::int64_t spent_by_the_log(StandId stand, const Watch& watch) {
    for (const Event& event : watch.episode()) {
      const auto* change = event.get<Change>();
      if (change != nullptr && change->sets(stand::moved) && change->entity == stand) return change->after;
    }
    return 0;
  }

  void follow_move(const Facts& facts, StandId stand, const Order& order, Watch& watch) {
    require_free(facts, stand, watch);
    if (facts(stand::at, stand) == no_point) return watch.broken("{} moves, but has no point", name(stand));
    std::int64_t least = facts(stand::moved, stand).hundredths;
    std::int64_t most = least;
    std::optional<Point> end;
    Point facing;
    facts.for_each_leg(stand, order, [&](Point from, Point to) {
      if (!battle_.table.holds(to)) watch.broken("{} leaves the table, for {}", name(stand), to);
      const CostOfLeg leg = measure_leg(battle_, battle_[stand].kind, from, to);
      if (leg.barred_by != nullptr)
        watch.broken("{} crosses {}, which is barred to it", name(stand), leg.barred_by->name);
      least += leg.least;
      most += leg.most;
      facing = direction(from, to);
      end = to;
    });
    if (!end) return;
    const std::int64_t spent = least == most ? least : std::clamp(spent_by_the_log(stand, watch), least, most);
    const Length allowance = battle_[stand].move->value_or(
        *battle_[stand].kind == StandKind::vehicle ? battle_.rules.vehicle_move : battle_.rules.foot_move);
    if (spent > allowance.hundredths)
      watch.broken("{} goes further than its {}\" in one half-turn", name(stand), allowance);
    expect(stand::at, stand, *end, watch);
    facts.for_each_passenger(stand, [&](StandId rider) { expect(stand::at, rider, *end, watch); });
    expect(stand::facing, stand, facing, watch);
    expect(stand::moved, stand, {static_cast<std::int32_t>(spent)}, watch);
  }

  void follow_face(const Facts& facts, StandId stand, const Order& order, Watch& watch) {
    require_free(facts, stand, watch);
    for (std::size_t point = 0; point < compass_words.size(); ++point) {
      if (order.argument<Word>(0) == compass_words[point])
        expect(stand::facing, stand, compass_directions[point], watch);
    }
  }

  void follow_mount(const Facts& facts, StandId rider, const Given& given, Watch& watch) {
    require_free(facts, rider, watch);
    const auto carrier = stand_named_in(given);
    if (!carrier || !facts.deployed(*carrier)) return watch.broken("{} mounts what is not on the table", name(rider));
    if (facts.has_moved(rider)) watch.broken("{} mounts after moving", name(rider));
    if (!within(facts(stand::at, rider), facts(stand::at, *carrier), battle_.rules.mounting_reach)) {
      watch.broken("{} mounts {} from too far away", name(rider), name(*carrier));
    }
    expect(stand::carrier, rider, carrier, watch);
    expect(stand::at, rider, facts(stand::at, *carrier), watch);
    expect(stand::transferred, rider, true, watch);
  }

  void follow_dismount(const Facts& facts, StandId rider, Watch& watch) {
    watch.premise();
    if (!facts(stand::carrier, rider)) watch.broken("{} dismounts, but is no passenger", name(rider));
    if (facts.has_moved(rider)) watch.broken("{} dismounts after mounting or moving", name(rider));
    for (const Terrain& terrain : battle_.terrains) {
      if (!*terrain.move[index(StandKind::infantry)] && is_deep_in_terrain(battle_, terrain, facts(stand::at, rider)))
        watch.broken("{} dismounts in {}, which is barred to it", name(rider), terrain.name);
    }
    expect(stand::carrier, rider, std::nullopt, watch);
    expect(stand::transferred, rider, true, watch);
  }
};

}  // namespace

void add_movement_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(
      claim<MoveLegal>("move-legal",
                       "A stand changes its place, facing or carrier just as a legal order says: along legs on "
                       "the table and within its allowance at the terrain's cost, or with its carrier.",
                       true, battle));
}

}  // namespace rollcall::fistful_of_tows
