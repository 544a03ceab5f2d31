#include "rollcall/session/commands/prove.h"

#include <algorithm>
#include <array>

#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/output_guards.h"
#include "rollcall/cli/request_flags.h"
#include "rollcall/cli/saved_findings.h"
#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/view/json/prove.h"
#include "rollcall/view/text/prove.h"

namespace rollcall::cli {
namespace {

constexpr Flag turns_flag{"turns", "N", "play this many turns (default: 1 of a game, or all of a scenario)"};
constexpr Flag units_flag{"units", "N", "up to this many units, of both sides together (default: 2)"};
constexpr Flag batteries_flag{"batteries", "N", "up to this many batteries (default: 0)"};
constexpr Flag aircraft_flag{"aircraft", "N", "up to this many aircraft (default: 0)"};
constexpr Flag kinds_flag{"kinds", "KIND,...", "only these kinds of unit or battery (default: all)", true};
constexpr Flag with_flag{"with", "KEY=V,V,...",
                         "give each unit or battery one of these values, such as move=1 or salvoes.chem=2", true};
constexpr Flag map_flag{"map", "NxN", "the map in hexes, or the table in inches (default: 2x2)"};
constexpr Flag prove_vary_flag{
    "vary", "KEY=V,V,...", "cover each of these values of the rules or the scenario; KEY=all takes every choice", true};
constexpr Flag grid_flag{
    "grid", "INCHES",
    "on a table, use only points this far apart (default: 1 to set up, and the game's own for orders)"};
constexpr Flag prove_time_flag{"time", "SECONDS", "search for at most this long; 90s, 5m and 2h are accepted too"};
constexpr Flag memory_flag{"memory", "MB", "keep at most this many megabytes of positions (default: 2048)"};

BattleBounds::Size map_size_in(const std::string& text) {
  const std::string lower = lower_case(text);
  const std::vector<std::string_view> parts = split(lower, 'x');
  const auto side = [&](std::size_t number) {
    const std::optional<std::int64_t> length = parts.size() == 2 ? parse_integer(trim(parts[number])) : std::nullopt;
    if (!length || *length < 1 || *length > limits::table_inches)
      throw UsageError(fmt::format("--map takes a size such as 3x2, not \"{}\"", text));
    return static_cast<int>(*length);
  };
  return {side(0), side(1)};
}

std::optional<BattleBounds> battle_bounds_of(const Arguments& arguments) {
  constexpr int most_pieces = 20;
  if (std::ranges::none_of(std::array{units_flag, batteries_flag, aircraft_flag, kinds_flag, with_flag, map_flag},
                           [&](const Flag& bound) { return arguments.has(bound); }))
    return std::nullopt;
  BattleBounds bounds{.factors = varyings_of(arguments, with_flag)};
  for (const auto& [key, count_flag] :
       {std::pair{"unit", units_flag}, {"battery", batteries_flag}, {"aircraft", aircraft_flag}}) {
    if (const auto most = arguments.number(count_flag, 0, most_pieces))
      bounds.most_pieces[key] = static_cast<int>(*most);
  }
  for (const std::string& kinds : arguments.all(kinds_flag)) {
    for (const std::string_view kind : split(kinds, ',')) bounds.kinds.emplace_back(trim(kind));
  }
  if (const auto map = arguments.text(map_flag)) bounds.map = map_size_in(*map);
  return bounds;
}

ProveRequest prove_request(const Context& context) {
  constexpr std::int64_t most_megabytes = 500'000;
  const Arguments& arguments = context.arguments;
  ProveRequest request{.subject = arguments.operands().front(),
                       .rules = rule_options(arguments),
                       .asked_for = user_invariants_of(context),
                       .turns = arguments.number(turns_flag, 1, limits::turns),
                       .battles = battle_bounds_of(arguments),
                       .varied = varyings_of(arguments, prove_vary_flag),
                       .time = time_of(arguments, prove_time_flag),
                       .jobs = jobs_of(arguments)};
  if (const auto inches = arguments.number(grid_flag, 1, limits::table_inches))
    request.grid = Length::inches(static_cast<int>(*inches));
  if (const auto megabytes = arguments.number(memory_flag, 1, most_megabytes))
    request.megabytes = static_cast<std::uint64_t>(*megabytes);
  return request;
}

Exit run_prove(const Context& context) {
  const ProveRequest request = prove_request(context);
  try_output(context.arguments);
  const auto answered = answer(context.host, request);
  if (const auto* refusal = std::get_if<Refusal>(&answered)) return context.refuse(*refusal);
  const auto& result = std::get<ProveResult>(answered);
  note_claim_warnings(context, result.claim_warnings);
  if (!context.json()) print_proof(result, context.out);
  Node data = proof_data(result);
  write_counterexamples(context, result.proof.found, data["violations"]);
  if (context.json()) context.out.json(data);
  return std::array{Exit::fine, Exit::finding, Exit::failed}.at(index(result.proof.result()));
}

}  // namespace

Command prove_command() {
  return {
      .name = "prove",
      .group = Group::test,
      .summary = "try every order and every die, within bounds",
      .usages{"SCENARIO [--turns N] [--invariant NAME]... [--never \"UNIT STATUS\"]... [--claim FILE.lua]... [-o LOG]",
              "GAME [--units N] [--kinds KIND,...] [--with KEY=V]... [--map NxN] [--turns N] [--invariant NAME]..."},
      .description =
          "Answers \"this cannot happen\", for small battles. It plays every legal order of both sides and every fall "
          "of the dice, from a scenario's opening position or from every set-up within your bounds. It checks the "
          "invariants that you name, or else all that the rules promise.\n"
          "Proved (exit status 0): none can break within the bounds, which it prints. Broken (1): it prints a game "
          "with the fewest orders that breaks one. Unfinished (2): time or memory ran out, or you pressed Ctrl-C, and "
          "it says up to how many orders it is sure.\n"
          "The work grows very fast with units, movement and turns, so begin small.",
      .examples{
          "rollcall prove GAME --units 2 --with move=1 --map 2x2 --turns 2",
          "rollcall prove replays/observer-dispute.toml --turns 1 --never \"observer destroyed\" -o finding.replay"},
      .operands{1, 1},
      .flags{flag::invariant, flag::never, flag::claim, turns_flag, units_flag, batteries_flag, aircraft_flag,
             kinds_flag, with_flag, map_flag, prove_vary_flag, grid_flag, prove_time_flag, memory_flag,
             flag::output_finding, flag::rules, flag::set, flag::jobs},
      .run = run_prove,
  };
}

}  // namespace rollcall::cli
