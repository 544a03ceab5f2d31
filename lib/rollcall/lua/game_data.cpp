#include "rollcall/lua/game_data.h"

#include <algorithm>
#include <initializer_list>
#include <optional>
#include <utility>

#include "rollcall/core/overloaded.h"

namespace rollcall {
namespace {

const std::string* text_at(const Node& table, std::string_view key) {
  const Node* member = table.find(key);
  return member != nullptr ? member->get<std::string>() : nullptr;
}

/// A piece's table in the set-up, with what its `[type]` gives and it does not.
Node with_type_factors(Node piece, const Node& setup) {
  const std::string* name = text_at(piece, "type");
  const Node* types = setup.find("type");
  const Node* type = name != nullptr && types != nullptr ? types->find(*name) : nullptr;
  if (type == nullptr || type->get<Node::Table>() == nullptr) return piece;
  for (const auto& [key, value] : *type->get<Node::Table>()) {
    if (piece.find(key) == nullptr) piece[key] = value;
  }
  return piece;
}

Node faces_of(const Roll& roll) {
  Node faces = Node::list();
  for (const Face& face : roll.faces) faces.push(int{face.value});
  return faces;
}

Node seed_of(std::optional<Seed> seed) { return seed ? Node(static_cast<std::uint64_t>(*seed)) : Node(); }

}  // namespace

std::vector<std::string_view> GameData::keys_of(Holder holder) {
  const auto is = [&](Holder kind) { return holder == kind || (holder == Holder::event && kind < Holder::event); };
  std::vector<std::string_view> keys;
  const auto add = [&](bool has, std::initializer_list<std::string_view> more) {
    if (has) keys.insert(keys.end(), more);
  };
  add(holder <= Holder::event || is(Holder::clock), {"turn", "side", "phase"});
  add(holder <= Holder::event, {"seq", "kind", "cause"});
  add(is(Holder::phase), {"seed"});
  add(is(Holder::order), {"verb", "text", "authority", "by", "actors", "arguments", "order", "seed"});
  add(is(Holder::roll), {"purpose", "subject", "sides", "faces", "who", "thrown", "bands"});
  add(is(Holder::ruling), {"rule", "actor", "subject", "outcome", "faces", "items", "standing"});
  add(is(Holder::change), {"action", "subject", "field", "from", "to", "entity", "old", "new", "cells"});
  add(is(Holder::item), {"rule", "label", "effect", "value", "standing", "source"});
  add(is(Holder::band), {"up_to", "outcome"});
  add(is(Holder::entity), {"id", "class", "kind", "side"});
  return keys;
}

const char* GameData::topic_key(std::string_view key) {
  if (key == "outcome") return "rule";
  return key == "from" || key == "to" || key == "old" || key == "new" ? "field" : nullptr;
}

GameData::GameData(const Setup& setup)
    : GameData(setup.game().vocabulary(), setup.frame(), setup.write_setup(), setup.rule_set().values()) {
  rules_ = &setup;
}

GameData::GameData(const Header& header, const Setup* setup)
    : GameData(header.vocabulary, header.frame, header.setup, header.rule_values) {
  rules_ = setup;
}

GameData::GameData(const Vocabulary& vocabulary, const Frame& frame, Node setup, std::span<const RuleValue> rule_values)
    : vocabulary_(&vocabulary),
      frame_(&frame),
      wording_(vocabulary, frame),
      setup_(std::move(setup)),
      rule_values_(rule_values),
      factors_(frame.pieces.size(), Node::table()) {
  if (setup_.get<Node::Table>() == nullptr) setup_ = Node::table();
  for (const Node::Member& member : *setup_.get<Node::Table>()) {
    const auto* items = member.value.get<Node::List>();
    for (const Node& item : items != nullptr ? std::span(*items) : std::span<const Node>()) {
      const std::string* id = text_at(item, "id");
      const Piece* piece = id != nullptr ? frame.pieces.find(*id) : nullptr;
      if (piece != nullptr) factors_[frame.pieces.place_of(*piece)] = with_type_factors(item, setup_);
    }
  }
}

std::vector<std::string_view> GameData::kinds_of(const Piece& piece) const {
  std::vector<std::string_view> kinds{piece.sort, vocabulary()[piece.entity.kind].name};
  for (const std::string_view key : names("kind", "type")) {
    if (const std::string* name = text_at(factors_of(piece), key)) kinds.emplace_back(*name);
  }
  return kinds;
}

Node GameData::rule_value(std::string_view path) const {
  const auto found = std::ranges::find(rule_values_, path, &RuleValue::path);
  if (found == rule_values_.end()) return {};
  const std::string& text = found->text;
  if (const auto number = parse_integer(text)) return *number;
  if (const auto length = parse_length(text)) return *length;
  return text == "true" || text == "false" ? Node(text == "true") : Node(text);
}

Node GameData::plain(Value value) const {
  switch (value.type) {
    case ValueType::none: return {};
    case ValueType::number: return value.cell;
    case ValueType::flag: return value.cell != 0;
    case ValueType::point: return Codec<Point>::decode(value.cell);
    case ValueType::length: return Length{value.cell};
    case ValueType::entity:
    case ValueType::side: return value.cell == 0 ? Node() : Node(wording_.of(value));
    default: return wording_.of(value);
  }
}

Node GameData::plain(Kind kind, FieldId field, Cell cell) const {
  const ValueType type = vocabulary()[kind].fields.at(index(field)).type;
  return type == ValueType::choice ? Node(wording_.of(kind, field, cell)) : plain(Value(type, cell));
}

Node GameData::describe(Clock clock) const {
  return Node::Table{{"turn", clock.turn}, {"side", frame_->sides[clock.side]}, {"phase", vocabulary()[clock.phase]}};
}

Node GameData::describe(Entity entity, const Position& position) const {
  return entity && position.has(entity) ? describe(entity, position.row(entity)) : Node();
}

Node GameData::describe(Entity entity, std::span<const Cell> row) const {
  const KindInfo& kind = vocabulary()[entity.kind];
  const Piece* piece = frame_->pieces.find(entity);
  Node table = piece != nullptr ? factors_of(*piece) : Node::table();
  table["id"] = wording_.of(entity);
  table["class"] = kind.name;
  table["kind"] = piece != nullptr ? piece->sort : kind.name;
  if (piece != nullptr) table["side"] = frame_->sides[piece->side];
  for (std::size_t field = 0; field < row.size(); ++field) {
    table[kind.fields.at(field).name] = plain(entity.kind, static_cast<FieldId>(field), row[field]);
  }
  return table;
}

Node GameData::describe(const Event& event, std::span<const Event> episode, const Position& position) const {
  const auto* phase = event.get<Phase>();
  Node table = describe(phase != nullptr ? phase->clock : position.clock);
  table["seq"] = static_cast<std::uint32_t>(event.seq);
  table["kind"] = event.kind();
  if (event.cause != Seq{}) table["cause"] = static_cast<std::uint32_t>(event.cause);
  std::visit(Overloaded{[&](const Phase& begun) { table[aliases]["seed"] = seed_of(begun.seed); },
                        [&](const auto& what) { describe(what, position, table); }},
             event.what);
  if (const Roll* roll = event.get<Ruling>() != nullptr ? roll_of(episode, event) : nullptr)
    table["faces"] = faces_of(*roll);
  return table;
}

void GameData::describe(const Given& given, const Position& position, Node& into) const {
  into["verb"] = vocabulary()[given.order.verb];
  into["text"] = wording_.of(given.order);
  into["authority"] = name_of(given.authority);
  into["by"] = plain(Value(given.by));
  into[aliases] = Node::Table{{"order", wording_.of(given.order)}, {"seed", seed_of(given.seed)}};
  into["actors"] = Node::list();
  for (const Entity actor : given.order.actors) into["actors"].push(describe(actor, position));
  into["arguments"] = Node::list();
  for (const Value argument : given.order.arguments) {
    const auto piece = argument.get<Entity>();
    into["arguments"].push(piece ? describe(*piece, position) : plain(argument));
  }
}

void GameData::describe(const Roll& roll, const Position& position, Node& into) const {
  into["purpose"] = vocabulary()[roll.asked.purpose];
  into["subject"] = describe(roll.asked.subject, position);
  into["sides"] = int{roll.asked.die.sides};
  into["faces"] = faces_of(roll);
  Node& json = into[aliases] = Node::Table{{"who", plain(Value(roll.asked.who))}};
  for (const Face& face : roll.faces) json["thrown"].push(face.thrown);
  for (const Band& band : roll.asked.die.bands)
    json["bands"].push(Node::Table{{"up_to", band.up_to}, {"outcome", vocabulary()[band.outcome]}});
}

void GameData::describe(const Ruling& ruling, const Position& position, Node& into) const {
  into["rule"] = vocabulary()[ruling.rule].id;
  into["actor"] = describe(ruling.actor, position);
  into["subject"] = describe(ruling.subject, position);
  if (ruling.outcome != word::none) into["outcome"] = vocabulary()[ruling.outcome];
  into[aliases]["standing"] = name_of(ruling.standing);
  into["items"] = Node::list();
  for (const Item& item : ruling.items) {
    Node json = Node::Table{{"standing", name_of(item.standing)}};
    if (item.source != ValueId{}) json["source"] = rule_values_[index(item.source) - 1].path;
    into["items"].push(Node::Table{{"rule", vocabulary()[item.rule].id},
                                   {"label", vocabulary()[item.label]},
                                   {"effect", effects.at(index(item.effect))},
                                   {"value", plain(item.value)},
                                   {std::string(aliases), std::move(json)}});
  }
}

void GameData::describe(const Change& change, const Position& position, Node& into) const {
  into["action"] = actions.at(index(change.action));
  const Kind kind = change.entity.kind;
  Node json = Node::Table{{"entity", wording_.of(change.entity)}};
  if (change.action != Change::Action::set) {
    for (std::size_t field = 0; field < change.row.size(); ++field)
      json["cells"][vocabulary()[kind].fields.at(field).name] =
          plain(kind, static_cast<FieldId>(field), change.row[field]);
    into[aliases] = std::move(json);
    into["subject"] = describe(change.entity, std::span(change.row.data(), change.row.size()));
    return;
  }
  into["subject"] = describe(change.entity, position.row(change.entity));
  into["field"] = vocabulary()[kind].fields.at(index(change.field)).name;
  into["from"] = json["old"] = plain(kind, change.field, change.before);
  into["to"] = json["new"] = plain(kind, change.field, change.after);
  into[aliases] = std::move(json);
}

}  // namespace rollcall
