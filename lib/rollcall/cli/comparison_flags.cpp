#include "rollcall/cli/comparison_flags.h"

#include <algorithm>
#include <cctype>

#include "rollcall/cli/inputs.h"
#include "rollcall/core/text.h"
#include "rollcall/view/text/rules_name.h"

namespace rollcall::cli {

std::array<std::string, 2> names_of_rules(const RuleSet& first, const RuleSet& second,
                                          std::array<std::string, 2> otherwise) {
  return first.name() != second.name() ? std::array{short_name_of(first), short_name_of(second)} : std::move(otherwise);
}

std::array<std::string, 2> names_of_files(const std::string& first, const std::string& second) {
  const std::array names{std::filesystem::path(first).filename().string(),
                         std::filesystem::path(second).filename().string()};
  return names[0] != names[1] ? names : std::array{first, second};
}

std::filesystem::path file_to_save(const std::string& folder, std::string_view name) {
  std::error_code error;
  std::filesystem::create_directories(folder, error);
  if (error) throw InputError(Origin::in(folder), "cannot be made a folder: " + error.message());
  std::string plain(name);
  std::ranges::replace_if(plain, [](unsigned char c) { return std::isalnum(c) == 0 && c != '.' && c != '_'; }, '-');
  return std::filesystem::path(folder) / plain;
}

ComparisonRun::ComparisonRun(const Context& context, std::span<const Variant> variants)
    : context_(context), progress_line_(context) {
  constexpr std::int64_t most_games = 100'000'000;
  const Arguments& arguments = context.arguments;
  if (context.json() && arguments.has(comparison_flag::csv)) throw UsageError("give --json or --csv, not both");
  if (arguments.has(comparison_flag::no_bots) && arguments.has(comparison_flag::bot))
    throw UsageError("give --bot or --no-bots, not both");
  if (const auto games = arguments.number(comparison_flag::games, 1, most_games))
    options_.games = static_cast<std::size_t>(*games);
  options_.seed = seed_of(arguments).value_or(Seed{});
  options_.workers = interrupt_.workers(arguments);
  options_.bots = bots_of(arguments, variants.front().scenario.setup->frame());
  for (const Side side : both_sides) {
    if (!options_.bots[side] && !arguments.has(comparison_flag::no_bots)) options_.bots[side] = Bot::tactical;
  }
  options_.progress = [this](std::size_t done) {
    progress_line_.show(
        [&] { return fmt::format("{} of {} games of each", with_commas(done), with_commas(options_.games)); });
  };
  if (std::ranges::any_of(variants, [](const Variant& variant) { return variant.scenario.script.has_thrown_dice(); })) {
    context.note("The scenario's thrown dice are left out: each game rolls its own.");
  }
}

Verdict ComparisonRun::finish(const Comparison& comparison) {
  progress_line_.clear();
  if (comparison.games < options_.games)
    context_.note(
        fmt::format("Stopped after {} of {} games.", with_commas(comparison.games), with_commas(options_.games)));
  return refused_throughout(comparison);
}

Verdict refused_variant(std::span<const Variant> variants) {
  for (const Variant& variant : variants) {
    if (Verdict refusal = variant.scenario.refusal) {
      refusal->reason += fmt::format(" (in {})", variant.name);
      return refusal;
    }
  }
  return std::nullopt;
}

}  // namespace rollcall::cli
