#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/audit/claim_warnings.h"
#include "rollcall/session/host.h"
#include "rollcall/study/prove/proof.h"

namespace rollcall {

struct ProveRequest {
  static constexpr int usual_units = 2;
  /// A browser's memory ends at 2 GB.
  static constexpr std::uint64_t usual_megabytes = sizeof(void*) < 8 ? 512 : 2048;

  std::string subject;  ///< a game, or a scenario's file
  RuleOptions rules;
  UserInvariants asked_for;
  std::optional<int> turns;             ///< By default one of a game, and all of a scenario.
  std::optional<BattleBounds> battles;  ///< For a game only.
  std::vector<Varying> varied;
  std::optional<Length> grid;
  std::optional<std::chrono::milliseconds> time;
  std::uint64_t megabytes = usual_megabytes;
  int jobs = 0;
};

struct ProveResult {
  /// What the proof covers.
  struct Bounds {
    std::optional<std::string> scenario;  ///< Its file; with none, all battles.
    std::vector<AllBattles::Choice> choices;
    AllBattles::Board board{};
    BattleBounds::Size map;
    Length grid_of_setups;
    int turns = 0;
    std::vector<Varying> varied;
  };

  SharedRules rules;
  Bounds bounds;
  UserInvariants asked_for;  ///< with its names looked up
  Proof proof;
  std::vector<ClaimWarnings> claim_warnings;
  bool interrupted = false;
};

OrRefusal<ProveResult> answer(Host& host, const ProveRequest& request);

}  // namespace rollcall
