#include "rollcall/view/json/log.h"

#include "rollcall/engine/summaries.h"
#include "rollcall/log/standing_order.h"
#include "rollcall/log/wording.h"
#include "rollcall/view/text/citations.h"

namespace rollcall {
namespace {

Node list_of(const std::vector<std::string>& texts) { return Node::List(texts.begin(), texts.end()); }

/// Adds what is particular to each kind of event.
class EventData {
 public:
  EventData(const Header& header, Node& data) : header_(header), wording_(header), data_(data) {}

  void operator()(const Phase& phase) { add_seed(phase.seed); }

  void operator()(const Given& given) {
    data_["order"] = wording_.of(given.order);
    const auto standing = StandingOrder::in(given.order);
    data_["verb"] = standing ? name_of(standing->kind) : std::string_view(header_.vocabulary[given.order.verb]);
    Node& actors = data_["actors"] = Node::list();
    for (const Entity actor : given.order.actors) actors.push(wording_.of(actor));
    if (given.by) data_["by"] = header_.frame.sides[*given.by];
    data_["authority"] = name_of(given.authority);
    add_seed(given.seed);
  }

  void operator()(const Roll& roll) {
    data_["purpose"] = header_.vocabulary[roll.asked.purpose];
    add_entity("who", roll.asked.who);
    add_entity("subject", roll.asked.subject);
    data_["sides"] = roll.asked.die.sides;
    if (roll.asked.die.paired) data_["total"] = scores_of(roll.asked.die, roll.faces).front();
    for (const Face& face : roll.faces) {
      data_["faces"].push(face.value);
      data_["thrown"].push(face.thrown);
    }
    for (const Band& band : roll.asked.die.bands) {
      data_["bands"].push(Node::Table{{"up_to", band.up_to}, {"outcome", header_.vocabulary[band.outcome]}});
    }
  }

  void operator()(const Ruling& ruling) {
    data_["rule"] = header_.vocabulary[ruling.rule].id;
    data_["standing"] = name_of(ruling.standing);
    add_entity("actor", ruling.actor);
    add_entity("subject", ruling.subject);
    if (ruling.outcome != word::none) data_["outcome"] = header_.vocabulary[ruling.outcome];
    Node& items = data_["items"] = Node::list();
    for (const Item& item : ruling.items) {
      Node& entry = items.push(Node::Table{{"rule", header_.vocabulary[item.rule].id},
                                           {"label", header_.vocabulary[item.label]},
                                           {"effect", name_of(item.effect)},
                                           {"value", value_of(item.value)},
                                           {"standing", name_of(item.standing)}});
      if (item.source != ValueId{}) entry["source"] = path_cited_by(item, header_);
    }
  }

  void operator()(const Change& change) {
    const KindInfo& kind = header_.vocabulary[change.entity.kind];
    data_["action"] = names("set", "create", "remove").at(index(change.action));
    data_["entity"] = wording_.of(change.entity);
    if (change.action == Change::Action::set) {
      const FieldInfo& field = kind.fields[index(change.field)];
      data_["field"] = field.name;
      data_["old"] = cell_of(field, change.before);
      data_["new"] = cell_of(field, change.after);
    }
    for (std::size_t field = 0; field < change.row.size(); ++field) {
      data_["cells"][kind.fields[field].name] = cell_of(kind.fields[field], change.row[field]);
    }
    // A marker that is aimed at a piece has no hex, though an empty cell is also the hex 0000.
    const auto target = kind.field("target", ValueType::entity);
    const auto at = kind.field("at", ValueType::hex);
    if (!change.row.empty() && target && at && change.row[index(*target)] != 0 && change.row[index(*at)] == 0)
      data_["cells"]["at"] = Node();
  }

 private:
  void add_seed(std::optional<Seed> seed) {
    if (seed) data_["seed"] = static_cast<std::uint64_t>(*seed);
  }

  void add_entity(std::string_view key, Entity entity) {
    if (entity) data_[key] = wording_.of(entity);
  }

