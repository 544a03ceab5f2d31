#pragma once

#include <type_traits>
#include <utility>

#include "rollcall/engine/ledger.h"
#include "rollcall/engine/refusal.h"
#include "rollcall/games/fistful_of_tows/model/board.h"

/// The rules have a file for each topic. In it each rule is headed by its sentence, and the functions under the heading
/// only work things out. `judge_x` says whether an order is allowed. `resolve_x` carries out one that is, and logs it.
namespace rollcall::fistful_of_tows {

/// The board, with the means to roll dice, make rulings and change it.
struct Play : Board {
  Play(const Battle& of_battle, Ledger& in_ledger) : Board(of_battle, in_ledger.position()), ledger(in_ledger) {}

  Ledger& ledger;

  /// The order or phase that is being played.
  Seq episode() const { return ledger.episode(); }
  Modified modify(Word purpose, Ruling& ruling, std::optional<Length> range = {}) const {
    return ledger.modify(purpose, ruling, range);
  }
  /// Rolls the edition's dice, and has the ruling that will rest on them say which they are.
  Rolled roll(Throw asked, Ruling& ruling, const Modified& modified, Seq cause) const {
    ruling.fact(ruling.rule, "die"_word, *rules.dice == DiceEdition::d10 ? "d10"_word : "d6"_word, rules.dice.source);
    return ledger.roll(std::move(asked), modified, cause);
  }
  bool takes_up(Entity piece) const { return ledger.takes_up(piece); }
  Seq rule(Ruling ruling, Seq cause) const { return ledger.rule(std::move(ruling), cause); }
  template <class K, class T>
  void set(Field<K, T> field, Id<K> id, std::type_identity_t<T> value, Seq cause) const {
    ledger.set(field, id, value, cause);
  }
};

/// The edition's die, for a roll that succeeds on `needs` or more.
inline Die die_needing(const Rules& rules, int needs, Word success, Word failure) {
  return Die(rules.sides).up_to(needs - 1, failure).otherwise(success);
}

/// Who carries out an order, once it is known to be a stand.
inline StandId actor_of(const Order& order) { return as<Stand>(order.actors.front()); }

}  // namespace rollcall::fistful_of_tows
