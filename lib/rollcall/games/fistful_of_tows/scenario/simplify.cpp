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

/// A polygon with one corner less. The shrinker passes over any that then cross themselves.
std::vector<Node> simpler_areas(const Node& area) {
  std::vector<Node> forms;
  const Node* points = area.find("points");
  const std::size_t corners = points != nullptr ? points->get<Node::List>()->size() : 0;
  for (std::size_t corner = 0; corners > 3 && corner < corners; ++corner) {
    Node::List& fewer = *forms.emplace_back(area)["points"].get<Node::List>();
    fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(corner));
  }
  return forms;
}

}  // namespace

std::vector<Node> simpler_scenarios(const Node& scenario) {
  std::vector<Node> candidates;
  for (const auto& [key, simpler_forms] : {std::pair{"unit", &simpler_units}, {"area", &simpler_areas}}) {
    const Node* items = scenario.find(key);
    const auto* list = items != nullptr ? items->get<Node::List>() : nullptr;
    for (std::size_t row = 0; list != nullptr && row < list->size(); ++row) {
      for (Node& form : simpler_forms((*list)[row]))
        candidates.emplace_back(scenario)[key].get<Node::List>()->at(row) = std::move(form);
    }
  }
  return candidates;
}

}  // namespace rollcall::fistful_of_tows
