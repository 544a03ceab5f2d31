#include <algorithm>
#include <utility>
#include <vector>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

/// Follows things that attack all in their way, and checks that each attacks the right counters in the right order.
/// A hazard's victims are worked out when its turn comes, since those before it may thin a stack.
class HazardCheck : public Check {
 public:
  using Check::Check;

  void on_settled(Watch& watch) override {
    finish(watch);
    stepping_into_.reset();
  }

 protected:
  struct Hazard {
    Entity source;
    Row hexes;       ///< where it attacks every counter
    Units entrants;  ///< or else whom it attacks
    bool gas = false;
  };

  void expect(Hazard hazard) { pending_.push_back(std::move(hazard)); }

  /// Units that step into the same hazards together are attacked by each in turn, oldest first.
  void expect_on_entry(Entity source, UnitId entrant, bool gas) {
    auto place = std::ranges::lower_bound(pending_, source, {}, &Hazard::source);
    if (place == pending_.end() || place->source != source) place = pending_.insert(place, {source, {}, {}, gas});
    place->entrants.insert(std::ranges::lower_bound(place->entrants, entrant), entrant);
  }

  /// The unit that a change steps into another hex under its own power. A new step finishes the last.
  std::optional<UnitId> unit_entering(const Change& change, Watch& watch) {
    if (!change.sets(unit::at) || by_umpire(watch)) return std::nullopt;
    const UnitId mover = as<Unit>(change.entity);
    if (board_of(watch).carrier(mover)) return std::nullopt;
    if (stepping_into_ != change.to(unit::at)) finish(watch);
    stepping_into_ = change.to(unit::at);
    return mover;
  }

  void match(const Ruling& attack, Watch& watch) {
    const Board board = board_of(watch);
    const std::optional<UnitId> due = next_victim(watch);
    if (due == as<Unit>(attack.subject) && source_ == attack.actor) {
      victims_.erase(victims_.begin());
    } else if (due) {
      watch.broken("{} is attacked, when the next attack is due on {}", board.name(attack.subject), board.name(*due));
      forget();
    } else {
      watch.broken("{} is attacked, though nothing exposes it", board.name(attack.subject));
    }
  }

  void finish(Watch& watch) {
    if (pending_.empty() && victims_.empty()) return;
    if (const std::optional<UnitId> spared = next_victim(watch)) {
      const Board board = board_of(watch);
      watch.broken("{} is exposed in {}, and is not attacked", board.name(*spared), board.at(*spared));
    }
    forget();
  }

 private:
  void forget() {
    pending_.clear();
    victims_.clear();
  }

  std::optional<UnitId> next_victim(Watch& watch) {
    const Board board = board_of(watch);
    for (;;) {
      while (!victims_.empty() && board.destroyed(victims_.front())) victims_.erase(victims_.begin());
      if (!victims_.empty()) return victims_.front();
      if (pending_.empty()) return std::nullopt;
      fix_victims(board, pending_.front(), watch);
      pending_.erase(pending_.begin());
      if (!victims_.empty()) watch.premise();
    }
  }

  void fix_victims(const Board& board, const Hazard& hazard, const Watch& watch) {
    Units exposed = hazard.entrants;
    for (int place = 0; place < hazard.hexes.length; ++place) {
      for (const UnitId counter : board.counters_in(hazard.hexes[place])) exposed.push_back(counter);
    }
    const bool spares = (hazard.gas ? rules_.reading.gas : rules_.reading.area_fire) == Shield::spares;
    source_ = hazard.source;
    for (const UnitId counter : exposed) {
      if (!board.destroyed(counter) && !(spares && has_shield(board, counter, watch))) victims_.push_back(counter);
    }
  }

  std::vector<Hazard> pending_;
  Entity source_;
  Units victims_;
  std::optional<Hex> stepping_into_;
};

class CloudAttack final : public HazardCheck {
 public:
  using HazardCheck::HazardCheck;

  void on_opening(Watch& watch) override {
    const Board board = board_of(watch);
    for (const Id<Exposure> id : board.all<Exposure>()) {
      if (const auto who = board.get(exposure::unit, id))
        entered_.emplace_back(*who, board.get(exposure::cloud, id) - 1);
    }
  }

  void on_phase(const Phase& /*phase*/, Watch& watch) override {
    if (watch.event().seq != next(Seq{})) entered_.clear();
  }

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (is<Cloud>(ruling.actor) && is_attack_on_unit(ruling)) match(ruling, watch);
  }

  void on_change(const Change& change, Watch& watch) override {
    if (is<Cloud>(change.entity) || is<Mission>(change.entity)) finish(watch);
    const Board board = board_of(watch);
    if (change.creates<Cloud>() || change.sets(cloud::size)) {
      const Hex upwind =
          change.creates<Cloud>() ? change.to(cloud::at) : board.get(cloud::at, as<Cloud>(change.entity));
      const int size = std::clamp(change.to(cloud::size), 0, longest_row);
      expect({change.entity, {upwind, board.weather().wind, size}, {}, true});
    }
    if (board.all<Cloud>().empty()) return;
    if (const std::optional<UnitId> mover = unit_entering(change, watch)) enter(board, *mover, change.to(unit::at));
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(entered_); }

 private:
  void enter(const Board& board, UnitId mover, Hex hex) {
    for (const CloudId id : board.all<Cloud>()) {
      const Row markers = board.markers_of(id);
      const std::pair<UnitId, int> entry(mover, id.row);
      if (!markers.contains(hex) || markers.contains(board.at(mover)) || holds(entered_, entry)) continue;
      entered_.push_back(entry);
      expect_on_entry(id, mover, true);
    }
  }

  std::vector<std::pair<UnitId, int>> entered_;  ///< who has stepped into which cloud in this phase
};

class AreaAttack final : public HazardCheck {
 public:
  using HazardCheck::HazardCheck;

  // Mines come before any cloud.
  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is_attack_on_unit(ruling)) return;
    if (is<Cloud>(ruling.actor) || is<Unit>(ruling.actor)) {
      finish(watch);
    } else {
      match(ruling, watch);
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    const Board board = board_of(watch);
    if (is<Mission>(change.entity)) {
      finish(watch);
      if (const std::optional<MissionId> id = landing_in(change)) land(board, *id);
    }
    if (board.all<Minefield>().empty()) return;
    if (const std::optional<UnitId> mover = unit_entering(change, watch)) {
      if (const auto mines = board.marker_in(minefield::at, change.to(unit::at)))
        expect_on_entry(*mines, *mover, false);
    }
  }

 private:
  void land(const Board& board, MissionId id) {
    const Munition munition = board.get(mission::munition, id);
    Row hexes{board.get(mission::at, id), board.weather().wind, 1};
    if (munition == Munition::he || munition == Munition::icmdp || munition == Munition::bomb) {
      expect({id, hexes});
    } else if (munition == Munition::chem && rules_.chemical == Chemical::map_wide) {
      hexes.length =
          is<Aircraft>(board.get(mission::by, id)) ? rules_.map_wide.bomb_hexes : rules_.map_wide.salvo_hexes;
      expect({id, hexes, {}, true});
    }
  }
};

}  // namespace

void add_area_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<CloudAttack>(
      "cloud-attack", "A cloud attacks all whom it exposes as it lands, ages or is entered, in order, and nobody else.",
      battle.rules.chemical == Chemical::cloud, battle));
  claims.push_back(claim<AreaAttack>(
      "area-attack", "A salvo, a bomb or a minefield attacks all whom it exposes, in order, and nobody else.", true,
      battle));
}

}  // namespace rollcall::test_of_arms
