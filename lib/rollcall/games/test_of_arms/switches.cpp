#include <string_view>
#include <utility>

#include "rollcall/games/test_of_arms/rulebook.h"

namespace rollcall::test_of_arms {
namespace {

Setting revision(std::string_view path, std::string_view rule, std::string_view about, std::vector<Option> options) {
  return {path, rule, Setting::Type::revision, Standing::published, about, {}, std::move(options)};
}

Setting reading(std::string_view path, std::string_view rule, std::string_view about,
                std::initializer_list<std::pair<std::string_view, std::string_view>> meanings) {
  Setting setting{path, rule, Setting::Type::reading, Standing::interpretation, about};
  for (const auto& [name, meaning] : meanings) setting.options.push_back({name, Standing::interpretation, meaning});
  return setting;
}

}  // namespace

std::vector<Setting> switches() {
  using enum Standing;
  return {
      revision("stacks", "stacks.target", "Whom fire into a stack hits.",
               {{"target", published, "the firer chooses, and individuals are shielded"},
                {"random", reported, "the victim is chosen at random"}}),
      revision("visibility", "vision.range", "Whether sights count.",
               {{"table", published, "sights see by the vision table, and night weakens fire without a good one"},
                {"eyes", stand_in, "everyone sees by eye alone, and night weakens nobody"}}),
      revision("chemical", "cloud.strike", "What a chemical strike does.",
               {{"cloud", published, "it leaves a cloud that drifts and shrinks"},
                {"map-wide", reported, "it attacks once, and degrades the whole map"}}),
      revision("air_stores", "air.flare", "Whether aircraft drop flares and chemical bombs.",
               {{"on", published, "they do"}, {"off", reported, "they drop only bombs"}}),
      revision("smoke", "artillery.smoke", "The size and cost of a smoke salvo.",
               {{"by-type", published, "the size is the artillery table's, and smoke is cheap"},
                {"fixed", stand_in, "every weapon lays the same small screen, at a higher cost"}}),
      revision("counter_battery", "battery.counter", "Whether batteries can be fired on.",
               {{"on", published, "they can"}, {"off", stand_in, "there is no such mission"}}),
      revision("illumination", "artillery.illum", "Whether guns and mortars fire illumination.",
               {{"on", published, "they do"}, {"off", stand_in, "there is no such mission"}}),

      reading("reading.missions_land", "turn.sequence",
              "The revisions do not say how long a mission is in the air. With no delay, we assume least about the "
              "base game.",
              {{"same-turn", "in the player turn in which they are plotted"},
               {"next-turn", "in that side's next player turn, except counter-battery fire"}}),
      reading("reading.alone", "stacks.individual",
              "Is an individual alone when only other individuals are with him? Read exactly, the text says no, "
              "although such a hex then cannot be attacked at all.",
              {{"no-other-counter", "any other counter shields him"},
               {"only-individuals", "a hex of nothing but individuals shields nobody"}}),
      reading(
          "reading.area_fire", "stacks.area",
          "Explosives and mines attack everything in a hex, yet individuals are shielded. Sparing them keeps the "
          "stack rule absolute.",
          {{"spares", "a shielded individual is left out"}, {"hits", "he is attacked, and makes companion rolls too"}}),
      reading(
          "reading.gas", "stacks.area",
          "One published rule has gas attack all that it covers, and another shields individuals. Sparing them "
          "keeps the stack rule absolute.",
          {{"spares", "a shielded individual is left out"}, {"hits", "he is attacked, and makes companion rolls too"}}),
      reading("reading.lit_rain", "vision.lit",
              "The text gives a lit target daylight ranges and makes no exception for rain, so we make none.",
              {{"ignored", "rain does not hide a lit target"}, {"applies", "rain still limits the range"}}),
      reading("reading.lit_halving", "vision.lit",
              "The text says that light lets a target be seen, and nothing of the night's penalty, so that stays.",
              {{"stays", "fire at a lit target is weakened all the same"}, {"lifted", "it is at full strength"}}),
      reading("reading.succession", "battery.destroyed",
              "Two P results in succession destroy a battery, but the text does not say what breaks a succession. "
              "Consecutive rolls are the plainest sense.",
              {{"rolls", "consecutive rolls against it; a miss, or a game turn with no roll, starts the count again"},
               {"suppressed", "any P while it is suppressed"}}),
      reading("reading.cloud_turn", "cloud.drift",
              "A cloud ages each turn, but whose? Its own side's gives both sides' clouds the same life.",
              {{"own", "in the drift of the side that laid it"},
               {"game", "all in the second side's drift"},
               {"player", "in every drift"}}),
      reading("reading.off_map", "cloud.drift",
              "The text is silent on the map's edge. Keeping the markers keeps a cloud's size equal to its turns left.",
              {{"keep", "markers past the edge still count, drift and degrade"}, {"remove", "they are gone at once"}}),
      reading("reading.protection", "cloud.protection",
              "One clause protects pressurised AFVs and suits, another enclosed AFVs and anyone in rain, and the text "
              "does not combine them. Rain thins the gas whatever the target, so we add it.",
              {{"add-rain", "the unit's own best protection, and rain on top"},
               {"best", "only the best single shift"},
               {"either", "each clause at most once, a pressurised AFV not counting as enclosed"},
               {"both-clauses", "each clause at most once, a pressurised AFV counting as enclosed too"}}),
      reading("reading.radius", "cloud.degraded",
              "The text does not say from which marker the distance runs. The nearest treats the cloud as a whole.",
              {{"any-marker", "from the nearest marker"}, {"upwind-marker", "from the upwind marker"}}),

      {.path = "fire.combined",
       .rule = "fire.combined",
       .type = Setting::Type::reading,
       .about = "Whether several units may fire as one. We do not know that the boxed game allows it, so we do not.",
       .options = {{"off", stand_in, "each unit fires alone"}, {"on", stand_in, "they may add their attacks"}},
       .former = "off"}};
}

}  // namespace rollcall::test_of_arms
