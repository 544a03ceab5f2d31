#include "rollcall/lua/rules/bare_setup.h"

#include <algorithm>
#include <utility>

#include "rollcall/core/limits.h"
#include "rollcall/engine/plain_setup.h"
#include "rollcall/geometry/area.h"
#include "rollcall/input/scalar.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/cells.h"
#include "rollcall/lua/rules/ground.h"

namespace rollcall::lua_rules {
namespace {

using AnyBoard = decltype(Scene::board);

constexpr FieldId status_field{0};
constexpr FieldId at_field{1};
constexpr FieldId facing_field{2};

Scene::HexMap read_map(const Entry& map, const std::vector<std::string>& terrain) {
  const std::vector<std::string_view> keys(terrain.begin(), terrain.end());
  map.allow_only(keys, names("columns", "rows"));
  Scene::HexMap board{.columns = map["columns"].number({1, limits::map_hexes}, 12),
                      .rows = map["rows"].number({1, limits::map_hexes}, 12)};
  const Ground ground(Scene{board});
  for (const std::string& name : terrain) {
    for (const Entry& item : map[name].items(limits::map_hexes * limits::map_hexes)) {
      board.terrain.push_back({item.hex({1, 1}), name});
      if (!ground.contains(board.terrain.back().hex))
        item.complain(fmt::format("{} is off the map", board.terrain.back().hex));
    }
  }
  return board;
}

std::optional<Scene::Tabletop::Area> read_area(const Entry& table, const std::vector<std::string>& terrain) {
  table.allow_only({"terrain", "points", "at", "radius"});
  if (terrain.empty()) return table.complain("this game has no terrain"), std::nullopt;
  Scene::Tabletop::Area area{
      terrain[table.required("terrain").choice(std::vector<std::string_view>(terrain.begin(), terrain.end()))]};
  if (!table["points"]) {
    area.points = {table.required("at").point()};
    area.radius = table.required("radius").length({0, limits::table_inches});
    return area;
  }
  for (const Entry& corner : table["points"].items(limits::corners_of_an_area)) area.points.push_back(corner.point());
  const bool repeats = area.points.size() < 3 || area.points.front() == area.points.back() ||
                       std::ranges::adjacent_find(area.points) != area.points.end();
  if (!table["at"] && !table["radius"] && !repeats && !geometry::crossing_edges(area.points)) return area;
  table.complain(
      "an area has `at` and `radius`, or else `points`: three or more different corners, in order round its edge");
  return std::nullopt;
}

Scene::Tabletop read_table(const Entry& scenario, const std::vector<std::string>& terrain) {
  const Entry table = scenario["table"];
  table.allow_only({"width", "depth"});
  Scene::Tabletop board{table["width"].length({1, limits::table_inches}, Length::inches(48)),
                        table["depth"].length({1, limits::table_inches}, Length::inches(36))};
  for (const Entry& item : scenario["area"].items(limits::areas)) {
    if (auto area = read_area(item, terrain)) board.areas.push_back(std::move(*area));
  }
  return board;
}

void write_board(const AnyBoard& board, Node& scenario) {
  if (const auto* map = std::get_if<Scene::HexMap>(&board)) {
    scenario["map"] = Node::Table{{"columns", map->columns}, {"rows", map->rows}};
    for (const auto& [hex, terrain] : map->terrain) scenario["map"][terrain].push(hex);
  } else if (const auto* table = std::get_if<Scene::Tabletop>(&board)) {
    scenario["table"] = Node::Table{{"width", table->width}, {"depth", table->depth}};
    for (const Scene::Tabletop::Area& area : table->areas) {
      scenario["area"].push(
          area.points.size() == 1
              ? Node::Table{{"terrain", area.terrain}, {"at", area.points.front()}, {"radius", area.radius}}
              : Node::Table{{"terrain", area.terrain}, {"points", Node::List(area.points.begin(), area.points.end())}});
    }
  }
}

class BareSetup final : public PlainSetup {
 public:
  BareSetup(const Declarations& declared, Groundwork groundwork, AnyBoard board)
      : PlainSetup(std::move(groundwork)), declared_(&declared), board_(std::move(board)) {}

  void read_position(const Entry& scenario, Position& position) const override {
    const Ground ground(Scene{board_});
    for (const Entry& table : scenario["unit"].items(limits::pieces)) {
      const Entity unit{unit_kind, static_cast<std::uint16_t>(position.rows(unit_kind))};
      position.insert(unit, {});
      position.cell(unit, status_field) = Codec<Status>::encode(read_status(table["status"], game()));
      if (has_facing()) position.cell(unit, facing_field) = read_facing(table["facing"]);
      if (declared_->place_type == ValueType::none) continue;
      const Entry at = table.required("at");
      const Place place = on_hexes() ? Place(at.hex({1, 1})) : Place(at.point());
      if (!ground.contains(place))
        at.complain(fmt::format("{} is off the {}", to_string(place), on_hexes() ? "map" : "table"));
      position.cell(unit, at_field) = to_value(place).cell;
    }
  }

