#include "rollcall/session/commands/odds.h"

#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/wording.h"
#include "rollcall/session/labels.h"
#include "rollcall/session/open_log.h"
#include "rollcall/session/open_rules.h"
#include "rollcall/study/dispute/explain.h"

namespace rollcall {
namespace {

struct OddsAsked {
  std::shared_ptr<const Scenario> scenario;
  std::variant<OddsQuestion::Orders, OddsQuestion::Episode> about;
  std::string subject;
};

OddsAsked ask_about_orders(Host& host, const OddsRequest& request) {
  auto scenario = std::make_shared<const Scenario>(open_scenario(host, request.source));
  const Script& script = scenario->script;
  std::string subject = "after the orders";
  if (script.has_thrown_dice()) {
    subject += request.given ? ", given the faces that are known"
                             : ", before any die is thrown (--given keeps the known faces)";
  }
  const auto known = request.given ? Branches::Known::thrown_faces : Branches::Known::nothing;
  return {std::move(scenario), OddsQuestion::Orders{&script, known}, std::move(subject)};
}

/// The position as a scenario, under the rules that the options make of its own.
Scenario scenario_at(const Host& host, const Setup& setup, const Position& position, const RuleOptions& options) {
  const SharedRules named =
      options.rules ? load_rules(setup.game().book(), *options.rules, {}, Origin::in("--rules"), host.files())
                    : setup.shared_rules();
  return read_scenario(write_scenario(setup, position),
                       with_assignments(*named, options.assignments, "--set", host.files()));
}

OddsAsked ask_about_event(Host& host, const OddsRequest& request) {
  const auto& [file, rules, script] = request.source;
  for (const auto& [given, flag] : {std::pair{request.given, "--given"},
                                    {script.orders.has_value(), "--orders"},
                                    {script.dice.has_value(), "--dice"}}) {
    if (given) throw UsageError(fmt::format("{} is for a scenario, and {} is a log", flag, file));
  }
  const Log log = read_log(file, host.files());
  if (!request.at) throw UsageError("for a log, --at says which event is meant; `rollcall replay` shows their numbers");
  const Seq seq = within_log(*request.at, Seq{1}, log.events.size());
  const SharedSetup setup = verified_setup(host, log, file);

  const Event& first = episode_at(log, seq).front();
  Position before = position_after(log, static_cast<Seq>(index(first.seq) - 1));
  if (first.get<Phase>() != nullptr) apply(first, before);

  const Wording wording(log.header);
  const auto* given = first.get<Given>();
  const std::string clock = wording.of(before.clock);
  const std::string what = given == nullptr         ? "as " + clock + " begins"
                           : given->order.is_pass() ? "as " + clock + " ends"
                                                    : fmt::format("of `{}` in {}", wording.of(given->order), clock);
  return {std::make_shared<const Scenario>(scenario_at(host, *setup, before, rules)), OddsQuestion::Episode{first},
          fmt::format("{} (event {}), from the position before it", what, index(first.seq))};
}

/// A heading that tells a rule set from the first.
std::string rules_heading(const RuleSet& rules, const RuleSet& first) {
  if (&rules == &first || rules.name() != first.name()) return short_name_of(rules);
  std::vector<std::string> changes;
  for (const RuleDifference& difference : differences(first.values(), rules.values())) {
    changes.push_back(fmt::format("{} = {}", difference.path, difference.second.value_or("none")));
  }
  if (changes.empty()) return "the same rules";
  return changes.size() <= 2 ? "with " + listed(changes) : fmt::format("with {} changes", changes.size());
}

Verdict work_out_odds(Host& host, const OddsQuestion& question, const OddsRequest& request,
                      OddsResult::UnderRules& under) {
  constexpr std::uint64_t samples_past_the_budget = 10'000;
  const LongWork work(host);
  std::uint64_t steps = 0;
  const std::function<void()> on_step = [&] {
    ++steps;
    work.show([&] { return fmt::format("exact odds: {}", counted(steps, "step")); });
  };
  try {
    if (!request.samples) under.exact = odds_within_budget(question, {.on_step = &on_step});
  } catch (const OverBudget& over) {
    host.note(fmt::format("No odds are exact: {}.", over.what()));
  }
  if (under.exact && under.exact->not_exact.empty()) return under.exact->refusal;
  const std::uint64_t samples = request.samples.value_or(samples_past_the_budget);
  under.estimate = estimate(question, samples, request.seed, [&](std::uint64_t done) {
    work.show([&] { return fmt::format("{} of {}", with_commas(done), counted(samples, "sample")); });
  });
  // The samples may well miss the one way in which an order is legal.
  if (under.exact) under.estimate->refusal.reset();
  return under.estimate->refusal;
}

}  // namespace

OrRefusal<OddsResult> answer(Host& host, const OddsRequest& request) {
  const bool of_a_log = request.at || looks_like_log(request.source.file, host.files());
  const OddsAsked asked = of_a_log ? ask_about_event(host, request) : ask_about_orders(host, request);
  const Setup& first = *asked.scenario->setup;
  std::vector scenarios{asked.scenario};
  if (const SharedRules second = open_second_rules(host, first.rule_set(), request.against))
    scenarios.push_back(std::make_shared<const Scenario>(read_scenario(asked.scenario->tree, second)));

  OddsResult result{.subject = asked.subject, .seed = request.seed};
  for (const auto& scenario : scenarios) {
    OddsResult::UnderRules under{rules_heading(scenario->setup->rule_set(), first.rule_set()), scenario};
    Verdict refusal = scenario->refusal;
    if (!refusal)
      refusal = work_out_odds(host, {scenario->setup.get(), scenario->opening, asked.about}, request, under);
    if (refusal && scenarios.size() > 1)
      refusal->reason +=
          fmt::format(" (under the {} rule set, {})", result.answers.empty() ? "first" : "second", under.heading);
    if (refusal) return *std::move(refusal);
    result.answers.push_back(std::move(under));
  }
  return result;
}

}  // namespace rollcall
