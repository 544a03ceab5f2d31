#include "rollcall/view/text/verify.h"

#include <algorithm>
#include <map>

#include "rollcall/core/text.h"
#include "rollcall/view/text/claim_warnings.h"

namespace rollcall {
namespace {

void note_left_out(Finding& finding, std::uint64_t all) {
  if (all > finding.details.size())
    finding.details.push_back(fmt::format("and {} more", with_commas(all - finding.details.size())));
}

Finding of_cautions(const Verification& verified) {
  return {"cautions", Tone::warning,
          fmt::format("{}{}, which the rules allow only if both players agreed", with_commas(verified.cautions.count()),
                      verified.extension && !verified.extension->altered ? " since your copy" : ""),
          lines_of(verified.cautions, Cautions::most_kept_of_a_kind)};
}

Finding of_file(const Verification& verified) {
  if (verified.damage) return {"file", Tone::bad, "NOT whole: " + *verified.damage};
  return {"file",
          Tone::good,
          fmt::format("whole: {}", counted(verified.events, "event")),
          {"digest " + to_string(verified.digest)}};
}

Finding of_invariants(const Verification& verified) {
  const std::vector<Verification::Checked>& checked = verified.invariants;
  const auto count = [&](auto holds) { return static_cast<std::uint64_t>(std::ranges::count_if(checked, holds)); };
  const std::uint64_t broken = count([](const auto& trial) { return trial.breaches > 0; });
  const std::uint64_t untried = count([](const auto& trial) { return trial.breaches == 0 && trial.premises == 0; });
  Finding finding{"invariants", broken > 0 ? Tone::bad : Tone::good};
  if (checked.empty()) return {"invariants", Tone::warning, "not checked"};
  finding.text = broken > 0 ? fmt::format("{} of {} BROKEN", broken, checked.size())
                            : fmt::format("{} not broken", checked.size() - untried);
  if (broken == 0 && untried > 0) finding.text += fmt::format("; {} more had nothing to judge in this game", untried);
  if (verified.not_rerun) finding.text += "; the game's own could not be checked";
  std::uint64_t breaches = 0;
  for (const auto& trial : checked) breaches += trial.breaches;
  for (const Violation& violation : verified.violations) {
    finding.details.push_back(
        fmt::format("{}: {} [{}]", moment_of(violation.seq), violation.what, violation.invariant));
  }
  note_left_out(finding, breaches);
  return finding;
}

Finding of_rerun(const Verification& verified) {
  Finding finding{"re-run", Tone::good, "the orders give the same events"};
  if (verified.provenance.seeded_dice > 0) finding.text += ", and the seed the same dice";
  if (verified.damage) finding = {"re-run", Tone::warning, finding.text + ", up to the damage in the file"};
  if (verified.not_rerun) finding = {"re-run", Tone::bad, "NOT re-run: " + *verified.not_rerun};
  if (verified.parting)
    finding = {"re-run", Tone::bad,
               fmt::format("DIFFERS at {}: {}", moment_of(verified.parting->seq), verified.parting->what)};
  if (verified.other_revision) {
    finding.details.push_back(*verified.other_revision +
                              (finding.tone == Tone::bad ? ", so this is no sign of tampering" : ""));
  }
  return finding;
}

Finding of_rules(const Verification& verified, std::string_view edition) {
  Finding finding{"rules", Tone::plain, fmt::format("the {} edition, unchanged", edition)};
  if (!verified.changed_rules.empty()) {
    finding = {
        "rules", Tone::warning,
        fmt::format("the {} edition, with {} changed", edition, counted(verified.changed_rules.size(), "value"))};
  }
  if (verified.overrides > 0) {
    finding.tone = Tone::warning;
    finding.text = fmt::format("{}, and {} overridden in the scenario",
                               verified.changed_rules.empty() ? fmt::format("the {} edition", edition) : finding.text,
                               counted(verified.overrides, "factor"));
  }
  for (const RuleValue& former : verified.former_values) {
    finding.details.push_back(
        fmt::format("the log is older than {}, and so is played as with `{}`", former.path, former.text));
  }
  for (const auto& [path, theirs, ours] : verified.changed_rules) {
    if (std::ranges::binary_search(verified.copied.values, path, naturally_before, &RuleValue::path)) continue;
    finding.details.push_back(
        fmt::format("{} = {} (the edition has {})", path, ours.value_or("nothing"), theirs.value_or("nothing")));
  }
  if (!verified.reworded_rules.empty())
    finding.details.push_back("the log has its own wording of " + listed(verified.reworded_rules));
  return finding;
}

Finding of_rulebook(const CopiedRules& copied) {
  Finding finding{"rulebook", Tone::warning, copied.summary() + ", which no log can prove"};
  // The cells of a table's column share a line, as do the values of a type.
  std::string_view group;
  for (const RuleValue& value : copied.values) {
    const std::string_view path = value.path;
    const std::size_t dot = path.rfind('.');
    if (dot != std::string_view::npos && path.substr(0, dot) == group) {
      finding.details.back() += fmt::format(", {} = {}", path.substr(dot), value.text);
    } else {
      finding.details.push_back(fmt::format("{} = {}", path, value.text));
      group = path.substr(0, dot);
    }
  }
  if (!copied.rulebook.confirmed.empty()) finding.details.push_back("confirmed: " + listed(copied.rulebook.confirmed));
  return finding;
}

Finding of_dice(const Provenance::Record& record) {
  const auto source = [](const Provenance::DiceRun& run) {
    return run.seed ? fmt::format("from seed {}", index(*run.seed)) : "thrown";
  };
  const std::string_view reseeded = record.seed_changes > 0 ? ", but the seed was changed in play" : "";
  if (record.runs.empty())
    return {"dice", reseeded.empty() ? Tone::plain : Tone::warning, fmt::format("none rolled{}", reseeded)};
  if (record.thrown_dice == 0 && reseeded.empty())
    return {"dice", Tone::plain,
            fmt::format("{}, all {}", with_commas(record.seeded_dice), source(record.runs.front()))};
  Finding finding{"dice", Tone::warning,
                  fmt::format("{} seeded; {} thrown at a table, which no log can prove",
                              with_commas(record.seeded_dice), with_commas(record.thrown_dice))};
  if (record.thrown_dice == 0) finding.text = fmt::format("{}{}", with_commas(record.seeded_dice), reseeded);
  for (const Provenance::DiceRun& run : record.runs) {
    const std::string events = run.first == run.last
                                   ? moment_of(run.first)
                                   : fmt::format("events {} to {}", index(run.first), index(run.last));
    finding.details.push_back(fmt::format("{}: {} {}", events, counted(run.dice, "die", "dice"), source(run)));
  }
  if (record.runs_left_out) finding.details.emplace_back("and more changes of source");
  return finding;
}

Finding of_extension(const Extension& extension, const Header& header, std::string_view earlier_file) {
  const Wording wording(header);
  const std::string since = fmt::format("{} and {} since", counted(extension.order_count, "order"),
                                        counted(extension.pass_count, "pass", "passes"));
  Finding finding{"extends", Tone::good,
                  fmt::format("{}: its {} unchanged; {}", earlier_file,
                              counted(extension.earlier_events, "event is", "events are"), since)};
  if (const auto& altered = extension.altered) {
    finding = {"extends", Tone::bad,
               fmt::format("{} is ALTERED at {}: {}; {}", earlier_file, moment_of(altered->seq), altered->what, since)};
  }
  std::map<Seq, std::string> lines;
  for (const Extension::Since& order : extension.orders)
    lines[order.seq] = fmt::format("{}, by {}: {}", wording.of(order.clock), order.giver(header.frame), order.order);
  for (const auto& [first, from, to, count] : extension.passes) {
    lines[first] = count == 1
                       ? wording.of(from) + ": a pass"
                       : fmt::format("{} to {}: {} passes", wording.of(from), wording.of(to), with_commas(count));
  }
  for (const auto& [seq, line] : lines) finding.details.push_back(fmt::format("{}, {}", moment_of(seq), line));
  note_left_out(finding, extension.order_count + extension.passes.size());
  return finding;
}

Finding of_digest(bool matches) {
  if (matches) return {"digest", Tone::good, "is the one that you kept"};
  return {"digest", Tone::bad, "is NOT the one that you kept: this is another file"};
}

/// The rules are no secret. Any event may be one, and the seed tells the dice to come.
void keep_secrets(std::vector<Finding>& findings) {
  std::erase_if(findings, [](const Finding& finding) { return finding.topic == "dice"; });
  for (Finding& finding : findings) {
    if (finding.topic != "rules" && finding.topic != "rulebook") finding.details.clear();
  }
  findings.push_back({"secrets", Tone::plain, "the seed and single events are not shown in one side's view"});
}

}  // namespace

std::vector<Finding> findings_of(const Verification& verified, std::string_view edition) {
  std::vector<Finding> findings;
  if (!verified.cautions.empty()) findings.push_back(of_cautions(verified));
  findings.insert(findings.end(), {of_file(verified), of_invariants(verified), of_rerun(verified)});
  if (!verified.not_rerun) findings.push_back(of_rules(verified, edition));
  if (!verified.copied.empty()) findings.push_back(of_rulebook(verified.copied));
  if (!verified.invariants.empty()) findings.push_back(of_dice(verified.provenance));
  return findings;
}

std::string failure_of(const Verification& verified) {
  std::vector<std::string> broken;
  for (const Verification::Checked& checked : verified.invariants) {
    if (checked.breaches > 0) broken.push_back(checked.invariant);
  }
  if (broken.empty()) return "FAILED verification";
  return fmt::format("FAILED verification: it breaks the invariant{} {}", broken.size() > 1 ? "s" : "", listed(broken));
}

std::string verify_command_for(std::string_view file, std::span<const std::string> invariants) {
  std::string command = "rollcall verify " + shell_word(file);
  for (const std::string& invariant : invariants) command += " --invariant " + shell_word(invariant);
  return command;
}

void print_findings(std::span<const Finding> findings, Printer& out) {
  std::vector<std::vector<Toned>> rows;
  for (const Finding& finding : findings) {
    rows.push_back({{finding.topic}, {finding.text, finding.tone}});
    for (const std::string& detail : finding.details) rows.push_back({{}, {detail}});
  }
  out.table(rows, 2);
}

void print_verify(const VerifyRequest& request, const VerifyResult& result, Printer& out, Particulars particulars) {
  std::vector<Finding> findings = findings_of(result.verified, result.header ? result.header->edition : "");
  if (result.digest_matches) findings.push_back(of_digest(*result.digest_matches));
  if (const auto& extension = result.verified.extension) {
    Finding& finding = findings.emplace_back(of_extension(*extension, result.header.value(), request.earlier.value()));
    if (out.is_command_line() && !request.sender && extension->order_count + extension->pass_count > 0)
      finding.details.emplace_back("add --by SIDE, who sent it, to find what was done for the other side");
  }

  if (particulars == Particulars::kept_back) keep_secrets(findings);

  const Cautions& cautions = result.verified.cautions;
  const bool ok = result.ok();
  const Tone tone = cautions.empty() ? Tone::good : Tone::warning;
  out.line(ok ? tone : Tone::bad, "{}: {}{}", request.log, ok ? "ok" : "FAILED",
           cautions.empty() ? "" : fmt::format(", {} with {}", ok ? "but" : "and", summary_of(cautions)));
  print_findings(findings, out);
  for (const ClaimWarnings& warnings : result.claim_warnings) print_claim_warnings(warnings, out);
}

void print_scripts(std::string_view file, std::span<const LoggedLua> scripts, Printer& out) {
  if (scripts.empty()) out.line("-- {} holds no Lua.", file);
  for (const auto& [name, text] : scripts) {
    out.line(Tone::strong, "-- {}: {}", file, name);
    for (const std::string_view line :
         split(text.ends_with('\n') ? std::string_view(text).substr(0, text.size() - 1) : text, '\n')) {
      std::string shown(line);
      std::ranges::replace(shown, '\t', ' ');
      out.line("{}", shown);
    }
  }
}

}  // namespace rollcall
