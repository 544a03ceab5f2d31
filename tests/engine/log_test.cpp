#include <capnp/serialize-packed.h>
#include <gmock/gmock.h>

#include <filesystem>

#include "engine/skirmish.h"
#include "rollcall/log/wire.h"
#include "rollcall/log/writer.h"
#include "support/support.h"

namespace rollcall {
namespace {

using namespace support;
using testing::HasSubstr;

Log long_log() {
  Node scenario = scenario_from(skirmish("")).tree;
  scenario["turns"] = 200;
  return play_scenario(read_scenario(scenario, games()), both_sides_played_by(Bot::random, 3)).log;
}

/// What the reader says of a file; nothing if it is whole.
std::string damage_in(std::string bytes) {
  try {
    LogReader reader = LogReader::of_bytes(std::move(bytes));
    while (!reader.next().empty()) {
    }
  } catch (const DamagedLog& damage) {
    return damage.what();
  }
  return {};
}

TEST(LogFile, ReadsBackAsWritten) {
  const Log log = long_log();
  ASSERT_GT(log.events.size(), 2 * wire::events_in_a_record);
  LogReader reader = LogReader::of_bytes(to_bytes(log));
  const Log read = read_log(reader);
  EXPECT_TRUE(read.header == log.header);
  EXPECT_TRUE(read.events == log.events);
}

TEST(LogFile, IsDamagedByAnyOneBit) {
  const std::string whole = to_bytes(log_of(skirmish("guards fire rebels : 6 5 4")));
  ASSERT_EQ(damage_in(whole), "");
  for (std::size_t bit = 0; bit < whole.size() * 8; ++bit) {
    std::string changed = whole;
    changed[bit / 8] = static_cast<char>(changed[bit / 8] ^ (1 << (bit % 8)));
    ASSERT_NE(damage_in(changed), "") << "bit " << bit;
  }
}

TEST(LogFile, IsDamagedByAnyCutOrAddition) {
  const std::string whole = to_bytes(log_of(skirmish("guards fire rebels")));
  for (std::size_t size = 0; size < whole.size(); ++size)
    ASSERT_THAT(damage_in(whole.substr(0, size)), HasSubstr("cut short")) << size;
  for (const std::string& added : {std::string(1, '\0'), std::string("\n"), whole})
    EXPECT_THAT(damage_in(whole + added), HasSubstr("added after its seal"));
}

TEST(LogFile, ThatIsCutStillTellsWhatIsSound) {
  const Scratch scratch;
  const std::string whole = to_bytes(long_log());
  const Ran all = run({"replay", scratch.write("whole.replay", whole), "--json"});
  const Ran part = run({"replay", scratch.write("cut.replay", whole.substr(0, whole.size() * 3 / 4)), "--json"});
  const auto events = static_cast<std::size_t>(std::ranges::count(part.out, '\n'));
  EXPECT_EQ(part.status, 2);
  EXPECT_GT(events, 0U);
  EXPECT_EQ(events % wire::events_in_a_record, 0U);
  EXPECT_TRUE(all.out.starts_with(part.out));
  EXPECT_THAT(part.err, HasSubstr(fmt::format("cut short after event {}", events)));
  EXPECT_EQ(run({"verify", scratch.path("cut.replay")}).status, 1);
}

TEST(LogFile, ThatClaimsAHugeRecordIsRefused) {
  // One segment of 2²³ words, which is 64 MiB.
  EXPECT_THAT(damage_in(std::string("\x40\x80", 2) + std::string(22, '\0')), HasSubstr("not a rollcall log"));
}

TEST(LogFile, DoesNotGrowByAFieldThatItDoesNotUse) {
  const std::string bytes = to_bytes(log_of(skirmish("guards fire rebels\nend")));
  kj::ArrayInputStream input(kj::arrayPtr(reinterpret_cast<const kj::byte*>(bytes.data()), bytes.size()));
  for (int skipped = 0; skipped < 2; ++skipped) capnp::PackedMessageReader(input).getSegment(0);
  capnp::PackedMessageReader events(input);
  // An event has 24 bytes of data, and then 8 that only a pair of dice needs.
  EXPECT_LE(capnp::AnyStruct::Reader(events.getRoot<wire::Record>().getEvents()[0]).getDataSection().size(), 24U);
}

TEST(LogFile, OfANewerFormatIsRefusedAsThat) {
  capnp::MallocMessageBuilder message;
  auto record = message.initRoot<wire::Record>();
  record.setMagic(wire::LOG_MAGIC);
  record.setFormat(wire::LOG_FORMAT + 1);
  const std::string header = wire::packed(record.asReader());
  const Scratch scratch;
  const Ran ran = run({"verify", scratch.write("new.replay", header + wire::Chain().link_after(header))});
  EXPECT_EQ(ran.status, 2);
  EXPECT_THAT(ran.err, HasSubstr("needs a newer rollcall"));
}

TEST(LogFile, WithRightDigestsMayStillBeMalformed) {
  const auto damage_after = [](auto doctor) {
    Log log = log_of(skirmish("guards fire rebels\nend"));
    doctor(log);
    return damage_in(to_bytes(log));
  };
  EXPECT_THAT(damage_after([](Log& log) { std::get<Change>(first_event<Change>(log).what).entity.row = 99; }),
              HasSubstr("not there"));
  EXPECT_THAT(damage_after([](Log& log) { std::get<Ruling>(first_event<Ruling>(log).what).rule = RuleId{99}; }),
              HasSubstr("unknown rule"));
  EXPECT_THAT(damage_after([](Log& log) { std::get<Phase>(log.events.back().what).clock.turn = 3; }),
              HasSubstr("out of turn"));
  EXPECT_THAT(
      damage_after([](Log& log) { std::get<Given>(first_event<Given>(log).what).order.arguments = {Entity{}}; }),
      HasSubstr("no piece"));
  EXPECT_THAT(damage_after([](Log& log) { log.header.frame.title = "\x1b[2J"; }), HasSubstr("control characters"));
}

TEST(LogFile, ThatIsAScenarioIsToldHowToBecomeOne) {
  const Scratch scratch;
  EXPECT_THAT(run({"replay", scratch.write("s.toml", skirmish(""))}).err, HasSubstr("with -o makes a log of it"));
}

}  // namespace
}  // namespace rollcall
