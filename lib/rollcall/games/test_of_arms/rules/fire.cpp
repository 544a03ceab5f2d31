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
Band band_at(const Rules& rules, Firepower firer, int range) {
  if (range > firer.range) return Band::long_range;
  if (!firer.missile && range <= share_of(firer.range, rules.fire.close.reach)) return Band::close;
  return Band::normal;
}

}  // namespace

// Rule fire.factors: A unit that has an attack or a range for soft targets uses it against all but AFVs.
Firepower firepower_against(const Factors& firer, const Factors& target) {
  if (target.kind == UnitKind::afv) return {firer.attack, firer.range, firer.missile};
  return {firer.attack_soft.value_or(firer.attack), firer.range_soft.value_or(firer.range), firer.missile};
}

int reach_of(const Rules& rules, Firepower firer) {
  return firer.missile ? firer.range : std::max(firer.range, share_of(firer.range, rules.fire.long_range.reach));
}

namespace {

/// `tank fire rifles odds 2-1 shift -1 drm +2`. After the target, each keyword is followed by its value.
PlayersWord players_word_in(const Order& order) {
  PlayersWord said;
  for (std::size_t place = 1; place < order.arguments.size(); place += 2) {
    const std::optional<Word> keyword = order.argument<Word>(place);
    if (keyword == "odds"_word) said.odds = order.argument<Ratio>(place + 1);
    if (keyword == "shift"_word) said.shift = *order.argument<int>(place + 1);
    if (keyword == "drm"_word) said.drm = *order.argument<int>(place + 1);
  }
  return said;
}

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

Verdict judge_firer(const Board& board, Entity actor, const Refuse& refuse) {
  if (Verdict refusal = judge_can_act(board, actor, "fire", refuse)) return refusal;
  if (is<Unit>(actor)) return std::nullopt;
  return refuse("fire.range"_rule, "{} is not on the map, and has no direct fire", board.name(actor));
}

Verdict judge_combination(const Board& board, const Order& order, const Refuse& refuse) {
  if (order.actors.size() == 1) return std::nullopt;
  if (board.rules().fire.combined == Toggle::off)
    return refuse("fire.combined"_rule, "units fire one at a time under these rules, where fire.combined is off");
  for (const Entity actor : order.actors) {
    if (std::ranges::count(order.actors, actor) > 1)
      return refuse("fire.combined"_rule, "{} is named twice", board.name(actor));
  }
  return std::nullopt;
}

Verdict judge_named(const Board& board, UnitId target, const Refuse& refuse) {
  if (Verdict refusal = judge_alive(board, target, refuse)) return refusal;
  if (!shielded(board, target) || refuse.waives("stacks.individual"_rule, target)) return std::nullopt;
  return refuse("stacks.individual"_rule, "{} is an individual and is not alone in {}, so he cannot be attacked",
                board.name(target), board.at(target));
}

Verdict judge_range(const Board& board, UnitId firer, UnitId target, const Refuse& refuse) {
  const Firepower gun = firepower_against(board.card(firer), board.card(target));
  if (gun.attack == 0) {
    if (!board.card(firer).is_armed()) return refuse("fire.range"_rule, "{} has no attack factor", board.name(firer));
    return refuse("fire.range"_rule, "{} has no attack factor against {}", board.name(firer), board.name(target));
  }
  const int range = distance(board.at(firer), board.at(target));
  const int reach = reach_of(board.rules(), gun);
  if (range <= reach) return std::nullopt;
  return refuse("fire.range"_rule, "{} is at range {}, and {} can fire no further than {}", board.name(target), range,
                board.name(firer), reach);
}

Verdict judge_line(const Board& board, UnitId firer, UnitId target, const Refuse& refuse) {
  const std::optional<Crossing> obstacle = obstacle_between(board, board.at(firer), board.at(target));
  if (!obstacle || refuse.waives("map.line"_rule, firer)) return std::nullopt;
  const auto [left, right] = *obstacle;
  if (left == right) {
    const std::optional<Terrain> terrain = blocking_terrain(board.battle(), left);
    const std::string_view what = terrain ? std::string_view(board.rules()[*terrain].name) : "higher ground";
    return refuse("map.line"_rule, "the line from {} to {} is blocked by the {} in {}", board.name(firer),
                  board.name(target), what, left);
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
  if (seen >= range || refuse.waives("vision.range"_rule, firer)) return std::nullopt;
  const std::string_view conditions = in_words(conditions_between(board, board.at(firer), board.at(target)));
  if (!seen) return refuse("vision.range"_rule, "{} sees nothing {}", board.name(firer), conditions);
  return refuse("vision.range"_rule, "{} is at range {}, and {} {} sees {} no further than {}", board.name(target),
                range, conditions, board.name(firer), board.card(target).is_vehicle() ? "a vehicle" : "infantry",
                *seen);
}

Attack begin_direct_attack(UnitId firer, UnitId victim) {
  return {{"fire.table"_rule, firer, victim}, "direct-fire"_word};
}

RuleId stack_rule(const Rules& rules) {
  return rules.stacks == Stacks::target ? "stacks.target"_rule : "stacks.random"_rule;
}

/// The levels of both ends, and the height of each terrain that the line clears.
void note_levels(const Board& board, Hex from, Hex to, Ruling& ruling) {
  ruling.fact("map.level"_rule, "level"_word, int{board.map()[from].level});
  ruling.fact("map.level"_rule, "target level"_word, int{board.map()[to].level});
  TypeSet<Terrain> cleared;
  for (const auto [left, right] : line_between(from, to)) {
    const std::optional<Terrain> terrain = blocking_terrain(board.battle(), left);
    if (terrain && left == right) cleared.add(*terrain);
  }
  for (const Terrain terrain : cleared)
    ruling.fact("map.level"_rule, "sees over"_word, word_of(terrain), board.rules()[terrain].height.source);
}

void note_sighting(const Board& board, UnitId firer, UnitId named, Ruling& ruling) {
  const Rules& rules = board.rules();
  ruling.fact("map.line"_rule, "range"_word, distance(board.at(firer), board.at(named)));
  if (board.map().has_levels()) note_levels(board, board.at(firer), board.at(named), ruling);
  ruling.fact("vision.range"_rule, "seen"_word, {}, range_seen(board, firer, named).source);
  if (board.card(firer).sight != Sight::none) {
    ruling.fact("vision.range"_rule, "sight"_word, {}, rules.visibility.source);
  }
  if (!board.lit(board.at(named))) return;
  if (board.weather().night) ruling.fact("vision.lit"_rule, "lit"_word, {}, rules.reading.lit_halving.source);
  if (board.weather().rain) ruling.fact("vision.lit"_rule, "lit in rain"_word, {}, rules.reading.lit_rain.source);
}

/// The attack factor times all that applies to it, each noted in the ruling.
Fraction strength_of_fire(const Board& board, UnitId firer, UnitId victim, Ruling& ruling) {
  const Rules& rules = board.rules();
  const Factors& factors = board.card(firer);
  const Hex hex = board.at(victim);
  const int range = distance(board.at(firer), hex);
  const Firepower gun = firepower_against(factors, board.card(victim));
  if ((factors.attack_soft || factors.range_soft) && board.card(victim).kind != UnitKind::afv)
    ruling.fact("fire.factors"_rule, "soft target"_word);
  // The lot may fall on a kind of counter that the firer cannot reach.
  if (range > reach_of(rules, gun)) {
    ruling.fact("fire.factors"_rule, "attack"_word, 0);
    return {0};
  }

  Fraction strength{gun.attack};
  const auto times = [&](RuleId by, Word reason, Cited<Ratio> factor) {
    strength = strength * factor;
    ruling.times(by, reason, factor, factor.source);
  };

  const Band band = band_at(rules, gun, range);
  if (band == Band::normal) {
    ruling.fact("fire.range"_rule, "attack"_word, gun.attack);
  } else {
    const Rules::RangeBand& values = band == Band::close ? rules.fire.close : rules.fire.long_range;
    ruling.fact("fire.range"_rule, "attack"_word, gun.attack, values.reach.source);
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

void note_firer(const Board& board, const Units& firers, UnitId firer, Ruling& ruling) {
  if (firers.size() > 1) ruling.fact("fire.combined"_rule, "firer"_word, firer, board.rules().fire.combined.source);
}

// Rule fire.combined: Units that could each fire at a target may fire together, and that is each one's fire. Their
// attacks, each raised or cut on its own, are added for a single roll.
Fraction combined_strength(const Board& board, const Units& firers, UnitId named, UnitId victim, Ruling& ruling) {
  std::optional<Fraction> sum;
  for (const UnitId firer : firers) {
    note_firer(board, firers, firer, ruling);
    note_sighting(board, firer, named, ruling);
    const Fraction strength = strength_of_fire(board, firer, victim, ruling);
    sum = sum ? *sum + strength : strength;
  }
  return sum.value();
}

void note_players_word(const PlayersWord& said, Attack& attack) {
  if (said.shift != 0) attack.ruling.shift("fire.odds"_rule, "the players' word"_word, said.shift);
  if (said.drm != 0) attack.ruling.plus("fire.die"_rule, "the players' word"_word, said.drm);
  attack.drm += said.drm;
}

void find_direct_column(const Board& board, const Units& firers, UnitId named, const PlayersWord& said,
                        Attack& attack) {
  const Rules& rules = board.rules();
  const ResultTable& table = rules.fire.table;
  const UnitId victim = as<Unit>(attack.ruling.subject);
  if (is_reaction(board)) attack.ruling.fact("fire.once"_rule, "reaction"_word);
  if (said.odds) {
    // The players' odds hold all that moves the column, modifiers as well as terrain.
    auto& items = attack.ruling.items;
    const auto moves_column = [](const Item& item) {
      return item.effect == Effect::shift || item.effect == Effect::times;
    };
    items.erase(std::ranges::remove_if(items, moves_column).begin(), items.end());
    for (const UnitId firer : firers) note_firer(board, firers, firer, attack.ruling);
    attack.ruling.fact(stack_rule(rules), "the players' odds"_word, *said.odds, rules.stacks.source);
    attack.column = shifted(table, column_for(table, Fraction{} * *said.odds), said.shift);
    attack.add_cover_to_die(board, board.at(victim));
  } else {
    const Fraction strength = combined_strength(board, firers, named, victim, attack.ruling);
    const int defence = board.card(victim).defence;
    attack.ruling.fact(stack_rule(rules), "defence"_word, defence, rules.stacks.source);
    attack.at_odds(rules, strength * Ratio(1, defence));
    attack.allow_for_cover(board, board.at(victim), said.shift);
  }
  note_players_word(said, attack);
}

}  // namespace

Attack direct_attack(const Board& board, const Units& firers, UnitId named, UnitId victim, const PlayersWord& said) {
  Attack attack = begin_direct_attack(firers.front(), victim);
  find_direct_column(board, firers, named, said, attack);
  return attack;
}

// Of several reasons the first is named: phase, the firer's condition, one fire, the target, range, line, sight.
Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity named = *order.argument<Entity>(0);
  for (const Entity actor : order.actors) {
    if (Verdict refusal = judge_fire_phase(board, actor, refuse)) return refusal;
  }
  if (Verdict refusal = judge_combination(board, order, refuse)) return refusal;
  for (const Entity actor : order.actors) {
    if (Verdict refusal = judge_firer(board, actor, refuse)) return refusal;
  }
  for (const Entity actor : order.actors) {
    if (Verdict refusal = judge_once(board, as<Unit>(actor), named, refuse)) return refusal;
  }
  const UnitId target = counter_named(board, as<Unit>(named));
  if (Verdict refusal = judge_named(board, target, refuse)) return refusal;
  if (players_word_in(order).odds) return std::nullopt;
  for (const auto judge : {judge_range, judge_line, judge_sight}) {
    for (const Entity actor : order.actors) {
      if (Verdict refusal = judge(board, as<Unit>(actor), target, refuse)) return refusal;
    }
  }
  return std::nullopt;
}

void resolve_fire(Play& play, const Order& order) {
  const Units firers = group_of(order);
  const UnitId named = counter_named(play, as<Unit>(*order.argument<Entity>(0)));
  for (const UnitId firer : firers) play.set(unit::fired, firer, true, play.episode());
  const auto [victim, cause] = pick_victim(play, firers, named);
  Attack attack = begin_direct_attack(firers.front(), victim);
  attack.take_modifiers(play);
  find_direct_column(play, firers, named, players_word_in(order), attack);
  make_attack(play, std::move(attack), cause);
}

}  // namespace rollcall::test_of_arms
