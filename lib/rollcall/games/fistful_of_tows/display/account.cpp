#include "rollcall/games/fistful_of_tows/display/account.h"

#include <algorithm>

#include "rollcall/core/text.h"
#include "rollcall/games/fistful_of_tows/rules/armour_arc.h"
#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/terrain.h"
#include "rollcall/log/wording.h"

namespace rollcall::fistful_of_tows {
namespace {

std::string count_text(std::int64_t count, std::string_view one, std::string_view many = {}) {
  return counted(static_cast<std::uint64_t>(std::max<std::int64_t>(count, 0)), one, many);
}

/// Puts one ruling into words. It may be forged, so nothing is taken to be there.
class RulingText {
 public:
  RulingText(const Battle& battle, const Wording& wording, const Telling& telling, const Ruling& ruling)
      : board_(battle, telling.position),
        wording_(wording),
        ruling_(ruling),
        roll_(roll_of(telling.episode, telling.event)),
        given_(telling.episode.empty() ? nullptr : telling.episode.front().get<Given>()),
        actor_(wording.of(ruling.actor)),
        subject_(wording.of(ruling.subject)) {}

  std::string line() const {
    if (is("turn.sequence"_rule)) return {};
    if (is("move.distance"_rule)) return movement();
    if (is("move.transport"_rule)) return transport();
    if (is("overwatch.cost"_rule)) return subject_ + " goes on overwatch";
    if (is("overwatch.fire"_rule))
      return has("halted"_word) ? subject_ + " gives up its next move for its overwatch" : "";
    if (is("ambush"_rule)) return ambush();
    if (is("reserves"_rule)) return fmt::format("{} arrives at {}", subject_, item("at"_word));
    if (is("fire.impact"_rule)) return impact();
    if (is("fire.penetration"_rule)) return penetration();
    if (is("fire.kill"_rule)) return kill();
    if (is("fire.passengers"_rule)) return fmt::format("{} is lost with {}", subject_, item("carrier"_word));
    if (is("fire.soft"_rule))
      return fmt::format("{}, needing {}+: {}, {}", shot(), item("needs"_word), faces(), hit_or_miss());
    if (is("table.area"_rule)) return save();
    if (is("quality.check"_rule)) return check();
    if (is("artillery.delay"_rule)) return mission();
    if (is("artillery.effect"_rule)) return shelling();
    if (is("umpire"_rule)) return umpire();
    return wording_.of(ruling_);
  }

 private:
  bool is(RuleId rule) const { return ruling_.rule == rule; }
  bool outcome_is(Word outcome) const { return ruling_.outcome == outcome; }
  bool has(Word label) const { return ruling_.item(label) != nullptr; }
  std::string item(Word label) const { return has(label) ? wording_.of(ruling_.item(label)->value) : "?"; }
  std::int64_t number(Word label) const { return has(label) ? ruling_.item(label)->value.get<int>().value_or(0) : 0; }
  std::string faces() const { return roll_ != nullptr ? "rolls " + to_string(roll_->faces) : "no roll"; }
  std::string dice() const { return count_text(roll_ != nullptr ? roll_->asked.count : 0, "die", "dice"); }
  std::string_view hit_or_miss() const { return outcome_is("hit"_word) ? "a hit" : "a miss"; }
  bool vouched(Word said) const {
    return given_ != nullptr && std::ranges::count(given_->order.arguments, Value(said)) > 0;
  }
  std::optional<StandId> stand(Entity entity) const {
    return rollcall::is<Stand>(entity) ? std::optional(as<Stand>(entity)) : std::nullopt;
  }

  /// The terrain whose value an item cites.
  template <class Cites>
  std::string terrain_that(Cites cites) const {
    const auto found = std::ranges::find_if(board_.battle.terrains, cites);
    return found != board_.battle.terrains.end() ? found->name : "?";
  }

