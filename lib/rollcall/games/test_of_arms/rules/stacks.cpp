#include "rollcall/games/test_of_arms/rules/stacks.h"

#include <algorithm>
#include <utility>

#include "rollcall/games/test_of_arms/rules/results.h"

namespace rollcall::test_of_arms {
namespace {

// Rule stacks.random: Direct fire at a hex with several dismounted counters may name any of them, and must see that
// one. A die with a side for each, in scenario order, then picks the victim, whose defence is used. No companion rolls.
Units counters_in_lot(const Board& board, const Units& firers, UnitId named) {
  Units stack = board.counters_in(board.at(named));
  const auto themselves = std::ranges::remove_if(stack, [&](UnitId counter) { return holds(firers, counter); });
  stack.erase(themselves.begin(), themselves.end());
  if (stack.size() < 2) return {named};
  return stack;
}

// Rule stacks.target: Direct fire falls on the unit that it names, and on no other in the hex.
Units possible_victims(const Board& board, const Units& firers, UnitId named) {
  if (board.rules().stacks == Stacks::target) return {named};
  return counters_in_lot(board, firers, named);
}

struct AreaTarget {
  UnitId unit;
  bool shielded = false;
  bool spared = false;
};

// Rule stacks.area: A salvo, bomb or cloud attacks each counter in a hex with a die of its own, in scenario order. Its
// victims are fixed before the first die, and any who die meanwhile are skipped. Mines, and then clouds, attack only
// the units that enter them; dismounting enters nothing.
SmallVector<AreaTarget, 8> targets_of_area_fire(const Board& board, const Units& counters, Shield reading) {
  SmallVector<AreaTarget, 8> targets;
  for (const UnitId counter : counters) {
    if (board.destroyed(counter)) continue;
    const bool has_shield = shielded(board, counter);
    targets.push_back({counter, has_shield, has_shield && reading == Shield::spares});
  }
  return targets;
}

}  // namespace

// Rule stacks.individual: A leader or observer can be attacked only when he is alone in his hex, or mounted.
bool shielded(const Board& board, UnitId target) {
  if (board.rules().stacks != Stacks::target || !board.card(target).is_individual()) return false;
  const bool individuals_shield = board.rules().reading.alone == Alone::no_other_counter;
  return std::ranges::any_of(board.counters_in(board.at(target)), [&](UnitId other) {
    return other != target && (individuals_shield || !board.card(other).is_individual());
  });
}

// Rule stacks.companion: When a dismounted troop takes an X from any source, each dismounted individual in its hex at
// once rolls a die, in scenario order, and dies on a low one. Two pins, a vehicle's loss and a passenger's bring no
// such roll.
bool brings_companion_rolls(const Board& board, UnitId victim, Result result) {
  const bool dismounted_troop = board.card(victim).kind == UnitKind::troop && !board.carrier(victim);
  return board.rules().stacks == Stacks::target && dismounted_troop && result == Result::kill;
}

void roll_for_companions(Play& play, Hex hex, Seq cause) {
  for (const UnitId individual : play.individuals_in(hex)) {
    const auto [dies, ruling] =
        roll_to_survive(play, "stacks.companion"_rule, "companion"_word, play.rules().companion, individual, cause);
    if (dies) set_status(play, individual, Status::destroyed, ruling);
  }
}

std::pair<UnitId, Seq> pick_victim(Play& play, const Units& firers, UnitId named) {
  const Units stack = possible_victims(play, firers, named);
  if (stack.size() == 1) return {stack.front(), play.episode()};

  const UnitId firer = firers.front();
  const Rolled lot = play.roll({"lot"_word, firer, {}, Die(static_cast<int>(stack.size()))}, play.episode());
  const UnitId victim = stack[lot.drawn()];
  Ruling ruling{"stacks.random"_rule, firer, victim, "drawn"_word};
  ruling.fact("stacks.random"_rule, "size"_word, static_cast<int>(stack.size()), play.rules().stacks.source);
  return {victim, play.rule(std::move(ruling), lot.seq())};
}

void attack_each(Play& play, const AreaFire& fire, const Units& counters, Seq cause) {
  const Rules::Readings& reading = play.rules().reading;
  const Cited<Shield> shield = fire.purpose == "chemical"_word ? reading.gas : reading.area_fire;
  auto targets = targets_of_area_fire(play, counters, shield);

  for (AreaTarget& target : targets) {
    if (target.spared && play.waives("stacks.individual"_rule, target.unit, cause)) target.spared = false;
    if (!target.spared) continue;
    Ruling spared{"stacks.individual"_rule, fire.source, target.unit, "spared"_word};
    spared.fact("stacks.individual"_rule, "shielded"_word, {}, reading.alone.source);
    spared.fact("stacks.area"_rule, "area fire"_word, {}, shield.source);
    play.rule(std::move(spared), cause);
  }
  for (const AreaTarget& target : targets) {
    if (target.spared || play.destroyed(target.unit)) continue;
    Attack attack{{fire.rule, fire.source, target.unit}, fire.purpose};
    attack.take_modifiers(play);
    attack.ruling.fact("stacks.area"_rule, "area fire"_word, {}, target.shielded ? shield.source : ValueId{});
    fire.find_column(attack, target.unit);
    make_attack(play, std::move(attack), cause);
  }
}

void attack_row(Play& play, const AreaFire& fire, const Row& hexes, Seq cause) {
  Units counters;
  for (int place = 0; place < hexes.length; ++place) {
    if (!play.map().contains(hexes[place])) continue;
    const Units stack = play.counters_in(hexes[place]);
    counters.insert(counters.end(), stack.begin(), stack.end());
  }
  attack_each(play, fire, counters, cause);
}

}  // namespace rollcall::test_of_arms
