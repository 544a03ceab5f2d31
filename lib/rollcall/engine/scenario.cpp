#include "rollcall/engine/scenario.h"

#include <algorithm>
#include <set>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/dice/keyed.h"
#include "rollcall/engine/house_settings.h"
#include "rollcall/engine/rule_files.h"
#include "rollcall/engine/rule_paths.h"
#include "rollcall/engine/rule_values.h"
#include "rollcall/engine/victory.h"
#include "rollcall/input/dice_text.h"
#include "rollcall/input/glossary.h"
#include "rollcall/input/toml.h"
#include "rollcall/log/wording.h"

namespace rollcall {
namespace {

constexpr auto common_keys = names("game", "title", "rules", "set", "sides", "turns", "start", "seed", "dice", "orders",
                                   "result", "expect", "claimed", house_key);
constexpr auto default_sides = names("blue", "red");

BySide<std::string> read_sides(const Entry& entry) {
  BySide<std::string> sides{{std::string(default_sides[0]), std::string(default_sides[1])}};
  if (!entry) return sides;
  const std::vector<Entry> given = entry.items(limits::pieces);
  if (given.size() != 2 || same_keyword(given[0].name("1"), given[1].name("2"))) {
    entry.complain(R"(a game has two sides with different names, such as sides = ["blue", "red"])");
    return sides;
  }
  for (const Side side : both_sides) {
    sides[side] = given[index(side)].name(sides[side]);
    if (sides[side].find_first_of("#:\"") != std::string::npos) {
      entry.complain("a side's name cannot hold #, : or \", since headings in the orders use it");
    }
  }
  return sides;
}

Frame read_frame(const Entry& scenario, const RuleSet& rules) {
  return {.title = scenario["title"].text(),
          .sides = read_sides(scenario["sides"]),
          .calendar{scenario["turns"].number({1, limits::turns}, Calendar{}.turns), rules.sequence()}};
}

Clock read_start(const Entry& start, const Setup& setup, Problems& problems) {
  const Calendar& calendar = setup.frame().calendar;
  const std::string text = start.text();
  if (text.empty()) return calendar.at(0);
  const auto clock = parse_clock(text, setup.game().vocabulary(), setup.frame(), start.origin(), problems);
  if (clock && clock->turn <= calendar.turns) return *clock;
  if (clock) start.complain(fmt::format("the game starts after its last turn, {}; raise `turns`", calendar.turns));
  return calendar.at(0);
}

/// Where a piece's id is written; the last place, if there are two.
Origin origin_of_id(const Entry& scenario, std::string_view id) {
  Origin origin = scenario.origin();
  for (const Node::Member& member : *scenario.node()->get<Node::Table>()) {
    const auto* items = member.value.get<Node::List>();
    for (const Node& item : items != nullptr ? std::span(*items) : std::span<const Node>()) {
      if (const Node* name = item.find("id"); name != nullptr && *name == Node(id)) origin = name->origin();
    }
  }
  return origin;
}

void check_ids(const Entry& scenario, const Roster& pieces, Problems& problems) {
  if (pieces.size() > limits::pieces)
    scenario.complain(fmt::format("a scenario may have at most {} units", limits::pieces));
  std::set<std::string_view> seen;
  for (const Piece& piece : pieces) {
    if (piece.name.empty() || seen.insert(piece.name).second) continue;
    problems.add(origin_of_id(scenario, piece.name), fmt::format("two units have the id \"{}\"", piece.name));
  }
}

/// `[result]` holds the points of a game that is already over.
void read_result(const Entry& result, const Setup& setup, Position& position) {
  if (!result) return;
  const Frame& frame = setup.frame();
  const auto sides = names(frame.sides[Side::first].c_str(), frame.sides[Side::second].c_str());
  result.allow_only(sides);
  BySide<int> points;
  for (const Side side : both_sides)
    points[side] = result.required(frame.sides[side]).number({-limits::number, limits::number});
  position.put(ending::over, {}, true);
  for (const Side side : both_sides) position.put(ending::points(side), {}, points[side]);
  position.put(ending::winner, {}, victory_in(setup, position, points).winner);
}

/// The text of a string or a number, or of a list of them with one to a line.
std::vector<Source> sources_of(const Entry& entry) {
  std::vector<Source> sources;
  for (const Entry& item : entry.items(static_cast<int>(limits::events_in_memory))) {
    if (const auto* text = item.node()->get<std::string>()) {
      sources.push_back({*text, item.origin()});
    } else if (const auto* number = item.node()->get<std::int64_t>()) {
      sources.push_back({std::to_string(*number), item.origin()});
    } else {
      item.complain(fmt::format("`{}` takes text or whole numbers", entry.key()));
    }
  }
  return sources;
}

std::optional<Seed> read_seed(const Entry& entry) {
  if (!entry) return std::nullopt;
  const std::vector<Source> given = sources_of(entry);
  const auto seed = given.size() == 1 ? parse_seed(given.front().text) : std::nullopt;
  if (!seed) entry.complain(R"(a seed is a whole number, 0 or more, or "none")");
  return seed;
}

Script read_script(const Entry& scenario, const Setup& setup, Problems& problems, Remarks& remarks) {
  Script script;
  for (const Source& source : sources_of(scenario["orders"])) {
    std::ranges::move(parse_orders(source, setup, problems, remarks), std::back_inserter(script.lines));
  }
  for (const Source& source : sources_of(scenario["dice"])) {
    std::ranges::move(parse_faces(source, problems, remarks), std::back_inserter(script.dice));
  }
  return script;
}

/// Runs one stage of making a rule set. If it fails, the next starts from the rules so far.
template <class Make>
void try_rules(SharedRules& rules, Problems& problems, Make make) {
  try {
    rules = make();
  } catch (const InputError& error) {
    problems.add(error);
  }
}

SharedRules read_rules(const Entry& scenario, const Rulebook& book, const RuleOptions& options, const Folder& folder,
                       const Files& files, Problems& problems) {
  SharedRules rules;
  try_rules(rules, problems, [&] {
    if (options.rules) return load_rules(book, *options.rules, {}, Origin::in("--rules"), files);
    const Entry entry = scenario["rules"];
    if (entry && entry.node()->get<Node::Table>() != nullptr) return house_rules(book, *entry.node(), folder, files);
    const std::string name = entry.text(book.editions.front().name);
    return folder ? load_rules(book, name, *folder, entry.origin(), files) : edition_rules(book, name, entry.origin());
  });
  if (!rules) problems.throw_if_any();
  if (const Entry set = scenario["set"])
    try_rules(rules, problems, [&] { return with_values(*rules, *set.node(), folder, files); });
  if (!options.assignments.empty())
    try_rules(rules, problems, [&] { return with_assignments(*rules, options.assignments, "--set", files); });
  // Without all its own rules, a scenario's types and weapons would only bring false complaints.
  problems.throw_if_any();
  return rules;
}

/// Puts the types of a spreadsheet into the tree, which can then be read again with no file.
void read_type_sheets(Scenario& scenario, const Rulebook& book, const Folder& folder, const Files& files) {
  if (book.type_keys.empty()) return;
  for (auto& [key, value] : *scenario.tree.get<Node::Table>()) {
    if (place_of_meaning(key, names("type"), Sense::key) && is_sheet(value))
      value = read_types(value, book.type_keys, folder, scenario.remarks, files);
  }
}

/// A table of the rules to which users add names is easily taken for part of a scenario.
void allow_only_scenario_keys(const Entry& root, const Rulebook& book) {
  std::vector<std::string_view> keys = book.scenario_keys;
  for (const Setting& setting : book.settings) {
    const std::size_t dot = setting.path.find('.');
    if (setting.type == Setting::Type::script) {
      keys.emplace_back("script");
      if (const Entry misplaced = root["script"])
        misplaced.complain("script belongs to the rules: put it under [rules], or in a house-rule file");
    }
    if (dot == std::string_view::npos || !setting.path.substr(dot).starts_with(".*.")) continue;
    const std::string_view table = setting.path.substr(0, dot);
    if (std::ranges::count(keys, table) > 0) continue;
    keys.push_back(table);
    if (const Entry misplaced = root[table])
      misplaced.complain(fmt::format("{} belongs to the rules: write {}, or put it in a house-rule file", table,
                                     setting.is_house() ? "[[rules.modifier]]" : fmt::format("[set.{}.NAME]", table)));
  }
  root.allow_only(common_keys, keys);
}

/// They are no error, so that one scenario can be played with a script and without.
void remark_on_house_keys(const Node& tree, Remarks& remarks) {
  const Node* found = tree.find(house_key);
  for (const Node::Member& member : *tree.get<Node::Table>()) {
    const auto* items = member.value.get<Node::List>();
    for (const Node& item : items != nullptr ? std::span(*items) : std::span<const Node>())
      found = found != nullptr ? found : item.find(house_key);
  }
  if (found != nullptr) remarks.push_back({found->origin(), "`house` is left out, since these rules have no script"});
}

void read_into(Scenario& scenario, SharedRules rules, Problems& problems) {
  const Game& game = *rules->book().game;
  const Entry root(scenario.tree, problems);
  if (scenario.tree.get<Node::Table>() == nullptr) throw InputError(root.origin(), "a scenario is a table of keys");
  allow_only_scenario_keys(root, game.book());
  Frame frame = read_frame(root, *rules);
  scenario.setup = game.set_up(root, {&game, std::move(rules), std::move(frame)});
  const Setup& setup = *scenario.setup;
  check_ids(root, setup.frame().pieces, problems);

  scenario.opening = Position(game.vocabulary().kinds);
  scenario.opening.clock = read_start(root["start"], setup, problems);
  setup.read_position(root, scenario.opening);
  read_result(root["result"], setup, scenario.opening);
  scenario.seedless = root["seed"] && *root["seed"].node() == Node("none");
  if (!scenario.seedless) scenario.seed = read_seed(root["seed"]);
  scenario.script = read_script(root, setup, problems, scenario.remarks);
  problems.throw_if_any();
  scenario.refusal = setup.judge_scenario(root);
}

}  // namespace

Scenario load_scenario(const std::filesystem::path& file, const Games& games, const RuleOptions& options,
                       const Files& files) {
  Scenario scenario = read_scenario(parse_toml(read_text_file(file, files)), games, options, file.parent_path(), files);
  Problems none = Problems::ignored();
  scenario.setup->remark_on_scenario(Entry(scenario.tree, none), scenario.remarks);
  if (scenario.setup->house_rules() == nullptr) remark_on_house_keys(scenario.tree, scenario.remarks);
  return scenario;
}

Scenario read_scenario(Node tree, const Games& games, const RuleOptions& options, const Folder& folder,
                       const Files& files) {
  Scenario scenario{.tree = std::move(tree)};
  Problems problems;
  const Entry root(scenario.tree, problems);
  const Entry name = root["game"];
  if (!name) {
    throw InputError(root.origin(),
                     fmt::format("a scenario must name its game, such as game = \"{}\"", games.front()->book().name));
  }
  const SharedGame game = open_game(games, *name.node(), folder, files);
  SharedRules rules = read_rules(root, game->book(), options, folder, files, problems);
  read_type_sheets(scenario, game->book(), folder, files);
  read_into(scenario, std::move(rules), problems);
  return scenario;
}

Scenario read_scenario(Node tree, SharedRules rules) {
  Scenario scenario{.tree = std::move(tree)};
  Problems problems;
  read_into(scenario, std::move(rules), problems);
  return scenario;
}

Node with_lua_files_named(Node scenario, const RuleSet& rules) {
  const auto name_file = [](Node* text, const Source& source) {
    if (text != nullptr && source.origin.file && is_lua_file(*source.origin.file)) *text = *source.origin.file;
  };
  if (rules.book().source) name_file(scenario.find("game"), *rules.book().source);
  for (const RuleValue& value : rules.book().house_values) {
    for (Node* values : {scenario.find("rules"), scenario.find("set")}) {
      Node* scripts = values != nullptr && is_script_path(value.path) ? values->find("script") : nullptr;
      if (scripts != nullptr) name_file(scripts->find(last_step(value.path)), *value.source);
    }
  }
  return scenario;
}

Node write_scenario(const Setup& setup, const Position& position) {
  const Frame& frame = setup.frame();
  const RuleSet& rules = setup.rule_set();
  Node scenario;
  const Rulebook& book = setup.game().book();
  scenario["game"] = book.source ? book.source->text : book.name;
  if (!frame.title.empty()) scenario["title"] = frame.title;
  Node house_rule = to_house_rule(rules);
  if (rules.name() != rules.edition()) {
    scenario["rules"] = std::move(house_rule);
  } else {
    scenario["rules"] = rules.edition();
    house_rule.erase("name");
    house_rule.erase("extends");
    if (house_rule != Node::table()) scenario["set"] = std::move(house_rule);
  }
  if (!std::ranges::equal(frame.sides.items, default_sides)) {
    scenario["sides"] = Node::List{frame.sides[Side::first], frame.sides[Side::second]};
  }
  scenario["turns"] = frame.calendar.turns;
  if (position.clock != frame.calendar.at(0))
    scenario["start"] = Wording(setup.game().vocabulary(), frame).of(position.clock);

  Node own = setup.write_setup();
  setup.write_position(position, own);
  if (auto* members = own.get<Node::Table>()) {
    for (Node::Member& member : *members) scenario[member.key] = std::move(member.value);
  }
  if (is_over(position)) {
    for (const Side side : both_sides) scenario["result"][frame.sides[side]] = position.get(ending::points(side));
  }
  return scenario;
}

}  // namespace rollcall
