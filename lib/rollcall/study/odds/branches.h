#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "rollcall/core/chance.h"
#include "rollcall/engine/scenario.h"

namespace rollcall {

/// How much exact odds may cost before they are refused.
struct OddsBudget {
  std::size_t positions = 100'000;  ///< held at once; fewer if they would pass `bytes`
  std::size_t bytes = std::size_t{96} << 20;
  std::size_t steps = 2'000'000;                   ///< paths played, all told
  const std::function<void()>* on_step = nullptr;  ///< for progress
};

/// Samples do not branch, so they need no limit.
inline constexpr OddsBudget budget_of_samples{.bytes = SIZE_MAX, .steps = SIZE_MAX};

/// Exact odds would take more than their budget.
class OverBudget : public InputError {
 public:
  using InputError::InputError;
};

/// A piece's chance of each status of its game.
struct StatusOdds {
  Entity piece;
  std::shared_ptr<const Statuses> statuses;  ///< the game's
  std::vector<Chance> chances;

  const Chance& operator[](Status status) const { return chances.at(index(status)); }
  /// The status, if there is only one that it can have.
  std::optional<Status> certain() const;
  bool operator==(const StatusOdds&) const = default;
};

/// A roll that the known faces did not cover.
struct OpenRoll {
  Throw asked;
  int missing = 0;    ///< dice for which nothing was written
  int forgotten = 0;  ///< dice written as `?`
};

/// How the last line, or the beginning, went in the branches. The dice are watched only with `Known::thrown_faces`.
struct LineReport {
  Chance skipped;                ///< of being in a branch that does not allow the order
  std::optional<OpenRoll> open;  ///< the first, in any branch
  bool always_open = false;      ///< Every branch that played the line had such a roll.
  std::size_t surplus = 0;       ///< faces of the line that no branch used
};

/// Every position that a game may be in, each with its exact chance.
///
/// It plays the rules' own code once for each way that the dice can fall, a step at a time, and merges equal
/// positions between steps. Playing throws `OverBudget`, or `InputError` for a known face that is impossible.
class Branches {
 public:
  /// Whether the faces that a script gives are kept, or ignored.
  enum class Known : std::uint8_t { nothing, thrown_faces };

  /// `dice` is the flat list. It, the set-up and all lines played must outlive this.
  Branches(const Setup& setup, Position position, Known known = Known::nothing, std::span<const ThrownFace> dice = {},
           OddsBudget budget = {});
  Branches(Branches&& other) noexcept;
  Branches& operator=(Branches&& other) noexcept;
  ~Branches();

  /// Begins the `start` phase. For a game that is already under way, leave it out.
  void begin();
  /// Branches that do not allow an order skip it. If none does, it is refused and nothing changes.
  Verdict play(const Line& line);
  /// Begins, with the leading `roll` lines, and plays each line up to one that is refused.
  Verdict play_from_start(std::span<const Line> lines);

  const LineReport& report() const;

  /// Only what the present phase does as it begins, or as it ends: the clock stays where it is.
  void open_phase();
  void close_phase();
  /// Plays the checks that the pieces rolled for so far face as the phases of this player turn end, and nothing
  /// else. Says whether there were any. The branches are then of use only for their odds.
  bool follow_up_checks();
  /// From here on open dice fall one way, by this seed: one branch stands for a sample of them all.
  void sample_with(Seed seed);
  /// Likewise with so many branches, to look for what is possible: in the first two, all open dice show their lowest
  /// face and their highest. Their chances mean nothing. Call it before anything is played.
  void sample_widely(int samples);

  /// The pieces for which any branch has rolled, as they came.
  std::span<const Entity> rolled_for() const;
  /// The known faces not yet used, in the branch that has fewest.
  const Tray& emptiest_tray() const;
  /// As `rollcall::roll_to_come`, for a branch in which there is one, among a few spread through them all.
  std::string roll_to_come() const;
  std::size_t size() const;
  const Position& operator[](std::size_t branch) const;
  /// A branch whose game goes on, if there is one. All such are in the same phase.
  const Position& going_on() const;
  Chance chance_that(const std::function<bool(const Position&)>& holds) const;
  /// For each piece, in the roster's order.
  std::vector<StatusOdds> status_odds() const;

 private:
  class Tree;
  std::unique_ptr<Tree> tree_;
};

}  // namespace rollcall
