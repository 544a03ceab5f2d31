#pragma once

#include <optional>
#include <string>
#include <vector>

#include "rollcall/study/dispute/slips.h"
#include "rollcall/study/dispute/stand_ins.h"

/// A ruling on what a table did, and how far it depends on the reading of the rules.
namespace rollcall {

/// Rule sets that differ from the one in force in a single way, each as a scenario would say it:
/// `reading.gas = spares`, `stacks = random`, `rules = original`.
using Alternatives = std::vector<std::string>;

/// The end of a status that a piece did have.
struct EndedStatus {
  Clock clock;
  Origin line;  ///< that played that phase
};

/// What `[claimed]` says of a piece.
struct ClaimedStatus {
  Entity piece;
  Status status{};
  bool wrong = false;  ///< The rules cannot give it, however any open dice fell.
  Alternatives right_under;
  Alternatives right_alone_under;    ///< Those that give this status, and still cannot give another that is claimed.
  std::optional<EndedStatus> lapse;  ///< If it is wrong, and was right for a time.
};

/// How the ruling differs under another reading.
struct OtherReading {
  std::string reading;
  std::vector<StatusOdds> status_odds;  ///< of the pieces that end otherwise
  std::vector<Fault> new_faults;
  bool clears_faults = false;
};

struct Judgement {
  MendedScript mended;  ///< All else is of this script.
  OrderReview review;
  std::vector<Alternatives> cures;  ///< For each fault, those under which it is none.
  Alternatives with_other_dice;     ///< Those under which the faces given are impossible.
  std::vector<Event> open_play;     ///< What may follow an open roll, from a few seeds: only to show its rules.
  std::vector<ClaimedStatus> claims;
  std::vector<OtherReading> other_readings;
  Alternatives readings_tried;
  Alternatives readings_untried;        ///< The dice do not fit them, or leave too much open.
  std::vector<StatusOdds> before_dice;  ///< What the legal orders might have brought; empty if that is costly to say.
  std::optional<StandIns> stand_ins;    ///< None if too many dice are open to try them.

  bool finds_anything() const;
  /// Null if the players claimed nothing of it.
  const ClaimedStatus* claim_on(Entity piece) const;
};

/// Throws `InputError` for a malformed `[claimed]`, or an impossible face.
Judgement judge(const Scenario& scenario, std::optional<Seed> seed);

}  // namespace rollcall
