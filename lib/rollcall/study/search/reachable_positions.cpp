#include "rollcall/study/search/reachable_positions.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/study/search/scenario_pruning.h"

namespace rollcall {
namespace {

std::string flaw_in_words(const Flaw& flaw, const Setup& setup) {
  return flaw.piece ? fmt::format("{} {}", setup.frame().pieces[flaw.piece].name, flaw.what) : std::string(flaw.what);
}

}  // namespace

std::vector<std::string> flaws_of(const Setup& setup, const Position& position) {
  std::vector<std::string> texts;
  for (const Flaw& flaw : setup.flaws_in(position)) {
    std::string text = flaw_in_words(flaw, setup);
    if (std::ranges::count(texts, text) == 0) texts.push_back(std::move(text));
  }
  return texts;
}

std::optional<Scenario> without_flaws(Scenario scenario, std::span<const std::string> allowed) {
  // Taking one thing away may leave another at fault, so the game is asked again.
  while (!scenario.refusal) {
    const Setup& setup = *scenario.setup;
    std::vector<Flaw> flaws = setup.flaws_in(scenario.opening);
    std::erase_if(flaws, [&](const Flaw& flaw) { return std::ranges::count(allowed, flaw_in_words(flaw, setup)) > 0; });
    if (flaws.empty()) return scenario;
    Node tree = std::move(scenario.tree);
    std::vector<std::string> going;
    for (const Flaw& flaw : flaws) {
      Node* piece = flaw.piece ? table_of_piece(tree, setup.frame().pieces[flaw.piece].name) : nullptr;
      if (piece == nullptr) return std::nullopt;
      if (piece->find(flaw.key) != nullptr) {
        piece->erase(flaw.key);
      } else {
        going.push_back(setup.frame().pieces[flaw.piece].name);
      }
    }
    scenario = read_scenario(without_pieces(tree, going), setup.shared_rules());
  }
  return std::nullopt;
}

}  // namespace rollcall
