#include "rollcall/session/commands/shrink.h"

#include <utility>

#include "rollcall/core/text.h"
#include "rollcall/session/open_log.h"

namespace rollcall {
namespace {

/// Of those asked for or, if none is, of all that the rules promise.
std::vector<std::string> invariants_broken(const Case& game, const UserInvariants& asked_for) {
  std::vector<std::string> broken;
  for (const Violation& breach : first_breaches(game, asked_for)) {
    if (asked_for.empty() || asked_for.asks_for(breach.invariant)) broken.push_back(breach.invariant);
  }
  return broken;
}

}  // namespace

ShrinkOptions shrinking_as(const LongWork& work, int jobs) {
  const auto show = [&work](const Case& smaller) {
    work.show([&] {
      const CaseSize size(smaller);
      return fmt::format("shrinking: {} and {}", counted(size.units, "unit"), counted(size.orders, "order"));
    });
  };
  return {.workers = work.workers(jobs), .progress = show};
}

ShrinkResult answer(Host& host, const ShrinkRequest& request) {
  Log log = read_log(request.log, host.files());
  const Scenario scenario = playable_scenario(host, log.header, request.log);
  UserInvariants asked_for = request.asked_for;
  asked_for.look_up(GameData(*scenario.setup));
  const Case game{scenario.setup, scenario.opening, std::move(log.events)};
  const UserInvariants watched = asked_for.under_review();
  const std::vector<std::string> broken = invariants_broken(game, watched);

  ShrinkResult result{.claim_warnings = watched.reviews_in(*scenario.setup)};
  const LongWork work(host, Host::Work::stoppable);
  ShrinkOptions options = shrinking_as(work, request.jobs);
  options.latitude = request.keep_rules ? RulesToRestore::none : RulesToRestore::switches;
  for (const std::string& invariant : broken) {
    auto smallest = smallest_counterexample(std::span(&game, 1), invariant, asked_for, options);
    if (!smallest) {
      throw InputError(Origin::in(request.log),
                       fmt::format("breaks {}, but its orders and dice do not when the rules play them again, so there "
                                   "is nothing to shrink; `rollcall verify` shows where the log differs from the rules",
                                   invariant));
    }
    result.found.push_back(*std::move(smallest));
  }
  if (work.was_stopped()) host.note("Interrupted: a smaller game may also break it.");
  return result;
}

}  // namespace rollcall
