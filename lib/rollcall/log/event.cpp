#include "rollcall/log/event.h"

#include <algorithm>

namespace rollcall {

int Roll::count(Word outcome) const {
  return static_cast<int>(
      std::ranges::count(scores_of(asked.die, faces), outcome, [&](int score) { return asked.die.outcome_of(score); }));
}

const Item* Ruling::item(Word label) const {
  const auto found = std::ranges::find(items, label, &Item::label);
  return found == items.end() ? nullptr : &*found;
}

const Event* find_event(std::span<const Event> events, Seq seq) {
  if (events.empty() || seq < events.front().seq || seq > events.back().seq) return nullptr;
  return &events[index(seq) - index(events.front().seq)];
}

const Event* cause_of(std::span<const Event> events, const Event& event) {
  return event.cause < event.seq ? find_event(events, event.cause) : nullptr;
}

const Roll* roll_of(std::span<const Event> events, const Event& ruling) {
  const Event* cause = cause_of(events, ruling);
  return cause != nullptr ? cause->get<Roll>() : nullptr;
}

}  // namespace rollcall
