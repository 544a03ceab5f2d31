#include "rollcall/audit/verify.h"

#include <algorithm>

#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/log/episodes.h"

namespace rollcall {
namespace {

/// The scenario that the log began from; none, with the reason, if it cannot be played.
std::optional<Scenario> playable_scenario(const Header& header, const Games& games, Verification& result) {
  const SharedGame named = game_named_by(header, games);
  if (named == nullptr) {
    result.not_rerun = fmt::format("this rollcall does not have the game \"{}\"", header.game);
    return std::nullopt;
  }
  if (named->book().revision != header.revision) {
    result.other_revision =
        fmt::format("the log was written under revision {} of the game's rules, and this rollcall has revision {}",
                    header.revision, named->book().revision);
  }
  if (!is_game_of(header, *named)) {
    result.not_rerun = "its fields, words or rules are not those that this rollcall has for the game";
    return std::nullopt;
  }
  try {
    return scenario_of(header, *named);
  } catch (const LuaError&) {
    throw;
  } catch (const InputError& error) {
    result.not_rerun = fmt::format("its set-up cannot be played: {}", error.problems().front().message);
    return std::nullopt;
  }
}

/// A header that misstates a standing would mislead every reader, though the events were sound.
void compare_headers(const Header& logged, const Scenario& scenario, Verification& result) {
  const Header made = header_of(*scenario.setup, scenario.opening);
  bool same = logged.rule_values == made.rule_values && logged.rulebook == made.rulebook && logged.setup == made.setup;
  for (std::size_t number = 0; number < logged.vocabulary.rules.size(); ++number) {
    const RuleInfo& rule = logged.vocabulary.rules[number];
    same = same && rule.standing == made.vocabulary.rules[number].standing;
    if (rule.sentence != made.vocabulary.rules[number].sentence) result.reworded_rules.push_back(rule.id);
  }
  if (scenario.refusal) {
    result.parting = {Seq{}, "the rules refuse its scenario: " + scenario.refusal->message()};
  } else if (!same && !result.other_revision) {
    result.parting = {Seq{}, "its header does not have the values and standings that its own rules and set-up give"};
  }
  const RuleSet& rules = scenario.setup->rule_set();
  result.changed_rules = changed_rules(rules);
  result.former_values = rules.former_values();
  // A setting that came in with the old behaviour as its value makes no difference to tell of.
  const std::span<const RuleValue> edition = values_of_edition(rules);
  std::erase_if(result.former_values, [&](const RuleValue& former) {
    const auto present = std::ranges::find(edition, former.path, &RuleValue::path);
    return present == edition.end() || present->text == former.text;
  });
  result.overrides = scenario.setup->overrides().size();
}

}  // namespace

Verification verify(LogReader& reader, const Games& games, const VerifyOptions& options) {
  const Header& header = reader.header();
  Verification result{.copied = CopiedRules(header)};
  const std::optional<Scenario> scenario = playable_scenario(header, games, result);
  const Setup* setup = scenario ? scenario->setup.get() : nullptr;
  std::optional<Rerun> rerun;
  if (scenario) {
    compare_headers(header, *scenario, result);
    rerun.emplace(*setup, scenario->opening, nullptr);
  }

  InvariantSelection claims =
      setup != nullptr ? InvariantSelection(*setup) : InvariantSelection(header.vocabulary, header.frame);
  if (options.add_claims) options.add_claims(claims, header, setup);
  if (setup != nullptr) claims.ask_for(options.invariants);
  InvariantChecker checker(claims.all(), header.opening);
  Provenance provenance(header);
  std::optional<ExtensionChecker> extension_checker;
  if (options.earlier != nullptr) extension_checker.emplace(*options.earlier, header);
  const auto is_agreed = [&] { return extension_checker && extension_checker->is_within_earlier(); };
  CautionFinder finder(header, setup, options.sender);
  is_agreed() ? finder.take_as_agreed({}) : finder.weigh_setup();
  Audience audience{&provenance, extension_checker ? &*extension_checker : nullptr, options.listener};
  try {
    for (auto events = reader.next(); !events.empty(); events = reader.next()) {
      audience.hear(events);
      const bool following = rerun && !result.parting;
      is_agreed() ? finder.take_as_agreed(events) : finder.weigh(events, following ? &rerun->match() : nullptr);
      if (following) result.parting = rerun->follow(events);
      if (!rerun || result.parting) checker.distrust();
      checker.hear(events);
    }
  } catch (const DamagedLog& damage) {
    result.damage = damage.what();
  }

  result.events = reader.events();
  result.digest = reader.digest();
  result.provenance = provenance.record();
  result.cautions = finder.cautions();
  if (extension_checker) result.extension = extension_checker->finish();
  result.violations.assign(checker.violations().begin(), checker.violations().end());
  std::ranges::stable_sort(result.violations, {}, &Violation::seq);
  for (const InvariantResult& trial : checker.results())
    result.invariants.push_back({trial.claim->name, trial.premises, trial.breaches});
  return result;
}

}  // namespace rollcall
