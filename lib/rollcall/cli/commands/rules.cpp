#include <algorithm>
#include <map>

#include "rollcall/audit/invariant_list.h"
#include "rollcall/cli/commands/commands.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_sentence.h"
#include "rollcall/view/text/rules_name.h"

namespace rollcall::cli {
namespace {

constexpr Flag toml_flag{"toml", "", "print the whole rule set as a house-rule file to edit"};

using Rows = std::vector<std::vector<Toned>>;

Toned standing_cell(Standing standing) {
  return {std::string(name_of(standing)), standing > Standing::reported ? Tone::warning : Tone::good};
}

/// The rules, values and invariants of a rule set that go by an id, or all of them.
struct Extract {
  std::vector<RuleId> rules;
  std::vector<const RuleValue*> values;
  std::vector<ListedInvariant> invariants;
};

Extract extract(const Game& game, const SharedRules& rules, const std::optional<std::string>& id) {
  const Rulebook& book = game.book();
  const auto wanted = [&](std::string_view name) {
    return !id || same_keyword(name, *id) ||
           (name.size() > id->size() && name[id->size()] == '.' && same_keyword(name.substr(0, id->size()), *id));
  };
  Extract found;
  std::vector<std::string_view> known;
  for (std::size_t number = 0; number < book.catalogue.size(); ++number) {
    if (wanted(known.emplace_back(book.catalogue[number].id))) found.rules.push_back(static_cast<RuleId>(number));
  }
  for (const RuleValue& value : rules->values()) {
    if (wanted(known.emplace_back(value.path)) || wanted(setting_for(book, value.path)->rule))
      found.values.push_back(&value);
  }
  const std::vector<ListedInvariant> invariants = invariants_under(game, rules);
  for (const ListedInvariant& invariant : invariants) {
    if (wanted(known.emplace_back(invariant.name))) found.invariants.push_back(invariant);
  }
  if (found.rules.empty() && found.values.empty() && found.invariants.empty()) {
    throw InputError(
        fmt::format("{} has no rule, value or invariant \"{}\"{}", book.title, *id, suggestion(*id, known)));
  }
  return found;
}

Node extract_data(const RuleSet& rules, const Extract& found) {
  const Rulebook& book = rules.book();
  Node data = Node::Table{{"game", book.name},     {"name", rules.name()},   {"edition", rules.edition()},
                          {"rules", Node::list()}, {"values", Node::list()}, {"invariants", Node::list()}};
  for (const RuleId id : found.rules) {
    const Rule& rule = book.catalogue[index(id)];
    data["rules"].push(Node::Table{
        {"id", rule.id}, {"standing", name_of(rules.standing(id))}, {"sentence", sentence_under(rules, rule)}});
  }
  for (const RuleValue* value : found.values) {
    const Setting& setting = *setting_for(book, value->path);
    Node& entry = data["values"].push(Node::Table{{"path", value->path},
                                                  {"value", value->text},
                                                  {"standing", name_of(value->standing)},
                                                  {"rule", setting.rule},
                                                  {"switch", setting.is_switch()}});
    for (const Option& option : setting.options) entry["options"].push(option.name);
  }
  for (const auto& [name, sentence, claimed] : found.invariants) {
    data["invariants"].push(Node::Table{{"name", name}, {"claimed", claimed}, {"sentence", sentence}});
  }
  return data;
}

void print_section(std::string_view title, const Rows& rows, Printer& out) {
  if (rows.empty()) return;
  out.line(Tone::strong, "\n{}", title);
  out.table(rows, 2, true);
}

/// The whole table, for any of its cells, with the weakest standing among those.
void print_result_table(const RuleSet& rules, std::string_view path, std::span<const RuleValue* const> cells,
                        Printer& out) {
  const Standing standing = std::ranges::max(cells, {}, &RuleValue::standing)->standing;
  out.line(Tone::strong, "\n{} ({})", path, name_of(standing));
  const std::string csv = table_as_csv(rules, *setting_for(rules.book(), cells.front()->path), path);
  Rows rows;
  for (const std::string_view line : split(trim(csv), '\n')) {
    rows.emplace_back();
    for (const std::string_view cell : split(line, ',')) rows.back().push_back({std::string(trim(cell))});
  }
  out.table(rows, 2);
}

/// With `detail`, every value and each switch's options; else the switches, and the values that were changed.
void print_extract(const RuleSet& rules, const Extract& found, bool detail, Printer& out) {
  const Rulebook& book = rules.book();
  out.line(Tone::strong, "{}: {}{}", book.title, rules.name(), changes_note(rules));
  if (!detail) out.paragraph(book.credit);
  Rows sentences;
  for (const RuleId id : found.rules) {
    const Rule& rule = book.catalogue[index(id)];
    sentences.push_back({{std::string(rule.id)}, standing_cell(rules.standing(id)), {sentence_under(rules, rule)}});
  }
  print_section("Rules", sentences, out);

  Rows switches;
  Rows values;
  std::map<std::string_view, std::vector<const RuleValue*>> tables;
  for (const RuleValue* value : found.values) {
    const Setting& setting = *setting_for(book, value->path);
    if (!setting.is_switch() && !detail && value->standing != Standing::house) continue;
    if (setting.type == Setting::Type::table) {
      tables[path_of_setting(setting, value->path)].push_back(value);
      continue;
    }
    Rows& rows = setting.is_switch() ? switches : values;
    rows.push_back({{value->path + " = " + value->text}, standing_cell(value->standing), {std::string(setting.about)}});
    for (const Option& option : setting.options) {
      if (detail)
        rows.push_back({{fmt::format("  {}", option.name), Tone::faint},
                        standing_cell(option.standing),
                        {std::string(option.meaning)}});
    }
  }
  print_section("Switches", switches, out);
  print_section(detail ? "Values" : "House rules", values, out);
  for (const auto& [path, cells] : tables) print_result_table(rules, path, cells, out);

  Rows invariants;
  for (const auto& [name, sentence, claimed] : found.invariants)
    invariants.push_back({{name}, {claimed ? "claimed" : "not claimed"}, {sentence}});
  print_section("Invariants", invariants, out);
  if (!detail) out.line("\n`rollcall rules {} ID` gives a rule's numbers, or a switch's options.", book.name);
}

void list_games(const Context& context) {
  Node games = Node::list();
  for (const auto& game : context.games) {
    const Rulebook& book = game->book();
    Node& data = games.push(Node::Table{{"name", book.name}, {"title", book.title}, {"revision", book.revision}});
    Rows editions;
    for (const Edition& edition : book.editions) {
      data["editions"].push(edition.name);
      editions.push_back({{std::string(edition.name)}, {std::string(edition.about)}});
    }
    if (context.json()) continue;
    context.out.line(Tone::strong, "{}: {}", book.name, book.title);
    context.out.paragraph(book.credit, 2);
    context.out.table(editions, 4, true);
    context.out.line();
  }
  context.json() ? context.out.json(Node::Table{{"games", games}})
                 : context.out.line("The first edition of each is its default. `rollcall rules GAME` lists its rules.");
}

Exit run_rules(const Context& context) {
  const Arguments& arguments = context.arguments;
  const std::vector<std::string>& operands = arguments.operands();
  if (arguments.has(toml_flag) && operands.size() != 1) throw UsageError("--toml takes a game, and no rule");
  if (operands.empty()) return list_games(context), Exit::fine;
  const Game& game = game_named(context.games, operands.front());
  const SharedRules rules = rules_for(game, context);
  if (arguments.has(toml_flag)) return context.out.say(to_commented_toml(*rules)), Exit::fine;
  const auto id = operands.size() > 1 ? std::optional(operands[1]) : std::nullopt;
  const Extract found = extract(game, rules, id);
  context.json() ? context.out.json(extract_data(*rules, found))
                 : print_extract(*rules, found, id.has_value(), context.out);
  return Exit::fine;
}

}  // namespace

Command rules_command() {
  return {
      .name = "rules",
      .group = Group::play,
      .summary = "list the games, a game's rules, or a whole rule set to edit",
      .usages{"[GAME [ID]]", "GAME --toml"},
      .description =
          "Lists a game's rules, switches and invariants. With the id of one, or its first part, gives that one with "
          "its numbers.\n"
          "Each has a standing. Published: the revision or variant states it. Reported: its authors say this of the "
          "original "
          "game. Interpretation: the text is unclear or silent, and this is our reading. Stand-in: ours, so that a "
          "whole game "
          "can be played. House: you changed it.",
      .examples{"rollcall rules GAME victory", "rollcall rules GAME --toml > club.toml"},
      .operands{0, 2},
      .flags{toml_flag, flag::rules, flag::set},
      .run = run_rules,
  };
}

}  // namespace rollcall::cli
