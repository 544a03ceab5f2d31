#include "rollcall/games/test_of_arms/rules/stacks.h"

#include <algorithm>

namespace rollcall::test_of_arms {

bool shielded(const Board& board, UnitId target) {
  if (board.rules().stacks != Stacks::target || !board.card(target).is_individual()) return false;
  const bool individuals_shield = board.rules().reading.alone == Alone::no_other_counter;
  return std::ranges::any_of(board.counters_in(board.at(target)), [&](UnitId other) {
    return other != target && (individuals_shield || !board.card(other).is_individual());
  });
}

std::pair<UnitId, Seq> pick_victim(Play& play, UnitId firer, UnitId named) {
  if (play.rules().stacks == Stacks::target) return {named, play.episode()};
  Units stack = play.counters_in(play.at(named));
  if (const auto itself = std::ranges::find(stack, firer); itself != stack.end()) stack.erase(itself);
  if (stack.size() < 2) return {named, play.episode()};

  const Rolled lot = play.roll({"lot"_word, firer, {}, Die(static_cast<int>(stack.size()))}, play.episode());
  const UnitId victim = stack[lot.drawn()];
  Ruling ruling{"stacks.random"_rule, firer, victim, "drawn"_word};
  ruling.fact("stacks.random"_rule, "size"_word, static_cast<int>(stack.size()), play.rules().stacks.source);
  return {victim, play.rule(std::move(ruling), lot.seq())};
}

// Individuals beside a troop that took an X share its risk.
void roll_for_companions(Play& play, Hex hex, Seq cause) {
  if (play.rules().stacks != Stacks::target) return;
  for (const UnitId individual : play.individuals_in(hex)) {
    const auto [dies, ruling] =
        take_risk(play, "stacks.companion"_rule, "companion"_word, play.rules().companion, individual, cause);
    if (dies) set_status(play, individual, Status::destroyed, ruling);
  }
}

void attack_each(Play& play, const AreaFire& fire, const Units& counters, Seq cause) {
  const Rules::Readings& reading = play.rules().reading;
  const Cited<Shield> shield = fire.purpose == "chemical"_word ? reading.gas : reading.area_fire;

  // Who is attacked is fixed before the first die.
  SmallVector<std::pair<UnitId, bool>, 8> victims;
  for (const UnitId counter : counters) {
    if (play.destroyed(counter)) continue;
    const bool has_shield = shielded(play, counter);
    if (has_shield && shield == Shield::spares) {
      Ruling spared{"stacks.individual"_rule, fire.source, counter, "spared"_word};
      spared.fact("stacks.individual"_rule, "shielded"_word, {}, reading.alone.source);
      spared.fact("stacks.area"_rule, "area fire"_word, {}, shield.source);
      play.rule(std::move(spared), cause);
    } else {
      victims.emplace_back(counter, has_shield);
    }
  }

  for (const auto& [victim, has_shield] : victims) {
    if (play.destroyed(victim)) continue;
    Attack attack{{fire.rule, fire.source, victim}, fire.purpose};
    attack.ruling.fact("stacks.area"_rule, "area fire"_word, {}, has_shield ? shield.source : ValueId{});
    fire.find_column(attack, victim);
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
