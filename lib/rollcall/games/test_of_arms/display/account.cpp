#include "rollcall/games/test_of_arms/display/account.h"

#include <algorithm>
#include <string_view>
#include <vector>

#include "rollcall/core/text.h"
#include "rollcall/games/test_of_arms/model/catalogue.h"
#include "rollcall/games/test_of_arms/model/words.h"
#include "rollcall/log/wording.h"

namespace rollcall::test_of_arms {
namespace {

std::string_view munition_in_words(Munition munition) {
  return names("HE", "smoke", "illumination", "gas", "ICMDP", "FASCAM", "counter-battery fire", "a bomb", "a flare")
      .at(index(munition));
}

/// Words one ruling. The log may be forged, or a side's view, so nothing in it is taken for granted.
class AccountWriter {
 public:
  AccountWriter(const Battle& battle, const Telling& telling, const Ruling& ruling, const Setup& setup)
      : board_(battle, telling.position),
        telling_(telling),
        ruling_(ruling),
        wording_(setup.game().vocabulary(), setup.frame()) {}

  std::string line() const {
    if (ruling_.rule == "umpire"_rule) return umpire();
    if (meaning<Result>(ruling_.outcome) || ruling_.outcome == "no effect"_word) return attack();
    if (ruling_.rule == "stacks.companion"_rule || ruling_.rule == "fire.passengers"_rule) return survival_roll();
    std::string text = ground_action();
    if (text.empty()) text = artillery_or_air();
    return text;
  }

 private:
  std::string actor() const { return wording_.of(ruling_.actor); }
  std::string subject() const { return wording_.of(ruling_.subject); }
  bool is_outcome(Word outcome) const { return ruling_.outcome == outcome; }
  std::string figure(Word label) const {
    const Item* item = ruling_.item(label);
    return item != nullptr ? wording_.of(item->value) : std::string();
  }
  std::string face() const {
    const Roll* roll = roll_of(telling_.episode, telling_.event);
    return roll != nullptr ? to_string(roll->faces) : "nothing";
  }
  const Order* order() const {
    const Given* given = telling_.episode.front().get<Given>();
    return given != nullptr ? &given->order : nullptr;
  }
  /// The changes that this ruling makes.
  std::vector<const Change*> changes() const {
    std::vector<const Change*> found;
    for (const Event& event : telling_.episode) {
      if (event.cause == telling_.event.seq && event.get<Change>() != nullptr) found.push_back(event.get<Change>());
    }
    return found;
  }
  /// Where it puts markers of a kind, or moves one entity to.
  template <class K>
  std::vector<std::string> hexes(Field<K, Hex> at, Entity moved = {}) const {
    std::vector<std::string> found;
    for (const Change* change : changes()) {
      const bool counts = moved ? change->sets(at) && change->entity == moved : change->creates<K>();
      if (counts) found.push_back(to_string(change->to(at)));
    }
    return found;
  }
  /// Where it takes markers of a kind from.
  template <class K>
  std::vector<std::string> lifted(Field<K, Hex> at) const {
    std::vector<std::string> found;
    for (const Change* change : changes()) {
      if (change->removes<K>()) found.push_back(to_string(change->from(at)));
    }
    return found;
  }

  std::string source() const {
    if (const auto id = if_a<Mission>(ruling_.actor)) {
      return fmt::format("{} from {}", munition_in_words(board_.get(mission::munition, *id)),
                         board_.name(board_.get(mission::by, *id)));
    }
    if (const auto id = if_a<Cloud>(ruling_.actor)) {
      return fmt::format("{}'s {} cloud", board_.battle().sides[board_.get(cloud::side, *id)],
                         name_of(board_.get(cloud::strength, *id)));
    }
    return is<Minefield>(ruling_.actor) ? "the minefield" : actor();
  }

