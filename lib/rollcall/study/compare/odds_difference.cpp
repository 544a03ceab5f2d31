#include "rollcall/study/compare/odds_difference.h"

#include <algorithm>
#include <map>
#include <set>

#include "rollcall/core/text.h"
#include "rollcall/engine/summaries.h"
#include "rollcall/study/odds/branches.h"

namespace rollcall {
namespace {

using Aspect = ExactDifference::Aspect;
using Topic = std::pair<Aspect, std::string>;

/// What one rule set makes of a topic.
struct Answer {
  std::string gist;  ///< What is compared: the words of a refusal are not.
  std::string text;
};
using Answers = std::map<Topic, Answer>;

constexpr OddsBudget small_odds{.positions = 5'000, .steps = 100'000};
constexpr std::string_view nothing_there = "none";

Answer answer_of(const Verdict& refusal) {
  if (!refusal) return {"allowed", "allowed"};
  return {"refused", fmt::format("refused: {} [{}]", refusal->reason, refusal->rule)};
}

/// All that a player would see in a position.
std::map<Topic, std::string> seen_in(const Setup& setup, const Position& position) {
  const Frame& frame = setup.frame();
  const Legend& legend = setup.game().legend();
  const Scene scene = setup.scene(position);
  std::map<Topic, std::string> seen;
  for (const Scene::Counter& counter : scene.counters) {
    const std::string& name = frame.pieces[counter.entity].name;
    const bool hidden = setup.game().common_fields().secret(position, counter.entity).has_value();
    seen[{Aspect::odds, name}] = fmt::format("{}{}", legend[counter.status].name, hidden ? " and hidden" : "");
    if (setup.game().book().source)
      seen[{Aspect::odds, name + "'s state"}] = counter.notes.empty() ? "as it began" : joined(counter.notes, " and ");
    if (counter.at) seen[{Aspect::odds, name + "'s place"}] = place_names({.places{counter.at}}).front();
  }
  for (const Scene::Marker& marker : scene.markers) {
    std::string& text = seen[{Aspect::markers, legend[marker.mark].name}];
    text += fmt::format("{}{}{}", text.empty() ? "" : " and ", marker.label.empty() ? "" : marker.label + " at ",
                        joined(place_names(marker), " "));
  }
  if (!scene.conditions.empty()) seen[{Aspect::odds, "the conditions"}] = joined(scene.conditions, " and ");
  for (const Side side : both_sides)
    seen[{Aspect::odds, frame.sides[side] + "'s points"}] = std::to_string(setup.score(position)[side]);
  return seen;
}

/// For each topic, what may be seen and with what chance: `ok 2/3, destroyed 1/3`.
void add_chances(const Branches& branches, const Setup& setup, Answers& answers) {
  std::map<const Position*, std::map<Topic, std::string>> seen;
  std::set<Topic> topics;
  for (std::size_t branch = 0; branch < branches.size(); ++branch) {
    for (const auto& [topic, text] : seen[&branches[branch]] = seen_in(setup, branches[branch])) topics.insert(topic);
  }
  for (const Topic& topic : topics) {
    std::set<std::string> sights;
    for (auto& [position, sight] : seen) sights.insert(sight.try_emplace(topic, nothing_there).first->second);
    std::vector<std::string> parts;
    for (const std::string& sight : sights) {
      const Chance chance =
          branches.chance_that([&](const Position& position) { return seen.at(&position).at(topic) == sight; });
      parts.push_back(chance.certain() ? sight : fmt::format("{} ({})", sight, chance.fraction));
    }
    answers[topic] = {joined(parts, ", "), joined(parts, ", ")};
  }
}

Answers answers_under(const Node& tree, const SharedRules& rules) {
  const Topic whole{Aspect::legality, "the scenario"};
  Scenario scenario;
  try {
    scenario = read_scenario(tree, rules);
  } catch (const LuaError&) {
    throw;
  } catch (const InputError& error) {
    return {{whole, {"refused", "cannot be set up: " + error.problems().front().message}}};
  }
  const Setup& setup = *scenario.setup;
  Answers answers{{whole, answer_of(scenario.refusal)}};
  for (const Side side : both_sides) {
    const std::string points = counted(static_cast<std::uint64_t>(total_of(setup.bill(), side)), "asset point");
    answers[{Aspect::cost, setup.frame().sides[side]}] = {points, points};
  }
  Branches branches(setup, scenario.opening, Branches::Known::nothing, {}, small_odds);
  branches.begin();
  for (const Line& line : scenario.script.lines) {
    std::string order = to_string(line, setup);
    while (answers.contains({Aspect::legality, order})) order += " again";
    answers[{Aspect::legality, order}] = answer_of(branches.play(line));
  }
  add_chances(branches, setup, answers);
  return answers;
}

}  // namespace

std::vector<ExactDifference> exact_differences_of(const Node& scenario, const std::array<SharedRules, 2>& rules) {
  std::array answers{answers_under(scenario, rules[0]), answers_under(scenario, rules[1])};
  for (const std::size_t side : {0U, 1U}) {
    for (const auto& [topic, answer] : answers[side])
      answers[1 - side].try_emplace(topic, Answer{std::string(nothing_there), std::string(nothing_there)});
  }
  std::vector<ExactDifference> differences_found;
  for (const auto& [topic, first] : answers[0]) {
    const Answer& second = answers[1].at(topic);
    if (first.gist != second.gist) differences_found.push_back({topic.first, topic.second, {first.text, second.text}});
  }

  // What follows from a refusal says nothing more, nor do points beside the losses that earn them.
  if (const auto whole = std::ranges::find(differences_found, "the scenario", &ExactDifference::subject);
      whole != differences_found.end())
    return {*whole};
  const auto is_legality = [](const ExactDifference& contrast) { return contrast.aspect == Aspect::legality; };
  const auto is_points = [](const ExactDifference& contrast) { return contrast.subject.ends_with("'s points"); };
  if (std::ranges::any_of(differences_found, is_legality)) std::erase_if(differences_found, std::not_fn(is_legality));
  if (!std::ranges::all_of(differences_found, is_points)) std::erase_if(differences_found, is_points);
  return differences_found;
}

}  // namespace rollcall
