#include <algorithm>

#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class QualityTiming final : public ChangeInvariant {
 public:
  explicit QualityTiming(const Battle& battle) : ChangeInvariant(battle, stand::hits, stand::shell_hits) {}

  void on_roll(const Roll& roll, Watch& watch) override {
    if (roll.asked.purpose != "quality"_word) return;
    watch.premise();
    const Facts facts(battle_, watch);
    const auto stand = stand_rolled_for("quality"_word, roll);
    const auto check = stand && ends_phase(watch) ? facts.check_due(*stand, facts.direct_hits_due()) : std::nullopt;
    if (!check || roll.asked.who != *stand) return watch.broken("this quality check is not due");
    if (last_checked_ && *stand <= *last_checked_) {
      watch.broken("{} checks after {}, out of scenario order", name(*stand), name(*last_checked_));
    }
    last_checked_ = stand;
    if (std::ssize(roll.faces) != check->dice || roll.asked.die.sides != battle_.rules.sides ||
        !gives_outcome(roll, "pass"_word, check->needs, watch)) {
      watch.broken("the check of {} is not {}d{} needing {} or more", name(*stand), check->dice, battle_.rules.sides,
                   check->needs);
    }
    if (check->clears_direct_hits) expect(stand::hits, *stand, 0, watch);
    expect(stand::shell_hits, *stand, 0, watch);
  }

  void on_settled(Watch& watch) override {
    ChangeInvariant::on_settled(watch);
    last_checked_.reset();
    if (!ends_phase(watch)) return;
    const Facts facts(battle_, watch);
    const bool direct = facts.direct_hits_due();
    if (!direct && watch.position().clock.phase != phase::artillery) return;
    for (const StandId stand : watch.position().all<Stand>()) {
      if ((facts(stand::hits, stand) | facts(stand::shell_hits, stand)) == 0 || !facts.check_due(stand, direct))
        continue;
      watch.report(watch.episode().front().seq,
                   fmt::format("the phase ends, and {} has hits that it has not checked", name(stand)));
    }
  }

 private:
  static bool ends_phase(const Watch& watch) { return watch.given() != nullptr && watch.given()->order.is_pass(); }
  bool answers_for(const Change& change, const Watch& /*watch*/) const override { return change.after < change.before; }

  std::optional<StandId> last_checked_;
};

class QualityCanFail final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_roll(const Roll& roll, Watch& watch) override {
    const auto stand = stand_rolled_for("quality"_word, roll);
    if (!stand) return;
    watch.premise();
    const Facts facts(battle_, watch);
    const auto check = facts.check_due(*stand, facts.direct_hits_due());
    const bool is_raised = watch.modified(roll).plus > 0;
    if ((check && check->needs <= 1) || (!is_raised && roll.asked.die.outcome_of(1) != "fail"_word)) {
      watch.broken("{} makes a quality check that no face could fail", name(*stand));
    }
  }
};

bool every_check_can_fail(const Rules& rules) {
  const bool added_to_die = *rules.hits_count && *rules.hits_reading == HitsReading::as_written;
  return !added_to_die && std::ranges::all_of(rules.check, [](int needs) { return needs > 1; });
}

}  // namespace

void add_quality_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<QualityTiming>("quality-timing",
                                     "Each surviving stand that was hit checks when it is due, in scenario order and "
                                     "against the right number, and then loses its hits. No other stand checks.",
                                     true, battle));
  all.push_back(claim<QualityCanFail>("quality-can-fail", "Each quality check that is rolled could have been failed.",
                                      every_check_can_fail(battle.rules), battle));
}

}  // namespace rollcall::fistful_of_tows
