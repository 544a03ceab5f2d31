#include "rollcall/log/wording.h"

#include <algorithm>
#include <cstdlib>

#include "rollcall/core/overloaded.h"
#include "rollcall/core/text.h"
#include "rollcall/log/standing_order.h"

namespace rollcall {
namespace {

void append(std::string& text, std::string_view separator, std::string_view more) {
  if (!text.empty()) text += separator;
  text += more;
}

bool needs_quotes(std::string_view name) {
  const auto is_name = [&](std::string_view keyword) { return same_keyword(name, keyword); };
  return name.find_first_of(" \"'\\#:+,;>?") != std::string_view::npos ||
         std::ranges::any_of(names("turn", "end", "resolve", "roll", "seed", "umpire"), is_name);
}

std::string quoted_if_need_be(std::string name) {
  if (!needs_quotes(name)) return name;
  std::string quoted = "\"";
  for (const char c : name) {
    if (c == '"' || c == '\\') quoted += '\\';
    quoted += c;
  }
  return quoted + '"';
}

}  // namespace

std::string Wording::of(Clock clock) const {
  return fmt::format("turn {} {} {}", clock.turn, frame_->sides[clock.side], (*vocabulary_)[clock.phase]);
}

std::string Wording::of(Entity entity) const {
  if (const Piece* piece = frame_->pieces.find(entity)) return piece->name;
  const KindInfo& kind = (*vocabulary_)[entity.kind];
  return kind.lifetime == Lifetime::marker ? fmt::format("{} {}", kind.name, entity.row + 1) : kind.name;
}

std::string Wording::in_orders(Entity entity) const { return quoted_if_need_be(of(entity)); }

std::string Wording::of(Value value) const {
  const Cell cell = value.cell;
  switch (value.type) {
    case ValueType::none: return {};
    case ValueType::number:
    case ValueType::choice: return std::to_string(cell);
    case ValueType::flag: return cell != 0 ? "yes" : "no";
    case ValueType::word: return (*vocabulary_)[Codec<Word>::decode(cell)];
    case ValueType::entity: return cell == 0 ? "nobody" : of(Codec<Entity>::decode(cell));
    case ValueType::hex: return to_string(Codec<Hex>::decode(cell));
    case ValueType::point: return to_string(Codec<Point>::decode(cell));
    case ValueType::length: return to_string(Length{cell}) + '"';
    case ValueType::ratio: return to_string(Codec<Ratio>::decode(cell));
    case ValueType::name: return std::string(frame_->names[Codec<Name>::decode(cell)]);
    case ValueType::side: return cell == 0 ? "neither" : frame_->sides[Codec<Side>::decode(cell)];
  }
  return {};
}

std::string Wording::of(Kind kind, FieldId field, Cell cell) const {
  const FieldInfo& info = (*vocabulary_)[kind].fields.at(index(field));
  return info.type == ValueType::choice ? info.choices.at(static_cast<std::size_t>(cell)) : of(Value(info.type, cell));
}

std::string Wording::of(const Order& order) const {
  if (const auto standing = StandingOrder::in(order))
    return fmt::format("{} {}", frame_->sides[standing->side], name_of(standing->kind));
  std::string text;
  for (const Entity actor : order.actors) append(text, "+", in_orders(actor));
  if (order.actors.empty() && !order.is_pass()) text = "umpire";
  append(text, " ", (*vocabulary_)[order.verb]);
  for (const Value& argument : order.arguments) {
    const bool is_named = argument.type == ValueType::entity || argument.type == ValueType::name;
    append(text, " ", is_named ? quoted_if_need_be(of(argument)) : of(argument));
  }
  return text;
}

std::string Wording::of(const Item& item) const {
  std::string label = (*vocabulary_)[item.label];
  const Cell amount = item.value.cell;
  switch (item.effect) {
    case Effect::fact:
      if (item.value.type != ValueType::none) append(label, " ", of(item.value));
      return label;
    case Effect::times: {
      const Ratio factor = Codec<Ratio>::decode(amount);
      return factor.under == 1 ? fmt::format("×{} {}", factor.over, label)
                               : fmt::format("×{}/{} {}", factor.over, factor.under, label);
    }
    case Effect::shift:
      return fmt::format("{} {} for {}", std::abs(std::int64_t{amount}), amount < 0 ? "left" : "right", label);
    case Effect::plus: return fmt::format("{:+} for {}", amount, label);
    case Effect::dice:
      return fmt::format("{:+} {} for {}", amount, amount == 1 || amount == -1 ? "die" : "dice", label);
  }
  return label;
}

std::string Wording::of(const Die& die) const {
  std::string text;
  int first = die.lowest();
  for (const Band& band : die.bands) {
    const std::string faces = first == band.up_to ? std::to_string(first) : fmt::format("{}-{}", first, band.up_to);
    if (band.outcome != word::none) append(text, ", ", fmt::format("{} {}", faces, (*vocabulary_)[band.outcome]));
    first = band.up_to + 1;
  }
  return text;
}

std::string Wording::of(const Throw& asked) const {
  std::string text = fmt::format("the {} roll", (*vocabulary_)[asked.purpose]);
  if (asked.who && asked.who != asked.subject) text += " by " + of(asked.who);
  if (asked.subject) text += " for " + of(asked.subject);
  return fmt::format("{} ({}d{})", text, asked.count, asked.die.sides);
}

std::string Wording::of(const Roll& roll) const {
  const std::string bands = of(roll.asked.die);
  return fmt::format("{} shows {}{}{}", of(roll.asked), to_string(roll.faces), bands.empty() ? "" : "; ", bands);
}

std::string Wording::of(const Ruling& ruling) const {
  std::string text;
  if (ruling.actor) text = of(ruling.actor);
  if (ruling.subject && ruling.subject != ruling.actor) append(text, " → ", of(ruling.subject));
  if (ruling.outcome != word::none) append(text, ": ", (*vocabulary_)[ruling.outcome]);
  std::string items;
  for (const Item& item : ruling.items) append(items, ", ", of(item));
  if (!items.empty()) append(text, " ", "(" + items + ")");
  return text;
}

std::string Wording::of(const Change& change) const {
  const Kind kind = change.entity.kind;
  const std::vector<FieldInfo>& fields = (*vocabulary_)[kind].fields;
  if (change.action == Change::Action::set) {
    return fmt::format("{}: {} {} → {}", of(change.entity), fields.at(index(change.field)).name,
                       of(kind, change.field, change.before), of(kind, change.field, change.after));
  }
  std::string cells;
  for (std::size_t field = 0; field < change.row.size(); ++field) {
    if (change.row[field] == 0 && fields.at(field).type != ValueType::choice) continue;
    append(cells, ", ", fields.at(field).name + " " + of(kind, static_cast<FieldId>(field), change.row[field]));
  }
  return fmt::format("{} {} ({})", of(change.entity),
                     change.action == Change::Action::create ? "appears" : "is removed", cells);
}

std::string Wording::of(const Event& event) const {
  return std::visit(
      Overloaded{[&](const Phase& phase) { return of(phase.clock); },
                 [&](const Given& given) { return of(given.order); }, [&](const auto& other) { return of(other); }},
      event.what);
}

std::string ending_of(const Frame& frame, const Position& position) {
  const auto winner = position.get(ending::winner);
  const Side first = winner.value_or(Side::first);
  const int ours = position.get(ending::points(first));
  const int theirs = position.get(ending::points(other(first)));
  if (winner && ours <= theirs) {
    return fmt::format("{} wins, since {} is wiped out; the points are {} to {}", frame.sides[first],
                       frame.sides[other(first)], ours, theirs);
  }
  return fmt::format("{}, {} to {}", winner ? frame.sides[first] + " wins" : "a draw", ours, theirs);
}

std::string to_string(const Faces& faces) {
  std::string text;
  for (const Face& face : faces) append(text, " ", std::to_string(face.value));
  return text;
}

}  // namespace rollcall
