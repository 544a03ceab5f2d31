#include "rollcall/audit/common_invariants.h"

#include <algorithm>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

class DeadStayDead final : public Invariant {
 public:
  explicit DeadStayDead(const CommonTerms& terms) : terms_(terms) {}

  void on_opening(Watch& watch) override {
    any_dead_ = std::ranges::any_of(terms_.pieces, [&](const Piece& piece) { return dead(piece.entity, watch); });
  }

  void on_order(const Given& given, Watch& watch) override {
    if (!any_dead_ || given.order.is_pass()) return;
    watch.premise();
    for (const Entity actor : given.order.actors) {
      if (dead(actor, watch)) watch.broken("{} acts, though {}", terms_.wording.of(actor), status_of(actor, watch));
    }
    for (const Value& argument : given.order.arguments) {
      const auto named = argument.get<Entity>();
      if (named && dead(*named, watch))
        watch.broken("an order names {}, though {}", terms_.wording.of(*named), status_of(*named, watch));
    }
  }

  void on_roll(const Roll& roll, Watch& watch) override {
    if (const Entity subject = roll.asked.subject; dead(subject, watch))
      watch.broken("a die is rolled for {}, though {}", terms_.wording.of(subject), status_of(subject, watch));
  }

  void on_change(const Change& change, Watch& watch) override {
    if (change.action != Change::Action::set) return;
    const bool of_status = change.field == terms_.fields.status_field(change.entity.kind);
    if (any_dead_ && dead(change.entity, watch)) {
      // A loss clears the piece's other cells as it happens, and the end of a game lifts its secrets.
      const bool tidying = !of_status && (just_lost(change.entity, watch) ||
                                          change.field == terms_.fields.secret_field(change.entity.kind));
      if (!tidying)
        watch.broken("{} changes after it was {}", terms_.wording.of(change.entity), status_of(change.entity, watch));
    } else if (of_status && terms_.fields.statuses().out_of_play(Codec<Status>::decode(change.after))) {
      if (lost_in_ != watch.episode().front().seq) lost_.clear();
      lost_in_ = watch.episode().front().seq;
      lost_.push_back(change.entity);
      any_dead_ = true;
    }
  }

  void remember(Memory& memory, const Watch& /*watch*/) override {
    memory(any_dead_);
    lost_in_ = {};
  }
  static constexpr bool reads_faces = false;

 private:
  bool dead(Entity entity, const Watch& watch) const { return terms_.fields.out_of_play(watch.position(), entity); }
  const std::string& status_of(Entity entity, const Watch& watch) const {
    return terms_.fields.statuses()[terms_.fields.status(watch.position(), entity)];
  }
  bool just_lost(Entity entity, const Watch& watch) const {
    return lost_in_ == watch.episode().front().seq && std::ranges::count(lost_, entity) > 0;
  }

  const CommonTerms& terms_;
  bool any_dead_ = false;
  Seq lost_in_{};
  std::vector<Entity> lost_;
};

std::string dead_stay_dead_sentence(const Statuses& statuses) {
  std::vector<std::string> losses;
  for (const Status status : statuses.all()) {
    if (statuses.out_of_play(status)) losses.push_back(statuses[status]);
  }
  return fmt::format("Once {}, a unit does nothing, suffers nothing and stays as it is.",
                     losses.empty() ? "out of play" : listed(losses, "or"));
}

class FiresOnce final : public Invariant {
 public:
  explicit FiresOnce(const CommonTerms& terms) : terms_(terms), last_fired_(terms.pieces.size()) {}

  void on_opening(Watch& watch) override {
    for (const Piece& piece : terms_.pieces) {
      if (terms_.fields.fired(watch.position(), piece.entity))
        last_fired_[terms_.pieces.place_of(piece)] = player_turn(watch);
    }
  }

  void on_order(const Given& given, Watch& watch) override {
    if (given.order.verb != terms_.fire) return;
    for (const Entity firer : given.order.actors) {
      watch.premise();
      int& last = last_fired_[terms_.pieces.place_of(terms_.pieces[firer])];
      if (last == player_turn(watch)) watch.broken("{} fires twice in a player turn", terms_.wording.of(firer));
      last = player_turn(watch);
    }
  }

