#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/core/files.h"
#include "rollcall/dice/choices.h"
#include "rollcall/engine/invariant.h"
#include "rollcall/engine/ledger.h"
#include "rollcall/engine/refusal.h"
#include "rollcall/engine/rule_set.h"
#include "rollcall/engine/scene.h"

namespace rollcall {

class Game;
struct ScenarioForm;

/// How far the opening or closing of a phase has got. It begins at 0, and means what the game likes.
/// Exact odds merge equal positions between steps, so let a step be one mission, one ageing or one check.
enum class Step : std::int32_t {};
/// The step to take next; none when all is done.
using NextStep = std::optional<Step>;

/// Whether a bot that plays to win may move its pieces, or must leave them where they are.
enum class Stance : std::uint8_t { advance, hold };

/// An event to be put into words.
struct Telling {
  const Event& event;
  std::span<const Event> episode;  ///< the whole of it, what is still to come included
  const Position& position;        ///< before the event
  bool one_sides_view = false;     ///< The enemy's secret events are then missing.
};

/// A line of an itemised bill.
struct Charge {
  Side side{};
  std::string item;
  int count = 1;
  int each = 0;
  Standing standing{};
};

/// Something in a position that play would not bring about, or that could not be set up on a table.
struct Flaw {
  Entity piece;           ///< None if it is no piece's.
  std::string_view key;   ///< The piece's key in a scenario that is at fault; empty if the piece itself is.
  std::string_view what;  ///< What is said after the piece's name: `is in a hex that it cannot enter`.
};

/// A factor in which a scenario makes one piece differ from its type.
struct Override {
  Entity piece;
  std::string type;
  std::string key;
  Node value;
  Node usual;  ///< the type's
};

/// Whether a list of orders has them all. A path is listed by its end, and a group by its pieces one at a time.
struct Completeness {
  bool complete = true;
  std::optional<Length> grid;  ///< For a sample of the points on a table: how far apart they are.
};

struct ArgumentsToTry {
  std::vector<Value> values;  ///< If the piece has any such order, one of these must give one, even in a sample.
  Completeness completeness;
};

/// What the engine has read before a game sets up. The game adds its pieces to the frame.
struct Groundwork {
  const Game* game = nullptr;
  SharedRules rules;
  Frame frame;
};

/// A game as set up for one scenario: its map, factors and rules. Immutable, so threads share it.
/// Asking never changes anything; what does takes the ledger.
class Setup {
 public:
  explicit Setup(Groundwork groundwork);
  Setup(const Setup&) = delete;
  Setup& operator=(const Setup&) = delete;
  virtual ~Setup() = default;

  const Game& game() const { return *game_; }
  const RuleSet& rule_set() const { return *rules_; }
  const SharedRules& shared_rules() const { return rules_; }
  const Frame& frame() const { return frame_; }
  /// For keying dice; that of the empty name for nobody.
  NameKey key_of(Entity piece) const;

  // Scenarios

  /// Fills in the rows of an empty position, whose clock is set, from the scenario.
  /// It is called even when setting up found problems, so that all are reported at once.
  virtual void read_position(const Entry& scenario, Position& position) const = 0;
  /// The game's part of the scenario, in one canonical spelling, without what a position says and
  /// without values that come from the rule set. Each piece is a table with its `id`, in a top-level list.
  virtual Node write_setup() const = 0;
  /// Adds a position to what `write_setup` gave, so that it reads back as itself.
  virtual void write_position(const Position& position, Node& scenario) const = 0;
  /// Whether the rules forbid the scenario itself. The refusal has its origin.
  virtual Verdict judge_scenario(const Entry& /*scenario*/) const { return std::nullopt; }
  /// Points out what a scenario may say, but is unlikely to mean.
  virtual void remark_on_scenario(const Entry& /*scenario*/, std::vector<Problem>& /*remarks*/) const {}
  virtual std::vector<Override> overrides() const { return {}; }
  virtual std::vector<Charge> bill() const { return {}; }
  /// Generated and shrunk games open in positions with none. A user's own scenario may have any.
  virtual std::vector<Flaw> flaws_in(const Position& /*position*/) const { return {}; }
  /// All of a piece's factors by their keys in a scenario, even those that it leaves out; null where it has no value.
  virtual Node factors_of(Entity /*piece*/) const { return Node::table(); }
  /// How the hexes that users write are read.
  virtual HexGrid hex_grid() const { return {}; }

  // Play

