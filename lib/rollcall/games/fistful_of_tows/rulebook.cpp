#include "rollcall/games/fistful_of_tows/rulebook.h"

#include "rollcall/games/fistful_of_tows/model/catalogue.h"
#include "rollcall/games/fistful_of_tows/model/fields.h"
#include "rollcall/games/fistful_of_tows/model/words.h"
#include "rollcall/games/fistful_of_tows/scenario/stand_values.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr std::string_view d10_toml =
#include "embedded/d10.toml.inc"
    ;
constexpr std::string_view d6_toml =
#include "embedded/d6.toml.inc"
    ;
constexpr std::string_view starter_toml =
#include "embedded/starter.toml.inc"
    ;
constexpr std::string_view samples_toml =
#include "embedded/samples.toml.inc"
    ;

std::vector<KindInfo> kinds() {
  return {describe_ending(),
          describe_kind("stand", Lifetime::whole_game, stand::status, stand::at, stand::facing, stand::carrier,
                        stand::secret, stand::ambush, stand::arrives, stand::fired, stand::moved, stand::transferred,
                        stand::overwatch, stand::halted, stand::hits, stand::shell_hits),
          describe_kind("battery", Lifetime::whole_game, battery::status),
          describe_kind("half-turn", Lifetime::whole_game, half_turn::mover),
          describe_kind("mission", Lifetime::marker, mission::side, mission::battery, mission::at, mission::lands,
                        mission::secret),
          describe_kind("ammunition", Lifetime::marker, ammunition::stand, ammunition::weapon, ammunition::spent,
                        ammunition::secret)};
}

std::vector<PhaseInfo> phases() {
  std::vector<PhaseInfo> all;
  all.reserve(phase::all.size());
  for (const std::string_view name : phase::all) all.push_back({name});
  return all;
}

std::vector<Verb> verbs() {
  const Slot piece{.type = ValueType::entity};
  const Slot point{.type = ValueType::point};
  const Slot legs{.type = ValueType::point, .count = Slot::Count::some};
  const Slot compass{.type = ValueType::word, .words{compass_words.begin(), compass_words.end()}};
  const Slot status{.type = ValueType::word, .words{"ok"_word, "destroyed"_word}};
  const Slot weapon{.type = ValueType::name, .count = Slot::Count::optional, .keyword = "with"_word};
  const Slot tape{.type = ValueType::length, .count = Slot::Count::optional, .vouches = true};
  const Slot vouched{
      .type = ValueType::word,
      .count = Slot::Count::any,
      .words{"close"_word, "medium"_word, "long"_word, "front"_word, "flank"_word, "cover"_word, "open"_word},
      .vouches = true};
  const std::vector<PhaseId> any{phase::artillery, phase::move,        phase::overwatch,
                                 phase::fire,      phase::return_fire, phase::orders};
  return {
      {.word = "move"_word, .usage = "U move X,Y…", .slots{legs}, .phases{phase::move}, .weight = 6},
      {.word = "face"_word, .usage = "U face NE", .slots{compass}, .phases{phase::move}},
      {.word = "mount"_word, .usage = "U mount V", .slots{piece}, .phases{phase::move}, .weight = 2},
      {.word = "dismount"_word, .usage = "U dismount", .phases{phase::move}},
      {.word = "fire"_word,
       .usage = R"(U fire T [with W] [22"|close|medium|long] [front|flank] [cover|open])",
       .slots{piece, weapon, tape, vouched},
       .phases{phase::move, phase::overwatch, phase::fire, phase::return_fire},
       .weight = 6},
      {.word = "overwatch"_word, .usage = "U overwatch", .phases{phase::orders}},
      {.word = "call"_word, .usage = "B call X,Y", .slots{point}, .phases{phase::artillery}, .secret = true},
      {.word = "place"_word,
       .usage = "umpire place U X,Y",
       .actors = Verb::Actors::umpire,
       .slots{piece, point},
       .phases = any},
      {.word = "set"_word,
       .usage = "umpire set U ok|destroyed",
       .actors = Verb::Actors::umpire,
       .slots{piece, status},
       .phases = any},
  };
}

std::vector<RuleOutcomes> outcomes() {
  return {
      {"turn.sequence"_rule, {"half-turn over"_word}},
      {"move.distance"_rule, {"moves"_word, "faces"_word}},
      {"move.transport"_rule, {"mounts"_word, "dismounts"_word}},
      {"overwatch.fire"_rule, {"lapses"_word}},
      {"overwatch.cost"_rule, {"overwatch"_word}},
      {"ambush"_rule, {"revealed"_word}},
      {"reserves"_rule, {"arrives"_word}},
      {"fire.impact"_rule, {"miss"_word, "impact"_word}},
      {"fire.penetration"_rule, {"no effect"_word, "hit"_word, "destroyed"_word}},
      {"fire.kill"_rule, {"hit"_word, "destroyed"_word}},
      {"fire.passengers"_rule, {"destroyed"_word}},
      {"fire.soft"_rule, {"miss"_word, "hit"_word}},
      {"quality.check"_rule, {"pass"_word, "fail"_word}},
      {"artillery.delay"_rule, {"called"_word, "lands"_word}},
      {"artillery.effect"_rule, {"miss"_word, "hit"_word}},
      {"victory"_rule, {word::win, word::draw}},
      {"umpire"_rule, {"placed"_word, "ok"_word, "destroyed"_word}},
      {"table.area"_rule, {"saved"_word, "not saved"_word}},
  };
}

}  // namespace

Rulebook rulebook() {
  return {
      .name = "fistful-of-tows",
      .title = "A Fistful of TOWs",
      .credit =
          "A Fistful of TOWs is by Ty Beard and Dave Burnett. The ten-sided variant, and all that we know of "
          "the original, come from Wally Simon's review of 2001. Neither edition is the commercial rulebook.",
      .kinds = kinds(),
      .words = words,
      .catalogue = catalogue,
      .phases = phases(),
      .verbs = verbs(),
      .settings = settings(),
      .editions{{"d10", "Wally Simon's ten-sided variant, with its longer moves and ranges", d10_toml},
                {"d6", "the six-sided original as the review reports it, with stand-ins; not the commercial rulebook",
                 d6_toml, "stands"}},
      .scenario_keys{"table", "cover", "area", "objectives", "type", "unit", "battery", "mission"},
      .starter = starter_toml,
      .outcomes = outcomes(),
      .short_names{"FFT", "FoT", "FFoT", "AFoT", "fistful", "TOWs"},
      .house_rule_samples = samples_toml,
      .type_keys{type_keys.begin(), type_keys.end()},
      .modified_rolls{{"impact"_word, {Effect::plus, Effect::dice}},
                      {"penetration"_word, {Effect::plus, Effect::dice}},
                      {"soft-fire"_word, {Effect::plus}, {"miss"_word, "hit"_word}},
                      {"save"_word, {Effect::plus}},
                      {"artillery"_word, {Effect::plus}, {"miss"_word, "hit"_word}},
                      {"quality"_word, {Effect::plus}, {"fail"_word, "pass"_word}}},
      .waivable{"fire.line"_rule},
      .sorts{"battery"}};
}

}  // namespace rollcall::fistful_of_tows
