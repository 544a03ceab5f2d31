#include <gtest/gtest.h>

#include <map>

#include "rollcall/dice/enumerating.h"
#include "rollcall/dice/keyed.h"

namespace rollcall {
namespace {

constexpr Word miss{4};
constexpr Word hit{5};
constexpr Word kill{6};
constexpr Entity someone{Kind{1}, 0};
constexpr Entity another{Kind{1}, 1};

RollKey key_for(int turn, Side side, std::string_view phase, std::string_view purpose, std::string_view who,
                int occurrence) {
  return {turn, side, name_key(phase), name_key(purpose), name_key(who), occurrence};
}

ThrownFaces written(std::initializer_list<std::optional<int>> values) {
  ThrownFaces faces;
  for (const auto& value : values) faces.push_back({value});
  return faces;
}

/// Each tally that a throw can give, with its chance.
std::map<std::vector<int>, std::string> chances_of(const Throw& asked, const ThrownFaces& known = {}) {
  std::map<std::vector<int>, std::string> chances;
  EnumeratingDice dice(1000);
  do {
    dice.tray() = Tray(known);
    Faces none;
    const Tally tally = dice.roll(asked, {}, none);
    chances[{tally.begin(), tally.end()}] = dice.weight() != nullptr ? dice.weight()->reduced().fraction : "1/1";
  } while (dice.next_path());
  return chances;
}

// The vectors of docs/dice.md, worked out from that page by a separate implementation of SipHash.
TEST(KeyedDice, GiveThePublishedVectors) {
  EXPECT_EQ(name_key("tank"), NameKey{0x42c71470526ad8bf});
  EXPECT_EQ(name_key(""), NameKey{0x1e924b9d737700d7});
  EXPECT_EQ(keyed_bits(Seed{7}, key_for(1, Side::first, "first-fire", "direct-fire", "tank", 0), 0),
            0x41cffbe52c8588b7U);
  EXPECT_EQ(keyed_bits(Seed{7}, key_for(1, Side::first, "first-fire", "direct-fire", "tank", 1), 0),
            0x37742dc54fbbf4ceU);
  EXPECT_EQ(keyed_bits(Seed{7}, key_for(2, Side::second, "fire", "impact", "gun", 0), 2), 0x24d96ac4121aa959U);
  EXPECT_EQ(keyed_bits(Seed{~0ULL}, key_for(10, Side::second, "drift", "chemical", "Jäger", 3), 0),
            0xf5ce1d7827eaf68cU);
  EXPECT_EQ(nth_seed(Seed{7}, 0), Seed{72269652162054});
}

TEST(KeyedDice, GiveEachFaceItsOwnSlice) {
  constexpr std::uint64_t sixth = 0x2aaaaaaaaaaaaaaa;  // ⌊2⁶⁴ / 6⌋
  EXPECT_EQ(face_from(0, 6), 1);
  EXPECT_EQ(face_from(sixth, 6), 1);
  EXPECT_EQ(face_from(sixth + 1, 6), 2);
  EXPECT_EQ(face_from((1ULL << 63) - 1, 10), 5);
  EXPECT_EQ(face_from(1ULL << 63, 10), 6);
  EXPECT_EQ(face_from(~0ULL, 10), 10);
}

TEST(Bands, LeaveOutFacesThatTheDieLacks) {
  EXPECT_EQ(Die(6).up_to(0, hit).otherwise(miss), Die(6).otherwise(miss));
  EXPECT_EQ(Die(6).up_to(9, hit).otherwise(miss), Die(6).otherwise(hit));
  EXPECT_EQ(Die(6).up_to(1, hit).up_to(2, hit).otherwise(miss).bands.size(), 2U);
}

TEST(ThrownDice, ServeFromTheLineThenTheUnitThenTheList) {
  const ThrownFaces line = written({1});
  const ThrownFaces aside = written({2, 3});
  const ThrownFaces list = written({4, 5});
  Tray tray(list);
  tray.set_aside(someone, aside);
  tray.begin_line(line);
  EXPECT_EQ(tray.take(someone, 0)->value, 1);
  EXPECT_EQ(tray.take(someone, 0)->value, 2);
  EXPECT_EQ(tray.take(another, 0)->value, 4);
  EXPECT_EQ(tray.take(someone, 0)->value, 3);
  EXPECT_EQ(tray.take(someone, 0)->value, 5);
  EXPECT_EQ(tray.take(someone, 0), nullptr);
}

TEST(ThrownDice, LeaveAForgottenFaceToTheSeed) {
  const ThrownFaces list = written({6, std::nullopt, 1});
  const Throw pool{.die = Die(6).otherwise(hit), .count = 3};
  Faces faces;
  TableDice(Tray(list), Seed{7}).roll(pool, {}, faces);
  EXPECT_EQ(faces, (Faces{{6, true}, seeded_face(Seed{7}, {}, 1, 6), {1, true}}));
  EXPECT_THROW(TableDice(Tray(list), std::nullopt).roll(pool, {}, faces), ShortOfDice);
}

TEST(ThrownDice, ReadAZeroAsTenOnlyOnAD10) {
  EXPECT_EQ(face_on({0}, 10), 10);
  EXPECT_THROW(face_on({0}, 6), InputError);
  EXPECT_THROW(face_on({7}, 6), InputError);
}

TEST(EnumeratingDice, WeighAPoolAsAMultinomial) {
  const Throw pool{.die = Die(6).up_to(4, miss).otherwise(hit), .count = 3};
  EXPECT_EQ(chances_of(pool), (std::map<std::vector<int>, std::string>{
                                  {{3, 0}, "8/27"}, {{2, 1}, "4/9"}, {{1, 2}, "2/9"}, {{0, 3}, "1/27"}}));
}

TEST(EnumeratingDice, TakeADecidingBandAsOneOutcome) {
  const Throw pool{.die = Die(10).up_to(6, miss).up_to(9, hit).otherwise_decides(kill), .count = 2};
  EXPECT_EQ(chances_of(pool),
            (std::map<std::vector<int>, std::string>{
                {{2, 0, 0}, "9/25"}, {{1, 1, 0}, "9/25"}, {{0, 2, 0}, "9/100"}, {{0, 0, 1}, "19/100"}}));
}

TEST(EnumeratingDice, KeepKnownFaces) {
  const Throw pool{.die = Die(6).up_to(4, miss).otherwise(hit), .count = 2};
  EXPECT_EQ(chances_of(pool, written({6})),
            (std::map<std::vector<int>, std::string>{{{1, 1}, "2/3"}, {{0, 2}, "1/3"}}));
}

TEST(Weight, AddsOverDifferentDice) {
  Weight sum(1, 6, 1);
  sum += Weight(3, 10, 2);
  EXPECT_EQ(sum.reduced().fraction, "59/300");
  EXPECT_DOUBLE_EQ(sum.reduced().value, 59.0 / 300);
}

}  // namespace
}  // namespace rollcall
