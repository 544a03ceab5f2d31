#include <capnp/serialize-packed.h>
#include <kj/io.h>

#include <algorithm>
#include <functional>

#include "rollcall/core/overloaded.h"
#include "rollcall/log/wire.h"

namespace rollcall::wire {
namespace {

template <class Items>
unsigned size_of(const Items& items) {
  return static_cast<unsigned>(items.size());
}

Standing on_the_wire(rollcall::Standing standing) {
  return static_cast<Standing>(std::ranges::find(standings, standing) - standings.begin());
}

/// Fills a list of structs.
template <class List, class Items, class Fill>
void fill(List list, const Items& items, Fill fill_one) {
  unsigned number = 0;
  for (const auto& item : items) fill_one(item, list[number++]);
}

/// Fills a list of numbers or texts.
template <class List, class Items, class Convert = std::identity>
void copy(List list, const Items& items, Convert convert = {}) {
  unsigned number = 0;
  for (const auto& item : items) list.set(number++, std::invoke(convert, item));
}

template <class E>
auto raw(E id) {
  return static_cast<std::underlying_type_t<E>>(id);
}
std::uint32_t raw(Entity entity) { return static_cast<std::uint32_t>(Codec<Entity>::encode(entity)); }

template <class Builder>
void put_clock(rollcall::Clock clock, Builder out) {
  out.setTurn(static_cast<std::uint32_t>(clock.turn));
  out.setSide(raw(clock.side));
  out.setPhase(raw(clock.phase));
}

void put_node(const rollcall::Node& node, Node::Builder out) {
  const auto put_member = [](const rollcall::Node::Member& member, Node::Builder slot) {
    slot.setKey(member.key);
    put_node(member.value, slot);
  };
  std::visit(Overloaded{[&](std::monostate) { out.setNull(); }, [&](bool flag) { out.setFlag(flag); },
                        [&](std::int64_t number) { out.setInteger(number); },
                        [&](const Decimal& number) { out.setDecimal(number.digits); },
                        [&](const std::string& text) { out.setText(text); },
                        [&](const rollcall::Node::List& items) { fill(out.initList(size_of(items)), items, put_node); },
                        [&](const rollcall::Node::Table& members) {
                          fill(out.initTable(size_of(members)), members, put_member);
                        }},
             node.data());
}

void put_kind(const rollcall::Header& header, Kind kind, Header::Kind::Builder out) {
  const KindInfo& info = header.vocabulary[kind];
  out.setName(info.name);
  out.setMarker(info.lifetime == Lifetime::marker);
  fill(out.initFields(size_of(info.fields)), info.fields, [](const FieldInfo& field, Header::Field::Builder slot) {
    slot.setName(field.name);
    slot.setType(static_cast<Type>(field.type));
    if (!field.choices.empty()) copy(slot.initChoices(size_of(field.choices)), field.choices);
    slot.setInPlay(field.in_play);
  });
  const std::size_t cells = header.opening.rows(kind) * header.opening.width(kind);
  if (cells > 0)
    copy(out.initOpening(static_cast<unsigned>(cells)), std::span(header.opening.row({kind, 0}).data(), cells));
}

void put(const Phase& phase, Event::Builder event) {
  auto out = event.initPhase();
  put_clock(phase.clock, out);
  if (phase.seed) out.initSeed().setValue(raw(*phase.seed));
}

void put(const Given& given, Event::Builder event) {
  const Order& order = given.order;
  auto out = event.initOrder();
  out.setVerb(raw(order.verb));
  put_clock(given.clock, out);
  out.setBy(static_cast<std::uint8_t>(Codec<std::optional<Side>>::encode(given.by)));
  out.setSecret(given.secret);
  out.setAuthority(static_cast<Authority>(given.authority));
  if (!order.actors.empty())
    copy(out.initActors(size_of(order.actors)), order.actors, [](Entity actor) { return raw(actor); });
  if (!order.arguments.empty()) {
    fill(out.initArguments(size_of(order.arguments)), order.arguments, [](Value value, Argument::Builder slot) {
      slot.setValue(value.cell);
      slot.setType(static_cast<Type>(value.type));
    });
  }
  if (given.seed) out.initSeed().setValue(raw(*given.seed));
}

void put(const Roll& roll, Event::Builder event) {
  const Die& die = roll.asked.die;
  auto out = event.initRoll();
  out.setPurpose(raw(roll.asked.purpose));
  out.setSides(die.sides);
  out.setWho(raw(roll.asked.who));
  out.setSubject(raw(roll.asked.subject));
  out.setOccurrence(static_cast<std::uint32_t>(roll.occurrence));
  out.setTable(raw(die.table));
  out.setPaired(die.paired);
  copy(out.initFaces(size_of(roll.faces)), roll.faces, &Face::value);
  if (std::ranges::any_of(roll.faces, &Face::thrown))
    copy(out.initThrown(size_of(roll.faces)), roll.faces, &Face::thrown);
  if (die.bands.empty()) return;
  fill(out.initBands(size_of(die.bands)), die.bands, [](const rollcall::Band& band, Band::Builder slot) {
    slot.setUpTo(band.up_to);
    slot.setOutcome(raw(band.outcome));
    slot.setDecides(band.decides);
  });
}

void put(const Ruling& ruling, Event::Builder event) {
  auto out = event.initRuling();
  out.setRule(raw(ruling.rule));
  out.setOutcome(raw(ruling.outcome));
  out.setActor(raw(ruling.actor));
  out.setSubject(raw(ruling.subject));
  out.setStanding(on_the_wire(ruling.standing));
  if (ruling.items.empty()) return;
  fill(out.initItems(size_of(ruling.items)), ruling.items, [](const rollcall::Item& item, Item::Builder slot) {
    slot.setValue(item.value.cell);
    slot.setRule(raw(item.rule));
    slot.setLabel(raw(item.label));
    slot.setType(static_cast<Type>(item.value.type));
    slot.setEffect(static_cast<Item::Effect>(item.effect));
    slot.setStanding(on_the_wire(item.standing));
    slot.setSource(raw(item.source));
  });
}

void put(const Change& change, Event::Builder event) {
  const auto put_row = [&](auto out) {
    out.setEntity(raw(change.entity));
    copy(out.initCells(size_of(change.row)), change.row);
  };
  if (change.action == Change::Action::create) return put_row(event.initCreate());
  if (change.action == Change::Action::remove) return put_row(event.initRemove());
  auto out = event.initChange();
  out.setEntity(raw(change.entity));
  out.setField(raw(change.field));
  out.setBefore(change.before);
  out.setAfter(change.after);
}

class StringStream final : public kj::OutputStream {
 public:
  explicit StringStream(std::string& text) : text_(text) {}
  void write(const void* bytes, std::size_t size) override { text_.append(static_cast<const char*>(bytes), size); }

