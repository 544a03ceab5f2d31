#include "musket.h"

#include <algorithm>

#include "rollcall/engine/plain_setup.h"

namespace musket {
namespace {

using namespace rollcall;

// There are more than the usual five, and the fifth is still in play: a tool that assumed otherwise would show it.
constexpr Status steady{0};
constexpr Status shaken{1};
constexpr Status routed{5};
constexpr Status captured{6};
constexpr Scene::Symbol cavalry = own_symbol(0);
constexpr Scene::Symbol guns = own_symbol(1);
constexpr Scene::Mark powder = own_mark(0);

constexpr int field_size = 6;
constexpr auto arms = names("foot", "horse", "guns");
constexpr std::array symbols_of_arms{Scene::Symbol::infantry, cavalry, guns};

struct Regiment {
  static constexpr Kind kind{1};
};
constexpr Field<Regiment, Status> status{0, "status"};
constexpr Field<Regiment, bool> fired{1, "fired"};
constexpr Field<Regiment, Hex> at{2, "at"};

constexpr Standing ours = Standing::stand_in;
constexpr auto words = names("fire", "miss", "shake", "rout", "capture");
constexpr std::array catalogue{
    Rule{"turn.sequence", ours, "The sides take turns to fire, each regiment once.", Reach::refusal},
    Rule{"fire", ours, "A high face shakes a steady target, and routs any other. A 6 captures it."},
    Rule{"victory", ours, "A point for each enemy regiment that is routed or captured."}};
consteval Word operator""_word(const char* text, std::size_t size) { return find_word(words, {text, size}); }
consteval RuleId operator""_rule(const char* id, std::size_t size) { return find_rule(catalogue, {id, size}); }

class Musket final : public PlainSetup {
 public:
  using PlainSetup::PlainSetup;

  const Cited<int> hits_on = rule_set().number("fire.hits_on");

  void read_position(const Entry& scenario, Position& position) const override {
    for (const Entry& unit : scenario["unit"].items(100)) {
      const Id<Regiment> regiment = position.add<Regiment>();
      position.put(status, regiment, read_status(unit["status"], game()));
      position.put(fired, regiment, unit["fired"].flag());
      position.put(at, regiment, unit["at"].hex(Hex(1, 1)));
    }
  }

  Node write_setup() const override {
    Node scenario = Node::table();
    for (const Piece& piece : frame().pieces)
      scenario["unit"].push(Node::Table{{"id", piece.name}, {"side", frame().sides[piece.side]}, {"arm", piece.sort}});
    return scenario;
  }

  void write_position(const Position& position, Node& scenario) const override {
    for (const Id<Regiment> regiment : position.all<Regiment>()) {
      Node& unit = scenario["unit"].get<Node::List>()->at(regiment.row);
      unit["at"] = position.get(at, regiment);
      if (const Status now = position.get(status, regiment); now != steady) unit["status"] = game().statuses()[now];
      if (position.get(fired, regiment)) unit["fired"] = true;
    }
  }

  Verdict judge(const Position& position, const Order& order, const Refuse& refuse) const override {
    const Piece& firer = frame().pieces[order.actors[0]];
    const Piece& target = frame().pieces[*order.argument<Entity>(0)];
    if (firer.side != position.clock.side || position.get(fired, as<Regiment>(firer.entity)))
      return refuse("turn.sequence"_rule, "{} cannot fire now", firer.name);
    for (const Piece* piece : {&firer, &target}) {
      if (destroyed(position, piece->entity)) return refuse(grounds::dead_stay_dead, "{} is gone", piece->name);
    }
    if (target.side == firer.side) return refuse("fire"_rule, "{} is a friend", target.name);
    return std::nullopt;
  }

  void resolve(Ledger& ledger, const Order& order) const override {
    const auto firer = as<Regiment>(order.actors[0]);
    const auto target = as<Regiment>(*order.argument<Entity>(0));
    ledger.set(fired, firer, true, ledger.episode());
    const Word hit = ledger.position().get(status, target) == steady ? "shake"_word : "rout"_word;
    Die die = Die(6).up_to(hits_on - 1, "miss"_word);
    die.up_to(5, hit).otherwise("capture"_word);
    const Rolled rolled = ledger.roll({"fire"_word, firer, target, die, 1}, ledger.episode());

    const Word outcome = rolled.any("capture"_word) ? "capture"_word : rolled.any(hit) ? hit : "miss"_word;
    const Seq cause = ledger.rule(Ruling{"fire"_rule, firer, target, outcome}, rolled.seq());
    if (outcome == "shake"_word) ledger.set(status, target, shaken, cause);
    if (outcome == "rout"_word) ledger.set(status, target, routed, cause);
    if (outcome == "capture"_word) ledger.set(status, target, captured, cause);
  }

