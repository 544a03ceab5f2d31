#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/who_acts.h"
#include "rollcall/log/wording.h"

namespace rollcall {

/// Something in a log that the rules allow, but that an honest opponent would want to have agreed to.
struct Caution {
  enum class Kind : std::uint8_t {
    changed_rules,
    override,
    seed_changed,
    thrown,
    vouched,
    acted_for,
    passed_for,
    script
  };

  Kind kind{};
  Seq seq{};  ///< `Seq{}` for the set-up
  std::string what;
};
constexpr auto names_of(Caution::Kind /*tag*/) {
  return names("changed-rules", "override", "seed-changed", "thrown", "vouched", "acted-for", "passed-for", "script");
}

/// A log's cautions, in the order of their events. All are counted, and the first of each kind are kept.
class Cautions {
 public:
  static constexpr std::size_t most_kept_of_a_kind = 1000;

  void add(Caution caution);

  const std::vector<Caution>& kept() const { return kept_; }
  std::uint64_t count(Caution::Kind kind) const { return counts_.at(index(kind)); }
  std::uint64_t count() const;
  bool empty() const { return kept_.empty(); }

 private:
  std::vector<Caution> kept_;
  std::array<std::uint64_t, names_of(Caution::Kind{}).size()> counts_{};
};

/// The values in which a rule set differs from its edition: first the edition's, then its own. One that an older log
/// lacks is not among them, since nobody chose it.
std::vector<RuleDifference> changed_rules(const RuleSet& rules);

/// Some Lua that a log holds, and that is run to verify it.
struct LoggedLua {
  std::string name;  ///< `game`, or the path of a rule-set value
  std::string text;
};
std::vector<LoggedLua> lua_in(const Header& header);

/// Finds the cautions of a log as it is read.
class CautionFinder {
 public:
  /// Both must outlive it; the set-up is null if the game's code cannot play the log. With a `sender` it also finds
  /// what that side did in the other's place.
  CautionFinder(const Header& header, const Setup* setup, std::optional<Side> sender = {});

  void weigh_setup();
  /// Takes the game's opening, or an order with all that it set off. `before` is the game as the rules had played
  /// it by then, or null if they could not follow the log so far.
  void weigh(std::span<const Event> events, const Match* before);
  /// Takes such events that both players have agreed to already.
  void take_as_agreed(std::span<const Event> events);

  const Cautions& cautions() const { return cautions_; }

 private:
  void weigh_seed(Seq seq, std::optional<Seed> seed);
  void weigh_roll(Seq seq, const Roll& roll);
  void weigh_order(Seq seq, const Given& given, const Match* before);
  NextToAct next_to_act(const Match& match) const;
  bool was_left_to_bot(const Order& order, const Match& before) const;
  std::optional<Order> missed_order(const Given& given, const Match& before) const;

  const Header& header_;
  const Setup* setup_;
  Wording wording_;
  std::optional<Side> sender_;
  std::optional<Seed> seed_;
  bool just_handed_over_ = false;  ///< Nothing has happened since the last of the agreed events.
  Cautions cautions_;
};

}  // namespace rollcall
