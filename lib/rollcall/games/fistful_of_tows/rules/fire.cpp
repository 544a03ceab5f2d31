#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/rules/chapters.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr std::array band_words{"close"_word, "medium"_word, "long"_word};

/// What the players say of a shot, in place of our measuring.
struct Vouched {
  std::optional<RangeBand> band;
  std::optional<bool> front;
  std::optional<bool> cover;
  std::optional<RuleId> contradicts;  ///< The rule about which they say two things.

  explicit Vouched(const Order& order) {
    for (const Value argument : order.arguments) {
      const Word said = argument.get<Word>().value_or(word::none);
      if (const auto* named = std::ranges::find(band_words, said); named != band_words.end()) {
        note(band, static_cast<RangeBand>(named - band_words.begin()), "fire.range"_rule);
      } else if (said == "front"_word || said == "flank"_word) {
        note(front, said == "front"_word, "fire.arc"_rule);
      } else if (said == "cover"_word || said == "open"_word) {
        note(cover, said == "cover"_word, "fire.line"_rule);
      }
    }
  }

  template <class T>
  void note(std::optional<T>& known, T said, RuleId rule) {
    if (known && *known != said) contradicts = rule;
    known = said;
  }
};

struct Shot {
  StandId firer;
  StandId target;
  Vouched vouched;
  Aim aim;
};

Verdict judge_firing_time(const Board& board, Entity firer, const Refuse& refuse) {
  const PhaseId now = board.phase();
  const bool active = board.battle.side(firer) == board.active();
  if (active ? now == phase::fire : is_overwatch_time(now) || now == phase::return_fire) return std::nullopt;
  return refuse("turn.sequence"_rule, "{} cannot fire in {}'s {} phase", board.name(firer), board.name(board.active()),
                phase::all[index(now)]);
}

Verdict judge_firer(const Board& board, Entity piece, const Refuse& refuse) {
  if (auto refusal = judge_presence(board, piece, "artillery.delay"_rule, refuse)) return refusal;
  const StandId firer = as<Stand>(piece);
  if (is_overwatch_time(board.phase()) && !board.get(stand::overwatch, firer)) {
    return refuse("overwatch.fire"_rule, "{} is not on overwatch, and must wait for return-fire", board.name(firer));
  }
  if (board.mounted(firer))
    return refuse("move.transport"_rule, "{} is a passenger, and cannot fire", board.name(firer));
  if (board.get(stand::fired, firer)) {
    return refuse("fire.once"_rule, "{} has already fired in this half-turn", board.name(firer));
  }
  return std::nullopt;
}

Verdict judge_target(const Board& board, StandId firer, Entity piece, const Refuse& refuse) {
  if (auto refusal = judge_presence(board, piece, "fire.range"_rule, refuse)) return refusal;
  const StandId target = as<Stand>(piece);
  if (board.battle[target].side == board.battle[firer].side) {
    return refuse("turn.sequence"_rule, "{} can fire only at the enemy, and {} is on its own side", board.name(firer),
                  board.name(target));
  }
  if (board.phase() == phase::move &&
      board.get(half_turn::mover) != board.get(stand::carrier, target).value_or(target)) {
    return refuse("overwatch.fire"_rule,
                  "in the move phase {} can fire only at a stand that has just moved, and {} has not",
                  board.name(firer), board.name(target));
  }
  if (board.hidden(target)) return refuse("ambush"_rule, "{} is hidden, and cannot be a target", board.name(target));
  if (board.mounted(target)) {
    return refuse("move.transport"_rule, "{} is a passenger; fire at its carrier instead", board.name(target));
  }
  if (board.battle[target].armoured() && !can_fire_at_armour(board.battle[firer])) {
    return refuse("fire.impact"_rule, "{} has no {}, and so cannot fire at {}, which is armoured", board.name(firer),
                  *board.battle[firer].penetration ? "rate" : "penetration", board.name(target))
        .assuming(Standing::stand_in);
  }
  return std::nullopt;
}

