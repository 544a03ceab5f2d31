#include "rollcall/audit/dossier.h"

#include <algorithm>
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

}  // namespace

Dossier::Dossier(const Setup& setup)
    : Dossier(setup.game().vocabulary(), setup.frame(), setup.write_setup(), setup.rule_set().values()) {}

Dossier::Dossier(const Header& header) : Dossier(header.vocabulary, header.frame, header.setup, header.rule_values) {}

Dossier::Dossier(const Vocabulary& vocabulary, const Frame& frame, Node setup, std::span<const RuleValue> rule_values)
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

std::vector<std::string_view> Dossier::kinds_of(const Piece& piece) const {
  std::vector<std::string_view> kinds{piece.sort, vocabulary()[piece.entity.kind].name};
  for (const std::string_view key : names("kind", "type")) {
    if (const std::string* name = text_at(factors_[frame_->pieces.place_of(piece)], key)) kinds.emplace_back(*name);
  }
  return kinds;
}

Node Dossier::rule_value(std::string_view path) const {
  const auto found = std::ranges::find(rule_values_, path, &RuleValue::path);
  if (found == rule_values_.end()) return {};
  const std::string& text = found->text;
  if (const auto number = parse_integer(text)) return *number;
  if (const auto length = parse_length(text)) return *length;
  return text == "true" || text == "false" ? Node(text == "true") : Node(text);
}

Node Dossier::plain(Value value) const {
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

Node Dossier::plain(Kind kind, FieldId field, Cell cell) const {
  const ValueType type = vocabulary()[kind].fields.at(index(field)).type;
  return type == ValueType::choice ? Node(wording_.of(kind, field, cell)) : plain(Value(type, cell));
}

Node Dossier::describe(Clock clock) const {
  return Node::Table{{"turn", clock.turn}, {"side", frame_->sides[clock.side]}, {"phase", vocabulary()[clock.phase]}};
}

Node Dossier::describe(Entity entity, const Position& position) const {
  return entity && position.has(entity) ? describe(entity, position.row(entity)) : Node();
}

Node Dossier::describe(Entity entity, std::span<const Cell> row) const {
  const KindInfo& kind = vocabulary()[entity.kind];
  const Piece* piece = frame_->pieces.find(entity);
  Node table = piece != nullptr ? factors_[frame_->pieces.place_of(*piece)] : Node::table();
  table["id"] = wording_.of(entity);
  table["class"] = kind.name;
  table["kind"] = piece != nullptr ? piece->sort : kind.name;
  if (piece != nullptr) table["side"] = frame_->sides[piece->side];
  for (std::size_t field = 0; field < row.size(); ++field) {
    table[kind.fields.at(field).name] = plain(entity.kind, static_cast<FieldId>(field), row[field]);
  }
  return table;
}

Node Dossier::describe(const Event& event, std::span<const Event> episode, const Position& position) const {
  const auto* phase = event.get<Phase>();
  Node table = describe(phase != nullptr ? phase->clock : position.clock);
  table["seq"] = static_cast<std::uint32_t>(event.seq);
  table["kind"] = event.kind();
  if (event.cause != Seq{}) table["cause"] = static_cast<std::uint32_t>(event.cause);
  std::visit(Overloaded{[](const Phase& /*phase*/) {}, [&](const auto& what) { describe(what, position, table); }},
             event.what);
  if (const Roll* roll = event.get<Ruling>() != nullptr ? roll_of(episode, event) : nullptr)
    table["faces"] = faces_of(*roll);
  return table;
}

void Dossier::describe(const Given& given, const Position& position, Node& into) const {
  into["verb"] = vocabulary()[given.order.verb];
  into["text"] = wording_.of(given.order);
  into["authority"] = name_of(given.authority);
  into["by"] = plain(Value(given.by));
  into["actors"] = Node::list();
  for (const Entity actor : given.order.actors) into["actors"].push(describe(actor, position));
  into["arguments"] = Node::list();
  for (const Value argument : given.order.arguments) {
    const auto piece = argument.get<Entity>();
    into["arguments"].push(piece ? describe(*piece, position) : plain(argument));
  }
}

void Dossier::describe(const Roll& roll, const Position& position, Node& into) const {
  into["purpose"] = vocabulary()[roll.asked.purpose];
  into["subject"] = describe(roll.asked.subject, position);
  into["sides"] = int{roll.asked.die.sides};
  into["faces"] = faces_of(roll);
}

void Dossier::describe(const Ruling& ruling, const Position& position, Node& into) const {
  into["rule"] = vocabulary()[ruling.rule].id;
  into["actor"] = describe(ruling.actor, position);
  into["subject"] = describe(ruling.subject, position);
  if (ruling.outcome != word::none) into["outcome"] = vocabulary()[ruling.outcome];
  into["items"] = Node::list();
  for (const Item& item : ruling.items) {
    into["items"].push(Node::Table{{"rule", vocabulary()[item.rule].id},
                                   {"label", vocabulary()[item.label]},
                                   {"effect", names("fact", "times", "shift", "plus").at(index(item.effect))},
                                   {"value", plain(item.value)}});
  }
}

void Dossier::describe(const Change& change, const Position& position, Node& into) const {
  into["action"] = names("set", "create", "remove").at(index(change.action));
  if (change.action != Change::Action::set) {
    into["subject"] = describe(change.entity, std::span(change.row.data(), change.row.size()));
    return;
  }
  const Kind kind = change.entity.kind;
  into["subject"] = describe(change.entity, position.row(change.entity));
  into["field"] = vocabulary()[kind].fields.at(index(change.field)).name;
  into["from"] = plain(kind, change.field, change.before);
  into["to"] = plain(kind, change.field, change.after);
}

}  // namespace rollcall