  /// The engine has checked that the game is not over and that the order fits its verb's slots; it judges passes.
  virtual Verdict judge(const Position& position, const Order& order, const Refuse& refuse) const = 0;
  /// Carries out an order that `judge` allows.
  virtual void resolve(Ledger& ledger, const Order& order) const = 0;
  virtual NextStep open_phase(Ledger& /*ledger*/, Step /*step*/) const { return std::nullopt; }
  virtual NextStep close_phase(Ledger& /*ledger*/, Step /*step*/) const { return std::nullopt; }
  /// After the last phase of a player turn has closed, whichever that is.
  virtual void end_player_turn(Ledger& /*ledger*/) const {}
  /// Asked as each phase ends: whether the game stops before its last turn.
  virtual bool ends_early(const Position& /*position*/) const { return false; }
  /// Victory points, were the game to end now.
  virtual BySide<int> score(const Position& position) const = 0;
  /// If a side has lost all its forces, and the rules make that a defeat whatever the points: the item that says so.
  virtual std::optional<Item> wipe_out(const Position& /*position*/, Side /*side*/) const { return std::nullopt; }
  /// For the list of legal orders: what to try as the next argument of an order, where that is not a piece or a word.
  /// The engine lists those that `judge` allows. By default it is a sample: what `random_order` comes upon.
  virtual ArgumentsToTry arguments_to_try(const Position& position, const Order& so_far) const;
  /// For the same list: orders that no filling of slots would find, such as a detour, or a shot that must be vouched.
  virtual std::vector<Order> whole_orders_to_try(const Position& /*position*/, Entity /*actor*/, Word /*verb*/) const {
    return {};
  }

  // House rules

  /// The modifiers and scripts that this set-up plays under; null for none.
  virtual const HouseRules* house_rules() const { return nullptr; }
  /// Makes a change that a script asks for in the game's own cells, with all that must follow from it.
  /// Throws `InputError`, with the reason, for one that the game cannot take: by default, any.
  virtual void change_for_script(Ledger& ledger, const Change& change, Seq cause) const;
  /// Whether a piece has yet to arrive. To a script it then has no place, and takes no orders.
  virtual bool is_in_reserve(const Position& /*position*/, Entity /*piece*/) const { return false; }
  /// What holds for the whole battle, such as its weather, as a script sees it.
  virtual Node conditions(const Position& /*position*/) const { return Node::table(); }
  /// Gives them the values in a table. Problems go to the entry.
  virtual void change_conditions(Ledger& /*ledger*/, const Entry& /*changed*/, Seq /*cause*/) const {}
  /// Gives the ruling that ends the game the items of any rule that had a say in it.
  virtual void itemise_victory(const Position& /*position*/, Ruling& /*ruling*/) const {}

  // Bots. They get their side's view: the enemy's secret markers are gone, and his secret pieces have every
  // cell zero but `secret`. Only `check`, which does not play to win, gives `random_order` the whole position.
  // They are asked in every phase, first the side whose player turn it is not.

  /// One random order with this verb that `judge` allows, vouched only if it must be; none if it finds none soon.
  /// At least now and then it should leave all ruling out to `judge`, so that a fault there comes to light.
  virtual std::optional<Order> random_order(const Position& view, Side side, Word verb, Choices& choices) const = 0;
  /// The side's best next order; none when it is content.
  virtual std::optional<Order> best_order(const Position& view, Side side, Stance stance, Choices& choices) const = 0;
  /// The same for one piece, which is how `search` imagines play going on. It may be another's order that this piece
  /// waits for, such as its passenger's. By default: what `best_order` gives, if that is ever this piece's.
  virtual std::optional<Order> best_order_for(const Position& view, Entity piece, Stance stance,
                                              Choices& choices) const;
  /// Roughly how slow such an order is to choose and play, beside those of other battles. It sets the usual budget.
  virtual int effort_of_an_order() const { return 6; }

  // Readers. These may be given a forged log, on the terms that `Invariant` states, or one side's view, where
  // a secret order has no arguments, and a piece not yet seen is as bots get it.

  /// A line of the account of the battle; empty for an event that needs none. The engine words phases,
  /// passes and the end of the game, and adds the rule's id and standing to a ruling's line.
  virtual std::string tell(const Telling& telling) const = 0;
  /// All pieces and markers; the engine leaves out those that the viewer has not seen.
  virtual Scene scene(const Position& position) const = 0;
  /// What a change, just made, may have altered in the scene. With none, the whole scene is made again, which is
  /// always right but slow in a large battle.
  virtual std::optional<SceneUpdate> scene_update(const Position& /*position*/, const Change& /*change*/) const {
    return std::nullopt;
  }
  /// The game's own invariants, claimed or not.
  virtual std::vector<Claim> claims() const = 0;

