#include <algorithm>
#include <string_view>
#include <utility>

#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/plotting.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

class FlawFinder {
 public:
  FlawFinder(const Board& board, const Rulebook& book) : board_(board), refuse_(book, Refuse::Reasons::unworded) {}

  std::vector<Flaw> all() && {
    for (const UnitId id : board_.all<Unit>()) {
      check_place(id);
      check_history(id);
    }
    for (const Id<Mover> id : board_.all<Mover>()) check_mover(id);
    for (const BatteryId id : board_.all<Battery>()) check_battery(id);
    for (const MissionId id : board_.all<Mission>()) check_mission(id);
    for (const Id<Flight> id : board_.all<Flight>()) {
      const Entity plane = board_.get(flight::by, id);
      require(has_had(plane, phase::plot), {plane, {}, "flies before its plot phase"});
    }
    check_screens<Smoke>(Munition::smoke);
    check_screens<Light>(Munition::illum);
    require(board_.all<Light>().empty() || rules().illumination == Toggle::on || rules().air_stores == Toggle::on,
            {{}, {}, "a hex is lit under rules that have no light"});
    for (const CloudId id : board_.all<Cloud>()) {
      require(board_.get(cloud::size, id) <= largest_strike(), {{}, {}, "a cloud is larger than any strike"});
      require(could_have_landed(id), {{}, {}, "a cloud has come from past the edge of the map"});
    }
    return std::move(flaws_);
  }

 private:
  const Rules& rules() const { return board_.rules(); }

  void require(bool holds, const Flaw& otherwise) {
    if (!holds) flaws_.push_back(otherwise);
  }

  bool precedes(PhaseId first, PhaseId second) const {
    const std::vector<PhaseId>& sequence = board_.battle().calendar.sequence;
    return std::ranges::find(sequence, first) < std::ranges::find(sequence, second);
  }
  bool has_begun(PhaseId phase) const { return !precedes(board_.phase(), phase); }
  bool is_active(Entity piece) const { return board_.side(piece) == board_.active_side(); }
  /// Whether this is the piece's own player turn, and the phase has begun in it.
  bool has_had(Entity piece, PhaseId phase) const { return is_active(piece) && has_begun(phase); }

  int largest_strike() const {
    int largest = rules().air_stores == Toggle::on ? *rules().air.chem : 0;
    for (const Weapon& weapon : rules().artillery.types) largest = std::max(largest, weapon.chem->value_or(0));
    return largest;
  }

  /// Whether it is on the map, or a strike on the map could have drifted to where it is.
  bool could_have_landed(CloudId id) const {
    const Row markers = board_.markers_of(id);
    const int loses = *rules().cloud.loses;
    const int most_ageings = std::max(0, largest_strike() - markers.length) / loses;
    for (int ageings = 0; ageings <= most_ageings; ++ageings) {
      const Hex target = step(markers.first, markers.direction, -ageings * (loses + *rules().cloud.drifts));
      if (board_.map().contains(target)) return true;
    }
    return false;
  }

  // Of several that cannot share a hex, the later ones are at fault.
  void check_place(UnitId id) {
    if (board_.carrier(id)) return;
    const Hex hex = board_.at(id);
    require(is_open_to(board_.battle(), board_.card(id).profile(), hex), {id, {}, "is in a hex that it cannot enter"});
    if (board_.destroyed(id)) return;
    const Units counters = board_.counters_in(hex);
    require(board_.side(counters.front()) == board_.side(id), {id, {}, "is in the enemy's hex"});
    const auto stacked = std::ranges::count_if(
        counters, [&](UnitId counter) { return counter.row <= id.row && !board_.card(counter).is_individual(); });
    require(board_.card(id).is_individual() || stacked <= *rules().move.stacking,
            {id, {}, "is over the stacking limit"});
  }

  void check_history(UnitId id) {
    const Factors& factors = board_.card(id);
    const int moved = board_.get(unit::moved, id);
    require(moved == 0 || (has_had(id, phase::move) && board_.spent(id) <= MovePoints::whole(factors.move)),
            {id, "moved", "has made a move that it could not have"});
    require(!board_.get(unit::halted, id) || (moved > 0 && board_.mined(board_.at(id))),
            {id, "halted", "is halted without having entered mines"});
    const bool had_a_shot =
        is_active(id) ? has_begun(phase::first_fire) || has_begun(phase::last_fire) : has_begun(phase::move);
    const bool can_fire = factors.is_armed() && (factors.range > 0 || factors.range_soft > 0);
    require(!board_.get(unit::fired, id) || (had_a_shot && can_fire), {id, "fired", "has fired, and could not have"});
    require(!board_.carrier(id) || board_.status(id) != Status::pinned, {id, "status", "is pinned as a passenger"});
  }

