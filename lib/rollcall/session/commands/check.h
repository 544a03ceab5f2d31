#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/session/open_rules.h"
#include "rollcall/study/search/check.h"

namespace rollcall {

struct CheckRequest {
  std::string subject;  ///< a game, or a scenario's file
  RuleOptions rules;    ///< With none, generated games vary the editions and readings.
  UserInvariants asked_for;
  Seed seed{};
  std::uint64_t first_game = 0;
  std::optional<std::uint64_t> games;  ///< By default all that `time` allows, or else 10,000; 1,000 of a scenario.
  std::optional<std::chrono::milliseconds> time;
  bool house_rules = false;  ///< Vary the numbers and tables too.
  Openings openings = Openings::reachable;
  bool keep_going = false;
  bool shrink = true;
  int jobs = 0;

  static constexpr std::uint64_t most_games = 1'000'000'000'000'000;
};

struct CheckResult {
  RandomGames series;
  UserInvariants asked_for;  ///< with its names looked up
  Coverage coverage;
  std::vector<Counterexample> found;
  std::vector<std::uint64_t> found_in;  ///< For each, the number of the game that it was shrunk from.
  std::vector<ClaimWarnings> claim_warnings;
  std::uint64_t next_game = 0;
  bool interrupted = false;
};

/// Also throws `FaultyGame`.
OrRefusal<CheckResult> answer(Host& host, const CheckRequest& request);

}  // namespace rollcall
