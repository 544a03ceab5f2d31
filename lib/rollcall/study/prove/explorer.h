#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "rollcall/audit/invariant_checker.h"
#include "rollcall/audit/invariant_selection.h"
#include "rollcall/engine/flow.h"
#include "rollcall/engine/ledger.h"
#include "rollcall/engine/scenario.h"
#include "rollcall/study/prove/every_fall.h"
#include "rollcall/study/prove/every_order.h"

namespace rollcall {

/// A set-up within a proof, with the invariants that are to be proved of it.
struct SetupToProve {
  SharedSetup setup;
  Position usual;  ///< Its states hold only what differs from this.
  InvariantSelection claims;
};

/// Takes a game one step on in every way that it can go.
///
/// A state is all on which the rest of a game depends, as bytes: the set-up's number, the position, and what the
/// invariants remember. Games with the same state can be merged. One thread uses an explorer at a time.
class Explorer {
 public:
  /// An order or a pass, with one fall of its dice, up to where the game next waits.
  struct Move {
    std::string_view state;  ///< after it
    std::span<const Event> events;
    std::span<const Violation> violations;
  };
  /// Says whether it wants more.
  using MoveSink = std::function<bool(const Move&)>;
  enum class Moves : std::uint8_t {
    passes,  ///< or, for a game that has not begun, its beginning
    orders,
  };

  /// The set-ups must outlive it.
  Explorer(std::span<const SetupToProve> setups, EveryFall::Detail detail, std::optional<Length> grid);
  Explorer(const Explorer&) = delete;
  Explorer& operator=(const Explorer&) = delete;
  ~Explorer();

  /// The state of a game that has not begun.
  static std::string opening_state(std::size_t number, const SetupToProve& setup, const Position& opening);
  static std::size_t setup_of(std::string_view state);

  /// False if the sink has had enough.
  bool explore(std::string_view state, Moves moves, const MoveSink& sink);
  /// That of the state last explored.
  const Position& position() const { return position_; }

  /// What it has met so far.
  struct Totals {
    std::map<std::string, std::uint64_t> premises;  ///< by invariant
    OrdersLeftOut left_out;
    bool has_sampled_faces = false;

    void add(const Totals& other);
  };
  Totals totals() &&;

 private:
  struct PresentSetup;

  void go_to_setup(std::size_t number);
  bool begin(const MoveSink& sink);
  bool give(const Order& order, const MoveSink& sink);
  bool finish_move(Progress progress, InvariantChecker& checker, const MoveSink& sink);
  void count_premises(const InvariantChecker& checker);

  std::span<const SetupToProve> setups_;
  EveryFall dice_;
  EveryOrder orders_;
  std::unique_ptr<PresentSetup> at_;
  Totals totals_;
  // The state that is being explored, and the one after.
  Position position_;
  Seq last_event_{};
  std::string_view memory_;
  std::string next_state_;
};

}  // namespace rollcall
