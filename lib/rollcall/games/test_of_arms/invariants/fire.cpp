#include <algorithm>
#include <string_view>
#include <utility>

#include "rollcall/games/test_of_arms/invariants/arithmetic.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"

namespace rollcall::test_of_arms {
namespace {

class FireColumn final : public Check {
 public:
  using Check::Check;

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is_attack_on_unit(ruling)) return;
    watch.premise();
    const Board board = board_of(watch);
    const TableColumn due = column_due(board, ruling, watch);
    const Roll* roll = roll_of(watch.episode(), watch.event());
    if (column_stated(rules_, ruling) != due || (roll != nullptr) != due.on_table()) {
      watch.broken("the attack on {} should be on {}, but is on {}", board.name(ruling.subject),
                   heading_of(rules_, due), heading_of(rules_, column_stated(rules_, ruling)));
    } else if (roll != nullptr && (roll->asked.subject != ruling.subject || !is_die_for(due, *roll))) {
      watch.broken("the die for the attack on {} is not its own, read on {}", board.name(ruling.subject),
                   heading_of(rules_, due));
    }
  }

 private:
  bool is_die_for(TableColumn column, const Roll& roll) const {
    const Die& die = roll.asked.die;
    for (int face = 1; face <= die.sides; ++face) {
      const std::optional<Result> cell = cell_at(rules_, column, face);
      if (!cell || word_of(*cell) != die.outcome_of(face)) return false;
    }
    return roll.faces.size() == 1 && !cell_at(rules_, column, die.sides + 1);
  }
};

/// Checks that one penalty weakens direct fire just when it is due: in the ruling's working, and in its column.
class PenaltyCheck : public Check {
 public:
  using Check::Check;

 protected:
  static bool is_itemised(const Ruling& ruling, const Watch& watch) {
    return is_direct_fire(ruling) && !vouched_odds(watch);
  }

  /// `without` is the firer's other penalties.
  void compare(const Ruling& ruling, Word label, std::optional<Ratio> due, FirePenalties without, Watch& watch) const {
    const Board board = board_of(watch);
    const auto is_it = [&](const Item& item) { return item.effect == Effect::times && item.label == label; };
    const auto applied = std::ranges::count_if(ruling.items, is_it);
    const std::string_view reason = label == "night"_word ? "night" : "chemicals";
    if (!due) {
      if (applied > 0) watch.broken("{}'s fire is weakened by {}, and should not be", board.name(ruling.actor), reason);
      return;
    }
    const UnitId firer = as<Unit>(ruling.actor);
    const UnitId victim = as<Unit>(ruling.subject);
    FirePenalties with = without;
    if (label == "night"_word) with.night = true;
    if (label == "degraded"_word) with.degraded = due;
    const TableColumn stated = column_stated(rules_, ruling);
    const bool column_ignores_it =
        stated != direct_column(board, firer, victim, with) && stated == direct_column(board, firer, victim, without);
    if (applied != 1 || std::ranges::find_if(ruling.items, is_it)->value != Value(*due) || column_ignores_it) {
      watch.broken("{}'s fire should be weakened once by {}, and is not", board.name(firer), reason);
    }
  }
};

class DegradedRadius final : public PenaltyCheck {
 public:
  using PenaltyCheck::PenaltyCheck;

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is_itemised(ruling, watch)) return;
    const Board board = board_of(watch);
    if (!board.all<Cloud>().empty() || board.get(battlefield::contaminated)) watch.premise();
    const UnitId firer = as<Unit>(ruling.actor);
    const bool due = within_cloud_radius(board, board.at(firer));
    const FirePenalties others{.night = due && penalties_of(board, firer, board.at(as<Unit>(ruling.subject))).night};
    compare(ruling, "degraded"_word, due ? std::optional(*rules_.cloud.degraded) : std::nullopt, others, watch);
  }
};

class NightHalving final : public PenaltyCheck {
 public:
  using PenaltyCheck::PenaltyCheck;

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is_itemised(ruling, watch)) return;
    const Board board = board_of(watch);
    if (board.weather().night) watch.premise();
    const UnitId firer = as<Unit>(ruling.actor);
    const Hex target = board.at(as<Unit>(ruling.subject));
    const bool due = night_applies(board, firer, target);
    const FirePenalties others{.degraded = due ? penalties_of(board, firer, target).degraded : std::nullopt};
    compare(ruling, "night"_word, due ? std::optional(*rules_.night.attack) : std::nullopt, others, watch);
  }
};

class SeenBeforeShot final : public Check {
 public:
  using Check::Check;

  void on_order(const Given& given, Watch& watch) override {
    const Board board = board_of(watch);
    const std::optional<Shot> shot = shot_in(board, given.order);
    if (!shot || vouched_odds(watch)) return;
    watch.premise();
    const auto [firer, named] = *shot;
    const int range = distance(board.at(firer), board.at(named));
    if (line_is_blocked(board, board.at(firer), board.at(named))) {
      watch.broken("{} fires at {} along a blocked line", board.name(firer), board.name(named));
    } else if (range > sight_limit(board, firer, board.at(named), board.card(named).profile())) {
      watch.broken("{} fires at {}, which it cannot see at range {}", board.name(firer), board.name(named), range);
    }
  }
};

/// Follows from the orders, not from the markers, who has just moved.
class FireLegal final : public Check {
 public:
  using Check::Check;

