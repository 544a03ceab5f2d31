#include "rollcall/games/fistful_of_tows/game.h"

#include <utility>

#include "rollcall/games/fistful_of_tows/bots/bots.h"
#include "rollcall/games/fistful_of_tows/display/account.h"
#include "rollcall/games/fistful_of_tows/display/scene.h"
#include "rollcall/games/fistful_of_tows/invariants/invariants.h"
#include "rollcall/games/fistful_of_tows/rulebook.h"
#include "rollcall/games/fistful_of_tows/rules/legal_orders.h"
#include "rollcall/games/fistful_of_tows/rules/script_changes.h"
#include "rollcall/games/fistful_of_tows/rules/sequence.h"
#include "rollcall/games/fistful_of_tows/rules/victory.h"
#include "rollcall/games/fistful_of_tows/scenario/flaws.h"
#include "rollcall/games/fistful_of_tows/scenario/scenario.h"

namespace rollcall::fistful_of_tows {
namespace {

class BattleSetup final : public Setup {
 public:
  BattleSetup(Groundwork groundwork, Battle battle) : Setup(std::move(groundwork)), battle_(std::move(battle)) {
    battle_.frame = &frame();
  }

  void read_position(const Entry& scenario, Position& position) const override {
    fistful_of_tows::read_position(battle_, scenario, position);
  }
  std::vector<Flaw> flaws_in(const Position& position) const override { return flaws_on({battle_, position}); }
  Node factors_of(Entity piece) const override { return all_factors(battle_, piece); }
  Node write_setup() const override { return write_battle(battle_); }
  void write_position(const Position& position, Node& scenario) const override {
    fistful_of_tows::write_position({battle_, position}, scenario);
  }
  Verdict judge_scenario(const Entry& scenario) const override {
    return judge_passengers(battle_, scenario, refusals(Refuse::Reasons::worded));
  }
  void remark_on_scenario(const Entry& scenario, std::vector<Problem>& remarks) const override {
    remark_on_battle(battle_, scenario, remarks);
  }
  std::vector<Override> overrides() const override { return overrides_in(battle_); }

  Verdict judge(const Position& position, const Order& order, const Refuse& refuse) const override {
    return judge_by_verb({battle_, position}, order, refuse);
  }
  void resolve(Ledger& ledger, const Order& order) const override { resolve_by_verb({battle_, ledger}, order); }
  NextStep open_phase(Ledger& ledger, Step /*step*/) const override { return begin_phase({battle_, ledger}); }
  NextStep close_phase(Ledger& ledger, Step step) const override { return finish_phase({battle_, ledger}, step); }
  void end_player_turn(Ledger& ledger) const override { finish_half_turn({battle_, ledger}); }
  bool ends_early(const Position& position) const override { return game_ends_early({battle_, position}); }
  BySide<int> score(const Position& position) const override { return victory_points({battle_, position}); }
  std::optional<Item> wipe_out(const Position& position, Side side) const override {
    return defeat_by_wipe_out({battle_, position}, side);
  }
  ArgumentsToTry arguments_to_try(const Position& position, const Order& so_far) const override {
    return arguments_for({battle_, position}, so_far);
  }
  std::vector<Order> whole_orders_to_try(const Position& position, Entity actor, Word verb) const override {
    if (verb != "fire"_word || !is<Stand>(actor)) return {};
    return shots_by_tape({battle_, position}, as<Stand>(actor));
  }

  bool is_in_reserve(const Position& position, Entity piece) const override {
    return is<Stand>(piece) && Board(battle_, position).in_reserve(as<Stand>(piece));
  }

  void change_for_script(Ledger& ledger, const Change& change, Seq cause) const override {
    make_change_for_script({battle_, ledger}, change, cause);
  }

  std::optional<Order> random_order(const Position& view, Side side, Word verb, Choices& choices) const override {
    return random_order_for({{battle_, view}, side, refusals(Refuse::Reasons::unworded)}, verb, choices);
  }
  std::optional<Order> best_order(const Position& view, Side side, Stance stance, Choices& choices) const override {
    return tactical_order_for({{battle_, view}, side, refusals(Refuse::Reasons::unworded)}, stance, choices);
  }

  std::optional<Order> best_order_for(const Position& view, Entity piece, Stance stance,
                                      Choices& choices) const override {
    const BotView seen{{battle_, view}, battle_.side(piece), refusals(Refuse::Reasons::unworded)};
    return tactical_order_for(seen, piece, stance, choices);
  }
  int effort_of_an_order() const override { return 1 + (3 * static_cast<int>(battle_.areas.size())); }

  std::string tell(const Telling& telling) const override { return account_of(battle_, game().vocabulary(), telling); }
  Scene scene(const Position& position) const override { return scene_of({battle_, position}); }
  std::optional<SceneUpdate> scene_update(const Position& position, const Change& change) const override {
    return scene_update_of({battle_, position}, change);
  }
  std::vector<Claim> claims() const override { return claims_about(battle_); }

 private:
  Refuse refusals(Refuse::Reasons reasons) const { return {game().book(), reasons}; }

  Battle battle_;
};

class FistfulOfTows final : public Game {
 public:
  FistfulOfTows() : Game(rulebook()) {}

  std::unique_ptr<Setup> set_up(const Entry& scenario, Groundwork groundwork) const override {
    Battle battle = read_battle(scenario, *groundwork.rules, groundwork.frame);
    return std::make_unique<BattleSetup>(std::move(groundwork), std::move(battle));
  }
  Node generate(Choices& choices, const RuleSet& rules) const override { return generate_scenario(choices, rules); }
  std::vector<Node> simpler(const Node& scenario) const override { return simpler_scenarios(scenario); }
  void offer(const RuleSet& rules, ScenarioForm& form) const override { offer_for_scenarios(rules, form); }
};

}  // namespace

std::shared_ptr<const Game> game() { return std::make_shared<FistfulOfTows>(); }

}  // namespace rollcall::fistful_of_tows