  Node value_of(Value value) const {
    switch (value.type) {
      case ValueType::none: return {};
      case ValueType::number: return value.cell;
      case ValueType::flag: return value.cell != 0;
      case ValueType::hex: return *value.get<Hex>();
      case ValueType::point: return *value.get<Point>();
      case ValueType::length: return *value.get<Length>();
      default: return value.cell == 0 ? Node() : Node(wording_.of(value));
    }
  }

  Node cell_of(const FieldInfo& field, Cell cell) const {
    return field.type == ValueType::choice ? Node(field.choices.at(static_cast<std::size_t>(cell)))
                                           : value_of({field.type, cell});
  }

  const Header& header_;
  Wording wording_;
  Node& data_;
};

void add_clock(const Header& header, Clock clock, Node& data) {
  data["turn"] = clock.turn;
  data["side"] = header.frame.sides[clock.side];
  data["phase"] = header.vocabulary[clock.phase];
}

Node counter_data(const Header& header, const Legend& legend, const Scene::Counter& counter) {
  const Piece& piece = header.frame.pieces[counter.entity];
  Node unit = Node::Table{{"status", legend[counter.status].name},
                          {"at", counter.at ? to_node(*counter.at) : Node()},
                          {"side", header.frame.sides[piece.side]},
                          {"kind", piece.sort}};
  if (const Piece* carrier = header.frame.pieces.find(counter.carrier)) unit["in"] = carrier->name;
  if (counter.facing) unit["facing"] = *counter.facing;
  unit["notes"] = list_of(counter.notes);
  return unit;
}

Node marker_data(const Header& header, const Legend& legend, const Scene::Marker& marker) {
  Node data = Node::Table{{"mark", legend[marker.mark].name}, {"at", Node::list()}};
  for (const auto& place : marker.places) data["at"].push(place ? to_node(*place) : Node("off-map"));
  if (marker.side) data["side"] = header.frame.sides[*marker.side];
  if (!marker.label.empty()) data["label"] = marker.label;
  return data;
}

}  // namespace

Node to_node(Seq seq) { return static_cast<std::uint32_t>(seq); }

Node to_node(const Place& place) {
  return std::visit([](auto where) { return Node(where); }, place);
}

Node event_data(const Header& header, const Event& event, const Position& position) {
  Node data = Node::Table{{"seq", to_node(event.seq)}};
  const auto* phase = event.get<Phase>();
  add_clock(header, phase != nullptr ? phase->clock : position.clock, data);
  data["kind"] = event.kind();
  if (event.cause != Seq{}) data["cause"] = to_node(event.cause);
  std::visit(EventData(header, data), event.what);
  return data;
}

Node state_data(const Header& header, const Setup* setup, const Position& position) {
  return state_data(header, legend_of(header, setup), scene_of(header, setup, position), position);
}

Node state_data(const Header& header, const Legend& legend, const Scene& scene, const Position& position) {
  Node state;
  add_clock(header, position.clock, state);
  Node::Table units;
  for (const Scene::Counter& counter : scene.counters)
    units.push_back({header.frame.pieces[counter.entity].name, counter_data(header, legend, counter)});
  state["units"] = std::move(units);
  if (!scene.conditions.empty()) state["conditions"] = list_of(scene.conditions);
  Node clouds = Node::list();
  Node markers = Node::list();
  for (const Scene::Marker& marker : scene.markers) {
    if (marker.mark == Scene::Mark::cloud) {
      clouds.push(Node::Table{
          {"hexes", list_of(place_names(marker))}, {"turns_left", marker.turns_left}, {"strength", marker.label}});
    }
    markers.push(marker_data(header, legend, marker));
  }
  state["clouds"] = std::move(clouds);
  state["smoke"] = list_of(places_marked(scene, Scene::Mark::smoke));
  state["lit"] = list_of(places_marked(scene, Scene::Mark::light));
  state["markers"] = std::move(markers);
  state["over"] = is_over(position);
  if (is_over(position)) {
    const auto winner = position.get(ending::winner);
    state["winner"] = winner ? Node(header.frame.sides[*winner]) : Node();
    for (const Side side : both_sides) state["points"][header.frame.sides[side]] = position.get(ending::points(side));
  }
  return state;
}

}  // namespace rollcall
