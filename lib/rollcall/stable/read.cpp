#include "rollcall/read.h"

#include <exception>

#include "rollcall/core/limits.h"
#include "rollcall/core/text.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/fold.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/reader.h"
#include "rollcall/log/wording.h"
#include "rollcall/stable/bridge.h"
#include "rollcall/view/json/json.h"
#include "rollcall/view/json/log.h"

namespace rollcall::v1 {
namespace {

Header stable_header(const rollcall::Header& header) {
  const Frame& frame = header.frame;
  Header result{header.game,
                frame.title,
                {frame.sides[Side::first], frame.sides[Side::second]},
                frame.calendar.turns,
                header.edition};
  for (const RuleValue& value : header.rule_values) result.rules.emplace(value.path, value.text);
  return result;
}

/// `before` is the position before the event.
Event stable_event(const rollcall::Header& header, const rollcall::Event& event, const rollcall::Position& before) {
  const auto* phase = event.get<Phase>();
  const Clock clock = phase != nullptr ? phase->clock : before.clock;
  Event result{.seq = index(event.seq),
               .cause = index(event.cause),
               .kind = std::string(event.kind()),
               .turn = clock.turn,
               .side = header.frame.sides[clock.side],
               .phase = header.vocabulary[clock.phase],
               .text = Wording(header).of(event),
               .json = to_json(event_data(header, event, before))};
  if (const auto* ruling = event.get<Ruling>()) result.rule = header.vocabulary[ruling->rule].id;
  if (const auto* roll = event.get<Roll>()) {
    result.die_sides = roll->asked.die.sides;
    for (const Face& face : roll->faces) result.faces.push_back(face.value);
  }
  return result;
}

/// Null for a log that must be read without its game's code.
SharedSetup setup_if_known(const rollcall::Header& header) {
  try {
    const SharedGame game = game_of(header, bridge::games());
    return game != nullptr ? setup_of(header, *game) : nullptr;
  } catch (const InputError&) {
    return nullptr;
  }
}

/// The position after an event, or with none at the end.
Position fold_file(const std::filesystem::path& log, std::optional<std::uint64_t> wanted) {
  LogReader reader(log);
  rollcall::Position folded = reader.header().opening;
  for (auto events = reader.next(); !events.empty(); events = reader.next()) {
    for (const rollcall::Event& event : events) {
      if (!wanted || index(event.seq) <= *wanted) apply(event, folded);
    }
  }
  const std::uint64_t seq = wanted.value_or(reader.events());
  if (seq > reader.events()) {
    throw InputError(Origin::in(reader.name()), fmt::format("has no event {}: its last is {}", seq, reader.events()));
  }
  return bridge::position_of(reader.header(), setup_if_known(reader.header()).get(), folded, static_cast<Seq>(seq));
}

}  // namespace

struct Reader::State {
  explicit State(const std::filesystem::path& path)
      : log(path),
        header(stable_header(log.header())),
        setup(setup_if_known(log.header())),
        folded(log.header().opening) {}

  std::optional<Event> next() {
    if (ahead.empty() && !ended) ahead = log.next();
    ended = ahead.empty();
    if (ended) return std::nullopt;
    Event event = stable_event(log.header(), ahead.front(), folded);
    apply(ahead.front(), folded);
    seq = ahead.front().seq;
    ahead = ahead.subspan(1);
    return event;
  }

  LogReader log;
  Header header;
  SharedSetup setup;
  rollcall::Position folded;  ///< after `seq`
  Seq seq{};
  std::span<const rollcall::Event> ahead;  ///< read, and not yet given
  bool ended = false;
  std::exception_ptr failure;
};

Reader::Reader(const std::filesystem::path& log)
    : state_(bridge::guarded([&] { return std::make_unique<State>(log); })) {}
Reader::Reader(Reader&& other) noexcept = default;
Reader& Reader::operator=(Reader&& other) noexcept = default;
Reader::~Reader() = default;

const Header& Reader::header() const { return state_->header; }

std::optional<Event> Reader::next() {
  try {
    if (state_->failure) std::rethrow_exception(state_->failure);
    return state_->next();
  } catch (...) {
    state_->failure = std::current_exception();
    bridge::rethrow();
  }
}

std::string Reader::digest() const { return state_->ended ? to_string(state_->log.digest()) : ""; }

Log read(const std::filesystem::path& log) {
  Reader reader(log);
  Log whole{reader.header()};
  while (auto event = reader.next()) {
    if (whole.events.size() == limits::events_in_memory) {
      throw Error(Error::Kind::input,
                  fmt::format("{}: has more than {} events, which is too many to hold; use a Reader",
                              printable(log.string()), with_commas(limits::events_in_memory)));
    }
    whole.events.push_back(*std::move(event));
  }
  whole.digest = reader.digest();
  return whole;
}

Position position(const Reader& reader) {
  const Reader::State& state = *reader.state_;
  return bridge::guarded(
      [&] { return bridge::position_of(state.log.header(), state.setup.get(), state.folded, state.seq); });
}

Position fold(const std::filesystem::path& log) {
  return bridge::guarded([&] { return fold_file(log, std::nullopt); });
}

Position fold(const std::filesystem::path& log, std::uint64_t seq) {
  return bridge::guarded([&] { return fold_file(log, seq); });
}

}  // namespace rollcall::v1
