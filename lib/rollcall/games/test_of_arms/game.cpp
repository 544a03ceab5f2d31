#include "rollcall/games/test_of_arms/game.h"

#include <utility>

#include "rollcall/games/test_of_arms/bots/bots.h"
#include "rollcall/games/test_of_arms/display/account.h"
#include "rollcall/games/test_of_arms/display/scene.h"
#include "rollcall/games/test_of_arms/invariants/invariants.h"
#include "rollcall/games/test_of_arms/model/weather.h"
#include "rollcall/games/test_of_arms/rulebook.h"
#include "rollcall/games/test_of_arms/rules/equipment_costs.h"
#include "rollcall/games/test_of_arms/rules/legal_orders.h"
#include "rollcall/games/test_of_arms/rules/script_changes.h"
#include "rollcall/games/test_of_arms/rules/sequence.h"
#include "rollcall/games/test_of_arms/rules/victory.h"
#include "rollcall/games/test_of_arms/scenario/scenario.h"

namespace rollcall::test_of_arms {
namespace {

/// Hands each of the engine's questions to the file that answers it.
class BattleSetup final : public Setup {
 public:
  BattleSetup(Battle battle, Groundwork groundwork)
      : Setup(std::move(groundwork)), battle_(std::move(battle)), routes_(battle_) {}

  void read_position(const Entry& scenario, Position& position) const override {
    read_board(scenario, battle_, frame(), position);
  }
  Node write_setup() const override { return write_battle(battle_); }
  void write_position(const Position& position, Node& scenario) const override {
    write_board({battle_, position}, scenario);
  }
  Verdict judge_scenario(const Entry& scenario) const override { return judge_battle(scenario, battle_, *this); }
  void remark_on_scenario(const Entry& scenario, Remarks& remarks) const override {
    remark_on_battle(scenario, battle_, remarks);
  }
  std::vector<Override> overrides() const override { return overrides_in(battle_); }
  std::vector<Charge> bill() const override { return bill_for(battle_, rule_set()); }
  std::vector<Flaw> flaws_in(const Position& position) const override {
    return flaws_on({battle_, position}, game().book());
  }
  Node factors_of(Entity piece) const override { return all_factors(battle_, piece); }
  HexGrid hex_grid() const override { return battle_.map.first().grid; }

  Verdict judge(const Position& position, const Order& order, const Refuse& refuse) const override {
    return judge_by_verb({battle_, position}, order, refuse);
  }
  void resolve(Ledger& ledger, const Order& order) const override {
    Play play(battle_, ledger);
    resolve_by_verb(play, order);
  }
  NextStep open_phase(Ledger& ledger, Step step) const override {
    Play play(battle_, ledger);
    return begin_phase(play, step);
  }
  NextStep close_phase(Ledger& ledger, Step /*step*/) const override {
    Play play(battle_, ledger);
    finish_phase(play);
    return std::nullopt;
  }
  void end_player_turn(Ledger& ledger) const override {
    Play play(battle_, ledger);
    finish_player_turn(play);
  }
  bool ends_early(const Position& position) const override { return a_side_is_wiped_out({battle_, position}); }
  BySide<int> score(const Position& position) const override { return victory_points({battle_, position}); }
  std::optional<Item> wipe_out(const Position& position, Side side) const override {
    return defeat_by_wipe_out({battle_, position}, side);
  }
  ArgumentsToTry arguments_to_try(const Position& position, const Order& so_far) const override {
    return hexes_to_try({battle_, position}, so_far, {game().book(), Refuse::Reasons::unworded});
  }
  std::vector<Order> whole_orders_to_try(const Position& position, Entity actor, Word verb) const override {
    if (verb != "move"_word || !is<Unit>(actor)) return {};
    return detours_to_neighbours({battle_, position}, as<Unit>(actor));
  }

  void change_for_script(Ledger& ledger, const Change& change, Seq cause) const override {
    make_change_for_script(ledger, battle_, change, cause);
  }
  Node conditions(const Position& position) const override { return write_weather(Board(battle_, position).weather()); }
  void change_conditions(Ledger& ledger, const Entry& changed, Seq cause) const override {
    Play play(battle_, ledger);
    change_weather(play, read_weather(changed, play.weather()), cause);
  }

  std::optional<Order> random_order(const Position& view, Side side, Word verb, Choices& choices) const override {
    return random_order_for({{battle_, view}, side, game().book(), choices}, verb);
  }
  std::optional<Order> best_order(const Position& view, Side side, Stance stance, Choices& choices) const override {
    return tactical_order_for({{battle_, view}, side, game().book(), choices}, stance, routes_);
  }
  std::optional<Order> best_order_for(const Position& view, Entity piece, Stance stance,
                                      Choices& choices) const override {
    const Decision decision{{battle_, view}, frame().pieces[piece].side, game().book(), choices};
    return tactical_order_for(decision, piece, stance, routes_);
  }

  std::string tell(const Telling& telling) const override { return account_of(battle_, telling, *this); }
  Scene scene(const Position& position) const override { return scene_of({battle_, position}); }
  std::optional<SceneUpdate> scene_update(const Position& position, const Change& change) const override {
    return scene_update_of({battle_, position}, change);
  }
  std::vector<Claim> claims() const override { return claims_about(battle_); }

 private:
  Battle battle_;
  Routes routes_;
};

class TestOfArms final : public Game {
 public:
  TestOfArms() : Game(rulebook()) {}

  std::unique_ptr<Setup> set_up(const Entry& scenario, Groundwork groundwork) const override {
    Battle battle = read_battle(scenario, *groundwork.rules, groundwork.frame);
    return std::make_unique<BattleSetup>(std::move(battle), std::move(groundwork));
  }
  Node generate(Choices& choices, const RuleSet& rules) const override { return generate_scenario(choices, rules); }
  std::vector<Node> simpler(const Node& scenario) const override { return simpler_scenarios(scenario); }
  void offer(const RuleSet& rules, ScenarioForm& form) const override { offer_for_scenarios(rules, form); }
};

}  // namespace

std::shared_ptr<const Game> game() { return std::make_shared<TestOfArms>(); }

}  // namespace rollcall::test_of_arms
