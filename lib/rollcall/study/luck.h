#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "rollcall/study/explain.h"
#include "rollcall/study/statistics.h"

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

struct Expected {
  std::uint64_t happened = 0;
  double expected = 0;
};

/// An order or phase whose dice brought other losses than were to be expected.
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

  struct Result {
    std::string side;
    std::string purpose;
    std::string outcome;
    auto operator<=>(const Result&) const = default;
  };

  /// Losses are weighed only with a `setup`, and then the log must follow its rules.
  void add(const Log& log, const Setup* setup, const std::string& file);
  /// Dice that belong to no game. Gives the remarks on reading them; throws `InputError` for impossible faces.
  Remarks add(const ThrownFaces& faces, int sides);

  std::map<int, FaceCounts> dice;                             ///< by their number of sides
  std::map<std::pair<int, std::string>, FaceCounts> by_side;  ///< likewise, and by the side that they were for
  std::uint64_t thrown = 0;
  std::uint64_t seeded = 0;
  std::map<Result, Expected> results;
  std::map<std::string, Expected> losses;  ///< to dice, by the side that suffered them
  std::vector<Swing> swings;               ///< the greatest first
  std::uint64_t unweighed = 0;             ///< orders and phases that were over the budget

 private:
  void count(const Header& header, const Roll& roll);
  void weigh(const Header& header, std::span<const Event> episode, const Forecast& attack, const Position& after,
             const std::string& file);
};

}  // namespace rollcall
