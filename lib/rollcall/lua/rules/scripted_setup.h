#pragma once

#include <utility>

#include "rollcall/lua/rules/scripted_bots.h"
#include "rollcall/lua/rules/scripted_display.h"
#include "rollcall/lua/rules/scripted_invariants.h"
#include "rollcall/lua/rules/scripted_orders.h"
#include "rollcall/lua/rules/scripted_play.h"
#include "rollcall/lua/rules/scripted_scenario.h"

namespace rollcall::lua_rules {

/// A set-up with scripts laid over it. It only hands each question on.
class ScriptedSetup final : public Setup {
 public:
  ScriptedSetup(const Program& program, const Declarations& declared, std::unique_ptr<Setup> base,
                const Entry& scenario)
      : Setup({&base->game(), base->shared_rules(), base->frame()}),
        battle_(program, declared, std::move(base), scenario) {}

  void read_position(const Entry& scenario, Position& position) const override {
    lua_rules::read_position(battle_, scenario, position);
  }
  Node write_setup() const override { return lua_rules::write_setup(battle_); }
  void write_position(const Position& position, Node& scenario) const override {
    lua_rules::write_position(battle_, position, scenario);
  }
  Verdict judge_scenario(const Entry& scenario) const override { return lua_rules::judge_scenario(battle_, scenario); }
  void remark_on_scenario(const Entry& scenario, std::vector<Problem>& remarks) const override {
    lua_rules::remark_on_scenario(battle_, scenario, remarks);
  }
  std::vector<Override> overrides() const override { return lua_rules::overrides(battle_); }
  std::vector<Charge> bill() const override { return base().bill(); }
  std::vector<Flaw> flaws_in(const Position& position) const override { return base().flaws_in(position); }
  Node factors_of(Entity piece) const override { return lua_rules::factors_of(battle_, piece); }
  HexGrid hex_grid() const override { return base().hex_grid(); }

  Verdict judge(const Position& position, const Order& order, const Refuse& refuse) const override {
    return lua_rules::judge(battle_, position, order, refuse);
  }
  void resolve(Ledger& ledger, const Order& order) const override { lua_rules::resolve(battle_, ledger, order); }
  NextStep open_phase(Ledger& ledger, Step step) const override { return lua_rules::open_phase(battle_, ledger, step); }
  NextStep close_phase(Ledger& ledger, Step step) const override {
    return lua_rules::close_phase(battle_, ledger, step);
  }
  void end_player_turn(Ledger& ledger) const override { lua_rules::end_player_turn(battle_, ledger); }
  bool ends_early(const Position& position) const override { return lua_rules::ends_early(battle_, position); }
  BySide<int> score(const Position& position) const override { return lua_rules::score(battle_, position); }
  std::optional<Item> wipe_out(const Position& position, Side side) const override {
    return base().wipe_out(position, side);
  }
  ArgumentsToTry arguments_to_try(const Position& position, const Order& so_far) const override {
    const ScriptRule* own = battle_.declared().rule_of_verb(so_far.verb);
    return own != nullptr ? lua_rules::arguments_to_try(battle_, position, *own, so_far)
                          : base().arguments_to_try(position, so_far);
  }
  std::vector<Order> whole_orders_to_try(const Position& position, Entity actor, Word verb) const override {
    return battle_.declared().rule_of_verb(verb) != nullptr ? std::vector<Order>()
                                                            : base().whole_orders_to_try(position, actor, verb);
  }

  const HouseRules* house_rules() const override { return game().book().plain != nullptr ? &battle_ : nullptr; }
  Node conditions(const Position& position) const override { return base().conditions(position); }
  void itemise_victory(const Position& position, Ruling& ruling) const override {
    lua_rules::itemise_victory(battle_, position, ruling);
  }

  std::optional<Order> random_order(const Position& view, Side side, Word verb, Choices& choices) const override {
    return lua_rules::random_order(battle_, *this, view, side, verb, choices);
  }
  std::optional<Order> best_order(const Position& view, Side side, Stance stance, Choices& choices) const override {
    return lua_rules::best_order(battle_, view, side, stance, choices);
  }
  std::optional<Order> best_order_for(const Position& view, Entity piece, Stance stance,
                                      Choices& choices) const override {
    return lua_rules::best_order_for(battle_, view, piece, stance, choices);
  }
  int effort_of_an_order() const override { return base().effort_of_an_order() + (battle_.declared().game ? 300 : 20); }

  std::string tell(const Telling& telling) const override { return lua_rules::tell(battle_, telling); }
  Scene scene(const Position& position) const override { return lua_rules::scene(battle_, position); }
  std::vector<Claim> claims() const override { return lua_rules::claims(battle_); }

 private:
  const Setup& base() const { return battle_.base(); }

  ScriptedBattle battle_;
};

}  // namespace rollcall::lua_rules
