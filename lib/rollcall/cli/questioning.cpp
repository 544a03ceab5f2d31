#include "rollcall/cli/questioning.h"

#include <algorithm>
#include <filesystem>
#include <string>
#include <vector>

#include "rollcall/core/output_file.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/check_report.h"

namespace rollcall::cli {
namespace {

bool is_an_input(const std::filesystem::path& path, const Arguments& arguments) {
  std::vector<std::string> inputs = arguments.operands();
  for (const Flag& named : {flag::rules, flag::claim})
    std::ranges::copy(arguments.all(named), std::back_inserter(inputs));
  return std::ranges::any_of(inputs, [&](const std::string& input) {
    std::error_code either_is_missing;
    return std::filesystem::equivalent(input, path, either_is_missing);
  });
}

std::filesystem::path numbered(const std::filesystem::path& path, std::size_t number) {
  if (number == 1) return path;
  return path.parent_path() / fmt::format("{}-{}{}", path.stem().string(), number, path.extension().string());
}

/// What marks a scenario as ours to replace: the user named only the log, and may have a file of this name.
constexpr std::string_view scenario_mark = "# Shrunk by rollcall";

bool may_replace(const std::filesystem::path& scenario, const Arguments& arguments) {
  std::error_code ignored;
  if (!std::filesystem::exists(scenario, ignored)) return true;
  try {
    return !is_an_input(scenario, arguments) && read_text_file(scenario).text.starts_with(scenario_mark);
  } catch (const InputError&) {
    return false;
  }
}

std::filesystem::path scenario_beside(const std::filesystem::path& log, const Arguments& arguments) {
  const std::filesystem::path plain = std::filesystem::path(log).replace_extension(".toml");
  std::size_t number = 1;
  while (numbered(plain, number) == log || !may_replace(numbered(plain, number), arguments)) ++number;
  return numbered(plain, number);
}

}  // namespace

Questions questions_of(const Arguments& arguments) {
  Questions questions{.invariants = arguments.all(flag::invariant)};
  for (const std::string& text : arguments.all(flag::never)) questions.nevers.emplace_back(text);
  for (const std::string& file : arguments.all(flag::claim)) questions.scripts.emplace_back(read_text_file(file));
  return questions;
}

void try_output(const Arguments& arguments) {
  const auto log = arguments.text(flag::output_finding);
  if (!log) return;
  if (is_an_input(*log, arguments))
    throw InputError(Origin::in(*log), "is one of this command's inputs, and would be lost; give -o another name");
  std::error_code ignored;
  if (!std::filesystem::is_fifo(*log, ignored)) const OutputFile never_committed(*log);
}

Node write_counterexamples(const Context& context, std::span<const Counterexample> found) {
  const auto output = context.arguments.text(flag::output_finding);
  std::error_code ignored;
  const bool to_a_device = output && std::filesystem::is_other(*output, ignored);
  Node written = Node::list();
  std::size_t number = 0;
  for (const Counterexample& example : found) {
    Node& data = written.push(counterexample_data(example));
    if (!output || (to_a_device && number > 0)) continue;
    std::filesystem::path log = numbered(*output, ++number);
    while (number > 1 && std::filesystem::exists(log, ignored)) log = numbered(*output, ++number);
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
