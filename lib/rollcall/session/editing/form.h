#pragma once

#include <optional>
#include <vector>

#include "rollcall/engine/scenario.h"
#include "rollcall/engine/scenario_form.h"

namespace rollcall {

/// What the game offers under these rules, after the fields that every scenario has.
ScenarioForm form_under(const RuleSet& rules);
/// The same, with the scenario's own types first among the counters.
ScenarioForm form_for(const Scenario& scenario);

/// How each of the form's counters would look, list by list. None for one that cannot be put down as it is.
std::vector<std::optional<Scene::Counter>> samples_of(const ScenarioForm& form, const Scenario& scenario);

/// Where a piece's table is in a scenario.
struct PieceEntry {
  const ScenarioForm::PieceList* list = nullptr;
  std::size_t place = 0;
  const Node* table = nullptr;
};
/// None if it is in no list that the form has.
std::optional<PieceEntry> entry_of(std::string_view piece, const Node& scenario, const ScenarioForm& form);

}  // namespace rollcall
