#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <variant>
#include <vector>

#include "rollcall/audit/cautions.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/engine/script_player.h"
#include "rollcall/engine/who_acts.h"
#include "rollcall/log/reader.h"
#include "rollcall/session/asked_dice.h"

namespace rollcall {

/// Whose orders a session takes.
struct Seating {
  std::optional<Side> own_side;  ///< None for two players at one screen.
  std::optional<Bot> opponent;   ///< With `own_side` and no bot, the other side is a person who is not here.
};

/// What becomes of a roll that has no thrown faces.
enum class OpenRolls : std::uint8_t {
  need_a_seed,  ///< The game's seed rolls it; with none, the order is refused.
  are_rolled,   ///< A seed is drawn if the game has none.
  are_asked_for,
};

/// A game in progress. It never waits and does no input or output: each call plays as far as it can, bots included,
/// and says why it stopped.
class GameSession final : private Listener {
 public:
  /// Every line has been played. `next_to_act` says whose turn it is.
  struct Done {};
  /// The other player has a choice, and the next line must wait for him.
  struct MustWait {};
  /// `ShortOfDice` asks for `give_faces`, `roll` or `cancel`. After a refusal or `MustWait`, see `unplayed`.
  using Reply = std::variant<Done, Refusal, ShortOfDice, MustWait>;

  /// `so_far` is the log to go on from, or null. Throws `InputError` if the rules give another game than it has.
  GameSession(const Scenario& scenario, Seating seating, LogReader* so_far = nullptr);

  /// Call it once, before any line. `thrown` serves the rolls for which no line has faces.
  void set_dice(std::optional<Seed> seed, OpenRolls open_rolls, ThrownFaces thrown = {});

  /// For players who take turns at one screen, and keep their secrets.
  void change_seats(Seating seating);

  /// Plays lines for the own side. Throws `InputError` for an impossible face, and plays no more of them.
  Reply submit(std::vector<Line> lines);
  /// Plays lines as they are written, for both sides and with no bot between them, as in a scenario.
  Reply submit_as_written(std::vector<Line> lines);
  /// Lets a bot choose the own side's orders, until the other player must act.
  Reply submit_by(Bot bot);

  /// Throws `InputError`, and goes on waiting, if the faces do not fit the roll.
  Reply give_faces(const ThrownFaces& faces);
  /// Leaves the roll to the seed.
  Reply roll();
  Reply roll_from_now_on();
  /// Drops the line that waits for dice. False if the roll belongs to no line of the player's.
  bool cancel();

  /// Takes back the last line that was submitted and played, and gives it.
  /// Throws `InputError` if there is none, or if it rolled a die, showed a secret or has been answered.
  const Line& undo();

  const Seating& seating() const { return seating_; }
  const SharedSetup& setup() const { return setup_; }
  const Match& match() const { return engine_->rerun.match(); }
  const Log& log() const { return log_; }
  /// Changes whenever the log does.
  std::uint64_t version() const { return version_; }
  /// Those of the log that it went on from.
  const Cautions& cautions() const { return cautions_; }
  /// The game must not be over.
  NextToAct next_to_act() const;
  /// The lines that the last call gave up on.
  std::span<const Line> unplayed() const { return unplayed_; }
  /// Refuses thrown faces that no roll has used.
  Verdict judge_spare_dice() const { return engine_->player.finish(); }
  /// What the player should hear of, since it was last asked.
  Remarks take_remarks();

 private:
  /// All that `undo` makes anew.
  struct Engine {
    Engine(const Setup& setup, const Position& opening, Listener& listener, TableDice& written,
           std::optional<Side> viewer);

    Rerun rerun;
    AskedDice asked;
    ScriptPlayer player;
  };
  /// A line that has begun to be played.
  struct Started {
    std::size_t line = 0;
    std::size_t events_before = 0;
    std::optional<int> passes_until;  ///< for a heading or `resolve`
  };
  /// None while there is more to play.
  using Stop = std::optional<Reply>;

  void hear(std::span<const Event> events) override;
  Match& playing() { return engine_->rerun.match(); }
  void connect_dice();

  Reply play_on();
  Stop step();
  Stop take_order(const Order& order, const NextToAct& next);
  Stop take_heading(int passes_until, const NextToAct& next);
  Verdict judge_owner(const Order& order) const;
  bool may_pass() const;

  Stop play_line();
  Stop play_order(const Order& order);
  Stop attempt(const std::function<Verdict()>& play);
  void finish_line();
  void drop_lines();

  SharedSetup setup_;
  Position opening_;
  Seating seating_;
  Log log_;
  std::uint64_t version_ = 0;
  Cautions cautions_;

  ThrownFaces thrown_;
  TableDice written_{{}, std::nullopt};
  OpenRolls open_rolls_ = OpenRolls::need_a_seed;
  std::optional<Engine> engine_;

  std::deque<Line> lines_;  ///< All that were ever submitted, since the dice point into them.
  std::size_t next_line_ = 0;
  std::size_t written_lines_end_ = 0;
  std::optional<Started> started_;
  std::optional<Order> bots_order_;  ///< It is kept while its dice are asked for.
  std::vector<Started> played_;
  std::vector<Line> unplayed_;
  std::size_t dice_remarks_taken_ = 0;
  bool told_of_zero_ = false;
};

}  // namespace rollcall
