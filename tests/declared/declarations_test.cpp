// What a rulebook may not declare, and how its statuses are held in a log.

#include <gmock/gmock.h>

#include "musket/musket.h"
#include "rollcall/core/limits.h"
#include "rollcall/log/writer.h"
#include "support/support.h"

namespace rollcall {
namespace {

using testing::HasSubstr;

template <class Edit>
std::string refusal_after(Edit edit) {
  Rulebook book = musket::rulebook();
  edit(book);
  try {
    musket::game(std::move(book));
  } catch (const InputError& error) {
    return error.what();
  }
  return "accepted";
}

TEST(Declarations, ADrawingIsPathDataAndNothingElse) {
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.symbols[0].drawing.lines = "M0 0'/><script>"; }),
              HasSubstr("the symbol \"cavalry\" needs SVG path data"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.marks[0].drawing.solid = "M0 0' onload='x"; }),
              HasSubstr("the mark \"powder\" needs SVG path data"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.marks[0].drawing.solid.assign(limits::drawing_bytes + 1, '0'); }),
              HasSubstr("at most 4000 bytes"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.marks[0].colour = Colour{0x1000000}; }), HasSubstr("colour"));
}

TEST(Declarations, NamesArePlainAndDiffer) {
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.statuses[2].name = "Shaken"; }), HasSubstr("name of another"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.marks[0].name = "smoke"; }), HasSubstr("name of another"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.statuses[2].name = "in flight"; }), HasSubstr("one word"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.symbols[0].name = "\x1b[2J"; }), HasSubstr("plain text"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.symbols[0].name.clear(); }), HasSubstr("plain text"));
}

TEST(Declarations, AGlyphCannotBeTakenForPartOfALabel) {
  for (const char glyph : {'a', '7', ',', '&', ' ', '\x1b'})
    EXPECT_THAT(refusal_after([&](Rulebook& book) { book.statuses[1].glyph = glyph; }), HasSubstr("glyph")) << glyph;
}

TEST(Declarations, StatusesGoFromTheBestToTheWorst) {
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.statuses[1].out_of_play = true; }),
              HasSubstr("best to the worst"));
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.statuses = {{"gone", true}}; }), HasSubstr("best to the worst"));
  EXPECT_EQ(refusal_after([](Rulebook& book) { book.statuses = {{"fresh"}, {"tired"}}; }), "accepted");
}

TEST(Declarations, StatusesNeedAFieldAndHaveALimit) {
  EXPECT_THAT(refusal_after([](Rulebook& book) { book.kinds[1].fields[0].name = "morale"; }),
              HasSubstr("needs a field"));
  EXPECT_THAT(refusal_after([](Rulebook& book) {
                while (book.statuses.size() <= limits::legend_entries)
                  book.statuses.push_back({std::to_string(book.statuses.size()), true});
              }),
              HasSubstr("at most 100"));
}

TEST(Declarations, AChoiceThatIsMerelyCalledStatusIsNotOne) {
  Rulebook book = musket::rulebook();
  book.statuses.clear();
  book.kinds[1].fields[0].choices = {"hungry", "fed"};
  const auto game = musket::game(std::move(book));
  EXPECT_FALSE(game->common_fields().status_field(Kind{1}));
  EXPECT_EQ(game->statuses()[Status::destroyed], "destroyed");
}

TEST(Declarations, ALogThatMisstatesItsStatusesIsNotTrusted) {
  Log log = support::log_of(musket::rulebook().starter);
  FieldInfo& status = log.header.vocabulary.kinds[1].fields[0];
  EXPECT_TRUE(support::verify_log(log).ok());
  status.in_play = 6;
  EXPECT_TRUE(support::verify_log(log).not_rerun);
  status.in_play = 8;
  EXPECT_THROW(LogReader::of_bytes(to_bytes(log)), DamagedLog);
}

}  // namespace
}  // namespace rollcall
