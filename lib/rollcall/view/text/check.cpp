#include "rollcall/view/text/check.h"

#include <algorithm>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/input/toml.h"
#include "rollcall/session/labels.h"
#include "rollcall/study/dispute/export.h"
#include "rollcall/study/search/reach.h"
#include "rollcall/study/search/reachable_positions.h"
#include "rollcall/view/text/account.h"
#include "rollcall/view/text/claim_warnings.h"

namespace rollcall {
namespace {

std::string units_and_orders(CaseSize size) {
  return fmt::format("{} and {}", counted(size.units, "unit"), counted(size.orders, "order"));
}

Toned outcome_of(const Coverage::InvariantUse& use) {
  if (use.games_broken > 0) return {fmt::format("BROKEN in {}", counted(use.games_broken, "game")), Tone::bad};
  if (use.games == 0) return {"not checked", Tone::faint};
  return use.premises == 0 ? Toned{"never tested", Tone::warning} : Toned{"not broken", Tone::good};
}

void print_invariants(const Coverage& coverage, Printer& out) {
  std::vector<std::vector<Toned>> rows{
      {{"invariant", Tone::strong}, {"premise arose", Tone::strong}, {"result", Tone::strong}}};
  std::vector<std::string> unclaimed;
  for (const Coverage::InvariantUse& use : coverage.invariants()) {
    if (use.games == 0) {
      unclaimed.push_back(use.name);
    } else {
      rows.push_back({{use.name}, {fmt::format("{:>13}", with_commas(use.premises))}, outcome_of(use)});
    }
  }
  out.table(rows);
  if (!unclaimed.empty())
    out.paragraph(fmt::format("Not promised by these rules, and so not checked: {}.", listed(unclaimed)), 0,
                  Tone::faint);
}

void print_rule_counts(const Coverage& coverage, Printer& out) {
  std::vector<std::vector<Toned>> rows{
      {{"rule", Tone::strong}, {"      rulings", Tone::strong}, {"     refusals", Tone::strong}}};
  for (const RuleId rule : rules_in_play(coverage)) {
    const Coverage::RuleUse use = coverage.use_of(rule);
    rows.push_back(
        {{std::string(rule_of(coverage, rule).id), coverage.times_reached(rule) > 0 ? Tone::plain : Tone::warning},
         {fmt::format("{:>13}", with_commas(use.rulings))},
         {fmt::format("{:>13}", with_commas(use.refusals))}});
  }
  out.table(rows);
}

void print_value_counts(std::span<const ValueUse> uses, Printer& out) {
  std::vector<std::vector<Toned>> rows{{{"value", Tone::strong}, {"        cited", Tone::strong}}};
  for (const ValueUse& use : uses) {
    rows.push_back(
        {{use.path, use.count > 0 ? Tone::plain : Tone::warning}, {fmt::format("{:>13}", with_commas(use.count))}});
  }
  out.table(rows);
}

void print_reach(std::string_view what, std::size_t all, std::span<const std::string> missed, Printer& out) {
  if (all == 0) return;
  out.line("{}: {} of {} reached.", what, all - missed.size(), all);
  if (!missed.empty()) out.paragraph(fmt::format("Never reached: {}.", joined(missed, ", ")), 2, Tone::warning);
}

std::vector<std::string> paths_missed(std::span<const ValueUse> uses, bool of_cells) {
  std::vector<std::string> paths;
  for (const ValueUse& use : uses) {
    if (use.is_cell == of_cells && use.count == 0) paths.push_back(use.path);
  }
  return paths;
}

/// Written into the pieces' tables, these would turn a type's values into the scenario's own.
std::string factors_comment(const Node& factors) {
  std::string text;
  for (const auto& [piece, values] : *factors.get<Node::Table>()) {
    std::vector<std::string> figures;
    for (const auto& [key, value] : *values.get<Node::Table>()) {
      const auto* whole = value.get<std::int64_t>();
      figures.push_back(key + " = " + (whole != nullptr ? std::to_string(*whole) : value.get<Decimal>()->digits));
    }
    text += fmt::format("#   {}: {}\n", piece, joined(figures, ", "));
  }
  return text.empty() ? text : "\n# The factors that matter:\n" + text;
}

/// How each invariant that was asked for fared, unless it was broken.
void print_unbroken(const Coverage& coverage, const UserInvariants& asked_for, Printer& out) {
  for (const Coverage::InvariantUse& use : coverage.invariants()) {
    if (!asked_for.asks_for(use.name) || use.games_broken > 0) continue;
    const Toned outcome = outcome_of(use);
    out.line(outcome.tone, "{}: {}; its premise arose {}.", use.name, outcome.text, counted(use.premises, "time"));
  }
}

/// How each invariant fared, and what was never reached.
void print_coverage(const Coverage& coverage, const RandomGames& series, bool in_full, Printer& out) {
  if (coverage.games() == 0) return;
  const std::vector<ValueUse> uses = value_uses(coverage);
  print_invariants(coverage, out);
  out.line();
  if (in_full) {
    print_rule_counts(coverage, out);
    out.line();
    print_value_counts(uses, out);
    out.line();
  }
  const Unreached unreached(coverage, series);
  print_reach("Rules", rules_in_play(coverage).size() - unreached.switched_off.size(), unreached.in_force, out);
  if (!unreached.switched_off.empty())
    out.paragraph(fmt::format("Switched off: {}.", joined(unreached.switched_off, ", ")), 2, Tone::faint);
  if (!series.varies_rules() && !unreached.in_force.empty())
    out.paragraph("Some of these may not apply under the switches in use.", 2, Tone::faint);
  const auto cells = static_cast<std::size_t>(std::ranges::count(uses, true, &ValueUse::is_cell));
  print_reach("Cells of result tables", cells, paths_missed(uses, true), out);
  const std::size_t uncited = paths_missed(uses, false).size();
  out.line("Other values: {} of {} cited by a ruling.{}", uses.size() - cells - uncited, uses.size() - cells,
           in_full || !out.is_command_line() ? "" : " --coverage gives every count.");
}

Node scenario_for(const Counterexample& found) {
  return export_scenario(found.game.log(), *found.game.setup, Pinning::all_faces);
}

}  // namespace

std::string scenario_text(const Counterexample& found) {
  return to_toml(scenario_for(found)) + factors_comment(found.factors);
}

void print_counterexample(const Counterexample& found, std::optional<std::string_view> source, Printer& out) {
  const Violation& breach = found.violation;
  const std::string when =
      breach.seq == Seq{} ? "in the opening position" : fmt::format("at event {}", index(breach.seq));
  out.line(Tone::bad, "{} is broken {}: {}", breach.invariant, when, breach.what);
  if (!found.sentence.empty()) out.paragraph("The invariant: " + found.sentence, 2);
  if (found.claimed)
    out.paragraph("These rules promise it, so either a rule or the invariant is at fault.", 2, Tone::warning);
  const std::string how_found =
      source ? fmt::format("shrunk from {} in {}", units_and_orders(found.size_at_first), *source)
             : "and no game within the bounds has fewer orders";
  out.paragraph(fmt::format("It takes {}, {}.", units_and_orders(CaseSize(found.game)), how_found), 2);
  if (const std::vector<std::string> flaws = flaws_of(*found.game.setup, found.game.opening); !flaws.empty())
    out.paragraph(fmt::format("It keeps this from the game's own set-up: {}.", joined(flaws, "; ")), 2, Tone::warning);
  out.line();
  out.listing(to_toml(with_lua_files_named(scenario_for(found), found.game.setup->rule_set())) +
              factors_comment(found.factors));
  const Log log = found.game.log();
  Narrator(log.header, found.game.setup.get(), out).hear(log.events);
  out.line();
}

void print_check(const CheckRequest& request, const CheckResult& result, bool in_full, Printer& out) {
  for (std::size_t number = 0; number < result.found.size(); ++number)
    print_counterexample(result.found[number], fmt::format("game {}", result.found_in[number]), out);
  print_check_summary(request, result, in_full, out);
}

void print_check_summary(const CheckRequest& request, const CheckResult& result, bool in_full, Printer& out) {
  const RandomGames& series = result.series;
  const Coverage& coverage = result.coverage;
  const std::vector<Counterexample>& found = result.found;
  const std::string rules = series.varies_rules() ? "rules varied" : "rules " + short_name_of(*series.usual_rules());
  out.paragraph(fmt::format("{}, {}, seed {}: {}, {}, {}.", series.game().book().title, rules, index(series.seed()),
                            counted(coverage.games(), series.is_generated() ? "generated game" : "game"),
                            counted(coverage.orders(), "order"), counted(coverage.events(), "event")),
                0, Tone::strong);
  if (found.empty()) out.line("No invariant was broken in them, which is evidence and not proof.");
  if (found.empty() || in_full || request.keep_going) {
    out.line();
    print_coverage(coverage, series, in_full, out);
  } else {
    print_unbroken(coverage, result.asked_for, out);
  }
  for (const ClaimWarnings& warnings : result.claim_warnings) print_claim_warnings(warnings, out);
}

void print_shrink(const ShrinkRequest& request, const ShrinkResult& result, Printer& out) {
  for (const Counterexample& example : result.found) print_counterexample(example, request.log, out);
  if (result.found.empty()) {
    out.line("{} does not break {}, so there is nothing to shrink.", request.log,
             request.asked_for.empty() ? "any invariant that its rules promise" : "what you asked about");
  }
  for (const ClaimWarnings& warnings : result.claim_warnings) print_claim_warnings(warnings, out);
}

}  // namespace rollcall
