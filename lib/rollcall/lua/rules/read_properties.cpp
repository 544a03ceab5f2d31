#include <algorithm>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/input/spelling.h"
#include "rollcall/lua/rules/book_draft.h"
#include "rollcall/lua/rules/cells.h"

namespace rollcall::lua_rules {
namespace {

constexpr std::size_t most_properties = 64;
constexpr auto taken_in_a_unit = names("id", "name", "class", "kind", "side", "in_play", "type", "symbol", "status",
                                       "at", "facing", "secret", house_key);
constexpr auto taken_in_a_marker =
    names("id", "class", "kind", "in_play", "status", "at", "fired", "secret", house_key);
constexpr auto taken_in_a_scenario = names("game", "title", "rules", "set", "sides", "turns", "start", "seed", "dice",
                                           "orders", "result", "expect", "claimed", "unit", "map", "table", "area",
                                           "types", "script", "modifier", "battle", "side", "begun", house_key);

ValueType read_type(const BookDraft& draft, const Entry& table) {
  if (table["choices"]) return ValueType::choice;
  if (const Entry given = table["type"]) {
    const std::array types{ValueType::number, ValueType::flag, ValueType::length,
                           ValueType::entity, ValueType::side, draft.declared.place_type};
    const ValueType type = types.at(given.choice(names("number", "flag", "length", "unit", "side", "place")));
    if (type != ValueType::none) return type;
    given.complain("this game has no board, and so no places");
  }
  const Node* usual = table["default"].node();
  if (usual != nullptr && usual->get<bool>() != nullptr) return ValueType::flag;
  return usual != nullptr && usual->get<Decimal>() != nullptr ? ValueType::length : ValueType::number;
}

Property read_property(const BookDraft& draft, std::string name, const Entry& table) {
  Property property{.name = std::move(name),
                    .type = read_type(draft, table),
                    .choices = read_words(table["choices"]),
                    .part = draft.part()};
  const int furthest =
      property.type == ValueType::length ? limits::number / Length::inches(1).hundredths : limits::number;
  property.bounds.least = table["least"].number({-furthest, furthest}, -furthest);
  property.bounds.most = table["most"].number({property.bounds.least, furthest}, furthest);
  if (property.type == ValueType::choice && property.choices.empty()) property.type = ValueType::number;
  if (is_plain(property.type)) {
    const int nearest_zero = std::clamp(0, property.bounds.least, property.bounds.most);
    const Cell none = property.type == ValueType::length   ? Length::inches(nearest_zero).hundredths
                      : property.type == ValueType::number ? nearest_zero
                                                           : 0;
    property.usual = read_cell(property, table["default"], none, {});
  } else {
    if (table["default"]) table.complain("a unit, a side or a place has no default: it begins as nil");
    property.usual = nil_cell(property.type);
  }
  return property;
}

bool has_name(const std::vector<Property>& properties, std::string_view name, bool of_battle) {
  return std::ranges::any_of(
      properties, [&](const Property& other) { return other.of_battle == of_battle && same_word(other.name, name); });
}

void check_is_new(BookDraft& draft, const Entry& table, const std::string& name, bool of_battle) {
  const Declarations& declared = draft.declared;
  const auto is_called = [&](const auto& other) { return same_word(other.name, name); };
  const bool is_taken =
      of_battle ? place_of_word(name, taken_in_a_scenario) || std::ranges::any_of(draft.book.kinds, is_called)
                : place_of_word(name, taken_in_a_unit) || place_of_word(name, draft.book.type_keys) ||
                      std::ranges::any_of(draft.book.kinds[index(unit_kind)].fields, is_called);
  if (!name.empty() &&
      (is_taken || has_name(declared.fields, name, of_battle) || has_name(declared.factors, name, of_battle)))
    table.complain(fmt::format("the name {} is taken; choose another", in_quotes(name)));
  if (declared.fields.size() + declared.factors.size() == most_properties)
    throw InputError(table.origin(), fmt::format("there may be at most {} fields and factors", most_properties));
  if (of_battle && draft.part() == Part::game) draft.book.scenario_keys.push_back(draft.keep(name));
}

void add_to_kind(BookDraft& draft, Kind kind, Property& field) {
  std::vector<FieldInfo>& fields = draft.book.kinds[index(kind)].fields;
  field.kind = kind;
  field.field = static_cast<FieldId>(fields.size());
  fields.push_back(info_of(field));
}

void read_field(BookDraft& draft, const Entry& table) {
  table.allow_only({"name", "type", "default", "least", "most", "choices", "resets", "of"});
  Property field = read_property(draft, read_word(table.required("name")), table);
  field.resets = table["resets"].choice(Property::Reset::never);
  const std::size_t holder = table["of"].choice(names("unit", "battle", "side"));
  field.of_battle = holder > 0;
  field.of_sides = holder == 2;
  check_is_new(draft, table, field.name, field.of_battle);
  if (field.of_battle && place_of_word(field.name, taken_in_a_marker))
    table.complain(fmt::format("the name {} is taken; choose another", in_quotes(field.name)));
  field.of_battle ? add_to_battle(draft, field) : add_to_kind(draft, unit_kind, field);
  draft.declared.fields.push_back(std::move(field));
}

void read_factor(BookDraft& draft, const Entry& table) {
  table.allow_only({"name", "type", "default", "least", "most", "choices"});
  Property factor = read_property(draft, read_word(table.required("name")), table);
  check_is_new(draft, table, factor.name, false);
  draft.declared.factors.push_back(std::move(factor));
}

/// `left = 2` is short for `left = { default = 2 }`.
Property read_marker_field(BookDraft& draft, const Entry& member) {
  Node table = member.node()->get<Node::Table>() != nullptr ? *member.node() : Node::Table{{"default", *member.node()}};
  table.set_origin(member.origin());
  const Entry entry(table, draft.problems);
  entry.allow_only({"type", "default", "least", "most", "choices"});
  if (place_of_word(member.key(), taken_in_a_marker))
    member.complain(fmt::format("the name {} is taken; choose another", in_quotes(member.key())));
  return read_property(draft, member.key_as_name(), entry);
}

void read_marker(BookDraft& draft, const Entry& table) {
  constexpr int white = 0xffffff;
  table.allow_only({"name", "fields", "glyph", "colour"});
  MarkerKind marker{.name = read_word(table.required("name")), .part = draft.part()};
  check_is_new(draft, table, marker.name, true);
  if (const ValueType type = draft.declared.place_type; type != ValueType::none)
    marker.fields.push_back({.name = "at", .type = type, .usual = nil_cell(type), .part = draft.part()});
  for (const Entry& member : table["fields"].members()) {
    if (member) marker.fields.push_back(read_marker_field(draft, member));
  }
  if (draft.declared.markers.size() == Position::most_kinds)
    throw InputError(table.origin(), "there are too many kinds of marker");
  if (marker.fields.empty() || marker.fields.size() > most_marker_fields)
    table.complain(fmt::format("a marker has from 1 to {} fields, its place among them", most_marker_fields));
  marker.kind = draft.add_kind({marker.name, Lifetime::marker, {}});
  for (Property& field : marker.fields) add_to_kind(draft, marker.kind, field);

  // One that is called as a usual mark is, such as smoke, is drawn as that.
  std::vector<MarkInfo>& marks = draft.book.marks;
  const auto usual = place_of_word(marker.name, names_of(Scene::Mark{}));
  marker.mark = usual ? static_cast<Scene::Mark>(*usual) : own_mark(marks.size());
  const std::string glyph = table["glyph"].text("@");
  if (glyph.size() != 1) table.complain("`glyph` should be one sign, such as \"#\"");
  if (!usual)
    marks.push_back({marker.name, glyph.empty() ? '@' : glyph.front(),
                     static_cast<Colour>(table["colour"].number({0, white}, static_cast<int>(MarkInfo().colour)))});
  draft.declared.markers.push_back(std::move(marker));
}

}  // namespace

void add_to_battle(BookDraft& draft, Property& field) {
  std::optional<Kind>& kind =
      (field.of_sides ? draft.declared.side_kinds : draft.declared.battle_kinds).at(index(draft.part()));
  if (!kind) kind = draft.add_kind({field.of_sides ? "side" : "battle", Lifetime::whole_game, {}});
  add_to_kind(draft, *kind, field);
}

void read_properties(BookDraft& draft, std::span<const Declared> all) {
  for (const Entry& table : draft.calls_of(all, "add_factor")) read_factor(draft, table);
  for (const Entry& table : draft.calls_of(all, "add_field")) read_field(draft, table);
  for (const Entry& table : draft.calls_of(all, "add_marker")) read_marker(draft, table);
}

}  // namespace rollcall::lua_rules
