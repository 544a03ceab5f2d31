#include "rollcall/lua/rules/generating.h"

#include <algorithm>
#include <lua.hpp>
#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/toml.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/ground.h"
#include "rollcall/lua/rules/lua_data.h"

namespace rollcall::lua_rules {
namespace {

using Board = GameForm::Board;

const GameForm& form_of(const Declarations& declared) {
  if (!declared.game) throw Bug("only a game in Lua has a form");
  return *declared.game;
}

/// Near its default, since bounds may be far wider than any real unit's.
Node random_factor(const Property& factor, Choices& choices) {
  if (factor.type == ValueType::flag) return choices.one_in(2);
  if (factor.type == ValueType::choice) return choices.among(factor.choices);
  const int usual = factor.type == ValueType::length ? factor.usual / Length::inches(1).hundredths : factor.usual;
  const int least = std::max({factor.bounds.least, usual - 2, std::min(usual, 0)});
  return choices.between(least, std::max(least, std::min(factor.bounds.most, usual + 3)));
}

/// A square board of a size, on which no place is drawn twice.
class RandomBoard {
 public:
  RandomBoard(const GameForm& form, Choices& choices)
      : form_(form),
        choices_(choices),
        size_(form.board == Board::hexes ? choices.between(3, 7) : 6 * choices.between(1, 4)) {}

  void write(Node& scenario) {
    const bool on_hexes = form_.board == Board::hexes;
    scenario[on_hexes ? "map" : "table"] =
        Node::Table{{on_hexes ? "columns" : "width", size_}, {on_hexes ? "rows" : "depth", size_}};
    for (int patches = form_.terrain.empty() ? 0 : choices_.between(0, on_hexes ? size_ : 3); patches > 0; --patches) {
      const std::string terrain = choices_.among(form_.terrain);
      Node at = free_place();
      on_hexes ? scenario["map"][terrain].push(std::move(at))
               : scenario["area"].push(
                     Node::Table{{"terrain", terrain}, {"at", std::move(at)}, {"radius", choices_.between(1, 4)}});
    }
    taken_.clear();
  }

  Node free_place() {
    for (;;) {
      const int across = choices_.between(1, size_);
      const int along = choices_.between(1, size_);
      Node place = form_.board == Board::hexes ? Node(Hex(across, along)) : Node::List{across, along};
      if (std::ranges::count(taken_, place) == 0) return taken_.emplace_back(std::move(place));
    }
  }