  void end_player_turn(Ledger& ledger) const override {
    for (const Id<Regiment> regiment : ledger.position().all<Regiment>())
      ledger.set(fired, regiment, false, ledger.episode());
  }

  std::string tell(const Telling& telling) const override {
    const auto* ruling = telling.event.get<Ruling>();
    const Piece* firer = ruling != nullptr ? frame().pieces.find(ruling->actor) : nullptr;
    return firer != nullptr ? fmt::format("{} fires: {}.", firer->name, game().vocabulary()[ruling->outcome]) : "";
  }

  Scene scene(const Position& position) const override {
    Scene scene = PlainSetup::scene(position);
    scene.board = Scene::HexMap{field_size, field_size};
    for (Scene::Counter& counter : scene.counters) {
      counter.symbol =
          symbols_of_arms.at(static_cast<std::size_t>(std::ranges::find(arms, counter.type) - arms.begin()));
      if (position.get(fired, as<Regiment>(counter.entity)))
        scene.markers.push_back({.mark = powder, .places{counter.at}});
    }
    return scene;
  }

  std::vector<Claim> claims() const override { return {}; }
};

struct MusketGame final : Game {
  using Game::Game;

  std::unique_ptr<Setup> set_up(const Entry& scenario, Groundwork groundwork) const override {
    for (const Entry& unit : scenario["unit"].items(100)) {
      unit.allow_only({"id", "side", "arm", "at", "status", "fired"});
      Roster& pieces = groundwork.frame.pieces;
      pieces.add({unit.required("id").name(), read_side(unit.required("side"), groundwork.frame),
                  Id<Regiment>(pieces.size()), std::string(arms.at(unit["arm"].choice(arms)))});
    }
    return std::make_unique<Musket>(std::move(groundwork));
  }

  Node generate(Choices& choices, const RuleSet& /*rules*/) const override {
    Node scenario = Node::Table{{"turns", choices.between(1, 4)}};
    for (int number = choices.between(2, 6); number > 0; --number) {
      scenario["unit"].push(Node::Table{{"id", fmt::format("regiment{}", number)},
                                        {"side", number % 2 == 0 ? "blue" : "red"},
                                        {"arm", choices.among(arms)},
                                        {"at", Hex(number, choices.between(1, field_size))}});
    }
    return scenario;
  }
};

}  // namespace

Rulebook rulebook() {
  using Type = Setting::Type;
  return {.name = "musket",
          .title = "Musket",
          .credit = "Made up to test what a game may declare.",
          .kinds{describe_ending(), describe_kind("regiment", Lifetime::whole_game, status, fired, at)},
          .words = words,
          .catalogue = catalogue,
          .phases{{"fire"}},
          .verbs{{.word = "fire"_word, .usage = "U fire T", .slots{{ValueType::entity}}, .phases{PhaseId{0}}}},
          .settings{{"fire.hits_on", "fire", Type::number, ours, "The least face that hits.", {2, 5}},
                    {"turn.sequence", "turn.sequence", Type::phases, ours, "The one phase."}},
          .editions{{"first", "The only one.", "fire.hits_on = 4\nturn.sequence = ['fire']"}},
          .scenario_keys{"unit"},
          .starter =
              "game = 'musket'\nturns = 3\n# A regiment is foot, horse or guns.\n"
              "unit = [{id = 'line', side = 'blue', at = '0202'}, {id = 'hussars', side = 'red', arm = 'horse'}]\n",
          .statuses{{.name = "steady"},
                    {.name = "shaken", .glyph = '~', .colour = Colour{0xe69f00}},
                    {.name = "disordered"},
                    {.name = "blown"},
                    {.name = "wavering", .glyph = '/', .colour = Colour{0x003366}},
                    {.name = "routed", .out_of_play = true},
                    {.name = "captured", .out_of_play = true}},
          .symbols{{.name = "cavalry", .drawing{.lines = "M-15 10 15-10"}},
                   {.name = "guns", .drawing{.lines = "M-9 0H9", .solid = "M-3 0a3 3 0 1 0 6 0a3 3 0 1 0-6 0"}}},
          .marks{{.name = "powder",
                  .glyph = '$',
                  .colour = Colour{0x6f767e},
                  .drawing{.lines = "M-30-24q10-12 20 0t20 0t20 0"}}}};
}

std::shared_ptr<const Game> game(Rulebook book) { return std::make_shared<MusketGame>(std::move(book)); }

}  // namespace musket
