#include "volley.h"

#include <algorithm>

#include "rollcall/engine/plain_setup.h"
#include "rollcall/log/wording.h"

namespace volley {
namespace {

using namespace rollcall;

// The state: a row of cells for each squad. The engine knows the names `status` and `fired`.
struct Squad {
  static constexpr Kind kind{1};
};
constexpr Field<Squad, Status> status{0, "status"};
constexpr Field<Squad, bool> fired{1, "fired"};
constexpr Field<Squad, int> wounds{2, "wounds"};

constexpr Standing ours = Standing::stand_in;  // No publisher stands behind any of it.
constexpr auto words = names("fire", "miss", "hit", "rout", "hits");
constexpr std::array catalogue{
    Rule{"turn.sequence", ours, "The sides take turns to shoot, each squad once.", Reach::refusal},
    Rule{"fire", ours, "A squad throws its dice at an enemy. Each hit is a wound, and enough destroy."},
    Rule{"victory", ours, "A point for each enemy squad destroyed."}};
consteval Word operator""_word(const char* text, std::size_t size) { return find_word(words, {text, size}); }
consteval RuleId operator""_rule(const char* id, std::size_t size) { return find_rule(catalogue, {id, size}); }

// An invariant sees only the log, and shares no code with the rule that it checks.
struct FatalWounds final : Invariant {
  explicit FatalWounds(int fatal_wounds) : fatal(fatal_wounds) {}

  void on_change(const Change& change, Watch& watch) override {
    if (!change.sets(status)) return;
    watch.premise();
    const int taken = watch.position().get(wounds, as<Squad>(change.entity));
    if (taken < fatal) watch.broken("a squad is lost with {} wounds, not {}", taken, fatal);
  }
  // For `prove`: nothing lasts from one order to the next, and no face is looked at.
  void remember(Memory& /*memory*/, const Watch& /*watch*/) override {}
  static constexpr bool reads_faces = false;
  int fatal;
};

class Volley final : public PlainSetup {
 public:
  Volley(Groundwork groundwork, std::vector<int> dice) : PlainSetup(std::move(groundwork)), dice_(std::move(dice)) {}

  const Cited<int> hits_on = rule_set().number("fire.hits_on");
  const Cited<int> fatal_wounds = rule_set().number("fire.fatal_wounds");
  const Cited<std::size_t> sixes_rout = rule_set().choice("sixes", names("wound", "rout"));

  void read_position(const Entry& scenario, Position& position) const override {
    for (const Entry& unit : scenario["unit"].items(100)) {
      const Id<Squad> squad = position.add<Squad>();
      position.put(status, squad, unit["destroyed"].flag() ? Status::destroyed : Status::ok);
      position.put(fired, squad, unit["fired"].flag());
      position.put(wounds, squad, unit["wounds"].number({0, 99}));
    }
  }

  Node write_setup() const override {
    Node scenario = Node::table();
    for (const Piece& squad : frame().pieces) {
      scenario["unit"].push(
          Node::Table{{"id", squad.name}, {"side", frame().sides[squad.side]}, {"dice", dice_[squad.entity.row]}});
    }
    return scenario;
  }

  void write_position(const Position& position, Node& scenario) const override {
    for (const Id<Squad> squad : position.all<Squad>()) {
      Node& unit = scenario["unit"].get<Node::List>()->at(squad.row);
      if (destroyed(position, squad)) unit["destroyed"] = true;
      if (position.get(fired, squad)) unit["fired"] = true;
      if (position.get(wounds, squad) > 0) unit["wounds"] = position.get(wounds, squad);
    }
  }

  Verdict judge(const Position& position, const Order& order, const Refuse& refuse) const override {
    const Piece& firer = frame().pieces[order.actors[0]];
    const Piece& target = frame().pieces[*order.argument<Entity>(0)];
    if (firer.side != position.clock.side || position.get(fired, as<Squad>(firer.entity))) {
      return refuse("turn.sequence"_rule, "{} cannot shoot now", firer.name);
    }
    for (const Piece* piece : {&firer, &target}) {
      if (destroyed(position, piece->entity)) return refuse(grounds::dead_stay_dead, "{} is destroyed", piece->name);
    }
    if (target.side == firer.side) return refuse("fire"_rule, "{} is a friend", target.name);
    return std::nullopt;
  }

