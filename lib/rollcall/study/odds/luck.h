#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/input/written_rolls.h"
#include "rollcall/study/odds/statistics.h"
#include "rollcall/study/odds/step_odds.h"

/// Whether dice were fair, and who gained by them.
namespace rollcall {

/// How often each face came up, from face 1.
using FaceCounts = std::vector<std::uint64_t>;

struct Fairness {
  enum class Verdict : std::uint8_t { too_few, no_sign, suspect };
  static constexpr double level = 0.05;
  /// With fewer rolls a face, the chi-square distribution is a poor guide.
  static constexpr std::uint64_t least_expected = 5;

  FaceCounts counts;
  std::uint64_t rolls = 0;
  ChiSquare test;
  Verdict verdict{};
  std::optional<double> detectable;  ///< as `detectable_share`
};

constexpr auto names_of(Fairness::Verdict /*tag*/) { return names("too-few", "no-sign", "suspect"); }

/// The level is shared among all the `tests` of a report, so that more of them raise no more false alarms.
Fairness fairness_of(FaceCounts counts, std::size_t tests = 1);

/// How the faces of one kind of die followed each other. A run is one face, as many times as it came in a row.
struct Runs {
  std::uint64_t rolls = 0;
  std::uint64_t count = 0;
  std::uint64_t longest = 0;
  std::uint64_t left_out = 0;  ///< faces that may have been sorted
  int last_face = 0;
  std::uint64_t last_length = 0;

  void add(int face);
};

struct RunsTest {
  Runs runs;
  double expected = 0;
  double p = 1;
  Fairness::Verdict verdict{};
};

/// All the tests of one kind of die.
struct DieTests {
  int sides = 0;
  Fairness overall;
  std::optional<RunsTest> order;  ///< None for mere counts.
  std::vector<std::pair<std::string, Fairness>> by_side;
  std::vector<std::pair<std::string, Fairness>> by_player;

  /// Of all its rolls together, by their counts and their order.
  Fairness::Verdict verdict() const;
};

struct Expected {
  std::uint64_t happened = 0;
  double expected = 0;
};

/// A step of an order or phase whose dice brought other losses than were to be expected.
struct Swing {
  std::string file;
  Seq seq{};
  std::string what;
  std::vector<std::string> faces;  ///< of each roll
  std::string gainer;
  double units = 0;  ///< destroyed or spared, beyond expectation
  /// The fate that was least to be expected.
  std::string piece;
  bool destroyed = false;
  Chance chance_of_loss;
};

/// The dice of any number of logs. A die is the firer's in direct fire, and else that of the piece it is rolled for.
class Luck {
 public:
  static constexpr std::size_t swings_kept = 5;
  static constexpr std::size_t most_players = 1'000;  ///< each counted once for each kind of die

  struct Result {
    std::string side;
    std::string purpose;
    std::string outcome;
    auto operator<=>(const Result&) const = default;
  };

  /// Losses are weighed only with a `setup`, and then the log must follow its rules.
  void add(const Log& log, const Setup* setup, const std::string& file);
  /// Dice that belong to no game. Gives the remarks on reading them. Throws `InputError` for impossible faces, or if
  /// no face says what die showed it.
  Remarks add(const WrittenRolls& rolls);

  /// How many tests share the level. A side's or player's that has the very dice of the overall one is no further test.
  std::size_t tests() const;
  std::vector<DieTests> test() const;

  std::map<int, FaceCounts> dice;                               ///< by their number of sides
  std::map<std::pair<int, std::string>, FaceCounts> by_side;    ///< likewise, and by the side that they were for
  std::map<std::pair<int, std::string>, FaceCounts> by_player;  ///< or by who rolled them
  std::map<int, Runs> runs;
  std::uint64_t thrown = 0;
  std::uint64_t seeded = 0;
  std::map<Result, Expected> results;
  std::map<std::string, Expected> losses;  ///< to dice, by the side that suffered them
  std::vector<Swing> swings;               ///< the greatest first
  std::uint64_t unweighed = 0;             ///< steps that were over the budget

 private:
  void count(const Header& header, const Roll& roll);
  void count(const WrittenRoll& roll, const ThrownFace& written, int face);
  void weigh(const Header& header, const RolledStep& step, const std::string& file);
};

}  // namespace rollcall