  std::string movement() const {
    if (outcome_is("faces"_word)) return fmt::format("{} turns to face {}", subject_, item("toward"_word));
    std::vector<std::string> legs;
    if (given_ != nullptr) {
      for (const Value leg : given_->order.arguments) legs.push_back(wording_.of(leg));
    }
    std::string text = fmt::format("{} moves {}", subject_, item("distance"_word));
    if (has("cost"_word) && item("cost"_word) != item("distance"_word))
      text += fmt::format(" (costing {} with the terrain)", item("cost"_word));
    if (legs.empty()) return text;
    text += " to " + legs.back();
    const Point end = given_->order.arguments.back().get<Point>().value_or(no_point);
    if (in_cover(board_.battle, end)) text += ", in cover";
    for_each_terrain(board_.battle, terrain_at(board_.battle, end),
                     [&](const Terrain& terrain) { text += ", in " + terrain.name; });
    legs.pop_back();
    return legs.empty() ? text : fmt::format("{}, by way of {}", text, listed(legs));
  }

  std::string transport() const {
    if (outcome_is("mounts"_word)) return fmt::format("{} mounts {}", subject_, item("carrier"_word));
    return fmt::format("{} dismounts at {}", subject_, item("at"_word));
  }

  std::string ambush() const {
    const auto revealed = stand(ruling_.subject);
    const std::string where = revealed ? to_string(board_.at(*revealed)) : "?";
    if (has("carrier"_word)) return fmt::format("{} is revealed aboard {}", subject_, item("carrier"_word));
    if (has("spotted by"_word))
      return fmt::format("{} finds {} in ambush at {}", item("spotted by"_word), subject_, where);
    return fmt::format("{} {} at {}", subject_, has("fired"_word) ? "springs its ambush" : "leaves its ambush", where);
  }

  /// Who fires at whom, and from how far.
  std::string shot() const {
    const std::string range = !has("range"_word) ? item("band"_word) + " range by the players' word"
                              : has("small arms"_word)
                                  ? item("range"_word) + ", small arms"
                                  : fmt::format("{}, {} range", item("range"_word), item("band"_word));
    return fmt::format("{} fires{}{} at {} ({}{})", actor_, has("weapon"_word) ? " " + item("weapon"_word) : "",
                       has("overwatch"_word) ? " on overwatch" : "", subject_, range,
                       has("by tape"_word) ? ", by the players' tape" : "");
  }

  /// The arc is ruled on only with the penetration, but a player wants it for a miss as well.
  std::string_view arc() const {
    if (vouched("front"_word)) return "front, by the players' word";
    if (vouched("flank"_word)) return "flank, by the players' word";
    const auto firer = stand(ruling_.actor);
    const auto target = stand(ruling_.subject);
    if (!firer || !target) return "?";
    return arc_met(board_, *target, board_.at(*firer)) == Arc::front ? "front" : "flank";
  }

  std::string impact() const {
    std::int64_t total = number("needs"_word);
    std::string modifiers;
    for (const Item& modifier : ruling_.items) {
      if (modifier.effect != Effect::plus || is_house(modifier.rule)) continue;
      const int amount = modifier.value.get<int>().value_or(0);
      const auto cites = [&](const Terrain& terrain) { return terrain.impact.source == modifier.source; };
      total += amount;
      modifiers += fmt::format(", {:+} for {}", amount, modifier.label == "cover"_word ? "cover" : terrain_that(cites));
    }
    std::string needs = fmt::format("{}+", total);
    if (!modifiers.empty()) needs += fmt::format(" ({}{})", number("needs"_word), modifiers);
    const int impacts = roll_ != nullptr ? roll_->count("impact"_word) : 0;
    return fmt::format("{} on its {}, {} needing {}: {}, {}", shot(), arc(), dice(), needs, faces(),
                       impacts == 0 ? "no impact" : count_text(impacts, "impact"));
  }

