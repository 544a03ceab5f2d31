#pragma once

#include <initializer_list>
#include <utility>

#include "rollcall/engine/ledger.h"
#include "rollcall/engine/refusal.h"
#include "rollcall/games/test_of_arms/model/board.h"
#include "rollcall/games/test_of_arms/model/catalogue.h"
#include "rollcall/games/test_of_arms/model/words.h"

namespace rollcall::test_of_arms {

/// The board, with the means to roll dice, make rulings and change it.
class Play : public Board {
 public:
  Play(const Battle& battle, Ledger& ledger) : Board(battle, ledger.position()), ledger_(&ledger) {}

  /// The order or phase being played out.
  Seq episode() const { return ledger_->episode(); }
  Rolled roll(Throw asked, Seq cause) { return ledger_->roll(std::move(asked), cause); }
  Modified modify(Word purpose, Ruling& ruling) const { return ledger_->modify(purpose, ruling); }
  Rolled roll(Throw asked, const Modified& modified, Seq cause) {
    return ledger_->roll(std::move(asked), modified, cause);
  }
  bool waives(RuleId waivable, Entity piece, Seq cause) { return ledger_->waives(waivable, piece, cause); }
  bool takes_up(Entity piece) { return ledger_->takes_up(piece); }
  Seq rule(Ruling ruling, Seq cause) { return ledger_->rule(std::move(ruling), cause); }

  template <class K, class T>
  void set(Field<K, T> field, Id<K> id, std::type_identity_t<T> value, Seq cause) {
    ledger_->set(field, id, value, cause);
  }
  void set_spent(UnitId id, MovePoints spent, Seq cause) { set(unit::moved, id, battle().in_move_units(spent), cause); }
  template <class K>
  Id<K> create(std::initializer_list<Initial<K>> cells, Seq cause) {
    return ledger_->create<K>(cells, cause);
  }
  void remove(Entity marker, Seq cause) { ledger_->remove(marker, cause); }
  /// Newest first, so that no marker moves up a row before its turn.
  template <class K, class Test>
  void remove_if(Test is_removed, Seq cause) {
    for (std::size_t row = all<K>().size(); row-- > 0;) {
      if (is_removed(Id<K>(row))) remove(Id<K>(row), cause);
    }
  }
  template <class K>
  void remove_all(Seq cause) {
    remove_if<K>([](Id<K> /*marker*/) { return true; }, cause);
  }

 private:
  Ledger* ledger_;
};

}  // namespace rollcall::test_of_arms
