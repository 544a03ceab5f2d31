#pragma once

#include <functional>
#include <optional>
#include <vector>

#include "rollcall/study/compare/odds_difference.h"
#include "rollcall/study/compare/rule_changes.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall {

/// A small scenario that shows what one change to the rules does.
struct SmallestPosition {
  Node scenario;                     ///< With its orders, under the first of these rule sets.
  std::array<SharedRules, 2> rules;  ///< They differ in that change alone.
  bool among_second = false;  ///< Their other values are the second rule set's, since under the first's none was found.
  std::vector<ExactDifference> differences_found;
};

struct Search {
  std::optional<SmallestPosition> position_found;
  std::size_t games = 0;  ///< that were tried
};

struct SmallestPositionOptions {
  Seed seed{};
  std::size_t games = 4'000;  ///< The most to try.
  Workers workers;
  std::function<void(std::size_t games_tried)> progress;
};

/// Has the random bot play generated scenarios with or without the change, plays each again the other way, and
/// shrinks the first that goes differently. Exact odds must then bear the difference out.
/// It gives the same for any number of threads.
Search find_smallest_position(const SharedRules& first, const SharedRules& second, const RuleChange& change,
                              const SmallestPositionOptions& options = {});

}  // namespace rollcall
