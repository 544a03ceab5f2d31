#include "rollcall/study/dispute/story_stand_ins.h"

#include <algorithm>

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/wording.h"
#include "rollcall/study/compare/rematch.h"

namespace rollcall {
namespace {

/// From the order that led to the story's first event, to all that followed from the one that led to its last.
std::span<const Event> events_around(const Story& story, std::span<const Event> events) {
  std::span<const Event> stretch;
  for_each_order(events, [&](std::span<const Event> order) {
    if (order.back().seq < story.events.front() || order.front().seq > story.events.back()) return;
    stretch = {stretch.empty() ? order.data() : stretch.data(), order.data() + order.size()};
  });
  return stretch;
}

class StoryRerun {
 public:
  StoryRerun(const Story& story, Entity piece, const Log& log, const SharedSetup& setup)
      : story_(story),
        piece_(piece),
        log_(log),
        game_(setup->game()),
        rematch_(setup, log.events),
        stretch_(events_around(story, log.events)),
        before_(write_scenario(*setup, position_after(log, static_cast<Seq>(index(stretch_.front().seq) - 1)))),
        after_(position_after(log, stretch_.back().seq)) {}

  std::string effect_of(SharedRules rules) const {
    const Replayed again = rematch_.play_part(read_scenario(before_, std::move(rules)), stretch_, Seed{});
    const std::string difference = piece_ ? other_status(again) : other_ruling(again);
    for (const auto& [seq, refusal] : again.skipped) {
      if (std::ranges::binary_search(story_.events, seq) && (!piece_ || !difference.empty()))
        return fmt::format("the order at event {} is illegal [{}]", index(seq), refusal.rule);
    }
    const bool wants_dice = std::ranges::any_of(again.events, [&](const Event& event) {
      const auto guessed = again.guessed.find(event.seq);
      return guessed != again.guessed.end() && (!piece_ || event.get<Roll>()->asked.subject == piece_);
    });
    return wants_dice ? std::string(other_dice_wanted) : difference;
  }

 private:
  std::string other_status(const Replayed& again) const {
    const Status status = game_.common_fields().status(again.ending, piece_);
    if (status == game_.common_fields().status(after_, piece_)) return {};
    return fmt::format("{} is {}", Wording(log_.header).of(piece_), game_.statuses()[status]);
  }

  std::string other_ruling(const Replayed& again) const {
    for (const Seq seq : story_.events) {
      const auto* ruling = find_event(log_.events, seq)->get<Ruling>();
      const auto is_the_same = [&](const Event& event) {
        const auto* other = event.get<Ruling>();
        return other != nullptr && other->rule == ruling->rule && other->subject == ruling->subject &&
               other->outcome == ruling->outcome;
      };
      if (ruling != nullptr && std::ranges::none_of(again.events, is_the_same))
        return fmt::format("the ruling at event {} is different", index(seq));
    }
    return {};
  }

  const Story& story_;
  Entity piece_;
  const Log& log_;
  const Game& game_;
  Rematch rematch_;
  std::span<const Event> stretch_;
  Node before_;  ///< as a scenario
  Position after_;
};

}  // namespace

StandIns stand_ins_of(const Story& story, Entity piece, const Log& log, const SharedSetup& setup) {
  if (story.events.empty()) return {};
  Citations cited;
  for (const Seq seq : story.events) cited.add(*find_event(log.events, seq));
  const StoryRerun again(story, piece, log, setup);
  return try_stand_ins(setup->rule_set(), cited, [&](SharedRules rules) { return again.effect_of(std::move(rules)); });
}

}  // namespace rollcall
