#include "rollcall/games/test_of_arms/rules/fire.h"

#include <algorithm>

#include "rollcall/games/test_of_arms/rules/chemicals.h"
#include "rollcall/games/test_of_arms/rules/eligibility.h"
#include "rollcall/games/test_of_arms/rules/map.h"
#include "rollcall/games/test_of_arms/rules/stacks.h"
#include "rollcall/games/test_of_arms/rules/vision.h"

namespace rollcall::test_of_arms {
namespace {

enum class Band : std::uint8_t { close, normal, long_range };

// Rule fire.range: Attack is raised at close range, whole out to the unit's range and cut at long range, past which it
// cannot fire. A missile is whole out to its range and stops there. A unit with no attack factor cannot fire.
Band band_at(const Rules& rules, const Factors& firer, int range) {
  if (range > firer.range) return Band::long_range;
  if (!firer.missile && range <= share_of(firer.range, rules.fire.close.reach)) return Band::close;
  return Band::normal;
}

}  // namespace

int reach_of(const Rules& rules, const Factors& firer) {
  return firer.missile ? firer.range : std::max(firer.range, share_of(firer.range, rules.fire.long_range.reach));
}

namespace {

/// `tank fire rifles odds 2-1`: the final column, on the players' word.
std::optional<Ratio> players_odds(const Order& order) { return order.argument<Ratio>(2); }

/// Naming a passenger names its vehicle.
UnitId counter_named(const Board& board, UnitId named) { return board.carrier(named).value_or(named); }

bool is_reaction(const Board& board) { return board.phase() == phase::move; }

bool has_just_moved(const Board& board, UnitId counter) {
  return std::ranges::any_of(board.all<Mover>(), [&](Id<Mover> id) { return board.get(mover::unit, id) == counter; });
}

// Rule fire.once: A unit fires at one enemy unit in a player turn: in its side's first-fire or last-fire or, in the
// enemy's move, at a unit that has just moved or dismounted. A mortar's mission is not its fire.
Verdict judge_once(const Board& board, UnitId firer, Entity named, const Refuse& refuse) {
  if (board.get(unit::fired, firer)) {
    return refuse("fire.once"_rule, "{} has already fired in this player turn", board.name(firer));
  }
  if (!is<Unit>(named) || board.side(named) == board.side(firer)) {
    return refuse("fire.once"_rule, "{} can fire only at an enemy unit on the map, which {} is not", board.name(firer),
                  board.name(named));
  }
  if (is_reaction(board) && !has_just_moved(board, counter_named(board, as<Unit>(named)))) {
    return refuse("fire.once"_rule, "{} can react only to a unit that has just moved, which {} has not",
                  board.name(firer), board.name(named));
  }
  return std::nullopt;
}

Verdict judge_fire_phase(const Board& board, Entity firer, const Refuse& refuse) {
  const bool own_turn = board.side(firer) == board.active_side();
  const bool fire_phase = board.phase() == phase::first_fire || board.phase() == phase::last_fire;
  if (own_turn ? fire_phase : is_reaction(board)) return std::nullopt;
  const BySide<std::string>& sides = board.battle().sides;
  return refuse("turn.sequence"_rule,
                "{} can fire only in {}'s first-fire or last-fire or in {}'s move, and this is {}'s {} phase",
                board.name(firer), sides[board.side(firer)], sides[other(board.side(firer))],
                sides[board.active_side()], phase::all[index(board.phase())]);
}

Verdict judge_named(const Board& board, UnitId target, const Refuse& refuse) {
  if (Verdict refusal = judge_alive(board, target, refuse)) return refusal;
  if (!shielded(board, target)) return std::nullopt;
  return refuse("stacks.individual"_rule, "{} is an individual and is not alone in {}, so he cannot be attacked",
                board.name(target), board.at(target));
}

Verdict judge_range(const Board& board, UnitId firer, UnitId target, const Refuse& refuse) {
  if (board.card(firer).attack == 0) return refuse("fire.range"_rule, "{} has no attack factor", board.name(firer));
  const int range = distance(board.at(firer), board.at(target));
  const int reach = reach_of(board.rules(), board.card(firer));
  if (range <= reach) return std::nullopt;
  return refuse("fire.range"_rule, "{} is at range {}, and {} can fire no further than {}", board.name(target), range,
                board.name(firer), reach);
}

Verdict judge_line(const Board& board, UnitId firer, UnitId target, const Refuse& refuse) {
  const std::optional<Crossing> obstacle = obstacle_between(board, board.at(firer), board.at(target));
  if (!obstacle) return std::nullopt;
  const auto [left, right] = *obstacle;
  if (left == right) {
    return refuse("map.line"_rule, "the line from {} to {} is blocked by the {} in {}", board.name(firer),
                  board.name(target), name_of(board.map()[left]), left);
  }
  return refuse("map.line"_rule, "the line from {} to {} runs between {} and {}, and both block it", board.name(firer),
                board.name(target), left, right);
}

NumberOrNone range_seen(const Board& board, UnitId firer, UnitId target) {
  return seeing_range(board.rules(), conditions_between(board, board.at(firer), board.at(target)),
                      board.card(firer).sight, board.card(target).profile());
}

std::string_view in_words(Conditions conditions) {
  if (conditions.smoke) return "through smoke";
  if (conditions.night) return conditions.rain ? "on a rainy night" : "at night";
  return conditions.rain ? "in rain" : "in good light";
}

Verdict judge_sight(const Board& board, UnitId firer, UnitId target, const Refuse& refuse) {
  const int range = distance(board.at(firer), board.at(target));
  const std::optional<int> seen = range_seen(board, firer, target);
  if (seen >= range) return std::nullopt;
  const std::string_view conditions = in_words(conditions_between(board, board.at(firer), board.at(target)));
  if (!seen) return refuse("vision.range"_rule, "{} sees nothing {}", board.name(firer), conditions);
  return refuse("vision.range"_rule, "{} is at range {}, and {} {} sees {} no further than {}", board.name(target),
                range, conditions, board.name(firer), board.card(target).is_vehicle() ? "a vehicle" : "infantry",
                *seen);
}

Attack begin_direct_attack(const Board& board, UnitId firer, UnitId victim) {
  Attack attack{{"fire.table"_rule, firer, victim}, "direct-fire"_word};
  if (is_reaction(board)) attack.ruling.fact("fire.once"_rule, "reaction"_word);
  return attack;
}

RuleId stack_rule(const Rules& rules) {
  return rules.stacks == Stacks::target ? "stacks.target"_rule : "stacks.random"_rule;
}

void note_sighting(const Board& board, UnitId firer, UnitId named, Ruling& ruling) {
  const Rules& rules = board.rules();
  ruling.fact("map.line"_rule, "range"_word, distance(board.at(firer), board.at(named)));
  ruling.fact("vision.range"_rule, "seen"_word, {}, range_seen(board, firer, named).source);
  if (board.card(firer).sight != Sight::none) {
    ruling.fact("vision.range"_rule, "sight"_word, {}, rules.visibility.source);
  }
  if (!board.lit(board.at(named))) return;
  if (board.weather().night) ruling.fact("vision.lit"_rule, "lit"_word, {}, rules.reading.lit_halving.source);
  if (board.weather().rain) ruling.fact("vision.lit"_rule, "lit in rain"_word, {}, rules.reading.lit_rain.source);
}

/// The attack factor times all that applies to it, each noted in the ruling.
Fraction strength_of_fire(const Board& board, UnitId firer, Hex hex, Ruling& ruling) {
  const Rules& rules = board.rules();
  const Factors& factors = board.card(firer);
  Fraction strength{factors.attack};
  const auto times = [&](RuleId by, Word reason, Cited<Ratio> factor) {
    strength = strength * factor;
    ruling.times(by, reason, factor, factor.source);
  };

  const Band band = band_at(rules, factors, distance(board.at(firer), hex));
  if (band == Band::normal) {
    ruling.fact("fire.range"_rule, "attack"_word, factors.attack);
  } else {
    const Rules::RangeBand& values = band == Band::close ? rules.fire.close : rules.fire.long_range;
    ruling.fact("fire.range"_rule, "attack"_word, factors.attack, values.reach.source);
    times("fire.range"_rule, band == Band::close ? "close range"_word : "long range"_word, values.attack);
  }
  if (weakened_by_night(board, firer, hex)) {
    ruling.fact("vision.night"_rule, "unaided"_word, {}, rules.night.weakens[factors.sight].source);
    times("vision.night"_rule, "night"_word, rules.night.attack);
  }
  if (board.get(battlefield::contaminated)) {
    times("chemical.map-wide"_rule, "degraded"_word, rules.map_wide.degraded);
  } else if (near_a_cloud(board, board.at(firer))) {
    ruling.fact("cloud.degraded"_rule, "near a cloud"_word, {}, rules.reading.radius.source);
    times("cloud.degraded"_rule, "degraded"_word, rules.cloud.degraded);
  }
  return strength;
}

Attack vouched_attack(const Board& board, UnitId firer, UnitId victim, Ratio odds) {
  Attack attack = begin_direct_attack(board, firer, victim);
  attack.ruling.fact(stack_rule(board.rules()), "the players' odds"_word, odds, board.rules().stacks.source);
  attack.column = column_for(board.rules().fire.table, Fraction{} * odds);
  return attack;
}

}  // namespace

Attack direct_attack(const Board& board, UnitId firer, UnitId named, UnitId victim) {
  const Rules& rules = board.rules();
  Attack attack = begin_direct_attack(board, firer, victim);
  note_sighting(board, firer, named, attack.ruling);
  const Fraction strength = strength_of_fire(board, firer, board.at(victim), attack.ruling);
  const int defence = board.card(victim).defence;
  attack.ruling.fact(stack_rule(rules), "defence"_word, defence, rules.stacks.source);
  attack.at_odds(rules, strength * Ratio(1, defence));
  attack.allow_for_cover(board, board.at(victim));
  return attack;
}

// Of several reasons the first is named: phase, the firer's condition, one fire, the target, range, line, sight.
Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity actor = order.actors.front();
  const Entity named = *order.argument<Entity>(0);
  if (Verdict refusal = judge_fire_phase(board, actor, refuse)) return refusal;
  if (Verdict refusal = judge_can_act(board, actor, "fire", refuse)) return refusal;
  if (!is<Unit>(actor)) {
    return refuse("fire.range"_rule, "{} is not on the map, and has no direct fire", board.name(actor));
  }
  const UnitId firer = as<Unit>(actor);
  if (Verdict refusal = judge_once(board, firer, named, refuse)) return refusal;
  const UnitId target = counter_named(board, as<Unit>(named));
  if (Verdict refusal = judge_named(board, target, refuse)) return refusal;
  if (players_odds(order)) return std::nullopt;
  if (Verdict refusal = judge_range(board, firer, target, refuse)) return refusal;
  if (Verdict refusal = judge_line(board, firer, target, refuse)) return refusal;
  return judge_sight(board, firer, target, refuse);
}

void resolve_fire(Play& play, const Order& order) {
  const UnitId firer = as<Unit>(order.actors.front());
  const UnitId named = counter_named(play, as<Unit>(*order.argument<Entity>(0)));
  play.set(unit::fired, firer, true, play.episode());
  const auto [victim, cause] = pick_victim(play, firer, named);
  const std::optional<Ratio> odds = players_odds(order);
  make_attack(play, odds ? vouched_attack(play, firer, victim, *odds) : direct_attack(play, firer, named, victim),
              cause);
}

}  // namespace rollcall::test_of_arms
