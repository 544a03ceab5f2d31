#include "rollcall/study/odds/field_odds.h"

#include <utility>

#include "rollcall/log/wording.h"

namespace rollcall {

FieldOdds field_odds(const std::map<Cell, Chance>& chances, const Setup& setup, Entity unit, FieldId field) {
  const Vocabulary& vocabulary = setup.game().vocabulary();
  FieldOdds odds{unit, vocabulary[unit.kind].fields.at(index(field)).name};
  for (const auto& [cell, chance] : chances)
    odds.outcomes.push_back({Wording(vocabulary, setup.frame()).of(unit.kind, field, cell), chance});
  return odds;
}

FieldOdds field_odds(const Branches& branches, const Setup& setup, Entity unit, FieldId field) {
  std::map<Cell, Chance> chances;
  for (std::size_t branch = 0; branch < branches.size(); ++branch)
    chances.try_emplace(branches[branch].cell(unit, field));
  for (auto& outcome : chances)
    outcome.second =
        branches.chance_that([&](const Position& position) { return position.cell(unit, field) == outcome.first; });
  return field_odds(chances, setup, unit, field);
}

std::vector<FieldOdds> field_odds(const Branches& branches, const Setup& setup) {
  std::vector<FieldOdds> all;
  for (const Piece& piece : setup.frame().pieces) {
    for (const FieldId field : setup.game().book().lasting_fields) {
      if (piece.entity.kind != unit_kind) break;
      if (FieldOdds odds = field_odds(branches, setup, piece.entity, field); odds.outcomes.size() > 1)
        all.push_back(std::move(odds));
    }
  }
  return all;
}

}  // namespace rollcall
