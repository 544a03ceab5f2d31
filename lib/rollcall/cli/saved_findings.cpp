#include "rollcall/cli/saved_findings.h"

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

void write_counterexamples(const Context& context, std::span<const Counterexample> found, Node& violations) {
  context.out.send();  // A closed pipe must not cost the finding.
  const auto output = context.arguments.text(flag::output_finding);
  std::error_code ignored;
  const bool to_a_device = output && std::filesystem::is_other(*output, ignored);
  auto next = violations.get<Node::List>()->begin();
  std::size_t number = 0;
  for (const Counterexample& example : found) {
    Node& data = *next++;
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
    context.host.note(
        fmt::format("Wrote {} and {}, which break {}.", log.string(), scenario.string(), example.violation.invariant));
  }
}

void note_claim_warnings(const Context& context, std::span<const ClaimWarnings> all) {
  if (!context.json()) return;
  for (const ClaimWarnings& of_a_claim : all) {
    for (const Problem& warning : of_a_claim.warnings) context.host.note(warning_text(warning));
  }
}

}  // namespace rollcall::cli
