#include "rollcall/games/fistful_of_tows/invariants/expected_changes.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"

namespace rollcall::fistful_of_tows {
namespace {

class SaveDice final : public BattleInvariant {
 public:
  using BattleInvariant::BattleInvariant;

  void on_roll(const Roll& roll, Watch& watch) override {
    const Word purpose = roll.asked.purpose;
    if (purpose != "save"_word && purpose != "impact"_word && purpose != "soft-fire"_word) return;
    const Facts facts(battle_, watch);
    const auto fire = fire_order(watch.given());
    const auto needs = fire ? facts.save_number(*fire) : std::nullopt;
    const int due = needs ? hits_to_save(facts, *fire, watch) : 0;
    if (purpose != "save"_word) {
      if (due > 0 && roll_for("save"_word, watch) == nullptr)
        watch.broken("{} gets no die to save", name(fire->target));
      return;
    }
    if (due == 0 || roll.asked.subject != fire->target || roll_for(purpose, watch) != &watch.event())
      return watch.broken("no impact or hit in sheltering terrain calls for these saves");
    watch.premise();
    if (std::ssize(roll.faces) != due || roll.asked.die.sides != battle_.rules.sides ||
        !gives_outcome(roll, "saved"_word, *needs, watch)) {
      watch.broken("the saves of {} are not {}d{} that need {} or more", name(fire->target), due, battle_.rules.sides,
                   *needs);
    }
  }

 private:
  int hits_to_save(const Facts& facts, const FireOrder& fire, const Watch& watch) const {
    const bool armoured = battle_[fire.target].armoured();
    const Event* shot = roll_for(armoured ? "impact"_word : "soft-fire"_word, watch);
    if (shot == nullptr) return 0;
    return faces_reaching(*shot->get<Roll>(), armoured ? facts.impact_number(fire) : *battle_.rules.soft_hit, watch);
  }
};

}  // namespace

void add_save_claims(const Battle& battle, std::vector<Claim>& all) {
  all.push_back(claim<SaveDice>("save-dice",
                                "A target in terrain with a save rolls one die for each impact or hit, against the "
                                "best number there, and no other target does.",
                                battle.rules.has_saves, battle));
}

}  // namespace rollcall::fistful_of_tows
