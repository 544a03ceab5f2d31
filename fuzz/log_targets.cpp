#include <capnp/serialize-packed.h>
#include <capnp/serialize.h>
#include <sys/mman.h>
#include <unistd.h>

#include <algorithm>
#include <optional>
#include <sstream>

#include "fixtures.h"
#include "rollcall/cli/run.h"
#include "rollcall/core/text.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/reader.h"
#include "rollcall/log/wire.h"
#include "rollcall/log/writer.h"
#include "targets.h"

namespace rollcall::fuzz {
namespace {

/// Takes the fuzzer's bytes as decisions. Past their end, each is 0.
class Decisions {
 public:
  explicit Decisions(std::string_view bytes) : bytes_(bytes) {}

  bool any_left() const { return !bytes_.empty(); }
  std::size_t below(std::size_t bound) {
    std::size_t number = 0;
    for (std::size_t range = 1; range < bound && any_left(); range <<= 8, bytes_.remove_prefix(1)) {
      number = (number << 8) | static_cast<unsigned char>(bytes_.front());
    }
    return number % std::max<std::size_t>(bound, 1);
  }
  template <class Items>
  auto& among(Items& items) {
    return items[below(items.size())];
  }

 private:
  std::string_view bytes_;
};

/// Mostly a value that is near the truth, since those get furthest.
void nudge(Cell& cell, Decisions& decide) {
  const auto step = static_cast<std::uint32_t>(decide.below(256)) - 128;
  const std::array<std::uint32_t, 4> changed{cell + (step % 4), cell + step, cell + (step << 16), step % 8};
  cell = static_cast<Cell>(decide.among(changed));
}

void nudge(Entity& entity, const Log& log, Decisions& decide) {
  entity.kind = static_cast<Kind>(decide.below(log.header.opening.kinds()));
  entity.row = static_cast<std::uint16_t>(decide.below(log.header.opening.rows(entity.kind) + 1));
}

void forge(Event& event, Log& log, Decisions& decide) {
  const auto any_word = [&] { return static_cast<Word>(decide.below(log.header.vocabulary.words.size())); };
  const std::size_t way = decide.below(4);
  if (auto* change = std::get_if<Change>(&event.what)) {
    if (way == 0) return nudge(change->entity, log, decide);
    if (way == 1) change->field = static_cast<FieldId>(decide.below(log.header.opening.width(change->entity.kind)));
    if (way > 1) nudge(change->row.empty() ? change->after : decide.among(change->row), decide);
  } else if (auto* ruling = std::get_if<Ruling>(&event.what)) {
    if (way == 0) nudge(decide.below(2) == 0 ? ruling->actor : ruling->subject, log, decide);
    if (way == 1) ruling->rule = static_cast<RuleId>(decide.below(log.header.vocabulary.rules.size()));
    if (way == 2) ruling->outcome = any_word();
    if (way == 3 && !ruling->items.empty())
      decide.below(2) == 0 ? ruling->items.pop_back() : nudge(decide.among(ruling->items).value.cell, decide);
  } else if (auto* roll = std::get_if<Roll>(&event.what)) {
    if (way == 0) nudge(decide.below(2) == 0 ? roll->asked.who : roll->asked.subject, log, decide);
    if (way == 1) roll->asked.purpose = any_word();
    if (way == 2) decide.among(roll->faces) = {static_cast<std::uint16_t>(decide.below(16)), decide.below(2) == 0};
    if (way == 3) roll->faces.resize(1 + decide.below(40), {1});
  } else if (auto* given = std::get_if<Given>(&event.what)) {
    Order& order = given->order;
    if (way == 0) order.verb = any_word();
    if (way == 1)
      order.actors.empty() || decide.below(4) == 0 ? order.actors.clear()
                                                   : nudge(decide.among(order.actors), log, decide);
    if (way == 2 && !order.arguments.empty())
      decide.below(2) == 0 ? order.arguments.pop_back() : nudge(decide.among(order.arguments).cell, decide);
    if (way == 3) given->authority = static_cast<Authority>(decide.below(3));
  }
}

void forge(Log& log, Decisions& decide) {
  Position& opening = log.header.opening;
  Event& event = decide.among(log.events);
  switch (decide.below(6)) {
    case 0: event.what = Event(decide.among(log.events)).what; break;
    case 1: event.cause = static_cast<Seq>(index(event.seq) - decide.below(8)); break;
    case 2: {
      Entity entity;
      nudge(entity, log, decide);
      if (opening.has(entity))
        nudge(opening.cell(entity, static_cast<FieldId>(decide.below(opening.width(entity.kind)))), decide);
      break;
    }
    case 3: decide.among(log.header.rule_values).text = RuleValue(decide.among(log.header.rule_values)).text; break;
    default: forge(event, log, decide);
  }
}

/// Overwrites bytes of the unpacked records, which reaches what our own types cannot hold, and rehashes.
std::string with_bytes_overwritten(const std::string& file, std::size_t events, Decisions& decide) {
  kj::ArrayInputStream input(kj::arrayPtr(reinterpret_cast<const kj::byte*>(file.data()), file.size()));
  std::string forged;
  wire::Chain chain;
  while (input.tryGetReadBuffer().size() > 0) {
    capnp::PackedMessageReader message(input);
    if (message.getRoot<wire::Record>().isLink() || message.getRoot<wire::Record>().isSeal()) continue;
    kj::Array<capnp::word> words = kj::heapArray<capnp::word>(message.getSegment(0).size());
    auto bytes = words.asBytes();
    std::ranges::copy(message.getSegment(0).asBytes(), bytes.begin());
    for (std::size_t count = decide.below(4); count > 0; --count) {
      kj::byte& byte = decide.among(bytes);
      byte = static_cast<kj::byte>(decide.below(256));
    }
    kj::VectorOutputStream packed;
    const kj::ArrayPtr<const capnp::word> segment = words;
    capnp::writePackedMessage(packed, kj::arrayPtr(&segment, 1));
    const std::string record(packed.getArray().asChars().begin(), packed.getArray().size());
    forged += record + chain.link_after(record);
  }
  return forged + chain.seal(events);
}

/// Bytes that a command can open by name.
class FileInMemory {
 public:
  explicit FileInMemory(const std::string& bytes) : descriptor_(::memfd_create("log", 0)) {
    if (::write(descriptor_, bytes.data(), bytes.size()) != std::ssize(bytes)) throw Bug("cannot hold a log in memory");
  }
  FileInMemory(const FileInMemory&) = delete;
  FileInMemory& operator=(const FileInMemory&) = delete;
  ~FileInMemory() { ::close(descriptor_); }