  std::string save() const {
    const auto cites = [&](const Terrain& terrain) {
      return has("needs"_word) && terrain.save.source == ruling_.item("needs"_word)->source;
    };
    const int saves = roll_ != nullptr ? roll_->count("saved"_word) : 0;
    return fmt::format("{} is in {}, and saves on {}+: {}, {}", subject_, terrain_that(cites), item("needs"_word),
                       faces(), saves == 0 ? "no save" : count_text(saves, "save"));
  }

  std::string penetration() const {
    const std::string sum = fmt::format("{}penetration {} against {} armour {}", has("heat"_word) ? "HEAT " : "",
                                        item("penetration"_word), item("arc"_word), item("armour"_word));
    if (roll_ == nullptr) return fmt::format("{} leaves no dice: {} is unharmed", sum, subject_);
    return fmt::format("{} gives {} for {}, {}+ to hit and {} to destroy: {}{}", sum, dice(),
                       count_text(number("impacts"_word), "impact"), item("hits on"_word),
                       item("destroys on"_word) + (number("destroys on"_word) < roll_->asked.die.sides ? "+" : ""),
                       faces(), outcome_is("no effect"_word) ? ", no effect" : "");
  }

  std::string kill() const {
    if (outcome_is("destroyed"_word)) return subject_ + " is destroyed";
    return fmt::format("{} takes {}", subject_, count_text(number("hits"_word), "penetration hit"));
  }

  std::string check() const {
    const auto checker = stand(ruling_.subject);
    std::string needs = fmt::format("{}+", number("needs"_word));
    if (has("penetration hits"_word)) {
      const std::int64_t modifier = number("hits"_word);
      const std::string hits = count_text(number("penetration hits"_word), "penetration hit");
      needs = modifier < 0    ? fmt::format("{} with {:+} on the die for {}", needs, -modifier, hits)
              : modifier == 0 ? fmt::format("{} after {}", needs, hits)
                              : fmt::format("{}+ ({}, {:+} for {})", number("needs"_word) + modifier,
                                            number("needs"_word), modifier, hits);
    } else if (roll_ != nullptr && roll_->asked.count > 1) {
      needs += " on each of " + dice();
    }
    return fmt::format("{} checks its quality ({}), needing {}: {}, {}", subject_,
                       checker ? name_of(board_.battle[*checker].quality) : "?", needs, faces(),
                       outcome_is("fail"_word) ? "fails, and is destroyed" : "passes");
  }

  std::string mission() const {
    if (outcome_is("lands"_word))
      return fmt::format("the mission called by {} lands at {}", item("battery"_word), item("at"_word));
    const auto point = given_ != nullptr ? given_->order.argument<Point>(0) : std::nullopt;
    return fmt::format("{} calls a mission on {}, to land in turn {}", actor_,
                       point ? to_string(*point) : "a secret point", board_.position.clock.turn + number("delay"_word));
  }

  std::string shelling() const {
    return fmt::format("the shells fall {} from {}, needing {}+: {}, {}", item("distance"_word), subject_,
                       item("needs"_word), faces(), hit_or_miss());
  }

  std::string umpire() const {
    if (outcome_is("placed"_word)) return fmt::format("the umpire places {} at {}", subject_, item("at"_word));
    return fmt::format("the umpire rules that {} is {}", subject_, wording_.of(Value(ruling_.outcome)));
  }

  Board board_;
  const Wording& wording_;
  const Ruling& ruling_;
  const Roll* roll_;
  const Given* given_;
  std::string actor_;
  std::string subject_;
};

}  // namespace

std::string account_of(const Battle& battle, const Vocabulary& vocabulary, const Telling& telling) {
  const auto* ruling = telling.event.get<Ruling>();
  if (ruling == nullptr) return {};
  const Wording wording(vocabulary, *battle.frame);
  return RulingText(battle, wording, telling, *ruling).line();
}

}  // namespace rollcall::fistful_of_tows
