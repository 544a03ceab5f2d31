#pragma once

#include <compare>
#include <functional>
#include <optional>

#include "rollcall/study/search/parallel.h"
#include "rollcall/study/search/played_case.h"

namespace rollcall {

/// What a shrunk case must still show: the first event at which it does, `Seq{}` for its opening position, or none.
/// It may throw `InputError`, which counts as none.
using Symptom = std::function<std::optional<Seq>(const Case&)>;

/// Which values of the rule set may go back to its edition's.
enum class RulesToRestore : std::uint8_t { none, switches, all };

struct ShrinkOptions {
  RulesToRestore latitude = RulesToRestore::none;
  /// Whether the case may begin in the position that the symptom left, and so skip how that came about.
  bool may_begin_after = true;
  bool rough = false;  ///< Only restart, and drop orders and units, which is most of the gain for little of the work.
  Workers workers;     ///< Once they stop, it gives the smallest so far.
  std::function<void(const Case&)> progress;  ///< Hears of each smaller case.
};

/// The lesser is the simpler.
struct CaseSize {
  std::size_t units = 0;
  std::size_t orders = 0;
  std::size_t phases = 0;

  /// Phases after the event `until` do not count: they only run on to where the game next waits.
  explicit CaseSize(const Case& measured, std::optional<Seq> until = {});
  auto operator<=>(const CaseSize&) const = default;
};

/// A case as small as it can make it that still shows the symptom, and that ends as soon as it has.
/// It opens in a position with no flaw that the failing game's opening did not have.
/// It is played afresh by the rules: none if the orders and dice, so played, do not show the symptom at all.
std::optional<Case> shrink(const Case& failing, const Symptom& symptom, const ShrinkOptions& options = {});

}  // namespace rollcall