  std::string attack() const {
    std::string who = fmt::format("{} attacks {}", source(), subject());
    if (is<Unit>(ruling_.actor)) {
      const std::vector<std::string> together = firers();
      const bool reacts = ruling_.item("reaction"_word) != nullptr;
      if (together.empty()) {
        who = fmt::format("{} {} {}", actor(), reacts ? "reacts to" : "fires at", subject());
        if (ruling_.item("range"_word) != nullptr) who += " at range " + figure("range"_word);
      } else {
        who = fmt::format("{} {} {}", listed(together), reacts ? "react to" : "fire at", subject());
      }
    } else if (const auto victim = if_a<Unit>(ruling_.subject)) {
      who += " in " + to_string(board_.at(*victim));
    }
    if (ruling_.item("no attack"_word) != nullptr) return fmt::format("{} cannot harm {}", source(), subject());
    if (is_outcome("no effect"_word)) return fmt::format("{}: {}; off the table, no effect", who, working());
    return fmt::format("{}: {}; rolls {}: {}{}", who, working(), modified_roll(), own_result(), result());
  }

  /// Those who fire together; none for a lone firer.
  std::vector<std::string> firers() const {
    std::vector<std::string> found;
    for (const Item& item : ruling_.items) {
      if (item.label == "firer"_word) found.push_back(wording_.of(item.value));
    }
    return found;
  }

  /// With the name of an owner's terrain, which only the item's source gives.
  std::string modifier(const Item& item) const {
    std::string text = wording_.of(item);
    if (item.label != "terrain"_word) return text;
    for (const Rules::Ground& ground : board_.rules().terrain) {
      if (item.source == ground.shift.source || item.source == ground.drm.source)
        return text.substr(0, text.rfind(' ') + 1) + ground.name;
    }
    return text;
  }

  /// `4`, or `4 + 5, -1 for rough, so 8`.
  std::string modified_roll() const {
    const Roll* roll = roll_of(telling_.episode, telling_.event);
    if (roll == nullptr || scores_of(roll->asked.die, roll->faces).size() != 1) return face();
    const Faces& faces = roll->faces;
    const std::string thrown = faces.size() == 2 ? fmt::format("{} + {}", faces[0].value, faces[1].value) : face();
    std::string text = thrown;
    std::int64_t total = scores_of(roll->asked.die, faces).front();
    for (const Item& item : ruling_.items) {
      if (item.effect != Effect::plus) continue;
      text += ", " + modifier(item);
      total += item.value.cell;
    }
    if (text != thrown || faces.size() == 2) text += fmt::format(", so {}", total);
    const ResultTable& table = board_.rules().fire.table;
    const std::int64_t row = std::clamp<std::int64_t>(total, table.first_row, table.last_row());
    return row == total ? text : fmt::format("{}, read as {}", text, row);
  }

  /// `6 ×2 close range`, or `6 ×2 close range from tank plus 4 from squad`.
  std::string strength() const {
    std::vector<std::string> parts;
    const std::vector<std::string> together = firers();
    for (const Item& item : ruling_.items) {
      if (item.label == "attack"_word) parts.push_back(wording_.of(item.value));
      if (item.effect == Effect::times && !parts.empty()) parts.back() += " " + wording_.of(item);
    }
    for (std::size_t place = 0; place < std::min(parts.size(), together.size()); ++place)
      parts[place] += " from " + together[place];
    return joined(parts, " plus ");
  }

  /// `attack 6 ×2 close range against defence 3 is 4-1, 1 left for woods to 3-1`.
  std::string working() const {
    const bool vouched = ruling_.item("the players' odds"_word) != nullptr;
    const std::string odds = figure(vouched ? "the players' odds"_word : "odds"_word);
    std::string text;
    if (ruling_.item("attack"_word) != nullptr) {
      text = fmt::format("attack {} against defence {}", strength(), figure("defence"_word));
      if (!odds.empty()) text += " is ";
    }
    text += vouched ? odds + " by the players' reckoning" : odds;
    bool shifted = false;
    for (const Item& item : ruling_.items) {
      if (item.effect != Effect::shift) continue;
      text += ", " + modifier(item);
      shifted = true;
    }
    const std::string column = figure("column"_word);
    const bool plain = column.empty() || (!shifted && (vouched || column == odds));
    return plain ? text : fmt::format("{}, so {}", text, column);
  }

  /// `D (disrupted), which counts as `, if the cell held a result of the owner's.
  std::string own_result() const {
    const Item* item = ruling_.item("result"_word);
    for (const OwnResult& own : board_.rules().results) {
      if (item == nullptr || std::ranges::count(own.effect.items, item->source, &Cited<Result>::source) == 0) continue;
      return fmt::format("{}{}, which counts as ", own.letter, own.name.empty() ? "" : " (" + own.name + ")");
    }
    return {};
  }

