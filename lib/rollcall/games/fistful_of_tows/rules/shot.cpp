#include "rollcall/games/fistful_of_tows/rules/shot.h"

#include <algorithm>
#include <array>

#include "rollcall/games/fistful_of_tows/rules/line_of_fire.h"
#include "rollcall/games/fistful_of_tows/rules/overwatch.h"
#include "rollcall/games/fistful_of_tows/rules/range.h"

namespace rollcall::fistful_of_tows {
namespace {

constexpr std::array band_words{"close"_word, "medium"_word, "long"_word};

}  // namespace

Vouched vouched_in(const Order& order) {
  Vouched vouched;
  const auto note = [&]<class T>(std::optional<T>& known, T said, RuleId rule) {
    if (known && *known != said) vouched.contradicts = rule;
    known = said;
  };
  for (const Value argument : order.arguments) {
    const Word said = argument.get<Word>().value_or(word::none);
    if (const auto* named = std::ranges::find(band_words, said); named != band_words.end()) {
      note(vouched.band, static_cast<RangeBand>(named - band_words.begin()), "fire.range"_rule);
    } else if (said == "front"_word || said == "flank"_word) {
      note(vouched.arc, said == "front"_word ? Arc::front : Arc::flank, "fire.arc"_rule);
    } else if (said == "cover"_word || said == "open"_word) {
      note(vouched.cover, said == "cover"_word, "fire.line"_rule);
    }
  }
  return vouched;
}

Shot shot_of(const Board& board, const Order& order) {
  const StandId firer = actor_of(order);
  const StandId target = as<Stand>(*order.argument<Entity>(0));
  const Vouched vouched = vouched_in(order);
  const Point from = board.at(firer);
  const Point to = board.at(target);
  return {.firer = firer,
          .target = target,
          .vouched = vouched,
          .band = vouched.band.value_or(range_band(board.rules, board.battle[firer], from, to)),
          .arc = vouched.arc.value_or(arc_met(board, target, from)),
          .target_in_cover = vouched.cover.value_or(in_cover(board.battle, to))};
}

Ruling shot_ruling(const Board& board, RuleId rule, const Shot& shot) {
  Ruling ruling{.rule = rule, .actor = shot.firer, .subject = shot.target};
  if (is_overwatch_time(board.phase())) ruling.fact("overwatch.fire"_rule, "overwatch"_word);
  const Word band = band_words[index(shot.band)];
  if (shot.vouched.band) {
    ruling.fact(rule, "band"_word, band);
    return ruling;
  }
  constexpr RuleId range = "fire.range"_rule;
  const auto& close = board.battle[shot.firer].close;
  ruling.fact(range, "range"_word, distance(board.at(shot.firer), board.at(shot.target)), close.source);
  if (*close) {
    const std::array limits{close.source, board.rules.medium_multiple.source, board.rules.long_multiple.source};
    ruling.fact(range, "band"_word, band, limits[index(shot.band)]);
  } else {
    ruling.fact(range, "small arms"_word, *board.rules.small_arms, board.rules.small_arms.source);
  }
  return ruling;
}

}  // namespace rollcall::fistful_of_tows