  void on_change(const Change& change, Watch& watch) override {
    const Piece* piece =
        change.after == 0 && change.action == Change::Action::set ? terms_.pieces.find(change.entity) : nullptr;
    if (piece == nullptr || change.field != terms_.fields.fired_field(change.entity.kind)) return;
    // A house rule may give a unit its shot back.
    const Event* cause = cause_of(watch.episode(), watch.event());
    if (cause != nullptr && cause->get<Ruling>() != nullptr && is_house(cause->get<Ruling>()->rule))
      last_fired_[terms_.pieces.place_of(*piece)] = 0;
  }

  void remember(Memory& memory, const Watch& watch) override {
    for (int& last : last_fired_) last = last == player_turn(watch) ? last : 0;
    memory(last_fired_);
  }
  static constexpr bool reads_faces = false;

 private:
  /// Never 0, which stands for not yet.
  static int player_turn(const Watch& watch) {
    return (watch.position().clock.turn * 2) + static_cast<int>(watch.position().clock.side);
  }

  const CommonTerms& terms_;
  std::vector<int> last_fired_;
};

class ChangeHasCause final : public Invariant {
 public:
  explicit ChangeHasCause(const CommonTerms& terms) : terms_(terms) {}

  // If each event's cause is an earlier one of its episode, every walk of causes ends at the order or the phase.
  void on_roll(const Roll& /*roll*/, Watch& watch) override { check_cause(watch); }
  void on_ruling(const Ruling& /*ruling*/, Watch& watch) override { check_cause(watch); }

  void on_change(const Change& change, Watch& watch) override {
    watch.premise();
    check_cause(watch);
    const Position& position = watch.position();
    if (change.action == Change::Action::set && position.cell(change.entity, change.field) != change.before) {
      watch.broken("`{}`, but it was {}", terms_.wording.of(change),
                   terms_.wording.of(change.entity.kind, change.field, position.cell(change.entity, change.field)));
    }
    if (change.action == Change::Action::remove && !std::ranges::equal(position.row(change.entity), change.row)) {
      watch.broken("`{}`, but the position held something else", terms_.wording.of(change));
    }
  }

  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}
  static constexpr bool reads_faces = false;

 private:
  void check_cause(Watch& watch) const {
    const Event& event = watch.event();
    if (event.cause >= watch.episode().front().seq && event.cause < event.seq) return;
    watch.broken("the {} `{}` does not lead back to its order or phase", event.kind(), terms_.wording.of(event));
  }

  const CommonTerms& terms_;
};

class RollIsUsed final : public Invariant {
 public:
  explicit RollIsUsed(const CommonTerms& terms) : terms_(terms) {}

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
      watch.report(roll, "no ruling cites " + terms_.wording.of(find_event(watch.episode(), roll)->get<Roll>()->asked));
    }
    unused_.clear();
  }

  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}
  static constexpr bool reads_faces = false;

 private:
  const CommonTerms& terms_;
  std::vector<Seq> unused_;
};

class FaceInRange final : public Invariant {
 public:
  explicit FaceInRange(const CommonTerms& terms) : terms_(terms) {}

  void on_roll(const Roll& roll, Watch& watch) override {
    watch.premise();
    for (const Face& face : roll.faces) {
      if (face.value < 1 || face.value > roll.asked.die.sides)
        watch.broken("{} shows {}", terms_.wording.of(roll.asked), face.value);
    }
  }

  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}

 private:
  const CommonTerms& terms_;
};

}  // namespace

std::vector<Claim> common_invariants(const CommonTerms& terms) {
  Claim fires_once =
      claim<FiresOnce>("fires-once", "A unit makes at most one direct attack in a player turn.", true, terms);
  fires_once.hooks.change = terms.has_house_rules;
  return {
      claim<DeadStayDead>("dead-stay-dead", dead_stay_dead_sentence(terms.fields.statuses()), true, terms),
      std::move(fires_once),
      claim<ChangeHasCause>("change-has-cause",
                            "Each change starts from what the position held, and can be traced to an order or a phase.",
                            true, terms),
      claim<RollIsUsed>("roll-is-used", "Some ruling rests on each roll.", true, terms),
      claim<FaceInRange>("face-in-range", "No die shows a face that it does not have.", true, terms),
  };
}

}  // namespace rollcall
