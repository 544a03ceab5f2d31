#include "rollcall/view/json/rules_diff.h"

#include "rollcall/input/toml.h"
#include "rollcall/view/json/game_diff.h"
#include "rollcall/view/text/rules_diff.h"

namespace rollcall {
namespace {

Node smallest_position_data(const SmallestPosition& position_found) {
  Node results = Node::list();
  for (const auto& [aspect, subject, both] : position_found.differences_found) {
    results.push(
        Node::Table{{"aspect", name_of(aspect)}, {"subject", subject}, {"first", both[0]}, {"second", both[1]}});
  }
  return results;
}

}  // namespace

Node revisions_data(const TwoRuleSets& sets, std::span<const Revision> revisions) {
  Node data = Node::Table{{"same", revisions.empty()},
                          {"first", Node()},
                          {"switches", Node::list()},
                          {"units", Node::table()},
                          {"names", Node::List{sets.names[0], sets.names[1]}},
                          {"differences", Node::list()}};
  for (const Revision& revision : revisions) {
    const RuleChange& change = revision.change;
    const auto& [position_found, games] = revision.search;
    data["switches"].push(change.path);
    Node entry = Node::Table{{"path", change.path},
                             {"values", differences_data(change.values)},
                             {"stand_in", !stand_in_sides(change, sets).empty()},
                             {"found", position_found.has_value()},
                             {"games", games}};
    for (const SharedRules& rules : sets.rules) entry["standings"].push(name_of(standing_of(change, *rules)));
    if (const std::string_view why = why_of(change, sets); !why.empty()) entry["why"] = why;
    if (position_found) {
      entry["scenario"] = to_toml(position_found->scenario);
      entry["results"] = smallest_position_data(*position_found);
    }
    data["differences"].push(std::move(entry));
  }
  return data;
}

}  // namespace rollcall
