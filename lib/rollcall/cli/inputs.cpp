#include "rollcall/cli/inputs.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/input/dice_file.h"
#include "rollcall/log/side_view.h"

namespace rollcall::cli {
namespace {

std::size_t choice_in(std::string_view option, std::string_view typed, std::span<const std::string_view> choices,
                      std::string_view what) {
  for (std::size_t number = 0; number < choices.size(); ++number) {
    if (same_keyword(choices[number], typed)) return number;
  }
  throw InputError(Origin::in(std::string(option)),
                   fmt::format("there is no {} \"{}\"{}", what, typed, suggestion(typed, choices)));
}

void spare(const std::filesystem::path& input, const Arguments& arguments) {
  const auto output = arguments.text(flag::output_log);
  std::error_code either_is_missing;
  if (output && std::filesystem::equivalent(input, *output, either_is_missing))
    throw InputError(Origin::in(*output), "is one of this command's inputs, and would be lost; give -o another name");
}

SharedRules spared(SharedRules rules, const Arguments& arguments) {
  for (const std::filesystem::path& file : rules->files()) spare(file, arguments);
  return rules;
}

}  // namespace

void note_remarks(const Context& context, std::span<const Problem> remarks) {
  for (const Problem& remark : remarks) context.note(remark.origin.locate(remark.message));
}

RuleOptions rule_options(const Arguments& arguments) { return {arguments.text(flag::rules), arguments.all(flag::set)}; }

SharedRules rules_for(const Game& game, const Context& context) {
  const Arguments& arguments = context.arguments;
  const SharedRules named =
      load_rules(game.book(), arguments.text(flag::rules).value_or(""), {}, Origin::in("--rules"));
  const SharedRules rules = with_assignments(*named, arguments.all(flag::set));
  note_remarks(context, rules->remarks());
  return spared(rules, arguments);
}

SharedRules against_rules(const RuleSet& first, const Context& context) {
  const Arguments& arguments = context.arguments;
  if (!arguments.has(flag::against) && !arguments.has(flag::against_set)) return nullptr;
  const auto name = arguments.text(flag::against);
  const SharedRules named = name ? load_rules(first.book(), *name, {}, Origin::in("--against")) : nullptr;
  const SharedRules rules = with_assignments(named ? *named : first, arguments.all(flag::against_set), "--against-set");
  note_remarks(context, std::span(rules->remarks()).subspan(named ? 0 : first.remarks().size()));
  return spared(rules, arguments);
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

Side side_named(std::string_view name, const Frame& frame, std::string_view option) {
  return static_cast<Side>(
      choice_in(option, name, names(frame.sides[Side::first].c_str(), frame.sides[Side::second].c_str()), "side"));
}

std::optional<Side> own_side_of(const Arguments& arguments, const Frame& frame) {
  const auto name = arguments.text(flag::as);
  return name ? std::optional(side_named(*name, frame, "--as")) : std::nullopt;
}

BySide<std::optional<Bot>> bots_of(const Arguments& arguments, const Frame& frame) {
  BySide<std::optional<Bot>> bots;
  std::optional<Bot> for_both;
  for (const std::string_view given : arguments.all(flag::bot)) {
    const std::size_t equals = given.rfind('=');
    const auto bot = static_cast<Bot>(choice_in("--bot", given.substr(equals + 1), names_of(Bot{}), "bot"));
    (equals == std::string_view::npos ? for_both : bots[side_named(given.substr(0, equals), frame, "--bot")]) = bot;
  }
  for (const Side side : both_sides) {
    if (!bots[side]) bots[side] = for_both;
  }
  return bots;
}

std::optional<Seq> seq_of(const Arguments& arguments, std::size_t events) {
  const auto number = arguments.number(flag::at, 0, static_cast<std::int64_t>(events));
  return number ? std::optional(static_cast<Seq>(*number)) : std::nullopt;
}

Scenario open_scenario(const Context& context, const std::string& file) {
  if (looks_like_log(file))
    throw InputError(Origin::in(file), "is a log, and a scenario is wanted here; `rollcall export` makes one of it");
  Scenario scenario = load_scenario(file, context.games, rule_options(context.arguments));
  spared(scenario.setup->shared_rules(), context.arguments);
  note_remarks(context, scenario.setup->rule_set().remarks());
  note_remarks(context, scenario.remarks);
  read_script_files(context, *scenario.setup, scenario.script);
  return scenario;
}

void read_script_files(const Context& context, const Setup& setup, Script& script) {
  Problems problems;
  Remarks remarks;
  if (const auto file = context.arguments.text(flag::orders)) {
    if (!script.lines.empty())
      remarks.push_back({Origin::in(*file), "these orders take the place of the scenario's own"});
    script.lines =
        parse_orders(read_text_file(*file), setup, problems, remarks, own_side_of(context.arguments, setup.frame()));
    if (script.lines.empty()) remarks.push_back({Origin::in(*file), "holds no orders"});
  }
  if (const auto file = context.arguments.text(flag::dice)) {
    if (!script.dice.empty()) remarks.push_back({Origin::in(*file), "these dice take the place of the scenario's own"});
    script.dice = faces_of(read_dice_file(*file, sides_of(context.arguments), problems, remarks));
  } else if (context.arguments.has(flag::sides)) {
    throw UsageError("--sides goes with --dice");
  }
  problems.throw_if_any();
  note_remarks(context, remarks);
}

void judge_output(const Flag& flag, const Arguments& arguments) {
  const auto path = arguments.text(flag);
  if (!path) return;
  if (trim(*path).empty()) throw UsageError(fmt::format("--{} needs a name, and was given an empty one", flag.name));
  if (*path == "-")
    throw UsageError(fmt::format("--{} takes a file's name; for standard output it is /dev/stdout", flag.name));
  std::error_code no_file;
  if (const auto size = std::filesystem::file_size(*path, no_file); no_file || size == 0) return;
  const bool writes_a_log = flag.value == flag::output_log.value;
  if (looks_like_log(*path)) {
    if (writes_a_log) return;
    throw InputError(Origin::in(*path), "is the log of a game, and would be lost; give -o another name");
  }
  // These are what people type or collect. Only a command that writes such text may replace one.
  constexpr auto typed = names(".toml", ".lua", ".csv", ".vlog", ".vsav");
  if (flag.value != "FILE" &&
      std::ranges::count(typed, lower_case(std::filesystem::path(*path).extension().string())) > 0)
    throw InputError(Origin::in(*path),
                     "is not a file that this command writes, and would be lost; give -o another name");
}

void spare_inputs(const Arguments& arguments) {
  for (const std::string& operand : arguments.operands()) spare(operand, arguments);
  for (const Flag& named : {flag::orders, flag::dice, flag::claim}) {
    for (const std::string& file : arguments.all(named)) spare(file, arguments);
  }
}

Exit refuse(const Context& context, const Refusal& refusal) {
  context.out.flush();
  context.err.line("{}", refusal.message());
  return Exit::finding;
}

SharedSetup setup_for_reading(const Context& context, const Header& header) {
  std::string why = fmt::format("this rollcall does not have the game \"{}\" as the log has it", header.game);
  try {
    if (const Game* game = game_of(header, context.games)) return setup_of(header, *game);
  } catch (const InputError& error) {
    why = "the log's set-up is unsound: " + error.problems().front().message;
  }
  context.note(fmt::format("Reading the log by itself, with no map, since {}.", why));
  return nullptr;
}

OpenedLog open_log(const Context& context, const std::string& file) {
  LogReader reader(file);
  OpenedLog opened{read_log(reader), nullptr, reader.digest()};
  if (const auto side = context.arguments.text(flag::side)) {
    opened.log = side_view(opened.log, side_named(*side, opened.log.header.frame, "--side"));
  }
  opened.setup = setup_for_reading(context, opened.log.header);
  return opened;
}

Scenario playable_scenario(const Context& context, const Header& header, const std::string& file) {
  const Game* game = game_of(header, context.games);
  if (game == nullptr) {
    throw InputError(
        Origin::in(file),
        fmt::format("cannot be played: this rollcall does not have the game \"{}\" as the log has it", header.game));
  }
  try {
    return scenario_of(header, *game);
  } catch (const InputError& error) {
    throw InputError(Origin::in(file), "cannot be played: " + error.problems().front().message);
  }
}

}  // namespace rollcall::cli
