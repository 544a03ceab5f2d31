#include "rollcall/study/dispute/judge.h"

#include <algorithm>
#include <functional>

#include "rollcall/engine/rule_files.h"
#include "rollcall/log/fold.h"
#include "rollcall/study/dispute/explain.h"
#include "rollcall/study/dispute/ruling_stand_ins.h"

namespace rollcall {
namespace {

/// There are some twenty alternatives, and each should take a moment at most.
constexpr OddsBudget budget_of_an_alternative{.positions = 10'000, .steps = 100'000};

struct OtherRules {
  std::string name;
  bool is_reading = false;
  std::function<SharedRules()> make;
};

/// Each other option of each switch, then each other edition with the same house rules.
std::vector<OtherRules> other_rules(const RuleSet& rules) {
  std::vector<OtherRules> others;
  for (const Setting& setting : rules.book().settings) {
    const RuleValue* now = setting.is_switch() ? rules.find(setting.path) : nullptr;
    for (const Option& option : setting.options) {
      if (now == nullptr || option.name == now->text) continue;
      const std::vector assignment{fmt::format("{}={}", setting.path, option.name)};
      others.push_back({fmt::format("{} = {}", setting.path, option.name), setting.type == Setting::Type::reading,
                        [&rules, assignment] { return with_assignments(rules, assignment); }});
    }
  }
  for (const Edition& edition : rules.book().editions) {
    if (edition.name == rules.edition()) continue;
    others.push_back({fmt::format("rules = {}", edition.name), false, [&rules, &edition] {
                        Node house_rule = to_house_rule(rules);
                        house_rule["extends"] = edition.name;
                        return house_rules(rules.book(), house_rule, std::nullopt);
                      }});
  }
  return others;
}

std::vector<ClaimedStatus> read_claims(const Scenario& scenario) {
  Problems problems;
  const Entry claimed = Entry(scenario.tree, problems)["claimed"];
  claimed.allow_only({"status"});
  const Frame& frame = scenario.setup->frame();
  std::vector<ClaimedStatus> claims;
  for (const Entry& entry : claimed["status"].members()) {
    const Status status = read_status(entry, scenario.setup->game());
    if (const Piece* piece = find_piece(frame, entry.key())) {
      claims.push_back({piece->entity, status});
    } else {
      entry.complain(no_such_piece(frame, entry.key()));
    }
  }
  problems.throw_if_any();
  return claims;
}

const Chance& chance_in(const OrderReview& review, const ClaimedStatus& claim) {
  return (*std::ranges::find(review.status_odds, claim.piece, &StatusOdds::piece))[claim.status];
}

bool has_fault(const OrderReview& review, const Fault& fault) {
  return review.fault_at(fault.place, fault.kind) != nullptr;
}

/// The last time that a piece lost the claimed status by getting better.
std::optional<EndedStatus> ended_status_of(const ClaimedStatus& claim, const Scenario& scenario,
                                           const Judgement& judgement) {
  const OrderReview& review = judgement.review;
  const auto status_in = [&](const Position& position) {
    return scenario.setup->game().common_fields().status(position, claim.piece);
  };
  std::optional<EndedStatus> lapse;
  Position position = scenario.opening;
  for (std::size_t number = 0; number < review.events.size(); ++number) {
    const bool had_it = status_in(position) == claim.status;
    apply(review.events[number], position);
    if (!had_it || status_in(position) == claim.status) continue;
    const auto lines_begun =
        std::ranges::upper_bound(review.starts, number, {}, &LineStart::events) - review.starts.begin();
    lapse.reset();
    if (status_in(position) == Status::ok && lines_begun > 0)
      lapse =
          EndedStatus{position.clock, judgement.mended.script.lines[static_cast<std::size_t>(lines_begun - 1)].origin};
  }
  return lapse;
}

/// An order is not cured by an earlier one becoming illegal, nor a die by an earlier one going astray.
bool goes_away(const Fault& fault, const OrderReview& ours, const OrderReview& theirs) {
  if (has_fault(theirs, fault)) return false;
  if (fault.kind == Fault::Kind::scenario) return true;
  const bool is_order = fault.kind == Fault::Kind::order;
  if (is_order && std::ranges::count(theirs.doubtful, fault.place) > 0) return false;
  return std::ranges::none_of(theirs.faults, [&](const Fault& other) {
    return other.place <= fault.place && (!is_order || other.kind == Fault::Kind::order) && !has_fault(ours, other);
  });
}

/// Wipes the faces of the line that an error is about. False if there is none.
bool wipe_faces_at(const Origin& origin, Script& script) {
  for (Line& line : script.lines) {
    if (line.faces.empty() || line.origin.line != origin.line || line.origin.file != origin.file) continue;
    line.faces.clear();
    return true;
  }
  return false;
}

struct OtherRuling {
  OrderReview review;
  bool dice_fit = true;
};

/// Faces thrown for one rule may be impossible under another, which can still say whether the orders are legal.
std::optional<OtherRuling> rule_again(const Scenario& scenario, Script script, std::optional<Seed> seed,
                                      bool to_the_last_roll = false) {
  constexpr int most_lines_wiped = 20;
  for (int wiped = 0; wiped <= most_lines_wiped; ++wiped) {
    try {
      OtherRuling again{review_orders(scenario, script, seed, {budget_of_an_alternative, to_the_last_roll}),
                        wiped == 0};
      return again.review.status_odds.size() == scenario.setup->frame().pieces.size() ? std::optional(std::move(again))
                                                                                      : std::nullopt;
    } catch (const InputError& error) {
      if (wipe_faces_at(error.problems().front().origin, script)) continue;
      if (script.dice.empty()) break;
      script.dice.clear();
    }
  }
  return std::nullopt;
}

class AlternativeFinder {
 public:
  AlternativeFinder(const Scenario& scenario, std::optional<Seed> seed, Judgement& judgement)
      : seed_(seed), judgement_(judgement), ours_(judgement.review), tree_(scenario.tree) {
    tree_.erase("orders");
    tree_.erase("dice");
  }