Verdict judge_range_and_line(const Board& board, StandId firer, StandId target, const Refuse& refuse) {
  const Point from = board.at(firer);
  const Point to = board.at(target);
  if (const Length limit = reach(board.rules, board.battle[firer]); !within(from, to, limit)) {
    return refuse("fire.range"_rule, "{} is {}\" away, and {} reaches {}\"", board.name(target), distance(from, to),
                  board.name(firer), limit);
  }
  if (const Rectangle* area = obstacle(board.battle, from, to)) {
    return refuse("fire.line"_rule, "the cover from {} to {} blocks the line from {} to {}", area->from, area->to,
                  board.name(firer), board.name(target));
  }
  return std::nullopt;
}

Shot take_aim(const Board& board, const Order& order) {
  const StandId firer = actor_of(order);
  const StandId target = as<Stand>(*order.argument<Entity>(0));
  const Vouched vouched(order);
  const Point from = board.at(firer);
  const Point to = board.at(target);
  const Aim aim{vouched.band.value_or(band_of(board.rules, board.battle[firer], from, to)),
                vouched.front.value_or(in_arc(to, board.get(stand::facing, target), board.rules.front_arc, from)),
                vouched.cover.value_or(board.in_cover(to))};
  return {firer, target, vouched, aim};
}

/// A ruling on a shot's first roll, with why the shot may be taken.
Ruling open_fire(const Play& play, RuleId rule, const Shot& shot) {
  Ruling ruling{.rule = rule, .actor = shot.firer, .subject = shot.target};
  if (is_overwatch_time(play.phase())) ruling.fact("overwatch.fire"_rule, "overwatch"_word);
  const Word band = band_words[index(shot.aim.band)];
  if (shot.vouched.band) {
    ruling.fact(rule, "band"_word, band);
    return ruling;
  }
  constexpr RuleId range = "fire.range"_rule;
  const auto& close = play.battle[shot.firer].close;
  ruling.fact(range, "range"_word, distance(play.at(shot.firer), play.at(shot.target)), close.source);
  if (*close) {
    const std::array limits{close.source, play.rules.medium_multiple.source, play.rules.long_multiple.source};
    ruling.fact(range, "band"_word, band, limits[index(shot.aim.band)]);
  } else {
    ruling.fact(range, "small arms"_word, *play.rules.small_arms, play.rules.small_arms.source);
  }
  return ruling;
}

/// The stand table is the variant's. The original's is not known.
void note_borrowed_table(const Play& play, Ruling& ruling) {
  if (*play.rules.dice == DiceEdition::d6)
    ruling.assuming(ruling.rule, "borrowed stand table"_word, Standing::stand_in);
}

void fire_at_soft(const Play& play, const Shot& shot) {
  const Cited<int> needs = play.rules.soft_hit;
  Ruling ruling = open_fire(play, "fire.soft"_rule, shot);
  if (!shot.vouched.band) ruling.fact("fire.line"_rule, "line clear"_word);
  if (*play.battle[shot.target].kind != StandKind::infantry) {
    ruling.assuming(ruling.rule, "gun as infantry"_word, Standing::interpretation);
  }
  ruling.fact(ruling.rule, "needs"_word, *needs, needs.source);
  const Die die = play.die().up_to(*needs - 1, "miss"_word).otherwise("hit"_word);
  const Rolled rolled = play.roll({"soft-fire"_word, shot.firer, shot.target, die}, ruling, play.episode());
  ruling.outcome = rolled.outcome();
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  play.set(stand::fired, shot.firer, true, cause);
  if (rolled.any("hit"_word)) take_plain_hit(play, stand::hits, shot.target, cause);
}

Ruling penetration_ruling(const Play& play, const Shot& shot) {
  constexpr RuleId rule = "fire.penetration"_rule;
  const auto& penetration = play.battle[shot.firer].penetration;
  const auto& armour = shot.aim.front ? play.battle[shot.target].front : play.battle[shot.target].flank;
  const Word arc = shot.aim.front ? "front"_word : "flank"_word;
  Ruling ruling{.rule = rule, .actor = shot.firer, .subject = shot.target, .outcome = "no effect"_word};
  if (shot.vouched.front) {
    ruling.fact(rule, "arc"_word, arc);
  } else {
    ruling.fact("fire.arc"_rule, "arc"_word, arc, play.rules.front_arc.source);
  }
  ruling.fact(rule, "penetration"_word, **penetration, penetration.source)
      .fact(rule, "armour"_word, armour->value_or(0), armour.source);
  note_borrowed_table(play, ruling);
  return ruling;
}

