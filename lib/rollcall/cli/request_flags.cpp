#include "rollcall/cli/request_flags.h"

#include <limits>

#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/input/written_rolls.h"
#include "rollcall/study/odds/order_odds.h"

namespace rollcall::cli {

RuleOptions rule_options(const Arguments& arguments) { return {arguments.text(flag::rules), arguments.all(flag::set)}; }

RuleOptions against_options(const Arguments& arguments) {
  return {arguments.text(flag::against), arguments.all(flag::against_set)};
}

ScenarioFiles scenario_files(const Arguments& arguments, const std::string& file) {
  if (arguments.has(flag::sides) && !arguments.has(flag::dice)) throw UsageError("--sides goes with --dice");
  return {file,
          rule_options(arguments),
          {arguments.text(flag::orders), arguments.text(flag::dice), sides_of(arguments), arguments.text(flag::as)}};
}

int sides_of(const Arguments& arguments) {
  return static_cast<int>(arguments.number(flag::sides, 2, most_sides_of_a_die).value_or(0));
}

std::optional<Seed> seed_of(const Arguments& arguments) {
  const auto text = arguments.text(flag::seed);
  if (!text) return std::nullopt;
  if (const auto seed = parse_seed(*text)) return seed;
  throw UsageError(fmt::format("--seed takes a whole number, 0 or more, not \"{}\"", *text));
}

std::optional<Seq> seq_of(const Arguments& arguments) {
  const auto text = arguments.text(flag::at);
  if (!text) return std::nullopt;
  const auto number = parse_integer(*text);
  if (number && *number >= 0 && *number <= std::numeric_limits<std::uint32_t>::max()) return static_cast<Seq>(*number);
  throw UsageError(fmt::format("--at takes the number of an event, as `rollcall replay` shows it, not \"{}\"", *text));
}

int jobs_of(const Arguments& arguments) {
  constexpr int most_jobs = 4096;
  return static_cast<int>(arguments.number(flag::jobs, 1, most_jobs).value_or(0));
}

std::optional<std::chrono::milliseconds> time_of(const Arguments& arguments, const Flag& time_flag) {
  const auto given = arguments.text(time_flag);
  if (!given) return std::nullopt;
  std::string_view figure = trim(*given);
  int seconds_each = 1;
  for (const auto& [unit, seconds] : {std::pair{'s', 1}, {'m', 60}, {'h', 3600}}) {
    if (!trim(*given).ends_with(unit)) continue;
    figure.remove_suffix(1);
    seconds_each = seconds;
  }
  const auto amount = figure.ends_with('"') ? std::nullopt : parse_length(figure);
  if (!amount || amount->hundredths <= 0)
    throw UsageError(fmt::format("--time takes a time such as 30, 2.5s, 10m or 8h, not \"{}\"", *given));
  return std::chrono::milliseconds(std::int64_t{amount->hundredths} * 10 * seconds_each);
}

std::vector<Varying> varyings_of(const Arguments& arguments, const Flag& vary_flag) {
  std::vector<Varying> all;
  for (const std::string& text : arguments.all(vary_flag))
    all.push_back(parse_varying(text, Origin::in(fmt::format("--{}", vary_flag.name))));
  return all;
}

UserInvariants user_invariants_of(const Context& context) {
  const Arguments& arguments = context.arguments;
  UserInvariants asked_for{.invariants = arguments.all(flag::invariant)};
  for (const std::string& text : arguments.all(flag::never)) asked_for.nevers.emplace_back(text);
  for (const std::string& file : arguments.all(flag::claim))
    asked_for.scripts.emplace_back(read_text_file(file, context.host.files()), odds_of_order);
  return asked_for;
}

PairedGames paired_games_of(const Arguments& arguments) {
  constexpr std::int64_t most_games = 100'000'000;
  if (arguments.has(flag::json) && arguments.has(comparison_flag::csv))
    throw UsageError("give --json or --csv, not both");
  if (arguments.has(comparison_flag::no_bots) && arguments.has(comparison_flag::bot))
    throw UsageError("give --bot or --no-bots, not both");

  PairedGames games{.seed = seed_of(arguments).value_or(Seed{}),
                    .bots = arguments.all(comparison_flag::bot),
                    .no_bots = arguments.has(comparison_flag::no_bots),
                    .jobs = jobs_of(arguments),
                    .robust = arguments.has(comparison_flag::robust)};
  if (const auto count = arguments.number(comparison_flag::games, 1, most_games))
    games.games = static_cast<std::size_t>(*count);
  return games;
}

}  // namespace rollcall::cli
