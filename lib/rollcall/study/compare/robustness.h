#pragma once

#include <functional>
#include <string>
#include <vector>

#include "rollcall/study/compare/experiment.h"

namespace rollcall {

/// One result of an experiment, whose interval leaves zero out.
struct Conclusion {
  Statistic statistic{};
  std::size_t cell = 0;
  Average found;
};

/// What becomes of a conclusion when the experiment is changed.
enum class Retest : std::uint8_t { holds, undecided, reverses };
constexpr auto names_of(Retest /*tag*/) { return names("holds", "undecided", "reverses"); }
Retest retest_of(const Conclusion& conclusion, const Average& again);

/// The experiment once more, with one thing changed that is ours and not the game's.
struct Trial {
  enum class Of : std::uint8_t { bots, stand_in };

  Of of{};
  std::string name;
  std::size_t games = 0;
  std::vector<Average> found;  ///< for each conclusion
};
constexpr auto names_of(Trial::Of /*tag*/) { return names("bots", "stand-in"); }

struct Robustness {
  std::vector<Conclusion> conclusions;
  std::vector<Trial> trials;
  /// The neighbouring values that changed no figure of the first so many games, and were tried no further.
  std::size_t without_effect = 0;
  std::size_t first_games = 0;
  bool is_finished = true;
};

/// Plays the experiment again with other bots, and with each stand-in of the rules one step away. It leaves alone the
/// values that are varied, or in which the arms differ. `begin_trial` is told the name of each.
Robustness try_robustness(Design design, const Experiment& experiment, ComparisonOptions options,
                          const std::function<void(const std::string&)>& begin_trial = {});

}  // namespace rollcall
