#pragma once

#include <algorithm>
#include <span>

#include "rollcall/log/event.h"

namespace rollcall {

/// Calls `visit` with each run of events that begins where `begins` says, and lasts until the next does.
template <class Begins, class Visit>
void for_each_run(std::span<const Event> events, Begins begins, Visit visit) {
  while (!events.empty()) {
    const auto end = std::ranges::find_if(events.subspan(1), begins);
    const std::span<const Event> run(events.begin(), end);
    visit(run);
    events = events.subspan(run.size());
  }
}

/// Each order or phase, with what follows it up to the next.
template <class Visit>
void for_each_episode(std::span<const Event> events, Visit visit) {
  for_each_run(events, &Event::begins_episode, visit);
}

inline bool is_order(const Event& event) { return event.get<Given>() != nullptr; }

/// The game's opening, then each order with all that it set off, as `LogReader::next` groups them.
template <class Visit>
void for_each_order(std::span<const Event> events, Visit visit) {
  for_each_run(events, is_order, visit);
}

/// Passes events on to several listeners; a null one is left out.
class Audience final : public Listener {
 public:
  Audience(std::initializer_list<Listener*> listeners) : listeners_(listeners) {}

  void hear(std::span<const Event> events) override {
    for (Listener* listener : listeners_) {
      if (listener != nullptr) listener->hear(events);
    }
  }

 private:
  SmallVector<Listener*, 4> listeners_;
};

}  // namespace rollcall
