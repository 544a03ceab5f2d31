#include "rollcall/games/test_of_arms/rules/plotting.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/aircraft.h"
#include "rollcall/games/test_of_arms/rules/batteries.h"
#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/vision.h"

namespace rollcall::test_of_arms {
namespace {

// Rule artillery.table: In its side's plot phase a battery or mortar plots salvoes, up to its rate in all, of the kinds
// that its type has. A mortar reaches as far as its range. HE attacks on the type's column, or with its attack factor
// against defence. A mission is judged when plotted, and lands whatever befalls mortar or spotter.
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

bool is_within_rate(const Weapon& weapon, int salvoes_plotted) { return salvoes_plotted < *weapon.rate; }

/// The switch that brings a gun's munition into the game; on, for one that needs none.
Cited<Toggle> switch_for(const Rules& rules, Munition munition) {
  if (munition == Munition::illum) return rules.illumination;
  if (munition == Munition::counter_battery) return rules.counter_battery;
  return {Toggle::on};
}

// Rule artillery.spotter: HE and ICMDP need a friendly observer, dismounted and not pinned, with a clear line to the
// hex and able to see a vehicle there. A mortar may spot for itself. Nothing scatters.
bool is_spotted(const Board& board, Entity gun, Hex hex) {
  if (is<Unit>(gun) && sees(board, as<Unit>(gun), hex, Profile::vehicle)) return true;
  return std::ranges::any_of(board.battle().individuals, [&](UnitId id) {
    return board.card(id).kind == UnitKind::observer && board.side(id) == board.side(gun) && board.is_counter(id) &&
           board.status(id) != Status::pinned && sees(board, id, hex, Profile::vehicle);
  });
}

bool needs_spotter(Munition munition) { return munition == Munition::he || munition == Munition::icmdp; }

/// None for a gun with no limit.
std::optional<int> salvoes_left(const Board& board, Entity gun, Munition munition) {
  if (!is<Battery>(gun)) return std::nullopt;
  const auto& bought = board.card(as<Battery>(gun)).salvoes;
  if (!bought) return std::nullopt;
  return (*bought)[munition] - board.get(battery::spent[index(munition)], as<Battery>(gun));
}

Verdict judge_supply(const Board& board, Entity gun, Munition munition, const Refuse& refuse) {
  const Weapon& weapon = *board.weapon(gun);
  if (!is_within_rate(weapon, salvoes_plotted(board, gun))) {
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

// The enemy reads this ruling, so it says nothing of the target or of who spots it.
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

}  // namespace

int salvoes_plotted(const Board& board, Entity gun) {
  return static_cast<int>(std::ranges::count_if(board.all<Mission>(), [&](MissionId id) {
    return board.get(mission::by, id) == gun && board.get(mission::fresh, id);
  }));
}

Verdict judge_munition(const Board& board, Entity piece, Munition munition, const Refuse& refuse) {
  const Rules& rules = board.rules();
  const bool air_only = munition == Munition::bomb || munition == Munition::flare;
  if (is<Aircraft>(piece) && (air_only || munition == Munition::chem)) return judge_store(rules, munition, refuse);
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

Verdict judge_can_plot(const Board& board, Entity actor, Munition munition, const Refuse& refuse) {
  if (Verdict refusal = judge_phase(board, actor, phase::plot, "plot", refuse)) return refusal;
  if (Verdict refusal = judge_can_act(board, actor, "plot", refuse)) return refusal;
  if (Verdict refusal = judge_munition(board, actor, munition, refuse)) return refusal;
  return is<Aircraft>(actor) ? std::nullopt : judge_supply(board, actor, munition, refuse);
}

Verdict judge_mission(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  const Munition munition = *meaning<Munition>(order.verb);
  if (Verdict refusal = judge_can_plot(board, actor, munition, refuse)) return refusal;
  if (is<Aircraft>(actor)) return judge_drop(board, as<Aircraft>(actor), *order.argument<Hex>(0), refuse);
  if (munition == Munition::counter_battery) {
    return judge_counter_battery(board, actor, *order.argument<Entity>(0), refuse);
  }
  return judge_aim(board, actor, munition, *order.argument<Hex>(0), refuse);
}

Verdict judge_plotted(const Board& board, MissionId id, const Refuse& refuse) {
  const Entity by = board.get(mission::by, id);
  const Munition plotted = board.get(mission::munition, id);
  const Hex hex = board.get(mission::at, id);
  if (Verdict refusal = judge_can_act(board, by, "plot", refuse)) return refusal;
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

}  // namespace rollcall::test_of_arms
