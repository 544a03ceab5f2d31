#include "rollcall/games/test_of_arms/model/board.h"

namespace rollcall::test_of_arms {

const Identity& Board::identity_off_map(Entity piece) const {
  static const Identity nobody{"nobody"};
  if (is<Battery>(piece)) return card(as<Battery>(piece));
  if (is<Aircraft>(piece)) return card(as<Aircraft>(piece));
  return nobody;
}

const Weapon* Board::weapon(Entity piece) const {
  const std::vector<Weapon>& types = rules().artillery.types;
  if (is<Battery>(piece)) return &types[card(as<Battery>(piece)).weapon];
  if (is<Unit>(piece) && card(as<Unit>(piece)).mortar) return &types[*card(as<Unit>(piece)).mortar];
  return nullptr;
}

Units Board::counters_in(Hex hex) const {
  Units counters;
  position_->for_each_with(unit::at, hex, [&](UnitId id) {
    if (is_counter(id)) counters.push_back(id);
  });
  return counters;
}

Units Board::individuals_in(Hex hex) const {
  Units individuals;
  for (const UnitId id : battle_->individuals) {
    if (position_->passes(unit::at, id, [hex](Hex at) { return at == hex; }) && is_counter(id))
      individuals.push_back(id);
  }
  return individuals;
}

Units Board::passengers_of(UnitId vehicle) const {
  Units passengers;
  position_->for_each_with(unit::in, vehicle, [&](UnitId id) { passengers.push_back(id); });
  return passengers;
}

}  // namespace rollcall::test_of_arms
