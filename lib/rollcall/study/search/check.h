#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "rollcall/study/search/counterexample.h"
#include "rollcall/study/search/random_games.h"

namespace rollcall {

/// rollcall itself failed in one game of a series.
class FaultyGame : public Bug {
 public:
  FaultyGame(std::uint64_t number, const std::string& what) : Bug(what), number_(number) {}
  std::uint64_t number() const { return number_; }

 private:
  std::uint64_t number_;
};

struct HuntOptions {
  std::uint64_t first_game = 0;
  std::uint64_t games = 0;
  bool keep_going = false;  ///< after it has found what it was after
  Workers workers;
  /// Told, from any thread, how many games have been played.
  std::function<void(std::uint64_t games)> progress;
};

/// An invariant that was broken, and the first few games that broke it.
struct Quarry {
  std::string invariant;
  std::vector<std::uint64_t> games;
};

struct Hunt {
  Coverage coverage;
  std::vector<Quarry> broken;  ///< those asked for first
};

/// Plays games of a series, in batches of fixed sizes, until all the invariants asked for are broken or, if none is
/// asked for, any is. Unless the workers are stopped, the result is the same however many they are.
Hunt hunt(const Series& series, const Questions& questions, const HuntOptions& options);

/// The smallest game to be made from those that broke an invariant. Rules that the user fixed stay fixed.
Counterexample run_to_ground(const Series& series, const Questions& questions, const Quarry& quarry,
                             ShrinkOptions options);

}  // namespace rollcall
