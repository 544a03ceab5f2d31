#include "rollcall/audit/provenance.h"

#include <utility>

namespace rollcall {

void Provenance::hear(std::span<const Event> events) {
  for (const Event& event : events) {
    if (const auto* roll = event.get<Roll>()) {
      for (const Face& face : roll->faces) note(event.seq, face);
    } else if (const auto* phase = event.get<Phase>(); phase != nullptr && phase->seed) {
      seed_ = phase->seed;
    } else if (const auto* given = event.get<Given>()) {
      if (given->seed && std::exchange(seed_, given->seed) != given->seed) ++record_.seed_changes;
      if (given->authority != Authority::rules && ++record_.vouched_orders <= most_listed) {
        record_.vouched.push_back({event.seq, given->authority, wording_.of(given->order)});
      }
    }
  }
}

void Provenance::note(Seq seq, Face face) {
  // A face that claims a seed which the log does not have is as little proved as a thrown one.
  const std::optional<Seed> source = face.thrown ? std::nullopt : seed_;
  ++(source ? record_.seeded_dice : record_.thrown_dice);
  std::vector<DiceRun>& runs = record_.runs;
  if (runs.empty() || runs.back().seed != source) {
    record_.runs_left_out = runs.size() == most_listed;
    if (!record_.runs_left_out) runs.push_back({.first = seq, .seed = source});
  }
  if (record_.runs_left_out) return;
  runs.back().last = seq;
  ++runs.back().dice;
}

}  // namespace rollcall
