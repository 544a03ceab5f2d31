#include "toy_game.h"

#include <utility>

#include "rollcall/engine/rule_files.h"

namespace rollcall::input_tests {
namespace {

constexpr auto toy_words = names("move", "fire", "odds", "close", "long", "flank", "cover", "counter-battery", "drive",
                                 "set", "pinned", "dismount");
constexpr std::array toy_rules{
    Rule{"turn.sequence", Standing::stand_in, "Phases."}, Rule{"victory", Standing::stand_in, "Points."},
    Rule{"companion", Standing::published, "Risk."}, Rule{"fire.table", Standing::stand_in, "Results."},
    Rule{"guns", Standing::published, "Types."}};

consteval Word toy(std::string_view text) { return find_word(toy_words, text); }

constexpr std::string_view toy_edition = R"(
stacks = "target"
reading.gas = "spares"
turn.sequence = ["plot", "first-fire", "move"]
companion = { dies_on = 2, reach = 1.5, armour = true }
guns.field = { rate = 3, soft = "1-2", chem = 4 }
fire.table = """
die,1-2,2-1,10-1
1,-,-,X
2,-,P,X
3,P,X,X
"""
)";

std::vector<Setting> toy_settings() {
  using enum Setting::Type;
  return {
      {.path = "stacks",
       .rule = "companion",
       .type = revision,
       .options = {{"target", Standing::published}, {"random", Standing::reported}}},
      {.path = "reading.gas",
       .rule = "companion",
       .type = reading,
       .about = "Whom gas attacks",
       .options = {{"spares"}, {"hits"}}},
      {.path = "turn.sequence", .rule = "turn.sequence", .type = phases},
      {.path = "companion.dies_on", .rule = "companion", .standing = Standing::published, .bounds = {0, 6}},
      {.path = "companion.reach", .rule = "companion", .type = length, .bounds = {0, 9}},
      {.path = "companion.armour", .rule = "companion", .type = flag},
      {.path = "guns.*.rate", .rule = "guns", .bounds = {1, 9}},
      {.path = "guns.*.soft", .rule = "guns", .type = ratio, .fallback = "1-1"},
      {.path = "guns.*.chem", .rule = "guns", .bounds = {1, 9}, .may_be_none = true},
      {.path = "fire.table", .rule = "fire.table", .type = table, .options = {{"-"}, {"P"}, {"X"}}},
  };
}

std::vector<Verb> toy_verbs() {
  using enum Slot::Count;
  const Slot piece{.type = ValueType::entity};
  return {
      {.word = toy("move"), .usage = "U move HEX…", .actors = Verb::Actors::group, .slots = {{ValueType::hex, some}}},
      {.word = toy("drive"), .usage = "U drive X,Y…", .slots = {{ValueType::point, some}}},
      {.word = toy("fire"),
       .usage = "U fire T [odds 2-1]",
       .slots = {piece,
                 {ValueType::word, optional, {toy("close"), toy("long")}},
                 {ValueType::word, any, {toy("flank"), toy("cover")}},
                 {ValueType::ratio, optional, {}, toy("odds")}}},
      {.word = toy("counter-battery"), .usage = "B counter-battery B2", .slots = {piece}},
      {.word = toy("dismount"), .usage = "U dismount"},
      {.word = toy("set"),
       .usage = "umpire set U STATUS",
       .actors = Verb::Actors::umpire,
       .slots = {piece, {ValueType::word, one, {toy("pinned")}}}},
  };
}

class ToySetup final : public Setup {
 public:
  using Setup::Setup;

  void read_position(const Entry& /*scenario*/, Position& /*position*/) const override {}
  Node write_setup() const override { return {}; }
  void write_position(const Position& /*position*/, Node& /*scenario*/) const override {}
  Verdict judge(const Position& /*position*/, const Order& /*order*/, const Refuse& /*refuse*/) const override {
    return {};
  }
  void resolve(Ledger& /*ledger*/, const Order& /*order*/) const override {}
  BySide<int> score(const Position& /*position*/) const override { return {}; }
  std::optional<Order> random_order(const Position& /*view*/, Side /*side*/, Word /*verb*/,
                                    Choices& /*choices*/) const override {
    return {};
  }
  std::optional<Order> best_order(const Position& /*view*/, Side /*side*/, Stance /*stance*/,
                                  Choices& /*choices*/) const override {
    return {};
  }
  std::string tell(const Telling& /*telling*/) const override { return {}; }
  Scene scene(const Position& /*position*/) const override { return {}; }
  std::vector<Claim> claims() const override { return {}; }
};

class ToyGame final : public Game {
 public:
  ToyGame()
      : Game({.name = "toy",
              .title = "Toy",
              .kinds = {describe_ending(), KindInfo{.name = "unit"}},
              .words = toy_words,
              .catalogue = toy_rules,
              .phases = {{"plot"}, {"first-fire"}, {"move"}},
              .verbs = toy_verbs(),
              .settings = toy_settings(),
              .editions = {{"revised", "", toy_edition},
                           {"original", "", "extends = 'revised'\nstacks = 'random'\nguns.field.rate = 2"}}}) {}

  std::unique_ptr<Setup> set_up(const Entry& /*scenario*/, Groundwork groundwork) const override {
    return std::make_unique<ToySetup>(std::move(groundwork));
  }
  Node generate(Choices& /*choices*/, const RuleSet& /*rules*/) const override { return {}; }
};

const Game& toy_game() {
  static const ToyGame game;
  return game;
}

}  // namespace

const Rulebook& toy_book() { return toy_game().book(); }

std::unique_ptr<Setup> toy_setup(const std::vector<std::string>& pieces, const BySide<std::string>& sides) {
  Groundwork groundwork{&toy_game(), edition_rules(toy_book(), ""), {.sides = sides}};
  groundwork.frame.calendar.sequence = groundwork.rules->sequence();
  for (const std::string& name : pieces) {
    groundwork.frame.pieces.add(
        {name, Side::first, {Kind{1}, static_cast<std::uint16_t>(groundwork.frame.pieces.size())}, "unit"});
  }
  return std::make_unique<ToySetup>(std::move(groundwork));
}

}  // namespace rollcall::input_tests
