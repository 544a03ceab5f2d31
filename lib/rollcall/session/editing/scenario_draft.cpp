#include "rollcall/session/editing/scenario_draft.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "rollcall/engine/rule_files.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/input/text_file.h"
#include "rollcall/input/toml.h"
#include "rollcall/input/toml_comments.h"
#include "rollcall/input/tree_edits.h"
#include "rollcall/session/editing/terrain_edits.h"
#include "rollcall/session/sides.h"

namespace rollcall {
namespace {

/// `tank`, then `tank-2`.
std::string unused_id(std::string name, const Frame& frame) {
  std::ranges::replace(name, ' ', '-');
  std::string id = name;
  for (int number = 2; find_piece(frame, id) != nullptr; ++number) id = fmt::format("{}-{}", name, number);
  return id;
}

}  // namespace

ScenarioDraft::ScenarioDraft(Host& host, const std::string& file)
    : host_(host),
      source_(read_text_file(file, host.files())),
      tree_(parse_toml(source_)),
      scenario_(read_scenario(tree_, host.games(), {}, std::filesystem::path(), host.files())),
      form_(form_for(scenario_)),
      orders_(scenario_) {
  // A file may give one piece in place of a list of them.
  for (const ScenarioForm::PieceList& list : form_.lists) {
    if (Node* given = member_of(tree_, list.key); given != nullptr && given->get<Node::Table>() != nullptr)
      *given = Node::List(1, *given);
  }
}

void ScenarioDraft::set(std::span<const std::string> path, Node value) { set_value(tree_, path, std::move(value)); }

void ScenarioDraft::use_rules(const std::string& name) {
  const SharedRules rules = load_rules(scenario_.setup->game().book(), name, {}, {}, host_.files());
  set(steps_of("rules"), rules->files().empty() ? Node(rules->edition()) : to_house_rule(*rules));
}

void ScenarioDraft::add_types(Node types) {
  Node alone = Node::Table{{"type", std::move(types)}};
  for (const std::string_view key : names("game", "rules", "set")) {
    if (const Node* value = member_of(tree_, key)) alone[key] = *value;
  }
  const Scenario added = read_scenario(std::move(alone), host_.games(), {}, std::filesystem::path(), host_.files());
  Node all = Node::table();
  for (const Node* tree : {&std::as_const(scenario_).tree, &added.tree}) {
    const Node* given = member_of(*tree, "type");
    if (given == nullptr) continue;
    for (const auto& [name, values] : *given->get<Node::Table>()) all[name] = values;
  }
  set(steps_of("type"), std::move(all));
}

Place ScenarioDraft::place_named(std::string_view name) const {
  if (const auto point = parse_point(name); point && name.find(',') != std::string_view::npos) return *point;
  if (const auto hex = parse_hex(name, scenario_.setup->hex_grid())) return *hex;
  throw InputError(fmt::format("{} is no place", in_quotes(name)));
}

const Piece& ScenarioDraft::piece_named(std::string_view name) const {
  const Frame& frame = scenario_.setup->frame();
  if (const Piece* piece = frame.pieces.find(name)) return *piece;
  throw InputError(no_such_piece(frame, name));
}

std::string ScenarioDraft::put_down(std::string_view counter, std::string_view side, std::string_view place) {
  const Frame& frame = scenario_.setup->frame();
  for (const ScenarioForm::PieceList& list : form_.lists) {
    const auto found = std::ranges::find(list.counters, counter, &ScenarioForm::Counter::name);
    if (found == list.counters.end()) continue;
    std::string id = unused_id(found->name, frame);
    Node piece = Node::Table{{"id", id}, {"side", frame.sides[side_named(side, frame, "side")]}};
    for (const auto& [key, value] : *found->values.get<Node::Table>()) piece[key] = value;
    if (list.on_board) piece["at"] = place_node(place_named(place));
    set(std::array<std::string, 2>{list.key, "+"}, std::move(piece));
    return id;
  }
  throw InputError(fmt::format("there is no counter {}", in_quotes(counter)));
}

void ScenarioDraft::set_in_piece(std::string_view name, std::string_view key, Node value) {
  const std::optional<PieceEntry> entry = entry_of(name, tree_, form_);
  if (!entry) throw InputError(fmt::format("{} can be changed only in the scenario's text", name));
  std::vector<std::string> path = key.empty() ? std::vector<std::string>() : steps_of(key);
  path.insert(path.begin(), {entry->list->key, std::to_string(entry->place)});
  set(path, std::move(value));
}

void ScenarioDraft::replace_mentions(const Piece& piece, const Node& name) {
  const Scene scene = scenario_.setup->scene(scenario_.opening);
  for (const Scene::Counter& counter : scene.counters) {
    if (counter.carrier != piece.entity) continue;
    const std::string& rider = scenario_.setup->frame().pieces[counter.entity].name;
    set_in_piece(rider, "in", name);
    if (name.is_null() && counter.at) set_in_piece(rider, "at", place_node(*counter.at));
  }
  const Node* claims = value_at(tree_, "claimed.status");
  const Node* claim = claims != nullptr ? member_of(*claims, piece.name) : nullptr;
  if (claim == nullptr) return;
  const Node status = *claim;
  set(std::array<std::string, 3>{"claimed", "status", piece.name}, {});
  if (const auto id = as_text(name)) set(std::array<std::string, 3>{"claimed", "status", *id}, status);
}

void ScenarioDraft::change_piece(std::string_view name, std::string_view key, Node value) {
  const Piece& piece = piece_named(name);
  if (key == "in") {
    // A passenger is where its carrier is, and stays there when it gets out.
    const Scene scene = scenario_.setup->scene(scenario_.opening);
    const auto counter = std::ranges::find(scene.counters, piece.entity, &Scene::Counter::entity);
    set_in_piece(name, "at", value.is_null() && counter->at ? place_node(*counter->at) : Node());
  }
  if (key != "id") return set_in_piece(name, key, std::move(value));

  replace_mentions(piece, value);
  set_in_piece(name, key, std::move(value));
  Node without_orders = tree_;
  set_value(without_orders, steps_of("orders"), {});
  orders_.reword_for(
      *read_scenario(std::move(without_orders), host_.games(), {}, std::filesystem::path(), host_.files()).setup);
}

void ScenarioDraft::move_piece(std::string_view name, std::string_view place) {
  set_in_piece(name, "at", place_node(place_named(place)));
  set_in_piece(name, "in", {});
}

void ScenarioDraft::remove_piece(std::string_view name) {
  const Piece& piece = piece_named(name);
  orders_.remove_those_naming(piece.entity);
  replace_mentions(piece, {});
  set_in_piece(name, {}, {});
}

void ScenarioDraft::paint(std::string_view brush, std::span<const std::string> places) {
  const auto found = std::ranges::find(form_.brushes, brush, &ScenarioForm::Brush::name);
  if (found == form_.brushes.end()) throw InputError(fmt::format("there is no terrain {}", in_quotes(brush)));
  std::vector<Place> named(places.size());
  std::ranges::transform(places, named.begin(), [&](const std::string& place) { return place_named(place); });
  rollcall::paint(tree_, *found, named);
}

void ScenarioDraft::erase_terrain(std::string_view place) {
  rollcall::erase_terrain(tree_, form_.brushes, place_named(place));
}

std::string ScenarioDraft::text() {
  set(steps_of("orders"), orders_.to_node());
  return to_toml_with_comments(tree_, source_);
}

std::string blank_scenario(const Host& host, const std::string& game) {
  const ScenarioForm form = form_under(*edition_rules(open_game(host, game)->book(), ""));
  Node scenario = Node::Table{{"game", game}};
  for (const auto& [key, value] : *form.blank.get<Node::Table>()) scenario[key] = value;
  return to_toml(scenario);
}

}  // namespace rollcall