  std::string path() const { return fmt::format("/proc/self/fd/{}", descriptor_); }

 private:
  int descriptor_;
};

/// Gives the forgery to a command where `LOG` stands, and its original for `HONEST`. Any status will do but a bug's.
void run_command(std::string_view command, const std::string& forged, const Log& honest) {
  const FileInMemory log(forged);
  std::optional<FileInMemory> original;
  std::vector<std::string> words;
  for (const std::string_view word : split_words(command)) {
    words.emplace_back(word == "LOG"      ? log.path()
                       : word == "HONEST" ? original.emplace(to_bytes(honest)).path()
                                          : std::string(word));
  }
  std::stringstream in;
  std::stringstream said;
  const int status = cli::run(games(), words, {in, said, said});
  if (status > 2) throw Bug(said.str().substr(said.str().rfind("rollcall: ")));
}

}  // namespace

void log_reader(std::string_view bytes) {
  try {
    LogReader reader = LogReader::of_bytes(std::string(bytes));
    final_position(read_log(reader));
  } catch (const InputError&) {
    return;
  }
}

void forged_log(std::string_view bytes) {
  constexpr auto commands =
      names("verify LOG", "verify LOG --json --extends LOG", "verify LOG", "replay LOG", "replay LOG --json",
            "replay LOG --side red", "state LOG", "state LOG --json --side blue", "state LOG --svg",
            "report LOG -o /dev/null", "report LOG --side red -o /dev/null", "export LOG", "explain LOG --at 40",
            "odds LOG --at 40", "luck LOG", "diff HONEST LOG", "play --resume LOG", "report LOG HONEST -o /dev/null",
            "verify HONEST --extends LOG", "diff LOG --against-set victory.objective=7 --seeds 2",
            "diff LOG --against-set victory.objective=7 --each", "shrink LOG --jobs 1", "explain LOG troop1",
            "explain LOG bradley1", "export LOG --all-faces");
  Decisions decide(bytes);
  const std::string_view command = decide.among(commands);
  const Log& honest = decide.among(honest_logs());
  Log log = honest;
  for (std::size_t count = decide.below(6); count > 0; --count) forge(log, decide);
  const std::string file = to_bytes(log);
  run_command(command, decide.any_left() ? with_bytes_overwritten(file, log.events.size(), decide) : file, honest);
}

}  // namespace rollcall::fuzz
