#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/core/chance.h"
#include "rollcall/study/compare/varying.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall {

/// A unit's coming to a status: `tank destroyed`.
struct UnitOutcome {
  std::string unit;
  std::string status;
};

/// Throws `InputError` unless the scenario has that unit and that status.
UnitOutcome outcome_named(std::string_view text, const Setup& setup);

/// The exact chance of an outcome after a scenario's orders.
struct OddsCell {
  Chance chance;
  Verdict refusal;  ///< of the scenario, or of an order however the dice fall; the chance is then none
};

/// For each variation. Thrown dice are ignored. `progress` hears of each cell, from any thread.
/// Throws `InputError`, which names the combination.
std::vector<OddsCell> odds_cells(const Variations& variations, const UnitOutcome& outcome, const Workers& workers = {},
                                 const std::function<void()>& progress = {});

/// The second less the first, exactly.
struct ChanceDifference {
  std::string fraction;  ///< `-5/36`
  double value = 0;
  int sign = 0;
};
ChanceDifference difference_between(const Chance& first, const Chance& second);

/// The claim that the chance never falls, or never rises, from one value of a key to the next.
struct Trend {
  enum class Way : std::uint8_t { rises, falls };

  std::size_t key = 0;  ///< its place among those varied
  Way way{};
};

constexpr auto names_of(Trend::Way /*tag*/) { return names("rises", "falls"); }

/// Two cells that differ by one step of the trend's key, and that go the other way.
struct TrendBreach {
  std::size_t from = 0;
  std::size_t to = 0;
};
std::vector<TrendBreach> breaches_of(Trend trend, std::span<const Varying> keys, std::span<const OddsCell> cells);

}  // namespace rollcall