 private:
  const Game* game_;
  SharedRules rules_;
  Frame frame_;
  std::vector<NameKey> piece_keys_;
};

/// A game that rollcall can referee.
class Game : public std::enable_shared_from_this<Game> {
 public:
  explicit Game(Rulebook book);
  Game(const Game&) = delete;
  Game& operator=(const Game&) = delete;
  virtual ~Game() = default;

  const Rulebook& book() const { return book_; }
  const Vocabulary& vocabulary() const { return vocabulary_; }
  const CommonFields& common_fields() const { return common_fields_; }
  const Statuses& statuses() const { return common_fields_.statuses(); }
  const Legend& legend() const { return legend_; }
  /// Null for a pass, and for a word that is no verb.
  const Verb* verb(Word word) const;
  NameKey key_of(Word word) const { return word_keys_[index(word)]; }
  NameKey key_of(PhaseId phase) const { return phase_keys_[index(phase)]; }
  RuleId sequence_rule() const { return sequence_rule_; }
  RuleId victory_rule() const { return victory_rule_; }

  /// Reads the map and the pieces' factors, from a whole scenario or from `write_setup`'s part of one. Problems
  /// go to the entry, and a usable set-up is returned all the same. The engine checks that ids differ.
  virtual std::unique_ptr<Setup> set_up(const Entry& scenario, Groundwork groundwork) const = 0;
  /// A small scenario that these rules allow, with the default sides, and without `game`, `rules` or orders.
  /// Between them they should reach every rule, and every odd corner, within a few turns.
  virtual Node generate(Choices& choices, const RuleSet& rules) const = 0;
  /// Scenarios that are each one step simpler, the boldest first: a smaller map, less terrain, plainer factors.
  /// The shrinker itself drops keys, pieces, other items of top-level lists, turns and orders.
  virtual std::vector<Node> simpler(const Node& /*scenario*/) const { return {}; }
  /// The counters, terrain and fields that the app offers. With none, its scenarios can only be typed.
  virtual void offer(const RuleSet& /*rules*/, ScenarioForm& /*form*/) const {}

 private:
  Rulebook book_;
  Legend legend_;
  Vocabulary vocabulary_;
  CommonFields common_fields_;
  std::vector<NameKey> word_keys_;
  std::vector<NameKey> phase_keys_;
  RuleId sequence_rule_;
  RuleId victory_rule_;
};

using SharedGame = std::shared_ptr<const Game>;
/// The games that a program offers.
using Games = std::vector<SharedGame>;

/// Null if there is none of this name.
const Game* find_game(const Games& games, std::string_view name);
/// Throws `InputError`, with the choices.
const Game& game_named(const Games& games, std::string_view name, const Origin& origin = {});

/// Whether a game's name is that of a Lua file.
bool is_lua_file(std::string_view name);
/// One of the games, or one in Lua: the name of its file in `folder`, or its text. Throws `InputError`.
SharedGame open_game(const Games& games, const Node& name, const std::optional<std::filesystem::path>& folder,
                     const Files& files = disk_files());
/// Whether two are the same but for house rules.
bool is_same_game(const Game& one, const Game& other);

/// The piece of this name, or the only one that differs from it in letter case; else null.
const Piece* find_piece(const Frame& frame, std::string_view name);
/// The message for a name that `find_piece` does not find, with the nearest match.
/// Failing that it lists the pieces, if they are few.
std::string no_such_piece(const Frame& frame, std::string_view name);
/// The same for a player: it lists none, and names no enemy of his that could be hidden.
std::string no_such_piece(const Setup& setup, std::string_view name, std::optional<Side> player);

/// The status with this name. Throws `InputError`, with the nearest.
Status status_named(const Statuses& statuses, std::string_view name, const Origin& origin = {});
/// Splits `tank destroyed` at its last space; none if it has no space.
std::optional<std::pair<std::string_view, std::string_view>> subject_and_status(std::string_view text);

/// The side that an entry names.
Side read_side(const Entry& entry, const Frame& frame);
/// The status that an entry names; the first if it is absent.
Status read_status(const Entry& entry, const Game& game);
/// The piece that an entry names; null, and a problem unless the entry is absent, if there is none.
const Piece* read_piece(const Entry& entry, const Frame& frame);

}  // namespace rollcall
