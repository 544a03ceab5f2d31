#include "rollcall/study/compare/causes.h"

#include <algorithm>
#include <bit>

namespace rollcall {
namespace {

/// Beyond this many, changes are only tried in halves, quarters and so on.
constexpr std::size_t most_changes_tried_alone = 200;

std::vector<ComparableEvent> second_events(const Divergence& divergence) {
  std::vector<ComparableEvent> events_compared;
  for (const Divergence::Row& row : divergence.rows) {
    if (row.events_compared[1]) events_compared.push_back(*row.events_compared[1]);
  }
  return events_compared;
}

bool same_divergence(const Divergence& a, const Divergence& b) {
  const auto refused_by = [](const Divergence& each) { return each.refusal ? each.refusal->rule : ""; };
  return a.begins[0] == b.begins[0] && a.when == b.when && a.orders == b.orders && refused_by(a) == refused_by(b) &&
         alike(second_events(a), second_events(b));
}

}  // namespace

Causes causes_of(const Divergence& divergence, const RuleSet& first, const RuleSet& second, const PlayAgain& trial) {
  const auto divergence_with = [&](std::span<const RuleChange> changes) -> std::optional<Divergence> {
    try {
      return trial(with_changes(first, second, changes));
    } catch (const InputError&) {
      return std::nullopt;  // This mix of the two cannot set the game up.
    }
  };
  std::vector<RuleChange> all = changes_between(first, second, TableDetail::cells);
  Causes causes;
  for (const RuleChange& change : all.size() <= most_changes_tried_alone ? std::span(all) : std::span<RuleChange>()) {
    if (const auto found = divergence_with({&change, 1}))
      (same_divergence(*found, divergence) ? causes.changes : causes.others).push_back(change);
  }
  if (!causes.changes.empty()) return causes;

  for (std::size_t run = std::bit_floor(all.size()); run > 0; run /= 2) {
    for (std::size_t from = 0; from < all.size();) {
      std::vector<RuleChange> fewer = all;
      const auto begin = fewer.begin() + static_cast<std::ptrdiff_t>(from);
      fewer.erase(begin, begin + static_cast<std::ptrdiff_t>(std::min(run, all.size() - from)));
      if (const auto found = divergence_with(fewer); found && same_divergence(*found, divergence)) {
        all = std::move(fewer);
      } else {
        from += run;
      }
    }
  }
  std::erase_if(causes.others,
                [&](const RuleChange& other) { return std::ranges::count(all, other.path, &RuleChange::path) > 0; });
  causes.together = all.size() > 1;
  causes.changes = std::move(all);
  return causes;
}

}  // namespace rollcall