  void on_opening(Watch& watch) override { just_moved_ = marked_as_moving(board_of(watch)); }
  void on_phase(const Phase& /*phase*/, Watch& watch) override {
    if (watch.event().seq != next(Seq{})) just_moved_.clear();
  }

  void on_order(const Given& given, Watch& watch) override {
    const Order& order = given.order;
    const Board board = board_of(watch);
    if (order.verb == "fire"_word) {
      shot_ = shot_in(board, order);
      if (shot_) check_shot(board, watch);
      if (!shot_) watch.broken("an order to fire is not by one unit at another");
    } else if (order.verb == "move"_word || order.verb == "mount"_word || order.verb == "dismount"_word) {
      just_moved_.clear();
      window_changed_ = true;
      if (order.verb == "mount"_word) return;
      for (const Entity actor : order.actors) just_moved_.push_back(as<Unit>(actor));
    }
  }

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    const Board board = board_of(watch);
    if (ruling.outcome == "drawn"_word) {
      draw_lot(board, watch);
    } else if (is_direct_fire(ruling)) {
      if (!shot_ || as<Unit>(ruling.actor) != shot_->firer) {
        watch.broken("{} makes an attack that it was not ordered to", board.name(ruling.actor));
      } else if (!stack_.empty()) {
        watch.broken("{} fires into a stack, and no lot is drawn", board.name(ruling.actor));
      } else if (as<Unit>(ruling.subject) != shot_->named) {
        watch.broken("the attack falls on {}, not {}", board.name(ruling.subject), board.name(shot_->named));
      }
      shot_.reset();
    }
  }

  void on_settled(Watch& watch) override {
    const Board board = board_of(watch);
    if (shot_) watch.broken("{} is ordered to fire, and makes no attack", board.name(shot_->firer));
    shot_.reset();
    if (std::exchange(window_changed_, false) && !std::ranges::is_permutation(just_moved_, marked_as_moving(board))) {
      watch.broken("the enemy is not offered a reaction to just those who have just moved");
    }
  }

 private:
  static Units marked_as_moving(const Board& board) {
    Units marked;
    for (const Id<Mover> id : board.all<Mover>()) {
      if (const std::optional<UnitId> mover = board.get(mover::unit, id)) marked.push_back(*mover);
    }
    return marked;
  }

  bool is_in_range(const Board& board) const {
    const Factors& gun = board.card(shot_->firer);
    const int range = distance(board.at(shot_->firer), board.at(shot_->named));
    const Ratio far = rules_.fire.long_range.reach;
    return gun.attack > 0 && (range <= gun.range || (!gun.missile && range * far.under <= gun.range * far.over));
  }

  void check_shot(const Board& board, Watch& watch) {
    watch.premise();
    const std::string& firer = board.name(shot_->firer);
    const std::string& named = board.name(shot_->named);
    if (board.side(shot_->firer) == board.side(shot_->named)) watch.broken("{} fires at its friend {}", firer, named);
    if (board.phase() == phase::move && !holds(just_moved_, shot_->named)) {
      watch.broken("{} reacts to {}, which has not just moved", firer, named);
    }
    if (has_shield(board, shot_->named)) watch.broken("{} fires at {}, who is shielded", firer, named);
    if (!vouched_odds(watch) && !is_in_range(board)) watch.broken("{} has no attack that reaches {}", firer, named);

    stack_.clear();
    if (rules_.stacks == Stacks::target) return;
    for (const UnitId counter : board.counters_in(board.at(shot_->named))) {
      if (counter != shot_->firer) stack_.push_back(counter);
    }
    if (stack_.size() == 1) stack_.clear();
  }

  void draw_lot(const Board& board, Watch& watch) {
    const int face = face_rolled(watch).value_or(0);
    const Roll* roll = roll_of(watch.episode(), watch.event());
    if (!shot_ || stack_.empty()) {
      watch.broken("a lot is drawn where none is due");
    } else if (face < 1 || std::cmp_greater(face, stack_.size()) || roll->asked.die.sides != stack_.size()) {
      watch.broken("the lot for {} is not one die of {} sides", board.at(shot_->named), stack_.size());
    } else {
      shot_->named = stack_[static_cast<std::size_t>(face - 1)];
    }
    stack_.clear();
  }

  Units just_moved_;
  bool window_changed_ = false;
  std::optional<Shot> shot_;  ///< ordered, and yet to be made
  Units stack_;               ///< among whom a lot is yet to be drawn
};

}  // namespace

void add_fire_claims(const Battle& battle, std::vector<Claim>& claims) {
  claims.push_back(claim<FireColumn>(
      "fire-column", "Each attack is on the column that factors, range, terrain and protection give.", true, battle));
  claims.push_back(claim<DegradedRadius>("degraded-radius",
                                         "Chemicals weaken an attack just when the firer is within a cloud's radius.",
                                         battle.rules.chemical == Chemical::cloud, battle));
  claims.push_back(claim<NightHalving>(
      "night-halving", "Night weakens an attack just when the firer's sight and the light say that it should.",
      battle.rules.visibility == Visibility::table, battle));
  claims.push_back(claim<SeenBeforeShot>(
      "seen-before-shot", "Nobody fires along a blocked line, or at a counter further off than he can see it.", true,
      battle));
  claims.push_back(claim<FireLegal>(
      "fire-legal",
      "An order to fire names an enemy in range who may be named, in a reaction one who has just moved, and makes one "
      "attack: on him, or on whomever the lot picks.",
      true, battle));
}

}  // namespace rollcall::test_of_arms