  void resolve(Ledger& ledger, const Order& order) const override {
    const auto firer = as<Squad>(order.actors[0]);
    const auto target = as<Squad>(*order.argument<Entity>(0));
    ledger.set(fired, firer, true, ledger.episode());
    Die die = Die(6).up_to(hits_on - 1, "miss"_word);
    sixes_rout == 1U ? die.up_to(5, "hit"_word).otherwise_decides("rout"_word) : die.otherwise("hit"_word);
    const Rolled rolled = ledger.roll({"fire"_word, firer, target, die, dice_[firer.row]}, ledger.episode());

    const int hits = rolled.any("rout"_word) ? fatal_wounds : rolled.count("hit"_word);
    Ruling ruling{"fire"_rule, firer, target, hits > 0 ? "hit"_word : "miss"_word};
    ruling.fact("fire"_rule, "hits"_word, hits, hits_on.source);
    const Seq cause = ledger.rule(ruling, rolled.seq());
    ledger.set(wounds, target, std::min(ledger.position().get(wounds, target) + hits, *fatal_wounds), cause);
    if (ledger.position().get(wounds, target) >= fatal_wounds) ledger.set(status, target, Status::destroyed, cause);
  }

  void end_player_turn(Ledger& ledger) const override {
    for (const Id<Squad> squad : ledger.position().all<Squad>()) ledger.set(fired, squad, false, ledger.episode());
  }

  std::string tell(const Telling& telling) const override {
    const auto* ruling = telling.event.get<Ruling>();
    const Roll* roll = roll_of(telling.episode, telling.event);
    if (ruling == nullptr || roll == nullptr) return {};
    const Wording wording(game().vocabulary(), frame());
    return fmt::format("{} throws {} at {}: {}.", wording.of(ruling->actor), to_string(roll->faces),
                       wording.of(ruling->subject), game().vocabulary()[ruling->outcome]);
  }

  std::vector<Claim> claims() const override {
    return {claim<FatalWounds>("fatal-wounds", "A squad is lost only to enough wounds.", true, *fatal_wounds)};
  }

 private:
  std::vector<int> dice_;
};

struct VolleyGame final : Game {
  using Game::Game;

  std::unique_ptr<Setup> set_up(const Entry& scenario, Groundwork groundwork) const override {
    std::vector<int> dice;
    for (const Entry& unit : scenario["unit"].items(100)) {
      unit.allow_only({"id", "side", "dice", "destroyed", "fired", "wounds"});
      const Side side = read_side(unit.required("side"), groundwork.frame);
      groundwork.frame.pieces.add({unit.required("id").name(), side, Id<Squad>(dice.size()), "squad"});
      dice.push_back(unit["dice"].number({1, 20}, 1));
    }
    return std::make_unique<Volley>(std::move(groundwork), std::move(dice));
  }

  Node generate(Choices& choices, const RuleSet& /*rules*/) const override {
    Node scenario = Node::Table{{"turns", choices.between(1, 4)}};
    for (int squad = choices.between(2, 6); squad > 0; --squad) {
      scenario["unit"].push(Node::Table{{"id", fmt::format("squad{}", squad)},
                                        {"side", squad % 2 == 0 ? "blue" : "red"},
                                        {"dice", choices.between(1, 4)}});
    }
    return scenario;
  }
};

}  // namespace

std::shared_ptr<const Game> game() {
  using Type = Setting::Type;
  const std::vector<Option> sixes{{"wound", ours, "It is a hit."}, {"rout", ours, "It destroys."}};
  return std::make_shared<VolleyGame>(Rulebook{
      .name = "volley",
      .title = "Volley",
      .credit = "Made up to show how a game is added.",
      .kinds{describe_ending(), describe_kind("squad", Lifetime::whole_game, status, fired, wounds)},
      .words = words,
      .catalogue = catalogue,
      .phases{{"shoot"}},
      .verbs{{.word = "fire"_word, .usage = "U fire T", .slots{{ValueType::entity}}, .phases{PhaseId{0}}}},
      .settings{{"sixes", "fire", Type::revision, ours, "What a 6 does.", {}, sixes},
                {"fire.hits_on", "fire", Type::number, ours, "The least face that hits.", {1, 6}},
                {"fire.fatal_wounds", "fire", Type::number, ours, "Wounds that destroy.", {1, 99}},
                {"turn.sequence", "turn.sequence", Type::phases, ours, "The one phase."}},
      .editions{{"first", "Sixes wound.",
                 "sixes = 'wound'\nfire = {hits_on = 4, fatal_wounds = 3}\nturn.sequence = ['shoot']"},
                {"second", "Sixes rout.", "extends = 'first'\nsixes = 'rout'"}},
      .scenario_keys{"unit"},
      .starter = "game = 'volley'\nturns = 3\n# Each squad throws so many dice.\n"
                 "unit = [{id = 'guards', side = 'blue', dice = 3}, {id = 'rebels', side = 'red', dice = 2}]\n"});
}

}  // namespace volley