 private:
  std::string& text_;
};

constexpr unsigned words_in_a_link = 16;

std::string packed_segments(kj::ArrayPtr<const kj::ArrayPtr<const capnp::word>> segments) {
  std::string bytes;
  StringStream stream(bytes);
  capnp::writePackedMessage(stream, segments);
  return bytes;
}

}  // namespace

void encode(const rollcall::Header& header, Header::Builder out) {
  const Frame& frame = header.frame;
  const Vocabulary& vocabulary = header.vocabulary;
  if (header.seen_by) throw Bug("one side's view of a game is not a log to write");
  out.setGame(header.game);
  out.setRevision(static_cast<std::uint32_t>(header.revision));
  out.setTitle(frame.title);
  copy(out.initSides(2), frame.sides.items);
  out.setTurns(static_cast<std::uint32_t>(frame.calendar.turns));
  copy(out.initPhases(size_of(vocabulary.phases)), vocabulary.phases);
  copy(out.initSequence(size_of(frame.calendar.sequence)), frame.calendar.sequence, raw<PhaseId>);
  copy(out.initWords(size_of(vocabulary.words)), vocabulary.words);
  fill(out.initRules(size_of(vocabulary.rules)), vocabulary.rules,
       [](const RuleInfo& rule, Header::RuleInfo::Builder slot) {
         slot.setId(rule.id);
         slot.setStanding(on_the_wire(rule.standing));
         slot.setSentence(rule.sentence);
       });
  auto kinds = out.initKinds(size_of(vocabulary.kinds));
  for (unsigned kind = 0; kind < kinds.size(); ++kind) put_kind(header, static_cast<Kind>(kind), kinds[kind]);
  fill(out.initPieces(size_of(frame.pieces)), frame.pieces, [](const Piece& piece, Header::Piece::Builder slot) {
    slot.setName(piece.name);
    slot.setSide(raw(piece.side));
    slot.setEntity(raw(piece.entity));
    slot.setSort(piece.sort);
  });
  if (frame.names.size() > 0) {
    std::vector<std::string> texts;
    for (const NameList::Listed& listed : frame.names) texts.push_back(listed.text);
    copy(out.initNames(size_of(texts)), texts);
  }
  out.setRulesName(header.rules_name);
  out.setEdition(header.edition);
  fill(out.initRuleValues(size_of(header.rule_values)), header.rule_values,
       [](const RuleValue& value, Header::RuleValue::Builder slot) {
         slot.setPath(value.path);
         slot.setText(value.text);
         if (value.source && value.source->text != value.text) slot.setScript(value.source->text);
         slot.setStanding(on_the_wire(value.standing));
       });
  if (const auto& [title, confirmed] = header.rulebook; !title.empty()) {
    out.setRulebookTitle(title);
    copy(out.initConfirmedRules(size_of(confirmed)), confirmed);
  }
  if (!header.game_source.empty()) out.setGameScript(header.game_source);
  put_node(header.setup, out.initSetup());
  put_clock(header.opening.clock, out.initStart());
}

void encode(const rollcall::Event& event, Event::Builder out) {
  out.setCause(event.cause == Seq{} ? 0 : raw(event.seq) - raw(event.cause));
  std::visit([&](const auto& what) { put(what, out); }, event.what);
}

std::string packed(Record::Reader record) {
  // The canonical form drops the last words of a list's structs if none uses them. So a field that the schema gains
  // makes only those logs longer that need it.
  const kj::Array<capnp::word> words = capnp::canonicalize(record);
  const kj::ArrayPtr<const capnp::word> segment = words;
  return packed_segments({&segment, 1});
}

const std::string& Chain::link_after(std::string_view record) {
  digest_ = Digest::of(link_, record);
  capnp::MallocMessageBuilder message(words_in_a_link);
  message.initRoot<Record>().setLink({digest_.bytes.data(), digest_.bytes.size()});
  return link_ = packed_segments(message.getSegmentsForOutput());
}

std::string Chain::seal(std::size_t events) const {
  capnp::MallocMessageBuilder message(words_in_a_link);
  auto seal = message.initRoot<Record>().initSeal();
  seal.setDigest({digest_.bytes.data(), digest_.bytes.size()});
  seal.setEvents(static_cast<std::uint32_t>(events));
  return packed_segments(message.getSegmentsForOutput());
}

}  // namespace rollcall::wire
