#include <capnp/schema.h>
#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <filesystem>
#include <stdexcept>

#include "promises.h"
#include "replay.capnp.h"
#include "support/support.h"

namespace rollcall::schema {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;
using ::testing::StartsWith;

// Each release that adds to the schema adds its copy to tests/frozen/. No copy there is ever edited.
TEST(Schema, OnlyAddsToEachFrozenCopy) {
  const std::string present = support::read_bytes(support::source_path("schemas/replay.capnp"));
  int copies = 0;
  for (const auto& file : std::filesystem::directory_iterator(support::source_path("tests/frozen"))) {
    if (file.path().extension() != ".capnp") continue;
    ++copies;
    EXPECT_THAT(broken_promises(support::read_bytes(file.path()), present), IsEmpty())
        << "schemas/replay.capnp no longer says this, which " << file.path() << " does";
  }
  EXPECT_GT(copies, 0);
}

// Links and seals are compared byte for byte, so a Record that grew would make every stored log read as damaged.
TEST(Schema, RecordNeverGrows) {
  const capnp::StructSchema record = capnp::Schema::from<wire::Record>();
  EXPECT_EQ(record.getFields().size(), 6U);
  EXPECT_EQ(record.getFieldByName("seal").getType().asStruct().getFields().size(), 2U);
  // 8 bytes of magic; then 2 of format, 2 of the union's tag and 4 of the seal's count.
  EXPECT_EQ(record.getProto().getStruct().getDataWordCount(), 2U);
  EXPECT_EQ(record.getProto().getStruct().getPointerCount(), 1U);
}

/// What is broken by one edit to the first release's schema.
std::vector<std::string> after_edit(std::string_view from, std::string_view to) {
  const std::string frozen = support::read_bytes(support::source_path("tests/frozen/replay-0.1.0.capnp"));
  const std::size_t place = frozen.find(from);
  if (place == std::string::npos) throw std::logic_error("the frozen schema does not have the text to be edited");
  return broken_promises(frozen, std::string(frozen).replace(place, from.size(), to));
}

TEST(SchemaCheck, AcceptsAdditions) {
  EXPECT_THAT(after_edit("turn @0 :UInt32;", "minute @3 :UInt64; turn @0 :UInt32;"), IsEmpty());
  EXPECT_THAT(after_edit("change :group {", "remark @38 :Text; change :group {"), IsEmpty());
  EXPECT_THAT(after_edit("house @4;", "house @4; rumoured @5;"), IsEmpty());
  EXPECT_THAT(after_edit("struct Clock {", "struct Remark { text @0 :Text; }\nstruct Clock {"), IsEmpty());
}

TEST(SchemaCheck, AcceptsAnotherComment) { EXPECT_THAT(after_edit("# Firmest first.", "# In order."), IsEmpty()); }

TEST(SchemaCheck, RefusesARemovedOrRenamedField) {
  EXPECT_THAT(after_edit("start @15 :Clock;", ""), Contains("Header.start has the ordinal 15"));
  EXPECT_THAT(after_edit("title @2", "heading @2"), Contains("Header.title has the ordinal 2"));
}

TEST(SchemaCheck, RefusesARetypedField) {
  EXPECT_THAT(after_edit("turns @4 :UInt32", "turns @4 :Int32"), Contains(StartsWith("Header.turns has the type")));
  EXPECT_THAT(after_edit("faces @29 :List(UInt16)", "faces @29 :List(UInt8)"),
              Contains(StartsWith("Event.roll.faces has the type")));
  EXPECT_THAT(after_edit("using Cell = Int32", "using Cell = Int64"),
              Contains(StartsWith("Event.change.after has the type")));
}

TEST(SchemaCheck, RefusesRenumberedFields) {
  EXPECT_THAT(after_edit("before @2 :Cell;\n      after @3", "before @3 :Cell;\n      after @2"),
              Contains("Event.change.before has the ordinal 2"));
}

TEST(SchemaCheck, RefusesAFieldMovedIntoAUnion) {
  EXPECT_THAT(after_edit("value @0 :UInt64;", "union { value @0 :UInt64; phrase @1 :Text; }"),
              Contains(StartsWith("Seed.value has the tag")));
}

TEST(SchemaCheck, RefusesAnotherDefault) {
  EXPECT_THAT(after_edit("turns @4 :UInt32", "turns @4 :UInt32 = 10"),
              Contains(StartsWith("Header.turns has the default")));
}

TEST(SchemaCheck, RefusesRenumberedOrRemovedEnumerants) {
  EXPECT_THAT(after_edit("fact @0;\n    times @1;", "fact @1;\n    times @0;"),
              Contains("Item.Effect.fact has the ordinal 0"));
  EXPECT_THAT(after_edit("house @4;", ""), Contains("Standing.house has the ordinal 4"));
}

TEST(SchemaCheck, RefusesAnotherConstantIdOrNamespace) {
  EXPECT_THAT(after_edit("0x6c6c61636c6c6f72", "1"), Contains(StartsWith("logMagic has the value")));
  EXPECT_THAT(after_edit("@0xd3a1c56f9b0e7742", "@0xd3a1c56f9b0e7743"), Contains(StartsWith("the file has the id")));
  EXPECT_THAT(after_edit("rollcall::wire", "wire"), Contains(StartsWith("the file has the annotation")));
}

}  // namespace
}  // namespace rollcall::schema
