#include "rollcall/games/test_of_arms/model/board.h"

namespace rollcall::test_of_arms {
namespace {

/// The units whose cell has this value. Most orders ask, so it runs down the bare column.
template <class T>
Units units_with(const Position& position, Field<Unit, T> field, std::type_identity_t<T> value) {
  Units found;
  const std::size_t count = position.rows(Unit::kind);
  if (count == 0) return found;
  const std::size_t width = position.width(Unit::kind);
  const Cell* const column = &position.row(UnitId(0))[index(field.id)];
  const Cell wanted = Codec<T>::encode(value);
  for (std::size_t row = 0; row < count; ++row) {
    if (column[row * width] == wanted) found.emplace_back(row);
  }
  return found;
}

}  // namespace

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
  for (const UnitId id : units_with(*position_, unit::at, hex)) {
    if (is_counter(id)) counters.push_back(id);
  }
  return counters;
}

Units Board::individuals_in(Hex hex) const {
  Units individuals;
  for (const UnitId id : battle_->individuals) {
    if (at(id) == hex && is_counter(id)) individuals.push_back(id);
  }
  return individuals;
}

Units Board::passengers_of(UnitId vehicle) const { return units_with(*position_, unit::in, vehicle); }

}  // namespace rollcall::test_of_arms
