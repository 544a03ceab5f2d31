#include "rollcall/cli/interactive/completion.h"

#include <gmock/gmock.h>

namespace rollcall::cli {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Completion completed(std::string_view typed) {
  const std::vector<std::string> lines{"tank fire rifles", "tank fire rockets", "tank move ", "truck move ", "end",
                                       "żuk move ",        "źle move "};
  return complete(typed, lines);
}

TEST(Completion, AddsOneWordWhereOnlyOneFits) {
  EXPECT_EQ(completed("ta").addition, "nk ");
  EXPECT_EQ(completed("TANK f").addition, "ire ");
  EXPECT_EQ(completed("e").addition, "nd");
}

TEST(Completion, AddsWhatTheWordsShareAndThenListsThem) {
  EXPECT_EQ(completed("tank fire ").addition, "r");
  EXPECT_THAT(completed("tank fire r").choices, ElementsAre("rifles", "rockets"));
}

TEST(Completion, NeverAddsHalfACharacter) {
  const std::vector<std::string> lines{"żuk", "źle"};
  EXPECT_THAT(complete("", lines).addition, IsEmpty());
  EXPECT_THAT(complete("", lines).choices, ElementsAre("źle", "żuk"));
}

TEST(Completion, OffersNothingForWhatIsNotLegal) {
  EXPECT_THAT(completed("truck fire").addition, IsEmpty());
  EXPECT_THAT(completed("truck fire").choices, IsEmpty());
}

}  // namespace
}  // namespace rollcall::cli
