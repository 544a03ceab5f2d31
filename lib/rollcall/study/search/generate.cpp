#include "rollcall/study/search/generate.h"

#include <algorithm>
#include <string>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/dice/choices.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/input/toml.h"
#include "rollcall/study/search/reachable_positions.h"

namespace rollcall {
namespace {

SharedRules with_other_switches(const RuleSet& edition, Choices& choices) {
  std::vector<std::string> assignments;
  for (const Setting& setting : edition.book().settings) {
    if (!setting.is_switch() || !choices.one_in(setting.type == Setting::Type::reading ? 2 : 3)) continue;
    assignments.push_back(fmt::format("{}={}", setting.path, choices.among(setting.options).name));
  }
  return with_assignments(edition, assignments);
}

/// A value close to this one, as a club might play it.
std::string near_value(const RuleValue& value, const Setting& setting, Choices& choices) {
  if (setting.type == Setting::Type::phases) {
    std::vector<std::string_view> phases = split_words(value.text);
    const std::size_t first = choices.below(phases.size());
    std::swap(phases[first], phases[choices.below(phases.size())]);
    return joined(std::vector<std::string>(phases.begin(), phases.end()), " ");
  }
  if (setting.type == Setting::Type::table) return std::string(choices.among(setting.options).name);
  if (const auto cost = setting.type == Setting::Type::halves ? parse_length(value.text) : std::nullopt) {
    const int halves = (cost->hundredths / hundredths_in_a_half) + choices.between(-2, 2);
    return to_string(Length{std::clamp(halves, setting.bounds.least, setting.bounds.most) * hundredths_in_a_half});
  }
  const bool is_figure = setting.type == Setting::Type::number || setting.type == Setting::Type::length;
  const auto figure = is_figure ? parse_integer(value.text) : std::nullopt;
  if (!figure) return value.text;
  return std::to_string(
      std::clamp<std::int64_t>(*figure + choices.between(-2, 2), setting.bounds.least, setting.bounds.most));
}

SharedRules with_samples(SharedRules rules, const Node::List& samples, Choices& choices) {
  for (const Node& sample : samples) {
    if (choices.one_in(3)) rules = with_values(*rules, sample, std::nullopt);
  }
  return rules;
}

SharedRules with_near_values(const SharedRules& rules, Choices& choices) {
  std::vector<std::string> assignments;
  for (const RuleValue& value : rules->values()) {
    const Setting& setting = *setting_for(rules->book(), value.path);
    if (!choices.one_in(setting.type == Setting::Type::phases ? 4 : 12)) continue;
    assignments.push_back(fmt::format("{}={}", value.path, near_value(value, setting, choices)));
  }
  return with_assignments(*rules, assignments);
}

}  // namespace

Scenario generated_scenario(const SharedRules& rules, Seed seed, Openings openings) {
  constexpr int tries_past_a_script = 500;
  const Rulebook& book = rules->book();
  const bool is_scripted = book.has_lua();
  KeyedChoices choices(static_cast<std::uint64_t>(seed));
  for (int tries = 1;; ++tries) {
    try {
      Scenario scenario = read_scenario(book.game->generate(choices, *rules), rules);
      if (scenario.refusal && is_scripted && tries < tries_past_a_script) continue;
      if (scenario.refusal) throw InputError(scenario.refusal->message());
      if (openings == Openings::any) return scenario;
      if (std::optional<Scenario> mended = without_flaws(std::move(scenario))) return *std::move(mended);
      if (!is_scripted || tries == tries_past_a_script) throw InputError("it has a flaw that is no piece's");
    } catch (const LuaError&) {
      throw;
    } catch (const InputError& error) {
      if (!is_scripted) throw Bug(fmt::format("a generated scenario is unsound: {}", error.what()));
      throw InputError(
          fmt::format("no scenario could be made up for these rules; give one of your own\n{}", error.what()));
    }
  }
}

RuleSetGenerator::RuleSetGenerator(const Rulebook& book, Variety variety) : variety_(variety) {
  for (const Edition& edition : book.editions) editions_.push_back(edition_rules(book, edition.name));
  if (variety == Variety::house_rules) samples_ = house_rule_samples(book);
}

Node::List house_rule_samples(const Rulebook& book) {
  const Node file = parse_toml({std::string(book.house_rule_samples), Origin::in("the samples of house rules", 1)});
  const Node* samples = file.find("sample");
  return samples != nullptr ? *samples->get<Node::List>() : Node::List();
}

SharedRules RuleSetGenerator::draw(Seed seed) const {
  KeyedChoices choices(static_cast<std::uint64_t>(seed));
  const SharedRules edition = choices.one_in(2) ? editions_.front() : choices.among(editions_);
  const SharedRules rules = choices.one_in(4) ? edition : with_other_switches(*edition, choices);
  return variety_ == Variety::house_rules ? with_near_values(with_samples(rules, samples_, choices), choices) : rules;
}

}  // namespace rollcall
