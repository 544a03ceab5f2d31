#include "rollcall/lua/rules/scripted_invariants.h"

#include <algorithm>
#include <utility>

#include "rollcall/log/wording.h"
#include "rollcall/lua/rules/beneath_house_rules.h"
#include "rollcall/lua/rules/events.h"

namespace rollcall::lua_rules {
namespace {

class DeclaredInvariant final : public Invariant {
 public:
  DeclaredInvariant(const ScriptedBattle& battle, const ScriptInvariant& declared)
      : battle_(battle), declared_(declared) {}

  void on_order(const Given& given, Watch& watch) override {
    if (!given.order.is_pass()) show(declared_.on_order, watch);
  }
  void on_ruling(const Ruling& /*ruling*/, Watch& watch) override { show(declared_.on_ruling, watch); }
  void on_change(const Change& /*change*/, Watch& watch) override { show(declared_.on_change, watch); }
  void on_settled(Watch& watch) override {
    run(declared_.on_settled, watch, [&](lua_State* state) { push_clock(state, watch.position().clock); });
  }

 private:
  void show(Function function, Watch& watch) const {
    const Roll* roll = roll_of(watch.episode(), watch.event());
    run(function, watch,
        [&](lua_State* state) { push_event(state, watch.event(), roll != nullptr ? &roll->faces : nullptr); });
  }

  template <class Push>
  void run(Function function, Watch& watch, Push push) const {
    if (function == Function{}) return;
    Call call(battle_, watch.position(), declared_.name, declared_.origin);
    call.watch = &watch;
    battle_.program().call(call, function, push, [](lua_State* /*state*/) {});
  }

  const ScriptedBattle& battle_;
  const ScriptInvariant& declared_;
};

class ScriptEffects final : public Invariant {
 public:
  explicit ScriptEffects(const ScriptedBattle& battle) : battle_(battle) {}

  void on_ruling(const Ruling& ruling, Watch& watch) override {
    if (is_house(ruling.rule) ||
        std::ranges::any_of(ruling.items, [](const Item& item) { return is_house(item.rule); }))
      watch.premise();
  }

  void on_change(const Change& change, Watch& watch) override {
    const Property* field = battle_.declared().field(change.entity.kind, change.field);
    if (field == nullptr || field->part != Part::house) return;
    const Event* cause = cause_of(watch.episode(), watch.event());
    const Ruling* ruling = cause != nullptr ? cause->get<Ruling>() : nullptr;
    const bool is_reset =
        field->resets != Property::Reset::never && (change.after == field->usual || field->name == "begun");
    if (!is_reset && (ruling == nullptr || !is_house(ruling->rule)))
      watch.broken("`{}` follows from no ruling of a script's",
                   Wording(battle_.vocabulary(), battle_.frame()).of(change));
  }

  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}
  static constexpr bool reads_faces = false;

 private:
  const ScriptedBattle& battle_;
};

Claim claim_of(const ScriptedBattle& battle, const ScriptInvariant& declared) {
  const auto has = [](Function function) { return function != Function{}; };
  return {.name = declared.name,
          .sentence = declared.text,
          .hooks{false, has(declared.on_order), false, has(declared.on_ruling), has(declared.on_change),
                 has(declared.on_settled)},
          .make = [&battle, &declared] { return std::make_unique<DeclaredInvariant>(battle, declared); },
          .proof{.has_known_memory = true}};  // A script is frozen, and so has none.
}

}  // namespace

std::vector<Claim> claims(const ScriptedBattle& battle) {
  const Declarations& declared = battle.declared();
  std::vector<Claim> all = battle.base().claims();
  const auto add_declared = [&](Part part) {
    for (const ScriptInvariant& invariant : declared.invariants) {
      if (invariant.part != part) continue;
      if (std::ranges::count(all, invariant.name, &Claim::name) > 0)
        throw LuaError(invariant.origin, fmt::format("the game already has an invariant \"{}\"", invariant.name));
      all.push_back(claim_of(battle, invariant));
    }
  };
  add_declared(Part::game);
  const auto has_effects = [](const ScriptRule& rule) {
    return rule.part == Part::house && (rule.acts() || rule.modifier || !rule.waivers.empty());
  };
  if (battle.base().game().book().plain != nullptr) {
    for (Claim& claim : all) claim = beneath_house_rules(battle, std::move(claim));
    all.push_back(claim<ScriptEffects>("script-effects",
                                       "All that a modifier or a script does is itemised under its own rule. The "
                                       "game's invariants take that as given, and this counts it.",
                                       std::ranges::any_of(declared.rules, has_effects), battle));
  }
  add_declared(Part::house);
  return all;
}

}  // namespace rollcall::lua_rules
