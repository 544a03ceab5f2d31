#include "rollcall/audit/common_invariants.h"

#include <algorithm>

namespace rollcall {
namespace {

class DeadStayDead final : public Invariant {
 public:
  explicit DeadStayDead(const Cast& cast) : cast_(cast) {}

  void on_opening(Watch& watch) override {
    any_dead_ = std::ranges::any_of(cast_.pieces, [&](const Piece& piece) { return dead(piece.entity, watch); });
  }

  void on_order(const Given& given, Watch& watch) override {
    if (!any_dead_ || given.order.is_pass()) return;
    watch.premise();
    for (const Entity actor : given.order.actors) {
      if (dead(actor, watch)) watch.broken("{} acts, though destroyed", cast_.wording.of(actor));
    }
    for (const Value& argument : given.order.arguments) {
      const auto named = argument.get<Entity>();
      if (named && dead(*named, watch)) watch.broken("an order names {}, though destroyed", cast_.wording.of(*named));
    }
  }

  void on_roll(const Roll& roll, Watch& watch) override {
    if (dead(roll.asked.subject, watch))
      watch.broken("a die is rolled for {}, though destroyed", cast_.wording.of(roll.asked.subject));
  }

  void on_change(const Change& change, Watch& watch) override {
    if (change.action != Change::Action::set) return;
    const bool of_status = change.field == cast_.fields.status_field(change.entity.kind);
    if (any_dead_ && dead(change.entity, watch)) {
      // A loss clears the piece's other cells as it happens, and the end of a game lifts its secrets.
      const bool tidying = !of_status && (just_lost(change.entity, watch) ||
                                          change.field == cast_.fields.secret_field(change.entity.kind));
      if (!tidying) watch.broken("{} changes after it was destroyed", cast_.wording.of(change.entity));
    } else if (of_status && change.after == Codec<Status>::encode(Status::destroyed)) {
      if (lost_in_ != watch.episode().front().seq) lost_.clear();
      lost_in_ = watch.episode().front().seq;
      lost_.push_back(change.entity);
      any_dead_ = true;
    }
  }

 private:
  bool dead(Entity entity, const Watch& watch) const {
    return cast_.fields.status(watch.position(), entity) == Status::destroyed;
  }
  bool just_lost(Entity entity, const Watch& watch) const {
    return lost_in_ == watch.episode().front().seq && std::ranges::count(lost_, entity) > 0;
  }

  const Cast& cast_;
  bool any_dead_ = false;
  Seq lost_in_{};
  std::vector<Entity> lost_;
};

class FiresOnce final : public Invariant {
 public:
  explicit FiresOnce(const Cast& cast) : cast_(cast), last_fired_(cast.pieces.size()) {}

  void on_opening(Watch& watch) override {
    for (const Piece& piece : cast_.pieces) {
      if (cast_.fields.fired(watch.position(), piece.entity))
        last_fired_[cast_.pieces.place_of(piece)] = player_turn(watch);
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    if (given.order.verb != cast_.fire) return;
    for (const Entity firer : given.order.actors) {
      watch.premise();
      int& last = last_fired_[cast_.pieces.place_of(cast_.pieces[firer])];
      if (last == player_turn(watch)) watch.broken("{} fires twice in a player turn", cast_.wording.of(firer));
      last = player_turn(watch);
    }
  }

 private:
  /// Never 0, which stands for not yet.
  static int player_turn(const Watch& watch) {
    return (watch.position().clock.turn * 2) + static_cast<int>(watch.position().clock.side);
  }

  const Cast& cast_;
  std::vector<int> last_fired_;
};

class ChangeHasCause final : public Invariant {
 public:
  explicit ChangeHasCause(const Cast& cast) : cast_(cast) {}

  // If each event's cause is an earlier one of its episode, every walk of causes ends at the order or the phase.
  void on_roll(const Roll& /*roll*/, Watch& watch) override { check_cause(watch); }
  void on_ruling(const Ruling& /*ruling*/, Watch& watch) override { check_cause(watch); }

  void on_change(const Change& change, Watch& watch) override {
    watch.premise();
    check_cause(watch);
    const Position& position = watch.position();
    if (change.action == Change::Action::set && position.cell(change.entity, change.field) != change.before) {
      watch.broken("`{}`, but it was {}", cast_.wording.of(change),
                   cast_.wording.of(change.entity.kind, change.field, position.cell(change.entity, change.field)));
    }
    if (change.action == Change::Action::remove && !std::ranges::equal(position.row(change.entity), change.row)) {
      watch.broken("`{}`, but that is not how it stood", cast_.wording.of(change));
    }
  }

 private:
  void check_cause(Watch& watch) const {
    const Event& event = watch.event();
    if (event.cause >= watch.episode().front().seq && event.cause < event.seq) return;
    watch.broken("the {} `{}` does not lead back to its order or phase", event.kind(), cast_.wording.of(event));
  }

  const Cast& cast_;
};

class RollIsUsed final : public Invariant {
 public:
  explicit RollIsUsed(const Cast& cast) : cast_(cast) {}

  void on_roll(const Roll& /*roll*/, Watch& watch) override {
    watch.premise();
    unused_.push_back(watch.event().seq);
  }

  void on_ruling(const Ruling& /*ruling*/, Watch& watch) override {
    const auto roll = std::ranges::lower_bound(unused_, watch.event().cause);
    if (roll != unused_.end() && *roll == watch.event().cause) unused_.erase(roll);
  }

  void on_settled(Watch& watch) override {
    for (const Seq roll : unused_) {
      watch.report(roll, "no ruling cites " + cast_.wording.of(find_event(watch.episode(), roll)->get<Roll>()->asked));
    }
    unused_.clear();
  }

 private:
  const Cast& cast_;
  std::vector<Seq> unused_;
};

class FaceInRange final : public Invariant {
 public:
  explicit FaceInRange(const Cast& cast) : cast_(cast) {}

  void on_roll(const Roll& roll, Watch& watch) override {
    watch.premise();
    for (const Face& face : roll.faces) {
      if (face.value < 1 || face.value > roll.asked.die.sides)
        watch.broken("{} shows {}", cast_.wording.of(roll.asked), face.value);
    }
  }

 private:
  const Cast& cast_;
};

}  // namespace

std::vector<Claim> common_claims(const Cast& cast) {
  return {
      claim<DeadStayDead>("dead-stay-dead", "Once destroyed, a unit does nothing, suffers nothing and stays as it is.",
                          true, cast),
      claim<FiresOnce>("fires-once", "A unit makes at most one direct attack in a player turn.", true, cast),
      claim<ChangeHasCause>("change-has-cause",
                            "Each change starts from what the position held, and can be traced to an order or a phase.",
                            true, cast),
      claim<RollIsUsed>("roll-is-used", "Some ruling rests on each roll.", true, cast),
      claim<FaceInRange>("face-in-range", "No die shows a face that it does not have.", true, cast),
  };
}

}  // namespace rollcall
