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
    } else if (roll != nullptr && (roll->asked.subject != ruling.subject ||
                                   !is_die_for(due, *roll, modifier_due(board, ruling, watch), board))) {
      watch.broken("the die for the attack on {} is not its own, read on {}", board.name(ruling.subject),
                   heading_of(rules_, due));
    }
  }

 private:
  bool is_die_for(TableColumn column, const Roll& roll, int modifier, const Board& board) const {
    const Die& die = roll.asked.die;
    const auto [count, sides] = dice_due(rules_);
    if (std::ssize(roll.faces) != count || die.sides != sides || die.paired != (count == 2)) return false;
    for (int total = count; total <= count * sides; ++total) {
      if (meaning<Result>(die.outcome_of(total)) != result_at(board, column, total + modifier, roll.asked.subject))
        return false;
    }
    return true;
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

  /// `due` gives the multiplier that a firer should have, if any.
  template <class Due>
  void compare_each(const Ruling& ruling, Word label, Due due, Watch& watch) const {
    const Board board = board_of(watch);
    const Units firers = firers_of(board, ruling, watch);
    for (std::size_t place = 0; place < firers.size(); ++place) {
      // One whom the lot has given a victim beyond his reach has no attack to weaken.
      const bool reaches = has_range_to(board, firers[place], as<Unit>(ruling.subject));
      compare(ruling, label, firers, place, reaches ? due(firers[place]) : std::nullopt, watch);
    }
  }

 private:
  /// In combined fire, a firer's items follow the one that names him.
  static SmallVector<Value, 2> multipliers_of(const Ruling& ruling, UnitId firer, Word label) {
    SmallVector<Value, 2> found;
    Value whose = ruling.actor;
    for (const Item& item : ruling.items) {
      if (item.label == "firer"_word) whose = item.value;
      if (whose == Value(firer) && item.effect == Effect::times && item.label == label) found.push_back(item.value);
    }
    return found;
  }

  void compare(const Ruling& ruling, Word label, const Units& firers, std::size_t place, std::optional<Ratio> due,
               Watch& watch) const {
    const Board board = board_of(watch);
    const std::string& firer = board.name(firers[place]);
    const auto applied = multipliers_of(ruling, firers[place], label);
    const std::string_view reason = label == "night"_word ? "night" : "chemicals";
    if (!due) {
      if (!applied.empty()) watch.broken("{}'s fire is weakened by {}, and should not be", firer, reason);
      return;
    }
    FireShares shares = shares_in(board, ruling, watch);
    const auto column_with = [&](std::optional<Ratio> multiplier) {
      if (label == "night"_word) shares[place].penalties.night = multiplier.has_value();
      if (label == "degraded"_word) shares[place].penalties.degraded = multiplier;
      return direct_column(board, shares, ruling, watch);
    };
    const TableColumn stated = column_stated(rules_, ruling);
    const bool column_ignores_it = stated != column_with(due) && stated == column_with(std::nullopt);
    if (applied.size() != 1 || applied.front() != Value(*due) || column_ignores_it) {
      watch.broken("{}'s fire should be weakened once by {}, and is not", firer, reason);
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
    const auto due = [&](UnitId firer) {
      return within_cloud_radius(board, board.at(firer)) ? std::optional(*rules_.cloud.degraded) : std::nullopt;
    };
    compare_each(ruling, "degraded"_word, due, watch);
  }
};

class NightHalving final : public PenaltyCheck {
 public:
  using PenaltyCheck::PenaltyCheck;

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (!is_itemised(ruling, watch)) return;
    const Board board = board_of(watch);
    if (board.weather().night) watch.premise();
    const Hex target = board.at(as<Unit>(ruling.subject));
    const auto due = [&](UnitId firer) {
      return night_applies(board, firer, target) ? std::optional(*rules_.night.attack) : std::nullopt;
    };
    compare_each(ruling, "night"_word, due, watch);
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
    for (const UnitId firer : shot->firers) check_sight(board, firer, shot->named, watch);
  }

 private:
  static void check_sight(const Board& board, UnitId firer, UnitId named, Watch& watch) {
    const int range = distance(board.at(firer), board.at(named));
    if (line_is_blocked(board, board.at(firer), board.at(named)) && !watch.waived("map.line"_rule, firer)) {
      watch.broken("{} fires at {} along a blocked line", board.name(firer), board.name(named));
    } else if (range > sight_limit(board, firer, board.at(named), board.card(named).profile()) &&
               !watch.waived("vision.range"_rule, firer)) {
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
      if (!shot_) watch.broken("an order to fire is not by units at a unit");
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
      if (!shot_ || as<Unit>(ruling.actor) != shot_->leader()) {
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
    if (shot_) watch.broken("{} is ordered to fire, and makes no attack", board.name(shot_->leader()));
    shot_.reset();
    if (std::exchange(window_changed_, false) && !std::ranges::is_permutation(just_moved_, marked_as_moving(board))) {
      watch.broken("the enemy is not offered a reaction to just those who have just moved");
    }
  }

  void remember(Memory& memory, const Watch& /*watch*/) override { memory(just_moved_); }

 private:
  static Units marked_as_moving(const Board& board) {
    Units marked;
    for (const Id<Mover> id : board.all<Mover>()) {
      if (const std::optional<UnitId> mover = board.get(mover::unit, id)) marked.push_back(*mover);
    }
    return marked;
  }

  void check_firer(const Board& board, UnitId id, Watch& watch) const {
    const std::string& firer = board.name(id);
    const std::string& named = board.name(shot_->named);
    if (board.side(id) == board.side(shot_->named)) watch.broken("{} fires at its friend {}", firer, named);
    const bool reaches = factors_for(board, id, shot_->named).attack > 0 && has_range_to(board, id, shot_->named);
    if (!vouched_odds(watch) && !reaches) watch.broken("{} has no attack that reaches {}", firer, named);
  }

  void check_shot(const Board& board, Watch& watch) {
    watch.premise();
    const std::string& firer = board.name(shot_->leader());
    const std::string& named = board.name(shot_->named);
    if (shot_->firers.size() > 1 && rules_.fire.combined != Toggle::on)
      watch.broken("{} fires together with others, which these rules do not allow", firer);
    for (const UnitId id : shot_->firers) check_firer(board, id, watch);
    if (board.phase() == phase::move && !holds(just_moved_, shot_->named)) {
      watch.broken("{} reacts to {}, which has not just moved", firer, named);
    }
    if (has_shield(board, shot_->named, watch)) watch.broken("{} fires at {}, who is shielded", firer, named);

    stack_.clear();
    if (rules_.stacks == Stacks::target) return;
    for (const UnitId counter : board.counters_in(board.at(shot_->named))) {
      if (!holds(shot_->firers, counter)) stack_.push_back(counter);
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