 private:
  const GameForm& form_;
  Choices& choices_;
  int size_;
  std::vector<Node> taken_;
};

Node plain_scenario(const Declarations& declared, const RuleSet& rules, Choices& choices) {
  const GameForm& form = form_of(declared);
  Node scenario = Node::Table{{"turns", choices.between(1, 4)}};
  RandomBoard board(form, choices);
  if (form.board != Board::none) board.write(scenario);
  const std::vector<std::string> types = rules.names_under("types");
  const int units = choices.between(2, 6);
  for (int number = 1; number <= units; ++number) {
    const std::string side = number % 2 == 1 ? "blue" : "red";
    Node& unit =
        scenario["unit"].push(Node::Table{{"id", fmt::format("{}{}", side, (number + 1) / 2)}, {"side", side}});
    const std::string type = types.empty() ? "" : choices.among(types);
    if (!type.empty()) unit["type"] = type;
    if (form.board != Board::none) unit["at"] = board.free_place();
    const auto ways = static_cast<int>(direction_names(declared.place_type).size());
    if (form.has_facing) unit["facing"] = choices.between(0, ways - 1) * degrees_in_a_circle / ways;
    for (const Property& factor : declared.factors) {
      const bool is_of_types = std::ranges::any_of(types, [&](const std::string& name) {
        return rules.find(fmt::format("types.{}.{}", name, factor.name)) != nullptr;
      });
      if (factor.part == Part::game && is_plain(factor.type) && !is_of_types)
        unit[factor.name] = random_factor(factor, choices);
    }
  }
  return scenario;
}

Node scenario_at(lua_State* state, int place, const Origin& origin) {
  Node scenario = node_at(state, place, origin);
  if (scenario.get<Node::Table>() == nullptr)
    throw InputError(fmt::format("a scenario is a table of keys, not {}", type_at(state, place)));
  return scenario;
}

}  // namespace

Node generate_scenario(const Program& program, const Declarations& declared, const RuleSet& rules, Choices& choices) {
  const GameForm& form = form_of(declared);
  Node scenario = plain_scenario(declared, rules, choices);
  if (form.generate == Function{}) return scenario;
  Call call(&rules, "generate", form.origin);
  call.choices = &choices;
  program.call(
      call, form.generate, [&](lua_State* state) { push_node(state, scenario); },
      [&](lua_State* state) { scenario = scenario_at(state, -1, form.origin); });
  return scenario;
}

void vary_house_factors(const Declarations& declared, Node& scenario, Choices& choices) {
  Node* units = scenario.find("unit");
  if (units == nullptr || units->get<Node::List>() == nullptr) return;
  for (Node& unit : *units->get<Node::List>()) {
    Node factors;
    for (const Property& factor : declared.factors) {
      if (factor.part == Part::house && is_plain(factor.type)) factors[factor.name] = random_factor(factor, choices);
    }
    if (!factors.is_null() && unit.get<Node::Table>() != nullptr) unit[house_key] = std::move(factors);
  }
}

std::vector<Node> simpler_scenarios(const Program& program, const Declarations& declared, const Node& scenario) {
  const GameForm& form = form_of(declared);
  std::vector<Node> simpler;
  if (form.simpler != Function{}) {
    Call call(nullptr, "simpler", form.origin);
    Node plain = scenario;
    plain.erase("game");
    program.call(
        call, form.simpler, [&](lua_State* state) { push_node(state, plain); },
        [&](lua_State* state) {
          if (!lua_istable(state, -1))
            throw InputError(fmt::format("`simpler` should give a list of scenarios, not {}", type_at(state, -1)));
          for (lua_Integer place = 1; lua_geti(state, -1, place) != LUA_TNIL; ++place, lua_pop(state, 1)) {
            simpler.push_back(scenario_at(state, -1, form.origin));
            if (const Node* game = scenario.find("game")) simpler.back()["game"] = *game;
          }
        });
  }
  const Node* map = scenario.find("map");
  for (const std::string& terrain : form.terrain) {
    if (map != nullptr && map->find(terrain) != nullptr) simpler.emplace_back(scenario)["map"].erase(terrain);
  }
  for (const std::string_view key : names("columns", "rows")) {
    const auto size = map != nullptr && map->find(key) != nullptr ? as_integer(*map->find(key)) : std::nullopt;
    if (size > 1) simpler.emplace_back(scenario)["map"][key] = *size - 1;
  }
  return simpler;
}

std::string starter_scenario(const Declarations& declared, const Rulebook& book) {
  const GameForm& form = form_of(declared);
  const Origin& origin = book.source->origin;
  std::string text =
      fmt::format("game = {}\nturns = 6\n", toml_string(origin.file ? *origin.file : book.short_names.front()));
  if (form.board == Board::hexes) text += "map = { columns = 8, rows = 8 }\n";
  if (form.board == Board::table) text += "table = { width = 24, depth = 24 }\n";
  std::vector<std::string> keys{"status"};
  for (const auto* properties : {&declared.factors, &declared.fields}) {
    for (const Property& property : *properties) {
      if (!property.of_battle) keys.push_back(property.name);
    }
  }
  text += fmt::format("\n# A unit may also have {}.\nunit = [\n", listed(keys));
  for (const bool is_blue : {true, false}) {
    for (const int number : {1, 2}) {
      text += fmt::format(R"(  {{ id = "{0}{1}", side = "{0}")", is_blue ? "blue" : "red", number);
      // The first sort is that of a unit with no type.
      if (book.sorts.size() > 1)
        text +=
            fmt::format(", type = {}", toml_string(book.sorts[std::min<std::size_t>(number, book.sorts.size() - 1)]));
      if (form.board == Board::hexes) text += fmt::format(R"(, at = "{}")", Hex(1 + (2 * number), is_blue ? 7 : 2));
      if (form.board == Board::table) text += fmt::format(", at = [{}, {}]", 8 * number, is_blue ? 4 : 20);
      if (form.has_facing) text += fmt::format(R"(, facing = "{}")", is_blue ? "N" : "S");
      text += " },\n";
    }
  }
  text += "]\n\n# Write orders under headings, or let bots play: rollcall play FILE --bot tactical\n";
  text += fmt::format("orders = \"\"\"\n# turn 1 blue {}\n", book.phases.front().name);
  for (const Verb& verb : book.verbs) text += fmt::format("# {}\n", verb.usage);
  return text + "\"\"\"\n";
}

}  // namespace rollcall::lua_rules
