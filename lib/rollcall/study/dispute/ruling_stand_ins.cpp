#include "rollcall/study/dispute/ruling_stand_ins.h"

#include <algorithm>

#include "rollcall/core/text.h"

namespace rollcall {
namespace {

/// There may be a hundred values to try.
constexpr ReviewOptions quick_review{{.positions = 2'000, .steps = 20'000}};

std::vector<std::pair<std::size_t, Fault::Kind>> faults_of_dice(const OrderReview& review) {
  std::vector<std::pair<std::size_t, Fault::Kind>> faults;
  for (const Fault& fault : review.faults) {
    if (fault.kind != Fault::Kind::order && fault.kind != Fault::Kind::scenario)
      faults.emplace_back(fault.place, fault.kind);
  }
  return faults;
}

/// The first order, or the scenario, that is illegal in one review and not in the other.
const Fault* first_fault_only_in(const OrderReview& review, const OrderReview& other) {
  const auto found = std::ranges::find_if(review.faults, [&](const Fault& fault) {
    return (fault.kind == Fault::Kind::order || fault.kind == Fault::Kind::scenario) &&
           other.fault_at(fault.place, fault.kind) == nullptr;
  });
  return found != review.faults.end() ? &*found : nullptr;
}

std::string what_is_at_fault(const Fault& fault) {
  return fault.kind == Fault::Kind::scenario ? "the scenario" : fmt::format("line {}", fault.refusal.origin.line);
}

std::string difference_in_ruling(const Frame& frame, const Judgement& judgement, const OrderReview& theirs) {
  const OrderReview& ours = judgement.review;
  const bool same_dice = faults_of_dice(ours) == faults_of_dice(theirs);
  std::vector<std::string> changes;
  if (const Fault* fault = first_fault_only_in(theirs, ours))
    changes.push_back(what_is_at_fault(*fault) + " is illegal");
  if (const Fault* fault = first_fault_only_in(ours, theirs); fault != nullptr && !theirs.status_odds.empty()) {
    const bool in_doubt = std::ranges::count(theirs.doubtful, fault->place) > 0;
    changes.push_back(what_is_at_fault(*fault) + (in_doubt ? " may be legal" : " is legal"));
  }
  for (std::size_t place = 0; place < theirs.status_odds.size(); ++place) {
    const StatusOdds& status_odds = theirs.status_odds[place];
    const bool is_asked =
        judgement.claims.empty() || std::ranges::count(judgement.claims, status_odds.piece, &ClaimedStatus::piece) > 0;
    if (!is_asked || status_odds == ours.status_odds[place]) continue;
    const std::string& name = frame.pieces[status_odds.piece].name;
    if (const auto status = status_odds.certain()) {
      changes.push_back(fmt::format("{} is {}", name, (*status_odds.statuses)[*status]));
    } else if (same_dice) {
      changes.push_back(name + " has other odds");
    }
  }
  return changes.empty() && !same_dice ? std::string(other_dice_wanted) : listed(changes);
}

}  // namespace

std::optional<StandIns> stand_ins_of(const Scenario& scenario, std::optional<Seed> seed, const Judgement& judgement) {
  const Script& script = judgement.mended.script;
  if (judgement.review.open_from && review_orders(scenario, script, seed, quick_review).status_odds.empty())
    return std::nullopt;
  const Setup& setup = *scenario.setup;
  Citations cited;
  for (const std::vector<Event>* events : {&judgement.review.events, &judgement.open_play}) {
    for (const Event& event : *events) cited.add(event);
  }
  for (const Fault& fault : judgement.review.faults) cited.add(fault.refusal, setup.game().book());
  Node tree = scenario.tree;
  tree.erase("orders");
  tree.erase("dice");
  return try_stand_ins(setup.rule_set(), cited, [&](SharedRules rules) {
    const Scenario other = read_scenario(tree, std::move(rules));
    try {
      return difference_in_ruling(setup.frame(), judgement, review_orders(other, script, seed, quick_review));
    } catch (const InputError&) {
      return std::string(other_dice_wanted);  // A face is impossible.
    }
  });
}

}  // namespace rollcall
