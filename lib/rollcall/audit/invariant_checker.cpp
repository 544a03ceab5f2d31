#include "rollcall/audit/invariant_checker.h"

#include "rollcall/log/episodes.h"
#include "rollcall/log/fold.h"
#include "rollcall/log/standing_order.h"

namespace rollcall {

template <class Call>
void InvariantChecker::show(const Watchers& watchers, Call call) {
  for (const Watcher& watcher : watchers) {
    trial_ = watcher.trial;
    premises_ = &trial_->premises;
    call(*watcher.invariant, static_cast<Watch&>(*this));
  }
}

InvariantChecker::InvariantChecker(std::span<const Claim> claims, Position opening) : InvariantChecker(claims) {
  folded_ = std::move(opening);
  show(all_, [](Invariant& invariant, Watch& watch) { invariant.on_opening(watch); });
}

InvariantChecker::InvariantChecker(std::span<const Claim> claims) {
  position_ = &folded_;
  results_.reserve(claims.size());  // Watchers point into it.
  for (const Claim& claim : claims) {
    if (!claim.claimed) continue;
    const Watcher watcher{invariants_.emplace_back(claim.make()).get(),
                          &results_.emplace_back(InvariantResult{&claim})};
    all_.push_back(watcher);
    if (claim.hooks.phase) on_phase_.push_back(watcher);
    if (claim.hooks.order) on_order_.push_back(watcher);
    if (claim.hooks.roll) on_roll_.push_back(watcher);
    if (claim.hooks.ruling) on_ruling_.push_back(watcher);
    if (claim.hooks.change) on_change_.push_back(watcher);
    if (claim.hooks.settled) on_settled_.push_back(watcher);
  }
}

void InvariantChecker::save(std::string& memory) {
  Memory saving = Memory::saving_to(memory);
  for (const auto& invariant : invariants_) invariant->remember(saving, *this);
}

void InvariantChecker::restore(const Position& position, std::string_view memory) {
  folded_ = position;
  event_ = nullptr;
  episode_ = {};
  if (!violations_.empty()) {
    violations_.clear();
    for (InvariantResult& result : results_) result.breaches = 0;
  }
  Memory restoring = Memory::restoring_from(memory);
  for (const auto& invariant : invariants_) invariant->remember(restoring, *this);
}

void InvariantChecker::hear(std::span<const Event> events) {
  for_each_episode(events, [&](std::span<const Event> episode) {
    if (episode.size() == 1 && is_standing_order(episode.front())) return;
    episode_ = episode;
    for (const Event& event : episode) {
      event_ = &event;
      show(event);
      apply(event, folded_);
    }
    show(on_settled_, [](Invariant& invariant, Watch& watch) { invariant.on_settled(watch); });
  });
}

void InvariantChecker::show(const Event& event) {
  if (const auto* change = event.get<Change>()) {
    show(on_change_, [&](Invariant& invariant, Watch& watch) { invariant.on_change(*change, watch); });
  } else if (const auto* ruling = event.get<Ruling>()) {
    show(on_ruling_, [&](Invariant& invariant, Watch& watch) { invariant.on_ruling(*ruling, watch); });
  } else if (const auto* given = event.get<Given>()) {
    show(on_order_, [&](Invariant& invariant, Watch& watch) { invariant.on_order(*given, watch); });
  } else if (const auto* roll = event.get<Roll>()) {
    show(on_roll_, [&](Invariant& invariant, Watch& watch) { invariant.on_roll(*roll, watch); });
  } else if (const auto* phase = event.get<Phase>()) {
    show(on_phase_, [&](Invariant& invariant, Watch& watch) { invariant.on_phase(*phase, watch); });
  }
}

void InvariantChecker::report(Seq seq, std::string what) {
  if (++trial_->breaches <= most_kept) violations_.push_back({trial_->claim->name, seq, std::move(what)});
}

}  // namespace rollcall
