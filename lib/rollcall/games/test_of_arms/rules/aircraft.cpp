#include "rollcall/games/test_of_arms/rules/aircraft.h"

#include <utility>

#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/smoke_and_light.h"

namespace rollcall::test_of_arms {
namespace {

// Rule air.factors: Each bomb, chemical bomb or flare uses up one of an aircraft's bomb factors, for the rest of the
// game.
int bomb_factors_left(const Board& board, AircraftId plane) {
  return board.card(plane).bombs - board.get(aircraft::spent, plane);
}

// Rule air.flare: A flare lights its hex and those around it until its side's next drift.
LitArea lit_by_flare(const Rules& rules, Hex target) { return {target, rules.air.flare_radius}; }

}  // namespace

// Rule air.bomb: A bomb attacks its hex on a fixed column.
Cited<Ratio> odds_of_bomb(const Rules& rules) { return rules.air.bomb; }

// Rule air.chem: A chemical bomb makes a small chemical strike in its hex.
Number markers_of_chemical_bomb(const Rules& rules) { return rules.air.chem; }

// Rule air.path: Once in its side's plot phase a fighter-bomber flies a straight line along one of the six directions.
// It may then drop stores on hexes of that line, the ends included, which land with the artillery.
Verdict judge_flight(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity plane = order.actors.front();
  const Hex from = *order.argument<Hex>(0);
  const Hex to = *order.argument<Hex>(1);
  if (Verdict refusal = judge_phase(board, plane, phase::plot, "fly", refuse)) return refusal;
  if (Verdict refusal = judge_alive(board, plane, refuse)) return refusal;
  if (!is<Aircraft>(plane)) return refuse("air.path"_rule, "{} is not an aircraft", board.name(plane));
  if (flight_of(board, plane)) {
    return refuse("air.path"_rule, "{} has already flown in this player turn", board.name(plane));
  }
  if (!row_between(from, to)) {
    return refuse("air.path"_rule, "{} to {} is not a line along one of the six directions", from, to)
        .assuming(Standing::stand_in);
  }
  if (Verdict refusal = judge_on_map(board, from, refuse)) return refusal;
  return judge_on_map(board, to, refuse);
}

Verdict judge_drop(const Board& board, AircraftId plane, Hex hex, const Refuse& refuse) {
  const std::optional<Row> line = flight_of(board, plane);
  if (!line) return refuse("air.path"_rule, "{} must fly before it drops anything", board.name(plane));
  if (!line->contains(hex)) {
    return refuse("air.path"_rule, "{} is not on the line that {} flies, from {} to {}", hex, board.name(plane),
                  line->first, (*line)[line->length - 1]);
  }
  if (Verdict refusal = judge_on_map(board, hex, refuse)) return refusal;
  if (bomb_factors_left(board, plane) > 0) return std::nullopt;
  return refuse("air.factors"_rule, "{} has no bomb factors left of its {}", board.name(plane),
                board.card(plane).bombs);
}

Verdict judge_store(const Rules& rules, Munition store, const Refuse& refuse) {
  if (store == Munition::bomb || rules.air_stores == Toggle::on) return std::nullopt;
  if (store == Munition::flare) return refuse("air.flare"_rule, "aircraft carry no flares under these rules");
  return refuse("air.chem"_rule, "aircraft carry no chemical bombs under these rules");
}

std::optional<Row> flight_of(const Board& board, Entity plane) {
  for (const Id<Flight> id : board.all<Flight>()) {
    if (board.get(flight::by, id) == plane) return row_between(board.get(flight::from, id), board.get(flight::to, id));
  }
  return std::nullopt;
}

void resolve_flight(Play& play, const Order& order) {
  const Entity plane = order.actors.front();
  Ruling ruling{"air.path"_rule, plane, {}, "flies"_word};
  ruling.assuming("air.path"_rule, "straight line"_word, Standing::stand_in);
  const Seq flown = play.rule(std::move(ruling), play.episode());
  play.create<Flight>({{flight::secret, play.side(plane)},
                       {flight::by, plane},
                       {flight::from, *order.argument<Hex>(0)},
                       {flight::to, *order.argument<Hex>(1)}},
                      flown);
}

// The enemy reads this ruling, so it says nothing of the target.
Seq plot_drop(Play& play, AircraftId plane, Munition munition) {
  const int spent = play.get(aircraft::spent, plane) + 1;
  Ruling ruling{"air.factors"_rule, plane, {}, "plotted"_word};
  ruling.fact("air.factors"_rule, word_of(munition), {},
              munition == Munition::bomb ? ValueId{} : play.rules().air_stores.source);
  ruling.fact("air.factors"_rule, "left"_word, play.card(plane).bombs - spent);
  ruling.assuming("air.factors"_rule, "for the game"_word, Standing::stand_in);
  const Seq plotted = play.rule(std::move(ruling), play.episode());
  play.set(aircraft::spent, plane, spent, plotted);
  return plotted;
}

void lay_flare(Play& play, MissionId id, Seq cause) {
  light_up(play, id, "air.flare"_rule, lit_by_flare(play.rules(), play.get(mission::at, id)), cause);
}

}  // namespace rollcall::test_of_arms