  std::string result() const {
    if (is_outcome("miss"_word)) return "no effect";
    const std::string_view letter = is_outcome("kill"_word) ? "X" : "P";
    if (ruling_.item("two pins"_word) != nullptr) return fmt::format("P, and two pins destroy {}", subject());
    if (ruling_.item("second P"_word) != nullptr) return fmt::format("P again, which destroys {}", subject());
    for (const Status status : every<Status>()) {
      if (ruling_.item(word_of(status)) != nullptr) return fmt::format("{}, {} {}", letter, subject(), name_of(status));
    }
    return std::string(letter);
  }

  std::string survival_roll() const {
    const bool companion = ruling_.rule == "stacks.companion"_rule;
    const std::string_view lives = companion ? "survives" : "bails out, pinned";
    return fmt::format("{}, {}, dies on {} or less; rolls {}: {}", subject(),
                       companion ? "beside the troop" : "a passenger", figure("dies on"_word), face(),
                       is_outcome("destroyed"_word) ? "destroyed" : lives);
  }

  std::string umpire() const {
    if (is_outcome("placed"_word)) {
      const std::optional<Hex> hex = order() != nullptr ? order()->argument<Hex>(1) : std::nullopt;
      return fmt::format("the umpire places {} in {}", subject(), hex ? to_string(*hex) : "no hex");
    }
    if (meaning<Result>(ruling_.outcome)) return fmt::format("the umpire gives {} a result: {}", subject(), result());
    return fmt::format("the umpire rules that {} is {}", subject(), wording_.of(Value(ruling_.outcome)));
  }

  std::string move() const {
    std::vector<std::string> movers;
    if (order() != nullptr) {
      for (const Entity mover : order()->actors) movers.push_back(wording_.of(mover));
    }
    std::vector<std::string> path = hexes(unit::at, ruling_.actor);
    if (path.empty() || !is<Unit>(ruling_.actor)) return {};
    const std::string text = fmt::format("{} {} from {} to {}", listed(movers), movers.size() == 1 ? "moves" : "move",
                                         board_.at(as<Unit>(ruling_.actor)), path.back());
    path.pop_back();
    return path.empty() ? text : fmt::format("{} by {}", text, listed(path));
  }

  std::string ground_action() const {
    if (is_outcome("moves"_word)) return move();
    if (is_outcome("mounts"_word)) return fmt::format("{} mounts {}", actor(), subject());
    if (is_outcome("dismounts"_word)) return fmt::format("{} dismounts from {}", actor(), subject());
    if (is_outcome("cut short"_word)) return fmt::format("{} can go no further, and the move ends", subject());
    if (is_outcome("halted"_word)) return fmt::format("{} runs into mines", subject());
    if (is_outcome("spared"_word)) return fmt::format("{} spares {}, who is not alone", source(), subject());
    if (is_outcome("stays pinned"_word)) return fmt::format("{} stays pinned, with no leader at hand", subject());
    if (is_outcome("drawn"_word)) {
      return fmt::format("{} fires into a stack of {}; the lot, {}, falls on {}", actor(), figure("size"_word), face(),
                         subject());
    }
    if (is_outcome("recovers"_word)) {
      const std::string leader = figure("leader"_word);
      const bool rallied = !leader.empty() && leader != subject();
      return rallied ? fmt::format("{} rallies {}", leader, subject()) : fmt::format("{} recovers", subject());
    }
    if (is_outcome("takes"_word) && is<Objective>(ruling_.subject)) {
      return fmt::format("{} takes the objective at {}", actor(),
                         board_.get(objective::at, as<Objective>(ruling_.subject)));
    }
    return {};
  }

  std::string plot() const {
    const std::optional<Munition> munition = order() != nullptr ? meaning<Munition>(order()->verb) : std::nullopt;
    if (!munition) return {};
    const std::string aim = order()->arguments.empty() ? "" : " on " + wording_.of(order()->arguments.front());
    return fmt::format("{} plots {}{}", actor(), munition_in_words(*munition), aim);
  }

