#pragma once

#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "rollcall/engine/house_rules.h"
#include "rollcall/log/header.h"

namespace rollcall {

class Setup;

/// What a rule learns of a roll.
class Rolled {
 public:
  Rolled(Seq seq, const Die& die, Tally tally) : seq_(seq), bands_(die.bands), tally_(std::move(tally)) {}

  /// The cause to give the roll's ruling.
  Seq seq() const { return seq_; }
  /// How many dice meant this. Of no use once a deciding band has come up.
  int count(Word outcome) const;
  bool any(Word outcome) const { return count(outcome) > 0; }
  /// What a single die, or a pair, meant; and in which of its bands it fell.
  Word outcome() const { return bands_.at(band()).outcome; }
  std::size_t band() const;
  /// How many dice fell in a band.
  int count_in(std::size_t band) const { return tally_.at(band); }
  /// What a lot drew, from 0.
  std::size_t drawn() const { return static_cast<std::size_t>(tally_.front() - 1); }

 private:
  Seq seq_;
  SmallVector<Band, 4> bands_;
  Tally tally_;
};

/// One cell of a marker that is being created.
template <class K>
struct Initial {
  FieldId field;
  Cell cell;

  template <class T>
  Initial(Field<K, T> handle, std::type_identity_t<T> value) : field(handle.id), cell(Codec<T>::encode(value)) {}
};

/// A rule's only way to chance and to the position, so nothing can happen that the log does not show.
class Ledger {
 public:
  enum class Keeps : std::uint8_t { events, nothing };

  Ledger(const Setup& setup, Position position, Dice& dice, Keeps keeps);

  const Position& position() const { return position_; }
  /// The order or phase now being played out: the cause of what has no nearer one.
  Seq episode() const { return episode_; }

  /// Each roll must be the cause of a ruling. `asked.count` is at least 1.
  Rolled roll(Throw asked, Seq cause);
  /// Before a roll of `Rulebook::modified_rolls`: gives its ruling, which names the actor and the subject, the items
  /// of the modifiers that apply. The game works them into the throw. `range` is for one that the players have given.
  Modified modify(Word purpose, Ruling& ruling, std::optional<Length> range = {}) const {
    return house_ != nullptr ? house_->modify(position_, purpose, ruling, range) : Modified{};
  }
  /// Rolls once more if a modifier says so.
  Rolled roll(Throw asked, const Modified& modified, Seq cause) {
    return modified.rerolls.empty() ? roll(std::move(asked), cause) : roll_or_reroll(asked, modified, cause);
  }
  /// Whether a house rule excuses a piece from a rule that would now apply. If so, it logs that.
  bool waives(RuleId waivable, Entity piece, Seq cause);
  /// Returns the cause to give what follows from it.
  Seq rule(Ruling ruling, Seq cause);

  /// Logs nothing if the cell already has the value.
  template <class K, class T>
  void set(Field<K, T> field, Id<K> id, std::type_identity_t<T> value, Seq cause) {
    set(Entity(id), field.id, Codec<T>::encode(value), cause);
  }
  /// `create<Cloud>({{cloud::at, hex}, {cloud::size, 4}}, cause)`. Cells that are not given are zero.
  template <class K>
  Id<K> create(std::initializer_list<Initial<K>> cells, Seq cause) {
    SmallVector<Cell, 8> row(position_.width(K::kind));
    for (const Initial<K>& initial : cells) row[index(initial.field)] = initial.cell;
    return as<K>(create_row(K::kind, std::move(row), cause));
  }
  /// The markers of its kind that come after it each move up a row.
  void remove(Entity marker, Seq cause);

  /// For a step at the end of a phase or a player turn that goes through pieces: whether to deal with this one now.
  /// In play it is always so. Exact odds take the step once for each piece, and last for none, and so keep unrelated
  /// pieces apart. So all else that the step does must bear repeating.
  bool takes_up(Entity piece) { return focus_ == nullptr || keeps_ == Keeps::events || focus_->admits(piece); }

  // The rest is for the engine, not for rules.

  struct Focus {
    Entity piece;
    std::vector<Entity> asked_about;

    bool admits(Entity asked) { return asked_about.push_back(asked), asked == piece; }
  };
  /// Null for none.
  void focus_on(Focus* focus) { focus_ = focus; }
  bool is_at_one_piece() const { return focus_ != nullptr && focus_->piece; }
  bool keeps_events() const { return keeps_ == Keeps::events; }

  /// Logs nothing if the cell already has the value.
  void set(Entity entity, FieldId field, Cell value, Seq cause) {
    if (position_.cell(entity, field) != value) set_cell(entity, field, value, cause);
  }
  Entity create_row(Kind kind, SmallVector<Cell, 8> row, Seq cause);
  /// Has `pending` hold the events that come while it lives, whatever the ledger keeps otherwise.
  class Keeping {
   public:
    explicit Keeping(Ledger& ledger) : ledger_(ledger), before_(std::exchange(ledger.keeps_, Keeps::events)) {}
    Keeping(const Keeping&) = delete;
    Keeping& operator=(const Keeping&) = delete;
    ~Keeping() {
      ledger_.keeps_ = before_;
      if (before_ == Keeps::nothing) ledger_.pending_.clear();
    }

   private:
    Ledger& ledger_;
    Keeps before_;
  };

  void begin_phase(const Phase& phase);
  void begin_order(const Order& order, Given details);
  /// Orders given so far in this phase.
  int orders_in_phase() const { return now_.orders_in_phase; }
  /// The pieces that gave them, in order.
  std::span<const Entity> actors_in_phase() const { return std::span(actors_).subspan(now_.first_actor_of_phase); }
  /// The events since the last `commit`.
  std::span<const Event> pending() const { return pending_; }
  void commit();
  /// Undoes the pending events. Only for a ledger that keeps them.
  void roll_back();
  /// Starts again from another position, as enumeration does for each path. `last` is the event before the next.
  void reset(const Position& position, Seq last = {});
  void use(Dice& dice) { dice_ = &dice; }

 private:
  struct RollsOf {
    Word purpose;
    Entity who;
    bool operator==(const RollsOf&) const = default;
  };
  /// What is not in the position, yet must go back with it.
  struct Counters {
    Seq last{};
    Seq order{};  ///< The event before the latest order.
    int orders_in_phase = 0;
    std::size_t first_roll_of_phase = 0;
    std::size_t rolls = 0;
    std::size_t first_actor_of_phase = 0;
    std::size_t actors = 0;
  };

  template <class What>
  Seq record(Seq cause, What&& what);
  void change(const Change& change, Seq cause);
  void set_cell(Entity entity, FieldId field, Cell value, Seq cause);
  Rolled roll_or_reroll(const Throw& asked, const Modified& modified, Seq cause);

  const Setup* setup_;
  const HouseRules* house_;
  Position position_;
  Dice* dice_;
  Keeps keeps_;
  Focus* focus_ = nullptr;
  Seq episode_{};
  Counters now_;
  Counters committed_;
  std::vector<RollsOf> rolls_;
  std::vector<Entity> actors_;
  std::vector<Event> pending_;
};

}  // namespace rollcall
