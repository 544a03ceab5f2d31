#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "rollcall/audit/coverage.h"
#include "rollcall/study/search/random_games.h"

/// Which rules and values a series of games reached.
namespace rollcall {

const Rule& rule_of(const Coverage& coverage, RuleId rule);
/// Those that ordinary play can reach, and any other that was reached.
std::vector<RuleId> rules_in_play(const Coverage& coverage);

/// The rules that were never reached.
struct Unreached {
  std::vector<std::string> in_force;
  std::vector<std::string> switched_off;

  Unreached(const Coverage& coverage, const RandomGames& series);
};

struct ValueUse {
  std::string path;
  std::uint64_t count = 0;
  bool is_cell = false;
};

/// The figures of the rule set: its switches, and values that only say that there is no such thing, are left out.
std::vector<ValueUse> value_uses(const Coverage& coverage);

}  // namespace rollcall
