#include "rollcall/log/soundness.h"

#include <algorithm>
#include <limits>
#include <set>

#include "rollcall/core/limits.h"
#include "rollcall/core/overloaded.h"
#include "rollcall/core/text.h"

namespace rollcall {
namespace {

constexpr bool within(int number, int least, int most) { return number >= least && number <= most; }

void check_text(std::string_view text) {
  require(is_plain_text(text), "a text holds control characters or is not UTF-8");
}

void check_name(std::string_view name) {
  require(name.size() <= limits::name_bytes, "a name is too long");
  check_text(name);
}

}  // namespace

Soundness::Soundness(const Header& header) : header_(&header), clock_(header.opening.clock) {
  for (std::size_t kind = 0; kind < header.opening.kinds(); ++kind)
    rows_[kind] = header.opening.rows(static_cast<Kind>(kind));
  check_names();
  check_frame();
  check_opening();
}

void Soundness::check_names() const {
  const Vocabulary& vocabulary = header_->vocabulary;
  require(vocabulary.kinds.front() == describe_ending(), "its first kind is not the game's ending");
  require(vocabulary.words.size() >= word::common.size() &&
              std::ranges::equal(word::common, std::span(vocabulary.words).first(word::common.size())),
          "it lacks the common words");
  for (const std::string& name : {header_->game, header_->edition}) check_name(name);
  for (const std::string& text : {header_->rules_name, header_->frame.title, header_->rulebook.title}) check_text(text);
  std::ranges::for_each(header_->rulebook.confirmed, check_name);
  std::ranges::for_each(header_->frame.sides.items, check_name);
  for (const NameList::Listed& listed : header_->frame.names) check_name(listed.text);
  std::ranges::for_each(vocabulary.words, check_name);
  std::ranges::for_each(vocabulary.phases, check_name);
  for (const RuleInfo& rule : vocabulary.rules) {
    check_name(rule.id);
    check_text(rule.sentence);
  }
  for (const KindInfo& kind : vocabulary.kinds) {
    check_name(kind.name);
    for (const FieldInfo& field : kind.fields) {
      check_name(field.name);
      std::ranges::for_each(field.choices, check_name);
      require(field.in_play <= field.choices.size(), "a field has more statuses in play than it has choices");
    }
  }
  for (const RuleValue& value : header_->rule_values) {
    check_text(value.path);
    check_text(value.text);
  }
}

void Soundness::check_frame() const {
  const Frame& frame = header_->frame;
  require(within(frame.calendar.turns, 1, limits::turns), "its number of turns is past the limit");
  const std::set<PhaseId> phases(frame.calendar.sequence.begin(), frame.calendar.sequence.end());
  const std::size_t count = header_->vocabulary.phases.size();
  require(
      count > 0 && frame.calendar.sequence.size() == count && phases.size() == count && index(*phases.rbegin()) < count,
      "its sequence does not hold each phase once");
  require(frame.sides[Side::first] != frame.sides[Side::second], "its sides have the same name");
  std::set<std::string_view> seen;
  for (const Piece& piece : frame.pieces) {
    check_name(piece.name);
    check_name(piece.sort);
    check(piece.entity);
    require(piece.entity && header_->vocabulary[piece.entity.kind].lifetime == Lifetime::whole_game,
            "a piece is a marker");
    require(!piece.name.empty() && seen.insert(piece.name).second, "two pieces have the same name, or one has none");
  }
}

void Soundness::check_opening() const {
  check(clock_);
  for (std::size_t number = 0; number < header_->opening.kinds(); ++number) {
    const auto kind = static_cast<Kind>(number);
    const std::vector<FieldInfo>& fields = header_->vocabulary[kind].fields;
    for (std::size_t row = 0; row < rows_[number]; ++row) {
      const std::span<const Cell> cells = header_->opening.row({kind, static_cast<std::uint16_t>(row)});
      for (std::size_t field = 0; field < fields.size(); ++field) check(fields[field], cells[field]);
    }
  }
}

void Soundness::check(const Event& event) {
  require(event.seq != next(Seq{}) || event.get<Phase>() != nullptr, "it does not begin with a phase");
  std::visit(Overloaded{[&](const Phase& phase) { check(phase, event.seq); }, [&](const auto& what) { check(what); }},
             event.what);
}

void Soundness::check(const Phase& phase, Seq seq) {
  check(phase.clock);
  require(phase.clock == (seq == next(Seq{}) ? clock_ : header_->frame.calendar.after(clock_)),
          "a phase is out of turn");
  clock_ = phase.clock;
}

void Soundness::check(const Given& given) const {
  require(given.clock == clock_, "an order is not of the phase in which it stands");
  check(given.order.verb);
  for (const Entity actor : given.order.actors)
    require(header_->frame.pieces.find(actor) != nullptr, "an order is to no piece");
  for (const Value& argument : given.order.arguments) {
    check(argument);
    if (const auto named = argument.get<Entity>())
      require(header_->frame.pieces.find(*named) != nullptr, "an order names what is no piece");
  }
}

void Soundness::check(const Roll& roll) const {
  const Die& die = roll.asked.die;
  check(roll.asked.purpose);
  require(!roll.asked.who || header_->frame.pieces.find(roll.asked.who) != nullptr, "a roll is by what is no piece");
  check(roll.asked.subject);
  check(die.table);
  require(die.sides > 0 && !roll.faces.empty(), "a roll has no dice");
  require(die.bands.empty() ? roll.faces.size() == 1 : die.bands.back().up_to == die.highest(),
          "a roll's bands do not cover its die");
  require(!die.paired || (roll.faces.size() == 2 && die.table == ValueId{}), "a pair of dice is not two plain dice");
  require(die.table == ValueId{} || index(die.table) + die.sides - 1 <= header_->rule_values.size(),
          "a roll's table is too short");
  for (std::size_t band = 0; band < die.bands.size(); ++band) {
    check(die.bands[band].outcome);
    require(die.width(band) > 0, "a roll's bands are out of order");
  }
}

void Soundness::check(const Ruling& ruling) const {
  check(ruling.rule);
  check(ruling.actor);
  check(ruling.subject);
  check(ruling.outcome);
  for (const Item& item : ruling.items) {
    check(item.rule);
    check(item.label);
    check(item.source);
    check(item.value);
  }
}

void Soundness::check(const Change& change) {
  require(index(change.entity.kind) < header_->opening.kinds(), "a change is to no kind of entity");
  const KindInfo& kind = header_->vocabulary.kinds[index(change.entity.kind)];
  if (change.action == Change::Action::set) {
    check(change.entity);
    require(index(change.field) < kind.fields.size(), "a change is to no field");
    check(kind.fields[index(change.field)], change.before);
    check(kind.fields[index(change.field)], change.after);
    return;
  }
  require(kind.lifetime == Lifetime::marker, "a change creates or removes what is no marker");
  require(change.row.size() == kind.fields.size(), "a marker has the wrong number of cells");
  for (std::size_t field = 0; field < kind.fields.size(); ++field) check(kind.fields[field], change.row[field]);
  std::size_t& rows = rows_[index(change.entity.kind)];
  if (change.action == Change::Action::create) {
    require(change.entity.row == rows++ && rows <= limits::markers, "a new marker is not the last, or is one too many");
  } else {
    require(change.entity.row < rows--, "a marker that is removed is not there");
  }
}

void Soundness::check(Value value) const {
  constexpr int farthest_hex = 10 * limits::map_hexes;
  const Cell cell = value.cell;
  const auto halves_within = [&](int least, int most) {
    return within(high_half(cell), least, most) && within(low_half(cell), least, most);
  };
  bool fits = false;
  switch (value.type) {
    case ValueType::none: fits = cell == 0; break;
    case ValueType::number:
    case ValueType::length: fits = within(cell, -limits::number, limits::number); break;
    case ValueType::flag: fits = within(cell, 0, 1); break;
    case ValueType::side: fits = within(cell, 0, 2); break;
    case ValueType::word: fits = cell >= 0 && static_cast<std::size_t>(cell) < header_->vocabulary.words.size(); break;
    case ValueType::entity: fits = within(high_half(cell), 0, Position::most_kinds - 1); break;
    case ValueType::hex: {
      const Hex hex = Codec<Hex>::decode(cell);
      fits = within(hex.column, -farthest_hex, farthest_hex) && within(hex.row, -farthest_hex, farthest_hex);
      break;
    }
    case ValueType::point: fits = true; break;
    case ValueType::ratio: fits = cell == 0 || halves_within(1, std::numeric_limits<std::int16_t>::max()); break;
    case ValueType::name: fits = header_->frame.names.find(Codec<Name>::decode(cell)) != nullptr; break;
    case ValueType::choice: break;
  }
  require(fits, "a value is outside the range of its type");
  if (const auto entity = value.get<Entity>()) check(*entity);
}

void Soundness::check(const FieldInfo& field, Cell cell) const {
  if (field.type == ValueType::choice) {
    return require(cell >= 0 && static_cast<std::size_t>(cell) < field.choices.size(),
                   "a cell is none of its field's choices");
  }
  check(Value(field.type, cell));
  if (field.type == ValueType::entity) {
    require(header_->vocabulary[Codec<Entity>::decode(cell).kind].lifetime == Lifetime::whole_game,
            "a cell refers to a marker");
  }
}

void Soundness::check(Clock clock) const {
  require(
      within(clock.turn, 1, header_->frame.calendar.turns) && index(clock.phase) < header_->vocabulary.phases.size(),
      "a phase is none of the game's");
}

void Soundness::check(Entity entity) const {
  require(index(entity.kind) < rows_.size() && entity.row < rows_[index(entity.kind)],
          "it names an entity that is not there");
}

void Soundness::check(Word word) const {
  require(index(word) < header_->vocabulary.words.size(), "it uses an unknown word");
}

void Soundness::check(RuleId rule) const {
  require(index(rule) < header_->vocabulary.rules.size(), "it cites an unknown rule");
}

void Soundness::check(ValueId source) const {
  require(index(source) <= header_->rule_values.size(), "it cites an unknown value of the rule set");
}

}  // namespace rollcall