  std::string flight_path() const {
    if (order() == nullptr || order()->arguments.size() < 2) return fmt::format("{} flies over", actor());
    return fmt::format("{} flies from {} to {}", actor(), wording_.of(order()->arguments[0]),
                       wording_.of(order()->arguments[1]));
  }

  std::string landing(MissionId id) const {
    const std::optional<BatteryId> target = board_.get(mission::target, id);
    return fmt::format("{} lands on {}", source(),
                       target ? board_.name(*target) : to_string(board_.get(mission::at, id)));
  }

  std::string extent(Hex first, int size) const {
    const auto name = [&](Hex hex) { return board_.map().contains(hex) ? to_string(hex) : "past the edge"; };
    const Hex last = step(first, board_.weather().wind, std::clamp(size, 1, longest_row) - 1);
    if (name(first) == name(last)) return board_.map().contains(first) ? "over " + name(first) : name(first);
    return fmt::format("from {} to {}", name(first), name(last));
  }

  std::string laid() const {
    if (const auto smoke = hexes(Screen<Smoke>::at); !smoke.empty()) return "smoke covers " + listed(smoke);
    if (const auto light = hexes(Screen<Light>::at); !light.empty()) return "light falls on " + listed(light);
    if (const auto mines = hexes(minefield::at); !mines.empty()) return listed(mines) + " is mined";
    for (const Change* change : changes()) {
      if (!change->creates<Cloud>()) continue;
      return fmt::format("a {} cloud forms {}", name_of(change->to(cloud::strength)),
                         extent(change->to(cloud::at), change->to(cloud::size)));
    }
    return {};
  }

  std::string ageing() const {
    Hex first = is<Cloud>(ruling_.actor) ? board_.get(cloud::at, as<Cloud>(ruling_.actor)) : board_.map().first();
    int size = 0;
    for (const Change* change : changes()) {
      if (change->sets(cloud::at)) first = change->to(cloud::at);
      if (change->sets(cloud::size)) size = change->to(cloud::size);
    }
    return fmt::format("{} drifts, and now lies {}", source(), extent(first, size));
  }

  std::string cancelled() const {
    std::uint64_t missions = 0;
    for (const Change* change : changes()) missions += change->removes<Mission>() ? 1 : 0;
    std::vector<std::string> undone;
    if (missions > 0) undone.push_back(counted(missions, "mission") + " yet to land");
    if (const auto smoke = lifted(Screen<Smoke>::at); !smoke.empty()) undone.push_back("its smoke in " + listed(smoke));
    if (const auto light = lifted(Screen<Light>::at); !light.empty()) undone.push_back("its light on " + listed(light));
    if (telling_.one_sides_view && missions == 0) undone.emplace_back("any missions yet to land");
    if (undone.empty()) return fmt::format("{} has no mission, smoke or light left to cancel", subject());
    return fmt::format("{} loses {}", subject(), joined(undone, "; "));
  }

  std::string artillery_or_air() const {
    if (is_outcome("plotted"_word)) return plot();
    if (is_outcome("flies"_word)) return flight_path();
    if (is_outcome("lands"_word) && is<Mission>(ruling_.actor)) return landing(as<Mission>(ruling_.actor));
    if (is_outcome("laid"_word)) return laid();
    if (is_outcome("ages"_word)) return ageing();
    if (is_outcome("disperses"_word)) return fmt::format("{} disperses", source());
    if (is_outcome("cancelled"_word)) return cancelled();
    if (is_outcome("contaminates"_word))
      return changes().empty() ? "every unit on the map stays degraded"
                               : "every unit on the map is degraded from now on";
    if (is_outcome("lifted"_word)) {
      return fmt::format("{}'s {}", board_.battle().sides[board_.active_side()],
                         ruling_.rule == "artillery.smoke"_rule ? "smoke clears" : "light burns out");
    }
    return {};
  }

  Board board_;
  const Telling& telling_;
  const Ruling& ruling_;
  Wording wording_;
};

}  // namespace

std::string account_of(const Battle& battle, const Telling& telling, const Setup& setup) {
  const Ruling* ruling = telling.event.get<Ruling>();
  return ruling != nullptr ? AccountWriter(battle, telling, *ruling, setup).line() : std::string();
}

}  // namespace rollcall::test_of_arms
