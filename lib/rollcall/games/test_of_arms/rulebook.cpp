#include "rollcall/games/test_of_arms/rulebook.h"

#include <iterator>
#include <string_view>
#include <utility>

#include "rollcall/games/test_of_arms/model/catalogue.h"
#include "rollcall/games/test_of_arms/model/fields.h"
#include "rollcall/games/test_of_arms/model/words.h"
#include "rollcall/games/test_of_arms/scenario/factors.h"

namespace rollcall::test_of_arms {
namespace {

constexpr std::string_view revised_toml =
#include "embedded/revised.toml.inc"
    ;
constexpr std::string_view original_toml =
#include "embedded/original.toml.inc"
    ;
constexpr std::string_view starter_toml =
#include "embedded/starter.toml.inc"
    ;
constexpr std::string_view samples_toml =
#include "embedded/samples.toml.inc"
    ;

template <class K>
KindInfo describe_screen(std::string_view name) {
  return describe_kind(name, Lifetime::marker, Screen<K>::side, Screen<K>::at, Screen<K>::by);
}

std::vector<KindInfo> kinds() {
  constexpr Lifetime whole_game = Lifetime::whole_game;
  constexpr Lifetime marker = Lifetime::marker;
  const auto& spent = battery::spent;
  return {describe_ending(),
          describe_kind("unit", whole_game, unit::status, unit::at, unit::in, unit::fired, unit::moved, unit::halted,
                        unit::fresh),
          describe_kind("battery", whole_game, battery::status, battery::used, battery::fresh, battery::last_p,
                        spent[0], spent[1], spent[2], spent[3], spent[4], spent[5], spent[6]),
          describe_kind("aircraft", whole_game, aircraft::status, aircraft::spent),
          describe_kind("objective", whole_game, objective::at, objective::held),
          describe_kind("battlefield", whole_game, battlefield::contaminated),
          describe_kind("minefield", marker, minefield::at),
          describe_kind("cloud", marker, cloud::side, cloud::at, cloud::size, cloud::strength),
          describe_screen<Smoke>("smoke"),
          describe_screen<Light>("light"),
          describe_kind("mission", marker, mission::secret, mission::side, mission::by, mission::munition, mission::at,
                        mission::target, mission::fresh),
          describe_kind("flight", marker, flight::secret, flight::by, flight::from, flight::to),
          describe_kind("exposure", marker, exposure::unit, exposure::cloud),
          describe_kind("mover", marker, mover::unit),
          describe_kind("weather", marker, new_weather::night, new_weather::rain, new_weather::wind)};
}

std::vector<Verb> verbs() {
  const Slot a_hex{ValueType::hex};
  const Slot a_piece{ValueType::entity};
  const Slot a_path{ValueType::hex, Slot::Count::some};
  const auto on_their_word = [](ValueType type, Word keyword) {
    return Slot{.type = type, .count = Slot::Count::optional, .keyword = keyword, .vouches = true};
  };
  const Slot a_status{.type = ValueType::word,
                      .words = {"ok"_word, "pinned"_word, "damaged"_word, "suppressed"_word, "destroyed"_word}};
  const Slot a_result{.type = ValueType::word, .words = {"P"_word, "X"_word}};
  const auto plotted = [](Word verb, std::string_view usage, std::vector<Slot> slots, int weight) {
    return Verb{verb, usage, Verb::Actors::one, std::move(slots), {phase::plot}, true, weight};
  };
  const auto umpires = [&](Word verb, std::string_view usage, const Slot& slot) {
    return Verb{verb,
                usage,
                Verb::Actors::umpire,
                {a_piece, slot},
                {phase::plot, phase::first_fire, phase::move, phase::last_fire}};
  };
  return {{"move"_word, "U[+V...] move HEX...", Verb::Actors::group, {a_path}, {phase::move}, false, 8},
          {"mount"_word, "U mount V", Verb::Actors::one, {a_piece}, {phase::move}},
          {"dismount"_word, "U dismount", Verb::Actors::one, {}, {phase::move}},
          {"fire"_word,
           "U[+V...] fire T [odds 2-1] [shift N] [drm N]",
           Verb::Actors::group,
           {a_piece, on_their_word(ValueType::ratio, "odds"_word), on_their_word(ValueType::number, "shift"_word),
            on_their_word(ValueType::number, "drm"_word)},
           {phase::first_fire, phase::move, phase::last_fire},
           false,
           2},
          plotted("he"_word, "B he HEX", {a_hex}, 3),
          plotted("smoke"_word, "B smoke HEX", {a_hex}, 1),
          plotted("illum"_word, "B illum HEX", {a_hex}, 1),
          plotted("chem"_word, "B|A chem HEX", {a_hex}, 2),
          plotted("icmdp"_word, "B icmdp HEX", {a_hex}, 1),
          plotted("fascam"_word, "B fascam HEX", {a_hex}, 1),
          plotted("counter-battery"_word, "B counter-battery B2", {a_piece}, 4),
          plotted("fly"_word, "A fly HEX HEX", {a_hex, a_hex}, 2),
          plotted("bomb"_word, "A bomb HEX", {a_hex}, 1),
          plotted("flare"_word, "A flare HEX", {a_hex}, 1),
          umpires("place"_word, "umpire place U HEX", a_hex),
          umpires("set"_word, "umpire set U STATUS", a_status),
          umpires("result"_word, "umpire result U P|X", a_result)};
}

std::vector<RuleOutcomes> outcomes() {
  const auto attack_or = [](std::vector<Word> others = {}) {
    others.insert(others.begin(), {"miss"_word, "pin"_word, "kill"_word, "no effect"_word});
    return others;
  };
  return {
      {"turn.sequence"_rule, {"lands"_word}},
      {"move.path"_rule, {"moves"_word, "cut short"_word}},
      {"move.mount"_rule, {"mounts"_word, "dismounts"_word}},
      {"fire.table"_rule, attack_or()},
      {"fire.pinned"_rule, {"recovers"_word, "stays pinned"_word}},
      {"fire.passengers"_rule, {"destroyed"_word, "survives"_word}},
      {"victory"_rule, {"takes"_word, word::win, word::draw}},
      {"stacks.random"_rule, {"drawn"_word}},
      {"stacks.individual"_rule, {"spared"_word}},
      {"stacks.companion"_rule, {"destroyed"_word, "survives"_word}},
      {"artillery.table"_rule, attack_or({"plotted"_word})},
      {"artillery.icmdp"_rule, attack_or()},
      {"artillery.fascam"_rule, attack_or({"laid"_word, "halted"_word})},
      {"artillery.smoke"_rule, {"laid"_word, "lifted"_word}},
      {"artillery.illum"_rule, {"laid"_word, "lifted"_word}},
      {"battery.counter"_rule, attack_or()},
      {"battery.suppressed"_rule, {"cancelled"_word, "recovers"_word}},
      {"cloud.strike"_rule, {"laid"_word}},
      {"cloud.drift"_rule, {"ages"_word, "disperses"_word}},
      {"cloud.attack"_rule, attack_or()},
      {"chemical.map-wide"_rule, attack_or({"contaminates"_word})},
      {"air.path"_rule, {"flies"_word}},
      {"air.factors"_rule, {"plotted"_word}},
      {"air.flare"_rule, {"laid"_word}},
      {"air.bomb"_rule, attack_or()},
      {"umpire"_rule,
       {"placed"_word, "ok"_word, "pinned"_word, "damaged"_word, "suppressed"_word, "destroyed"_word, "pin"_word,
        "kill"_word}},
  };
}

std::vector<ModifiedRoll> modified_rolls() {
  std::vector<ModifiedRoll> rolls;
  for (const Word attack :
       {"direct-fire"_word, "bombardment"_word, "chemical"_word, "mines"_word, "counter-battery"_word})
    rolls.push_back({attack, {Effect::shift, Effect::times, Effect::plus}, {"miss"_word, "pin"_word, "kill"_word}});
  for (const Word survival : {"companion"_word, "passenger"_word})
    rolls.push_back({survival, {Effect::plus}, {"destroyed"_word, "survives"_word}});
  return rolls;
}

}  // namespace

Rulebook rulebook() {
  Rulebook book{
      .name = "test-of-arms",
      .title = "Test of Arms",
      .credit =
          "Test of Arms was published by Game Designers' Workshop in 1988, and the revisions are Brian R. Train's. The "
          "base game here, with its combat table, is our stand-in. We are affiliated with neither.",
      .kinds = kinds(),
      .words = words,
      .catalogue = catalogue,
      .verbs = verbs(),
      .settings = switches(),
      .editions = {{"revised", "with all of Train's revisions", revised_toml},
                   {"original", "before the revisions, as far as Train reports it", original_toml, "artillery.types"}},
      .scenario_keys = {"unit", "battery", "aircraft", "type", "map", "weather", "objectives", "year", "budget",
                        "cloud", "smoke", "light", "mission", "flight", "entered", "held", "contaminated"},
      .starter = starter_toml,
      .outcomes = outcomes(),
      .short_names = {"ToA"},
      .type_keys{factor_keys.begin(), factor_keys.end()},
      .modified_rolls = modified_rolls(),
      .waivable{"fire.pinned"_rule, "map.line"_rule, "move.stacking"_rule, "stacks.individual"_rule,
                "vision.range"_rule}};
  std::ranges::copy(names_of(UnitKind{}), std::back_inserter(book.sorts));
  book.type_keys.emplace_back("factors");
  for (const std::string_view name : phase::all) {
    const auto id = static_cast<PhaseId>(book.phases.size());
    book.phases.push_back({name, id != phase::drift && id != phase::artillery});
  }
  book.house_rule_samples = samples_toml;
  std::ranges::move(numbers(), std::back_inserter(book.settings));
  return book;
}

}  // namespace rollcall::test_of_arms