void penetrate(const Play& play, const Shot& shot, int impacts, Seq impact) {
  const int dice = impacts * dice_for_each_impact(play.battle[shot.firer], play.battle[shot.target], shot.aim);
  Ruling ruling = penetration_ruling(play, shot);
  ruling.fact(ruling.rule, "impacts"_word, impacts);
  if (dice == 0) {
    play.rule(std::move(ruling), impact);
    return;
  }
  const Cited<int> hits_on = play.rules.hits_on;
  const Cited<int> destroys_on = play.rules.destroys_on;
  ruling.fact("fire.kill"_rule, "hits on"_word, *hits_on, hits_on.source)
      .fact("fire.kill"_rule, "destroys on"_word, *destroys_on, destroys_on.source);
  const Die die = play.die()
                      .up_to(std::min(*hits_on, *destroys_on) - 1, "no effect"_word)
                      .up_to(*destroys_on - 1, "hit"_word)
                      .otherwise_decides("destroyed"_word);
  const Rolled rolled = play.roll({"penetration"_word, shot.firer, shot.target, die, dice}, ruling, impact);
  const bool killed = rolled.any("destroyed"_word);
  const int hits = killed ? 0 : rolled.count("hit"_word);
  if (killed || hits > 0) ruling.outcome = killed ? "destroyed"_word : "hit"_word;

  Ruling result{.rule = "fire.kill"_rule, .actor = shot.firer, .subject = shot.target, .outcome = ruling.outcome};
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  if (killed) {
    result.fact(result.rule, "destroys on"_word, *destroys_on, destroys_on.source);
    destroy(play, shot.target, Loss::outright, play.rule(std::move(result), cause));
  } else if (hits > 0) {
    result.fact(result.rule, "hits"_word, hits, hits_on.source);
    take_penetration_hits(play, shot.target, hits, play.rule(std::move(result), cause));
  }
}

void fire_at_armour(const Play& play, const Shot& shot) {
  const auto& rate = play.battle[shot.firer].rate;
  const Cited<int> needs = play.rules.impact[index(shot.aim.band)];
  Ruling ruling = open_fire(play, "fire.impact"_rule, shot);
  ruling.fact(ruling.rule, "rate"_word, **rate, rate.source).fact(ruling.rule, "needs"_word, *needs, needs.source);
  if (shot.aim.cover) {
    ruling.plus("fire.line"_rule, "cover"_word, play.rules.cover_penalty, play.rules.cover_penalty.source);
  } else if (!shot.vouched.band) {
    ruling.fact("fire.line"_rule, "line clear"_word);
  }
  note_borrowed_table(play, ruling);
  const Die die = play.die().up_to(impact_number(play.rules, shot.aim) - 1, "miss"_word).otherwise("impact"_word);
  const Rolled rolled = play.roll({"impact"_word, shot.firer, shot.target, die, **rate}, ruling, play.episode());
  const int impacts = rolled.count("impact"_word);
  ruling.outcome = impacts > 0 ? "impact"_word : "miss"_word;
  const Seq cause = play.rule(std::move(ruling), rolled.seq());
  play.set(stand::fired, shot.firer, true, cause);
  if (impacts > 0) penetrate(play, shot, impacts, cause);
}

}  // namespace

Verdict judge_fire(const Board& board, const Order& order, const Refuse& refuse) {
  const Entity target = *order.argument<Entity>(0);
  if (auto refusal = judge_firing_time(board, order.actors.front(), refuse)) return refusal;
  if (auto refusal = judge_firer(board, order.actors.front(), refuse)) return refusal;
  if (auto refusal = judge_target(board, actor_of(order), target, refuse)) return refusal;
  const Vouched vouched(order);
  if (vouched.contradicts) return refuse(*vouched.contradicts, "the words after the target contradict each other");
  if (vouched.band) return std::nullopt;
  return judge_range_and_line(board, actor_of(order), as<Stand>(target), refuse);
}

void fire(const Play& play, const Order& order) {
  const Shot shot = take_aim(play, order);
  if (play.hidden(shot.firer)) break_ambush(play, shot.firer, "fired"_word);
  if (play.battle[shot.target].armoured()) {
    fire_at_armour(play, shot);
  } else {
    fire_at_soft(play, shot);
  }
}

}  // namespace rollcall::fistful_of_tows
