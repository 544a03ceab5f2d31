#include <optional>
#include <utility>
#include <vector>

#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

/// The length in whole inches, rounded down, if it is not so already.
std::optional<Node> rounded(const Node& length) {
  const auto* decimal = length.get<Decimal>();
  const auto exact = decimal != nullptr ? parse_length(decimal->digits) : std::nullopt;
  return exact ? std::optional<Node>(exact->hundredths / 100) : std::nullopt;
}

/// Simpler forms of one stand: on a point of whole inches, and facing a compass point.
std::vector<Node> simpler_units(const Node& unit) {
  std::vector<Node> forms;
  if (const Node* at = unit.find("at"); at != nullptr && at->get<Node::List>() != nullptr) {
    Node whole = unit;
    for (Node& coordinate : *whole["at"].get<Node::List>()) coordinate = rounded(coordinate).value_or(coordinate);
    if (whole != unit) forms.push_back(std::move(whole));
  }
  if (const Node* facing = unit.find("facing"); facing != nullptr && facing->get<Node::List>() != nullptr) {
    for (const std::string_view point : compass_names) forms.emplace_back(unit)["facing"] = point;
  }
  if (const Node* hits = unit.find("hits"); hits != nullptr && *hits != Node(1)) forms.emplace_back(unit)["hits"] = 1;
  return forms;
}

}  // namespace

std::vector<Node> simpler_scenarios(const Node& scenario) {
  std::vector<Node> candidates;
  const Node* units = scenario.find("unit");
  const auto* list = units != nullptr ? units->get<Node::List>() : nullptr;
  for (std::size_t row = 0; list != nullptr && row < list->size(); ++row) {
    for (Node& form : simpler_units((*list)[row])) {
      candidates.emplace_back(scenario)["unit"].get<Node::List>()->at(row) = std::move(form);
    }
  }
  return candidates;
}

}  // namespace rollcall::fistful_of_tows