  Node write_setup() const override {
    Node scenario = Node::table();
    write_board(board_, scenario);
    for (const Piece& piece : frame().pieces) {
      Node& unit = scenario["unit"].push(Node::Table{{"id", piece.name}, {"side", frame().sides[piece.side]}});
      if (piece.sort != "unit") unit["type"] = piece.sort;
    }
    return scenario;
  }

  void write_position(const Position& position, Node& scenario) const override {
    for (const Piece& piece : frame().pieces) {
      Node& unit = scenario["unit"].get<Node::List>()->at(piece.entity.row);
      if (declared_->place_type != ValueType::none)
        unit["at"] = write_cell({.type = declared_->place_type}, position.cell(piece.entity, at_field), frame());
      if (has_facing()) unit["facing"] = position.cell(piece.entity, facing_field);
      if (const Status status = game().common_fields().status(position, piece.entity); status != Status::ok)
        unit["status"] = game().statuses()[status];
    }
  }

  Verdict judge(const Position& /*position*/, const Order& /*order*/, const Refuse& /*refuse*/) const override {
    throw Bug("a bare game has no orders");
  }
  void resolve(Ledger& /*ledger*/, const Order& /*order*/) const override { throw Bug("a bare game has no orders"); }
  std::string tell(const Telling& /*telling*/) const override { return {}; }
  std::vector<Claim> claims() const override { return {}; }

  BySide<int> score(const Position& position) const override {
    const auto scores = [](const ScriptRule& rule) { return rule.part == Part::game && rule.score != Function{}; };
    return std::ranges::any_of(declared_->rules, scores) ? BySide<int>() : PlainSetup::score(position);
  }

  void change_for_script(Ledger& ledger, const Change& change, Seq cause) const override {
    if (change.entity.kind != unit_kind) throw InputError("only the end of the game sets that");
    const bool is_facing = change.field == facing_field;
    ledger.set(change.entity, change.field, is_facing ? within_a_circle(change.after) : change.after, cause);
  }

  Scene scene(const Position& position) const override {
    Scene scene = PlainSetup::scene(position);
    scene.board = board_;
    for (Scene::Counter& counter : scene.counters) {
      if (has_facing()) counter.facing = within_a_circle(position.cell(counter.entity, facing_field));
      if (counter.facing) counter.notes.push_back(fmt::format("facing {}", *counter.facing));
      if (counter.type != "unit")
        counter.symbol = rule_set().choice<Scene::Symbol>(fmt::format("types.{}.symbol", counter.type));
    }
    return scene;
  }

 private:
  bool has_facing() const { return declared_->game && declared_->game->has_facing; }
  bool on_hexes() const { return declared_->place_type == ValueType::hex; }

  int read_facing(const Entry& entry) const {
    if (!entry || as_integer(*entry.node()))
      return within_a_circle(entry.number({-degrees_in_a_circle, degrees_in_a_circle}));
    const auto known = direction_names(declared_->place_type);
    return static_cast<int>(entry.choice(known) * degrees_in_a_circle / known.size());
  }

  const Declarations* declared_;
  AnyBoard board_;
};

std::vector<std::string_view> unit_keys(const Declarations& declared, const GameForm& form, bool has_types) {
  std::vector<std::string_view> keys{"id", "side", "status"};
  if (has_types) keys.emplace_back("type");
  if (form.board != GameForm::Board::none) keys.emplace_back("at");
  if (form.has_facing) keys.emplace_back("facing");
  for (const auto* properties : {&declared.factors, &declared.fields}) {
    for (const Property& property : *properties) {
      if (property.part == Part::game && !property.of_battle) keys.emplace_back(property.name);
    }
  }
  return keys;
}

}  // namespace

std::unique_ptr<Setup> set_up_bare(const Declarations& declared, const Entry& scenario, Groundwork groundwork) {
  if (!declared.game) throw Bug("only a game in Lua has a bare set-up");
  const GameForm& form = *declared.game;
  AnyBoard board;
  if (form.board == GameForm::Board::hexes) board = read_map(scenario["map"], form.terrain);
  if (form.board == GameForm::Board::table) board = read_table(scenario, form.terrain);

  const std::vector<std::string> types = groundwork.rules->names_under("types");
  const std::vector<std::string_view> type_names(types.begin(), types.end());
  const std::vector<std::string_view> keys = unit_keys(declared, form, !types.empty());
  Frame& frame = groundwork.frame;
  for (const Entry& unit : scenario["unit"].items(limits::pieces)) {
    unit.allow_only(keys);
    const Side side = read_side(unit.required("side"), frame);
    const Entity entity{unit_kind, static_cast<std::uint16_t>(frame.pieces.size())};
    frame.pieces.add({unit.required("id").name(), side, entity,
                      types.empty() ? "unit" : types[unit.required("type").choice(type_names)]});
  }
  return std::make_unique<BareSetup>(declared, std::move(groundwork), std::move(board));
}

}  // namespace rollcall::lua_rules
