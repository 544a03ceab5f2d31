#pragma once

#include <array>
#include <map>
#include <set>
#include <span>
#include <string>

#include "rollcall/study/compare/two_logs.h"
#include "rollcall/view/page/page.h"
#include "rollcall/view/text/game_diff_words.h"

namespace rollcall::page {

/// What a page of two games says of how they differ. All of it is `diff`'s.
class Differences {
 public:
  /// The games must outlive it.
  Differences(const PageGame& first, const PageGame& second);

  std::span<const Pairing> pairings() const { return found_.diff.pairings; }
  /// A game's events that `diff` marks.
  std::set<Seq> marked(std::size_t game) const;

  /// A few sentences, as text.
  std::string summary() const;
  /// All of it, as markup.
  std::string section() const;

  // For the script; `page/types.d.ts` describes them.
  Node first_moment() const;
  Node counterparts(std::size_t game) const;
  Node::List refusals() const;

 private:
  using Moment = std::array<Seq, 2>;

  Moment moment_of(const Divergence& divergence) const;
  std::string link_to(const Divergence& divergence) const;
  std::string side_by_side(const Divergence& divergence, bool all_rows) const;
  std::string first_difference() const;
  std::string later_differences() const;

  TwoGames games_;
  TwoLogDiff found_;
  /// For the last event of each of a game's events, the event that the other game has reached by then.
  std::array<std::map<Seq, Seq>, 2> counterparts_;
};

}  // namespace rollcall::page
