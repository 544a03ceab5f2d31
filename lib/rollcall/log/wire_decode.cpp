#include <limits>

#include "rollcall/core/limits.h"
#include "rollcall/log/soundness.h"
#include "rollcall/log/wire.h"

namespace rollcall::wire {
namespace {

constexpr std::size_t most_of_a_byte = 256;
constexpr std::size_t most_names = 10'000;

std::string text_of(capnp::Text::Reader text) { return {text.begin(), text.size()}; }

template <class List>
List at_most(std::size_t most, List list) {
  require(list.size() <= most, "a list is longer than its limit");
  return list;
}

std::vector<std::string> texts_of(capnp::List<capnp::Text>::Reader list, std::size_t most) {
  std::vector<std::string> texts;
  for (const auto text : at_most(most, list)) texts.push_back(text_of(text));
  return texts;
}

/// A value of one of our enumerations, of which `last` is the last.
template <class E, class Number>
E up_to(E last, Number number) {
  require(static_cast<std::uint64_t>(number) <= index(last), "a value is none of its enumeration's");
  return static_cast<E>(number);
}

int number_of(std::uint32_t number) {
  require(number <= std::numeric_limits<int>::max(), "a number is too big");
  return static_cast<int>(number);
}

Entity entity_of(std::uint32_t code) {
  require(code >> 16 < Position::most_kinds, "an entity is of no kind");
  return Codec<Entity>::decode(static_cast<Cell>(code));
}

template <class Reader>
rollcall::Clock clock_of(Reader in) {
  return {number_of(in.getTurn()), up_to(Side::second, in.getSide()), PhaseId{in.getPhase()}};
}

template <class Reader>
std::optional<rollcall::Seed> seed_of(Reader in) {
  return in.hasSeed() ? std::optional(rollcall::Seed{in.getSeed().getValue()}) : std::nullopt;
}

template <class Reader>
rollcall::Standing standing_of(Reader in) {
  const auto number = static_cast<std::size_t>(in.getStanding());
  require(number < standings.size(), "a value is none of its enumeration's");
  return standings.at(number);
}

template <class Reader>
Value value_of(Reader in) {
  return {up_to(ValueType::name, in.getType()), in.getValue()};
}

/// `room` is how many more nodes may be made: a list of empty structs takes no bytes.
rollcall::Node node_of(Node::Reader in, int depth, std::size_t& room) {
  require(depth <= limits::nesting && room-- > 0, "its set-up is too big or too deeply nested");
  switch (in.which()) {
    case Node::NULL_: return {};
    case Node::FLAG: return in.getFlag();
    case Node::INTEGER: return in.getInteger();
    case Node::DECIMAL: return Decimal{text_of(in.getDecimal())};
    case Node::TEXT: return text_of(in.getText());
    case Node::LIST: {
      rollcall::Node::List items;
      for (const auto item : in.getList()) items.push_back(node_of(item, depth + 1, room));
      return items;
    }
    case Node::TABLE: {
      rollcall::Node::Table members;
      for (const auto member : at_most(most_names, in.getTable())) {
        members.push_back({text_of(member.getKey()), node_of(member, depth + 1, room)});
      }
      return members;
    }
  }
  throw Malformed{"its set-up holds an unknown type of value"};
}

Vocabulary vocabulary_of(Header::Reader in) {
  Vocabulary vocabulary{.words = texts_of(in.getWords(), most_names),
                        .phases = texts_of(in.getPhases(), most_of_a_byte)};
  for (const auto rule : at_most(most_names, in.getRules())) {
    vocabulary.rules.push_back({text_of(rule.getId()), standing_of(rule), text_of(rule.getSentence())});
  }
  for (const auto kind : at_most(Position::most_kinds, in.getKinds())) {
    KindInfo info{text_of(kind.getName()), kind.getMarker() ? Lifetime::marker : Lifetime::whole_game};
    for (const auto field : at_most(most_of_a_byte, kind.getFields())) {
      info.fields.push_back({text_of(field.getName()), up_to(ValueType::name, field.getType()),
                             texts_of(field.getChoices(), most_of_a_byte), field.getInPlay()});
    }
    require(!info.fields.empty(), "a kind has no fields");
    vocabulary.kinds.push_back(std::move(info));
  }
  require(!vocabulary.kinds.empty(), "it has no kinds of entity");
  return vocabulary;
}

std::string script_of(capnp::Text::Reader text) {
  require(text.size() <= limits::script_bytes + 1, "a script is past the limit");
  return {text.begin(), text.size()};
}

Frame frame_of(Header::Reader in) {
  const std::vector<std::string> sides = texts_of(in.getSides(), 2);
  require(sides.size() == 2, "it has not two sides");
  Frame frame{text_of(in.getTitle()), {{sides[0], sides[1]}}, {number_of(in.getTurns())}};
  for (const std::uint8_t phase : at_most(most_of_a_byte, in.getSequence()))
    frame.calendar.sequence.push_back(PhaseId{phase});
  Entity last;
  for (const auto piece : at_most(limits::pieces, in.getPieces())) {
    const Entity entity = entity_of(piece.getEntity());
    require(entity.kind == last.kind ? entity.row == last.row + 1 : entity.kind > last.kind && entity.row == 0,
            "its pieces are out of order");
    require(entity.kind != Ending::kind, "a piece is the game itself");
    frame.pieces.add(
        {text_of(piece.getName()), up_to(Side::second, piece.getSide()), entity, text_of(piece.getSort())});
    last = entity;
  }
  for (std::string& name : texts_of(in.getNames(), limits::own_names)) frame.names.add(std::move(name));
  return frame;
}

Position opening_of(Header::Reader in, const Vocabulary& vocabulary) {
  Position opening(vocabulary.kinds);
  opening.clock = clock_of(in.getStart());
  opening.erase({});
  for (unsigned number = 0; number < vocabulary.kinds.size(); ++number) {
    const auto kind = static_cast<Kind>(number);
    const std::size_t width = opening.width(kind);
    std::vector<Cell> cells;
    for (const Cell cell : at_most(width * limits::markers, in.getKinds()[number].getOpening())) cells.push_back(cell);
    require(cells.size() % width == 0, "its opening position has part of a row");
    for (std::size_t row = 0; row * width < cells.size(); ++row) {
      opening.insert({kind, static_cast<std::uint16_t>(row)}, std::span(cells).subspan(row * width, width));
    }
  }
  require(opening.rows(Ending::kind) == 1, "its opening position has not one ending");
  return opening;
}

void get(Event::Order::Reader in, Given& given) {
  given.order.verb = Word{in.getVerb()};
  for (const auto actor : at_most(limits::pieces, in.getActors())) given.order.actors.push_back(entity_of(actor));
  for (const auto argument : at_most(limits::order_arguments, in.getArguments()))
    given.order.arguments.push_back(value_of(argument));
  given.clock = clock_of(in);
  require(in.getBy() <= 2, "an order is by no side");
  given.by = Codec<std::optional<Side>>::decode(in.getBy());
  given.authority = up_to(rollcall::Authority::umpire, in.getAuthority());
  given.secret = in.getSecret();
  given.seed = seed_of(in);
}

void get(Event::Roll::Reader in, Roll& roll) {
  Throw& asked = roll.asked;
  asked.purpose = Word{in.getPurpose()};
  asked.who = entity_of(in.getWho());
  asked.subject = entity_of(in.getSubject());
  asked.die.sides = in.getSides();
  asked.die.table = ValueId{in.getTable()};
  asked.die.paired = in.getPaired();
  for (const auto band : at_most(most_of_a_byte, in.getBands())) {
    asked.die.bands.push_back({band.getUpTo(), Word{band.getOutcome()}, band.getDecides()});
  }
  roll.occurrence = number_of(in.getOccurrence());
  const auto faces = at_most(limits::dice_in_a_pool, in.getFaces());
  const auto thrown = in.getThrown();
  for (unsigned die = 0; die < faces.size(); ++die)
    roll.faces.push_back({faces[die], die < thrown.size() && thrown[die]});
  asked.count = static_cast<int>(faces.size());
}

void get(Event::Ruling::Reader in, Ruling& ruling) {
  ruling.rule = RuleId{in.getRule()};
  ruling.actor = entity_of(in.getActor());
  ruling.subject = entity_of(in.getSubject());
  ruling.outcome = Word{in.getOutcome()};
  ruling.standing = standing_of(in);
  for (const auto item : at_most(limits::dice_in_a_pool, in.getItems())) {
    ruling.items.push_back({RuleId{item.getRule()}, Word{item.getLabel()}, up_to(Effect::dice, item.getEffect()),
                            standing_of(item), ValueId{item.getSource()}, value_of(item)});
  }
}

void get(Event::Change::Reader in, Change& change) {
  change.field = FieldId{in.getField()};
  change.entity = entity_of(in.getEntity());
  change.before = in.getBefore();
  change.after = in.getAfter();
}

template <class Reader>
void get_marker(Change::Action action, Reader in, Change& change) {
  change.action = action;
  change.entity = entity_of(in.getEntity());
  for (const Cell cell : at_most(most_of_a_byte, in.getCells())) change.row.push_back(cell);
}

}  // namespace

rollcall::Header decode(Header::Reader in) {
  rollcall::Header header{.game = text_of(in.getGame()),
                          .revision = number_of(in.getRevision()),
                          .frame = frame_of(in),
                          .vocabulary = vocabulary_of(in),
                          .rules_name = text_of(in.getRulesName()),
                          .edition = text_of(in.getEdition())};
  for (const auto value : at_most(limits::rule_values, in.getRuleValues())) {
    header.rule_values.push_back({text_of(value.getPath()), text_of(value.getText()), standing_of(value)});
    if (value.hasScript())
      header.rule_values.back().source = std::make_shared<const Source>(Source{script_of(value.getScript())});
  }
  header.rulebook = {text_of(in.getRulebookTitle()), texts_of(in.getConfirmedRules(), header.vocabulary.rules.size())};
  header.game_source = script_of(in.getGameScript());
  std::size_t room = 200'000;
  header.setup = node_of(in.getSetup(), 0, room);
  header.opening = opening_of(in, header.vocabulary);
  return header;
}

void decode(Event::Reader in, Seq seq, rollcall::Event& event) {
  event.seq = seq;
  // A cause that is not an earlier event is kept as such, for `change-has-cause` to find.
  event.cause = in.getCause() == 0 ? Seq{} : static_cast<Seq>(index(seq) - in.getCause());
  auto& what = event.what;
  switch (in.which()) {
    case Event::CHANGE: return get(in.getChange(), what.emplace<Change>());
    case Event::CREATE: return get_marker(Change::Action::create, in.getCreate(), what.emplace<Change>());
    case Event::REMOVE: return get_marker(Change::Action::remove, in.getRemove(), what.emplace<Change>());
    case Event::ORDER: return get(in.getOrder(), what.emplace<Given>());
    case Event::ROLL: return get(in.getRoll(), what.emplace<Roll>());
    case Event::RULING: return get(in.getRuling(), what.emplace<Ruling>());
    case Event::PHASE: what = Phase{clock_of(in.getPhase()), seed_of(in.getPhase())}; return;
  }
  throw Malformed{"an event is of no known kind"};
}

}  // namespace rollcall::wire
