#include "rollcall/study/odds/frontier.h"

#include <algorithm>

#include "rollcall/core/text.h"

namespace rollcall {

void Frontier::add(const Position& position, Progress progress, const Tray& tray, const Weight& weight, bool covered,
                   int sample) {
  const std::size_t hash = position.hash();
  for (auto [same, end] = places_.equal_range(hash); same != end; ++same) {
    Branch& branch = branches_[same->second];
    if (branch.sample != sample || branch.progress != progress || branch.tray != tray || branch.position != position)
      continue;
    branch.weight += weight;
    branch.covered |= covered;
    return;
  }
  bytes_ += sizeof(Branch) + position.bytes();
  if (branches_.size() == budget_->positions || bytes_ > budget_->bytes) {
    throw OverBudget(fmt::format("exact odds would need more than {} at once", counted(branches_.size(), "position")));
  }
  places_.emplace(hash, branches_.size());
  branches_.push_back({position, progress, tray, weight, covered, sample});
}

void WatchedDice::begin_path(const Branch& branch) {
  ways.tray() = branch.tray;
  path = {.sample = branch.sample};
}

Tally WatchedDice::roll(const Throw& asked, const RollKey& key, Faces& faces) {
  if (asked.subject && std::ranges::count(rolled_for, asked.subject) == 0) {
    path.foreign = closed;
    if (closed) return tally_of(asked.die, Faces(static_cast<std::size_t>(asked.count), Face{1}));
    rolled_for.push_back(asked.subject);
  }
  path.rolled = true;
  if (keeps_faces_) note_if_open(asked, key);
  if (!sample) return ways.roll(asked, key, faces);

  // Each step starts its ledger afresh, so the keys that it gives would repeat.
  TableDice table(ways.tray(), sample);
  table.roll(asked, {.occurrence = rolls_sampled_++, .ordinal = key.ordinal}, faces);
  ways.tray() = table.tray();
  for (Face& face : faces) {
    if (!face.thrown && path.sample == lowest_sample) face.value = 1;
    if (!face.thrown && path.sample == highest_sample) face.value = asked.die.sides;
  }
  return tally_of(asked.die, faces);
}

void WatchedDice::note_if_open(const Throw& asked, const RollKey& key) {
  Tray tray = ways.tray();
  OpenRoll open{asked};
  for (int die = 0; die < asked.count; ++die) {
    const ThrownFace* face = tray.take(asked.subject, key.ordinal);
    if (face == nullptr) ++open.missing;
    if (face != nullptr && !face->value) ++open.forgotten;
  }
  if (open.missing + open.forgotten == 0) return;
  path.open = true;
  if (!first_open) first_open = std::move(open);
}

}  // namespace rollcall
