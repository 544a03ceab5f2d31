#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "rollcall/games/fistful_of_tows/invariants/arithmetic.h"

namespace rollcall::fistful_of_tows {

/// An invariant of one battle.
class BattleInvariant : public Invariant {
 public:
  explicit BattleInvariant(const Battle& battle) : battle_(battle) {}

  /// Most remember nothing from one order to the next.
  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}

 protected:
  const std::string& name(Entity piece) const { return battle_.name(piece); }

  const Battle& battle_;
};

/// An invariant that answers for some of the stands' cells, both ways: each change that it has been told to expect
/// happens before the episode is over, and no other does. What the umpire changes is not judged.
class ChangeInvariant : public BattleInvariant {
 public:
  template <class... T>
  explicit ChangeInvariant(const Battle& battle, Field<Stand, T>... watched)
      : BattleInvariant(battle), watched_(((1U << index(watched.id)) | ...)) {}

  void on_change(const Change& change, Watch& watch) override {
    if (is<Stand>(change.entity) && (watched_ >> index(change.field) & 1U) != 0) judge(change, watch);
  }
  void on_settled(Watch& watch) override {
    if (!expected_.empty()) settle(watch);
  }

 protected:
  /// Where two invariants share a field: whether a change to it is this one's business.
  virtual bool answers_for(const Change& /*change*/, const Watch& /*watch*/) const { return true; }

  /// The present event calls for this value. If the cell already has it, it must keep it.
  template <class T>
  void expect(Field<Stand, T> field, StandId stand, std::type_identity_t<T> value, const Watch& watch) {
    expected_.push_back({stand, field.id, Codec<T>::encode(value), watch.event().seq});
  }
  /// Reports what was expected and has not come about, at the event that called for it.
  void settle(Watch& watch);

 private:
  struct Expectation {
    StandId stand;
    FieldId field;
    Cell value;
    Seq since;
  };

  void judge(const Change& change, Watch& watch);
  bool was_expected(const Change& change);

  std::uint32_t watched_;
  std::vector<Expectation> expected_;
  std::size_t last_met_ = 0;
};

}  // namespace rollcall::fistful_of_tows
