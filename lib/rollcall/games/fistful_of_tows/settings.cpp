#include <utility>

#include "rollcall/games/fistful_of_tows/model/rules.h"
#include "rollcall/games/fistful_of_tows/rulebook.h"

namespace rollcall::fistful_of_tows {
namespace {

using Text = std::string_view;

constexpr Standing published = Standing::published;
constexpr Standing reported = Standing::reported;
constexpr Standing interpretation = Standing::interpretation;
constexpr Standing stand_in = Standing::stand_in;

Setting number_setting(Text path, Text rule, Standing standing, Text about, Bounds bounds) {
  return {path, rule, Setting::Type::number, standing, about, bounds};
}

Setting length_setting(Text path, Text rule, Standing standing, Text about) {
  return {path, rule, Setting::Type::length, standing, about, reach_bounds};
}

Setting choice_setting(Text path, Text rule, Standing standing, Text about, std::vector<Option> options) {
  return {path, rule, Setting::Type::choice, standing, about, {}, std::move(options)};
}

/// A column of the stand table, and what a type that leaves it out has there.
Setting column(Setting setting, Text fallback) {
  setting.may_be_none = fallback == "none";
  setting.fallback = fallback;
  return setting;
}

/// A column that a row may leave out altogether.
Setting extra(Setting setting, std::vector<Text> not_below = {}) {
  setting.may_be_none = setting.may_be_absent = true;
  setting.not_below = std::move(not_below);
  return setting;
}

/// A line of the two tables that `dice` chooses between.
void add_dice_tables(std::vector<Setting>& all) {
  struct Value {
    Text path;
    Standing standing;
  };
  const auto line = [&](Text rule, Text about, Value d10, Value d6) {
    // One more than the top face is a roll that cannot be made.
    all.push_back(number_setting(d10.path, rule, d10.standing, about, {1, 11}));
    all.push_back(number_setting(d6.path, rule, d6.standing, about, {1, 7}));
  };
  line("fire.impact", "Least face for an impact at close range", {"d10.impact.close", stand_in},
       {"d6.impact.close", stand_in});
  line("fire.impact", "Least face for an impact at medium range", {"d10.impact.medium", published},
       {"d6.impact.medium", stand_in});
  line("fire.impact", "Least face for an impact at long range", {"d10.impact.long", stand_in},
       {"d6.impact.long", stand_in});
  line("fire.kill", "Least face of a penetration die that destroys", {"d10.penetration.destroys", published},
       {"d6.penetration.destroys", reported});
  line("fire.kill", "Least face of a penetration die that scores a hit", {"d10.penetration.hits", published},
       {"d6.penetration.hits", reported});
  line("fire.soft", "Least face that hits a soft stand", {"d10.soft", published}, {"d6.soft", stand_in});
  line("artillery.effect", "Least face on which artillery hits armour", {"d10.artillery", stand_in},
       {"d6.artillery", stand_in});
  line("quality.check", "Least face on which a green stand passes", {"d10.check.green", interpretation},
       {"d6.check.green", reported});
  line("quality.check", "Least face on which an average stand passes", {"d10.check.average", published},
       {"d6.check.average", stand_in});
  line("quality.check", "Least face on which a veteran stand passes", {"d10.check.veteran", interpretation},
       {"d6.check.veteran", reported});
  line("quality.check", "Least face on which an elite stand passes", {"d10.check.elite", interpretation},
       {"d6.check.elite", stand_in});
  constexpr Text counts = "Whether the number of hits changes the check, as reading.hits has it";
  all.push_back({"d10.check.hits_count", "quality.hits", Setting::Type::flag, published, counts});
  all.push_back({"d6.check.hits_count", "quality.hits", Setting::Type::flag, stand_in, counts});
}

std::vector<Setting> general_numbers() {
  return {
      {"turn.sequence", "turn.sequence", Setting::Type::phases, published, "The phases of a half-turn, in order"},
      length_setting("opened.infantry_move", "move.distance", published, "Allowance of infantry and guns"),
      length_setting("opened.vehicle_move", "move.distance", stand_in, "Allowance of vehicles"),
      length_setting("opened.small_arms", "fire.range", published, "Reach of a stand with no close range"),
      length_setting("table.infantry_move", "move.distance", reported, "Allowance of infantry and guns"),
      length_setting("table.vehicle_move", "move.distance", stand_in, "Allowance of vehicles"),
      length_setting("table.small_arms", "fire.range", reported, "Reach of a stand with no close range"),
      number_setting("range.medium", "fire.range", stand_in, "Medium range ends at this many times close", {1, 100}),
      number_setting("range.long", "fire.range", stand_in, "Long range ends at this many times close", {1, 100}),
      number_setting("cover.impact", "fire.line", stand_in, "Added to the impact number for a target in cover",
                     {0, 10}),
      choice_setting("arc.degrees", "fire.arc", stand_in,
                     "How far the front arc reaches to each side of a stand's facing",
                     {{"30", stand_in}, {"45", stand_in}, {"60", stand_in}, {"90", stand_in}}),
      number_setting("quality.per_hit", "quality.hits", published, "What each penetration hit is worth in a check",
                     {0, 10}),
      length_setting("transport.reach", "move.transport", stand_in, "How near its carrier infantry must be to mount"),
      length_setting("ambush.reach", "ambush", stand_in, "An enemy that ends a leg this near reveals an ambush"),
      number_setting("artillery.turns", "artillery.delay", reported, "Turns from a call to its landing", {1, 10}),
      length_setting("artillery.radius", "artillery.effect", stand_in, "How far from its point a mission reaches"),
      number_setting("victory.objective", "victory", stand_in, "Points for an objective", {0, 100}),
      number_setting("victory.stand", "victory", stand_in, "Points for an enemy stand destroyed", {0, 100}),
      length_setting("victory.radius", "victory", stand_in, "How near an objective a stand must be to count"),
      wipe_out_setting(),
  };
}

std::vector<Setting> stand_table() {
  const auto kind = [](Text path, Standing standing) {
    return column(choice_setting(path, "move.distance", standing, "How it moves, and whether it rides",
                                 {{"vehicle", standing, "has the vehicles' allowance"},
                                  {"gun", standing, "has the infantry's allowance, and cannot ride"},
                                  {"infantry", standing, "has the infantry's allowance, and can ride"}}),
                  "vehicle");
  };
  Setting weapons = extra({"stands.*.weapons", "fire.weapon", Setting::Type::names, stand_in, "What else it fires"});
  weapons.names_from = "weapons";
  return {
      kind("stands.anti-tank.kind", stand_in),
      kind("stands.*.kind", published),
      column(length_setting("stands.*.close", "fire.range", published, "Its close range; none for small arms"), "none"),
      column(number_setting("stands.*.front", "fire.penetration", published, "Its front armour", armour_bounds),
             "none"),
      column(number_setting("stands.*.flank", "fire.penetration", published, "Its flank armour", armour_bounds),
             "none"),
      column(number_setting("stands.*.penetration", "fire.penetration", published, "Its gun's penetration",
                            penetration_bounds),
             "none"),
      column(number_setting("stands.*.rate", "fire.impact", published, "Its impact dice", rate_bounds), "none"),
      column(number_setting("stands.*.carries", "move.transport", published, "The infantry stands it has room for",
                            carries_bounds),
             "0"),
      extra(length_setting("stands.*.move", "move.distance", stand_in, "Its own allowance")),
      extra(length_setting("stands.*.medium", "fire.range", stand_in, "Where its medium range ends"), {"close"}),
      extra(length_setting("stands.*.long", "fire.range", stand_in, "Where its long range ends"), {"close", "medium"}),
      extra(number_setting("stands.*.front_heat", "fire.weapon", stand_in, "Its front armour against HEAT",
                           armour_bounds)),
      extra(number_setting("stands.*.flank_heat", "fire.weapon", stand_in, "Its flank armour against HEAT",
                           armour_bounds)),
      weapons,
  };
}

std::vector<Setting> weapon_table() {
  constexpr Text rule = "fire.weapon";
  const auto flag = [&](Text path, Text about) {
    return column({path, rule, Setting::Type::flag, stand_in, about}, "false");
  };
  return {
      column(number_setting("weapons.*.penetration", rule, stand_in, "Its penetration", penetration_bounds), "none"),
      column(number_setting("weapons.*.rate", rule, stand_in, "Its impact dice", rate_bounds), "none"),
      extra(length_setting("weapons.*.least", rule, stand_in, "The shortest range at which it fires")),
      extra(length_setting("weapons.*.close", rule, stand_in, "Where its close range ends")),
      extra(length_setting("weapons.*.medium", rule, stand_in, "Where its medium range ends"), {"close"}),
      extra(length_setting("weapons.*.long", rule, stand_in, "Where its long range ends"),
            {"least", "close", "medium"}),
      extra(number_setting("weapons.*.impact", rule, stand_in, "Least face for an impact at any range", {1, 11})),
      flag("weapons.*.heat", "Whether it meets HEAT armour"),
      flag("weapons.*.still", "Whether a stand that has moved in this half-turn cannot fire it"),
      extra(number_setting("weapons.*.shots", rule, stand_in, "The shots that a stand has for the game", {0, 1000})),
  };
}

std::vector<Setting> terrain_table() {
  constexpr Text rule = "table.area";
  const auto cost = [&](Text path, Text about, Text fallback) {
    Setting setting = column({path, rule, Setting::Type::length, stand_in, about, {0, 100}}, fallback);
    setting.may_be_none = setting.shares_group = true;
    return setting;
  };
  std::vector<Setting> all{
      cost("terrain.*.move.vehicle", "What an inch of it costs a vehicle; none if barred", "1"),
      cost("terrain.*.move.infantry", "What an inch of it costs infantry; none if barred", "1"),
      cost("terrain.*.move.gun", "What an inch of it costs a gun, if that differs from infantry", {}),
      column(length_setting("terrain.*.see", rule, stand_in, "The inches that a line of fire may cross; none for any"),
             "none"),
      column(number_setting("terrain.*.impact", rule, stand_in, "Added to the impact number in it", {-10, 10}), "0"),
      column(number_setting("terrain.*.save", rule, stand_in, "Least face that cancels an impact or hit", {1, 11}),
             "none"),
      column(number_setting("terrain.*.level", rule, stand_in, "How high its ground is", {0, 99}), "0"),
  };
  for (Setting& setting : all) setting.may_be_absent = true;  // Logs of the first release have no terrain.
  return all;
}

}  // namespace

std::vector<Setting> settings() {
  std::vector<Setting> all = switches();
  add_dice_tables(all);
  for (const std::vector<Setting>& more : {general_numbers(), stand_table(), weapon_table(), terrain_table()})
    all.insert(all.end(), more.begin(), more.end());
  return all;
}

}  // namespace rollcall::fistful_of_tows
