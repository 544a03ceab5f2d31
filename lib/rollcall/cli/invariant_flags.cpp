#include "rollcall/cli/invariant_flags.h"

#include <filesystem>
#include <string>

#include "rollcall/core/output_file.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/text/check.h"
#include "rollcall/view/text/claim_warnings.h"

namespace rollcall::cli {
namespace {

/// What marks a scenario as ours to replace: the user named only the log, and may have a file of this name.
constexpr std::string_view scenario_mark = "# Shrunk by rollcall";

bool may_replace(const std::filesystem::path& scenario, const Arguments& arguments) {
  std::error_code ignored;
  if (!std::filesystem::exists(scenario, ignored)) return true;
  try {
    return !std::filesystem::equivalent(scenario, arguments.operands().front(), ignored) &&
           read_text_file(scenario).text.starts_with(scenario_mark);
  } catch (const InputError&) {
    return false;
  }
}

std::filesystem::path scenario_beside(const std::filesystem::path& log, const Arguments& arguments) {
  const std::filesystem::path plain = std::filesystem::path(log).replace_extension(".toml");
  std::size_t number = 1;
  while (numbered_path(plain, number) == log || !may_replace(numbered_path(plain, number), arguments)) ++number;
  return numbered_path(plain, number);
}

}  // namespace

UserInvariants user_invariants_of(const Arguments& arguments) {
  UserInvariants asked_for{.invariants = arguments.all(flag::invariant)};
  for (const std::string& text : arguments.all(flag::never)) asked_for.nevers.emplace_back(text);
  for (const std::string& file : arguments.all(flag::claim)) asked_for.scripts.emplace_back(read_text_file(file));
  return asked_for;
}

std::vector<ClaimWarnings> claim_warnings_of(const UserInvariants& asked_for, const Setup& setup) {
  if (asked_for.scripts.empty()) return {};
  return asked_for.reviews(GameWords(GameData(setup), &setup));
}

void report_claim_warnings(const Context& context, std::span<const ClaimWarnings> reviews, Node& data) {
  for (const ClaimWarnings& review : reviews) {
    if (context.json()) {
      for (const Problem& warning : review.warnings) context.note(warning_text(warning));
    } else {
      print_claim_warnings(review, context.out);
    }
  }
  if (!reviews.empty()) data["claims"] = claim_warnings_data(reviews);
}

void try_output(const Arguments& arguments) {
  const auto log = arguments.text(flag::output_finding);
  if (!log) return;
  std::error_code ignored;
  if (!std::filesystem::is_fifo(*log, ignored)) const OutputFile never_committed(*log);
}

Node write_counterexamples(const Context& context, std::span<const Counterexample> found) {
  context.out.send();  // A closed pipe must not cost the finding.
  const auto output = context.arguments.text(flag::output_finding);
  std::error_code ignored;
  const bool to_a_device = output && std::filesystem::is_other(*output, ignored);
  Node written = Node::list();
  std::size_t number = 0;
  for (const Counterexample& example : found) {
    Node& data = written.push(counterexample_data(example));
    if (!output || (to_a_device && number > 0)) continue;
    std::filesystem::path log = numbered_path(*output, ++number);
    while (number > 1 && std::filesystem::exists(log, ignored)) log = numbered_path(*output, ++number);
    write_log(example.game.log(), log);
    data["log_file"] = log.string();
    if (to_a_device) continue;
    const std::filesystem::path scenario = scenario_beside(log, context.arguments);
    write_file(scenario, fmt::format("{}: it breaks \"{}\".\n{}", scenario_mark, example.violation.invariant,
                                     scenario_text(example)));
    data["scenario_file"] = scenario.string();
    context.note(
        fmt::format("Wrote {} and {}, which break {}.", log.string(), scenario.string(), example.violation.invariant));
  }
  return written;
}

}  // namespace rollcall::cli
