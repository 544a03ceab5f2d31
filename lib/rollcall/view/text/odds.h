#pragma once

#include <span>
#include <string>
#include <vector>

#include "rollcall/session/commands/odds.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// `5/36 (13.9%)`; a fraction too long to take in is left to `odds`, or to JSON.
std::string readable(const Chance& chance);
/// `destroyed` if that is certain, else `ok 2/3 (66.7%), destroyed 1/3 (33.3%)`.
std::string in_words(const StatusOdds& status_odds);

/// One answer to a question of odds, exact or estimated, ready to be set beside another.
struct ChanceColumn {
  struct Entry {
    std::string text;  ///< empty for what cannot happen, or in a sample never did
    bool always = false;
  };

  std::string heading;
  std::vector<std::vector<Entry>> pieces;  ///< in the roster's order, and for each status
};

ChanceColumn column_of(std::string heading, std::span<const StatusOdds> all);
ChanceColumn column_of(std::string heading, const Estimate& estimate);

/// A table of the pieces whose status can change from that in `before`, then a line on the others.
void print_odds(const Setup& setup, const Position& before, std::span<const ChanceColumn> columns, Printer& out);

/// All that `odds` says.
void print_odds(const OddsResult& result, Printer& out);

}  // namespace rollcall