  void check_mover(Id<Mover> id) {
    const std::optional<UnitId> who = board_.get(mover::unit, id);
    if (!who) return;
    const bool spent_points = board_.get(unit::moved, *who) > 0 || board_.destroyed(*who);
    require(is_active(*who) && board_.phase() == phase::move && spent_points,
            {*who, "just_moved", "has just moved, and could not have"});
  }

  void check_battery(BatteryId id) {
    const bool exposed = board_.get(battery::used, id) && rules().counter_battery == Toggle::on;
    const LastP last_p = board_.get(battery::last_p, id);
    require(exposed || board_.status(id) == Status::ok, {id, "status", "has been hit, though nobody could fire at it"});
    require(exposed || last_p == LastP::none, {id, "last_p", "has been hit, though nobody could fire at it"});
    require(last_p != LastP::this_turn || board_.status(id) == Status::suppressed,
            {id, "last_p", "has recovered from a P too soon"});
  }

  /// Of this mission's piece, those that pass the test.
  template <class Test>
  int missions_like(MissionId id, Test test) const {
    return static_cast<int>(std::ranges::count_if(board_.all<Mission>(), [&](MissionId other) {
      return board_.get(mission::by, other) == board_.get(mission::by, id) && test(other);
    }));
  }

  /// Whether it has been plotted by now, and has not yet landed.
  bool is_pending(MissionId id) const {
    const Entity by = board_.get(mission::by, id);
    const bool waits_a_turn = rules().reading.missions_land == MissionsLand::next_turn &&
                              board_.get(mission::munition, id) != Munition::counter_battery;
    const bool held_over = waits_a_turn || precedes(phase::artillery, phase::plot);
    const bool artillery_is_over = is_active(by) && precedes(phase::artillery, board_.phase());
    if (board_.get(mission::fresh, id)) return has_had(by, phase::plot) && (held_over || !artillery_is_over);
    return held_over && !artillery_is_over;
  }

  bool is_supplied(MissionId id) const {
    const Entity by = board_.get(mission::by, id);
    const auto alike_in = [&](auto field) {
      return missions_like(id, [&](MissionId other) { return board_.get(field, other) == board_.get(field, id); });
    };
    if (const auto plane = if_a<Aircraft>(by))
      return missions_like(id, [](MissionId) { return true; }) <= board_.get(aircraft::spent, *plane);
    if (alike_in(mission::fresh) > *board_.weapon(by)->rate) return false;
    const auto guns = if_a<Battery>(by);
    if (!guns || !board_.card(*guns).salvoes) return true;
    const Munition munition = board_.get(mission::munition, id);
    const int spent = board_.get(battery::spent[index(munition)], *guns);
    return alike_in(mission::munition) <= spent && spent <= (*board_.card(*guns).salvoes)[munition];
  }

  void check_mission(MissionId id) {
    require(!judge_plotted(board_, id, refuse_) && is_pending(id) && is_supplied(id),
            {board_.get(mission::by, id), {}, "has a mission that it could not have plotted"});
  }

  template <class K>
  void check_screens(Munition shell) {
    for (const LaidScreen& screen : screens_on<K>(board_)) {
      if (!screen.by) continue;
      const bool is_flare = shell == Munition::illum && is<Aircraft>(screen.by);
      const auto guns = if_a<Battery>(screen.by);
      const bool in_action = !guns || (board_.get(battery::used, *guns) && board_.status(*guns) == Status::ok);
      require(in_action && !judge_munition(board_, screen.by, is_flare ? Munition::flare : shell, refuse_),
              {screen.by, {}, "has smoke or light that it could not have"});
    }
  }

  const Board& board_;
  Refuse refuse_;
  std::vector<Flaw> flaws_;
};

}  // namespace

std::vector<Flaw> flaws_on(const Board& board, const Rulebook& book) { return FlawFinder(board, book).all(); }

}  // namespace rollcall::test_of_arms
