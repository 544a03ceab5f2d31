#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/study/dispute/order_review.h"

/// Tells slips in the typing from faults at the table.
namespace rollcall {

/// A line whose fault goes away with a heading put in, or a die moved.
struct Slip {
  Origin origin;
  std::string typed;   ///< the line; empty for the flat list of dice
  std::string mend;    ///< the line to put in, or the one that takes the dice
  std::string advice;  ///< what to do with it, with no full stop
};

struct MendedScript {
  Script script;
  std::vector<Slip> slips;  ///< in the order of their lines
};

/// A heading is put in only before an order that came at the wrong moment, and never passes a side's whole turn.
/// A die is moved only from where it is left over to a roll that lacks it. Throws as `hear` does.
MendedScript mend_slips(const Scenario& scenario, std::optional<Seed> seed);

}  // namespace rollcall