  void try_rules(const OtherRules& other) {
    const std::optional<Scenario> scenario = set_up_under(other);
    // Other rules may only put off a roll that ours have made, which must not pass for escaping it.
    const std::optional<OtherRuling> again =
        scenario ? rule_again(*scenario, judgement_.mended.script, seed_, ours_.still_to_come.empty()) : std::nullopt;
    if (again) note_faults_that_go_away(other.name, *again);
    if (again && !again->dice_fit) judgement_.with_other_dice.push_back(other.name);
    if (!other.is_reading) return;
    const bool tried = again && again->dice_fit;
    (tried ? judgement_.readings_tried : judgement_.readings_untried).push_back(other.name);
    if (tried) note_other_reading(other.name, again->review);
  }

 private:
  /// None for rules that cannot hold this scenario at all.
  std::optional<Scenario> set_up_under(const OtherRules& other) const try {
    return read_scenario(tree_, other.make());
  } catch (const InputError&) {
    return std::nullopt;
  }

  void note_faults_that_go_away(const std::string& name, const OtherRuling& again) {
    for (std::size_t number = 0; number < ours_.faults.size(); ++number) {
      const Fault& fault = ours_.faults[number];
      const bool about_dice = fault.kind != Fault::Kind::order && fault.kind != Fault::Kind::scenario;
      if ((again.dice_fit || !about_dice) && goes_away(fault, ours_, again.review))
        judgement_.cures[number].push_back(name);
    }
    if (!again.dice_fit || !again.review.still_to_come.empty()) return;
    const bool all_may_stand = std::ranges::none_of(
        judgement_.claims, [&](const ClaimedStatus& claim) { return chance_in(again.review, claim).impossible(); });
    for (ClaimedStatus& claim : judgement_.claims) {
      if (claim.wrong && chance_in(again.review, claim).certain())
        (all_may_stand ? claim.right_under : claim.right_alone_under).push_back(name);
    }
  }

  void note_other_reading(const std::string& name, const OrderReview& theirs) {
    OtherReading other_reading{name};
    for (std::size_t piece = 0; piece < ours_.status_odds.size(); ++piece) {
      if (theirs.status_odds[piece] != ours_.status_odds[piece])
        other_reading.status_odds.push_back(theirs.status_odds[piece]);
    }
    std::ranges::copy_if(theirs.faults, std::back_inserter(other_reading.new_faults),
                         [&](const Fault& fault) { return !has_fault(ours_, fault); });
    other_reading.clears_faults =
        !std::ranges::all_of(ours_.faults, [&](const Fault& fault) { return has_fault(theirs, fault); });
    if (!other_reading.status_odds.empty() || !other_reading.new_faults.empty() || other_reading.clears_faults)
      judgement_.other_readings.push_back(std::move(other_reading));
  }

  std::optional<Seed> seed_;
  Judgement& judgement_;
  const OrderReview& ours_;
  Node tree_;  ///< without the script, which is read already
};

std::vector<StatusOdds> odds_before_dice(const Scenario& scenario, const Script& legal) try {
  return exact_odds({scenario.setup.get(), scenario.opening, OddsQuestion::Orders{&legal}}, budget_of_one_attack)
      .status_odds;
} catch (const InputError&) {
  return {};
}

std::vector<Event> samples_of_open_play(const Scenario& scenario, const OrderReview& review) {
  constexpr std::uint64_t seeds = 8;
  std::vector<Event> events;
  for (std::uint64_t seed = 0; review.open_from && seed < seeds; ++seed) {
    const std::optional<OtherRuling> rolled = rule_again(scenario, review.legal, Seed{seed});
    if (!rolled) continue;
    std::ranges::copy_if(rolled->review.events, std::back_inserter(events), [&](const Event& event) {
      return index(event.seq) > review.events.size() && (seed == 0 || event.get<Ruling>() != nullptr);
    });
  }
  return events;
}

}  // namespace

const ClaimedStatus* Judgement::claim_on(Entity piece) const {
  const auto claim = std::ranges::find(claims, piece, &ClaimedStatus::piece);
  return claim != claims.end() ? &*claim : nullptr;
}

bool Judgement::finds_anything() const {
  return !mended.slips.empty() || !review.faults.empty() || std::ranges::any_of(claims, &ClaimedStatus::wrong);
}

Judgement judge(const Scenario& scenario, std::optional<Seed> seed) {
  Judgement judgement{.claims = read_claims(scenario)};
  judgement.mended = mend_slips(scenario, seed);
  const OrderReview& review = judgement.review = review_orders(scenario, judgement.mended.script, seed);
  judgement.cures.resize(review.faults.size());
  if (review.status_odds.size() != scenario.setup->frame().pieces.size()) return judgement;
  for (ClaimedStatus& claim : judgement.claims) {
    claim.wrong = chance_in(review, claim).impossible();
    if (claim.wrong) claim.lapse = ended_status_of(claim, scenario, judgement);
  }
  judgement.before_dice = odds_before_dice(scenario, review.legal);
  judgement.open_play = samples_of_open_play(scenario, review);
  judgement.stand_ins = stand_ins_of(scenario, seed, judgement);

  AlternativeFinder finder(scenario, seed, judgement);
  for (const OtherRules& other : other_rules(scenario.setup->rule_set())) {
    if (other.is_reading || judgement.finds_anything()) finder.try_rules(other);
  }
  return judgement;
}

}  // namespace rollcall
