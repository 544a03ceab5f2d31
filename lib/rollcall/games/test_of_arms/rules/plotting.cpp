#include "rollcall/games/test_of_arms/rules/plotting.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/vision.h"

namespace rollcall::test_of_arms {
namespace {

/// Whether the artillery table gives a weapon this munition, and the value that says so.
Cited<bool> table_allows(const Rules& rules, const Weapon& weapon, Munition munition) {
  switch (munition) {
    case Munition::he: return {*weapon.he_afv || *weapon.he_soft || *weapon.he_attack};
    case Munition::smoke: return {rules.smoke == SmokeSize::fixed || *weapon.smoke};
    case Munition::illum: return weapon.illum;
    case Munition::chem: return {weapon.chem->has_value()};
    case Munition::icmdp: return weapon.icmdp;
    case Munition::fascam: return weapon.fascam;
    case Munition::counter_battery: return weapon.counter_battery;
    case Munition::bomb:
    case Munition::flare: break;
  }
  return {false};
}

/// The switch that brings a gun's munition into the game; on, for one that needs none.
Cited<Toggle> switch_for(const Rules& rules, Munition munition) {
  if (munition == Munition::illum) return rules.illumination;
  if (munition == Munition::counter_battery) return rules.counter_battery;
  return {Toggle::on};
}

bool needs_spotter(Munition munition) { return munition == Munition::he || munition == Munition::icmdp; }

bool is_spotted(const Board& board, Entity gun, Hex hex) {
  if (is<Unit>(gun) && sees(board, as<Unit>(gun), hex, Profile::vehicle)) return true;
  return std::ranges::any_of(board.battle().individuals, [&](UnitId id) {
    return board.card(id).kind == UnitKind::observer && board.side(id) == board.side(gun) && board.is_counter(id) &&
           board.status(id) != Status::pinned && sees(board, id, hex, Profile::vehicle);
  });
}

/// None for a gun with no limit.
std::optional<int> salvoes_left(const Board& board, Entity gun, Munition munition) {
  if (!is<Battery>(gun)) return std::nullopt;
  const auto& bought = board.card(as<Battery>(gun)).salvoes;
  if (!bought) return std::nullopt;
  return (*bought)[munition] - board.get(battery::spent[index(munition)], as<Battery>(gun));
}

Verdict judge_supply(const Board& board, Entity gun, Munition munition, const Refuse& refuse) {
  const Weapon& weapon = *board.weapon(gun);
  if (salvoes_plotted(board, gun) >= *weapon.rate) {
    return refuse("artillery.table"_rule, "{} has plotted all its salvoes for this player turn: its rate is {}",
                  board.name(gun), *weapon.rate);
  }
  if (salvoes_left(board, gun, munition).value_or(1) > 0) return std::nullopt;
  return refuse("dyo.cost"_rule, "{} has no {} salvoes left of those bought for it", board.name(gun),
                name_of(munition));
}

Verdict judge_aim(const Board& board, Entity gun, Munition munition, Hex hex, const Refuse& refuse) {
  if (Verdict refusal = judge_on_map(board, hex, refuse)) return refusal;
  if (const auto mortar = if_a<Unit>(gun); mortar && distance(board.at(*mortar), hex) > board.card(*mortar).range) {
    return refuse("artillery.table"_rule, "{} is at range {}, and {} reaches no further than {}", hex,
                  distance(board.at(*mortar), hex), board.name(gun), board.card(*mortar).range)
        .assuming(Standing::stand_in);
  }
  if (!needs_spotter(munition) || is_spotted(board, gun, hex)) return std::nullopt;
  return refuse("artillery.spotter"_rule, "no observer who is dismounted and not pinned can see {} for {}", hex,
                board.name(gun));
}

Verdict judge_counter_battery(const Board& board, Entity gun, Entity target, const Refuse& refuse) {
  if (Verdict refusal = judge_alive(board, target, refuse)) return refusal;
  if (!is<Battery>(target) || board.side(target) == board.side(gun)) {
    return refuse("battery.counter"_rule, "{} is not an enemy battery", board.name(target));
  }
  if (board.get(battery::used, as<Battery>(target))) return std::nullopt;
  return refuse("battery.counter"_rule, "{} has yet to land a salvo, so nobody knows where it is", board.name(target));
}

Verdict judge_drop(const Board& board, AircraftId plane, Hex hex, const Refuse& refuse) {
  const std::optional<Row> line = flight_of(board, plane);
  if (!line) return refuse("air.path"_rule, "{} must fly before it drops anything", board.name(plane));
  if (!line->contains(hex)) {
    return refuse("air.path"_rule, "{} is not on the line that {} flies, from {} to {}", hex, board.name(plane),
                  line->first, (*line)[line->length - 1]);
  }
  if (Verdict refusal = judge_on_map(board, hex, refuse)) return refusal;
  if (board.get(aircraft::spent, plane) < board.card(plane).bombs) return std::nullopt;
  return refuse("air.factors"_rule, "{} has no bomb factors left of its {}", board.name(plane),
                board.card(plane).bombs);
}

// The enemy reads these two rulings, so they say nothing of the target or of who spots it.
Seq plot_salvo(Play& play, Entity gun, Munition munition) {
  const Weapon& weapon = *play.weapon(gun);
  Ruling ruling{"artillery.table"_rule, gun, {}, "plotted"_word};
  ruling.fact("artillery.table"_rule, "rate"_word, *weapon.rate, weapon.rate.source);
  ruling.fact("artillery.table"_rule, word_of(munition), {}, table_allows(play.rules(), weapon, munition).source);
  if (const ValueId toggle = switch_for(play.rules(), munition).source; toggle != ValueId{}) {
    ruling.fact("artillery.table"_rule, "available"_word, {}, toggle);
  }
  if (needs_spotter(munition)) ruling.fact("artillery.spotter"_rule, "spotted"_word);
  if (is<Unit>(gun)) ruling.assuming("artillery.table"_rule, "range"_word, Standing::stand_in);
  const std::optional<int> left = salvoes_left(play, gun, munition);
  if (left) ruling.fact("dyo.cost"_rule, "left"_word, *left - 1);
  const Seq plotted = play.rule(std::move(ruling), play.episode());
  if (left) {
    const Field<Battery, int> spent = battery::spent[index(munition)];
    play.set(spent, as<Battery>(gun), play.get(spent, as<Battery>(gun)) + 1, plotted);
  }
  return plotted;
}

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

}  // namespace

int salvoes_plotted(const Board& board, Entity gun) {
  return static_cast<int>(std::ranges::count_if(board.all<Mission>(), [&](MissionId id) {
    return board.get(mission::by, id) == gun && board.get(mission::fresh, id);
  }));
}

std::optional<Row> flight_of(const Board& board, Entity plane) {
  for (const Id<Flight> id : board.all<Flight>()) {
    if (board.get(flight::by, id) == plane) return row_between(board.get(flight::from, id), board.get(flight::to, id));
  }
  return std::nullopt;
}

Verdict judge_munition(const Board& board, Entity piece, Munition munition, const Refuse& refuse) {
  const Rules& rules = board.rules();
  const bool air_only = munition == Munition::bomb || munition == Munition::flare;
  if (is<Aircraft>(piece) && (air_only || munition == Munition::chem)) {
    if (munition == Munition::bomb || rules.air_stores == Toggle::on) return std::nullopt;
    if (munition == Munition::flare) return refuse("air.flare"_rule, "aircraft carry no flares under these rules");
    return refuse("air.chem"_rule, "aircraft carry no chemical bombs under these rules");
  }
  const Weapon* weapon = board.weapon(piece);
  if (air_only && weapon == nullptr) return refuse("air.path"_rule, "{} is not an aircraft", board.name(piece));
  if (weapon == nullptr) return refuse("artillery.table"_rule, "{} is not a battery or a mortar", board.name(piece));
  if (switch_for(rules, munition) == Toggle::off) {
    return refuse("artillery.table"_rule, "there are no {} missions under these rules", name_of(munition));
  }
  if (*table_allows(rules, *weapon, munition)) return std::nullopt;
  return refuse("artillery.table"_rule, "{} is of type {}, which has no {} mission", board.name(piece), weapon->name,
                name_of(munition));
}

Verdict judge_mission(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  const Munition munition = *meaning<Munition>(order.verb);
  if (Verdict refusal = judge_phase(board, actor, phase::plot, "plot", refuse)) return refusal;
  if (Verdict refusal = judge_ready(board, actor, "plot", refuse)) return refusal;
  if (Verdict refusal = judge_munition(board, actor, munition, refuse)) return refusal;
  if (is<Aircraft>(actor)) return judge_drop(board, as<Aircraft>(actor), *order.argument<Hex>(0), refuse);
  if (Verdict refusal = judge_supply(board, actor, munition, refuse)) return refusal;
  if (munition == Munition::counter_battery) {
    return judge_counter_battery(board, actor, *order.argument<Entity>(0), refuse);
  }
  return judge_aim(board, actor, munition, *order.argument<Hex>(0), refuse);
}

Verdict judge_plotted(const Board& board, MissionId id, const Refuse& refuse) {
  const Entity by = board.get(mission::by, id);
  const Munition plotted = board.get(mission::munition, id);
  const Hex hex = board.get(mission::at, id);
  if (Verdict refusal = judge_ready(board, by, "plot", refuse)) return refusal;
  if (Verdict refusal = judge_munition(board, by, plotted, refuse)) return refusal;
  if (const auto target = board.get(mission::target, id)) return judge_counter_battery(board, by, *target, refuse);
  if (!is<Aircraft>(by)) return judge_aim(board, by, plotted, hex, refuse);
  // A flight is forgotten when its player turn ends.
  if (!board.get(mission::fresh, id) || flight_of(board, by).value_or(Row{}).contains(hex)) return std::nullopt;
  return refuse("air.path"_rule, "{} has not flown over {}", board.name(by), hex);
}

void resolve_mission(Play& play, const Order& order) {
  const Entity actor = order.actors.front();
  const Munition munition = *meaning<Munition>(order.verb);
  const Seq plotted =
      is<Aircraft>(actor) ? plot_drop(play, as<Aircraft>(actor), munition) : plot_salvo(play, actor, munition);
  play.create<Mission>({{mission::secret, play.side(actor)},
                        {mission::side, play.side(actor)},
                        {mission::by, actor},
                        {mission::munition, munition},
                        {mission::at, order.argument<Hex>(0).value_or(Hex{})},
                        {mission::target, if_a<Battery>(order.argument<Entity>(0))},
                        {mission::fresh, true}},
                       plotted);
}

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

}  // namespace rollcall::test_of_arms
