#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/legal_orders.h"
#include "rollcall/session/game_session.h"
#include "rollcall/study/odds/odds.h"

namespace rollcall {

/// A session's game as its player may know it: all of it for two at one screen, and else the own side's view.
class SessionView {
 public:
  /// The session must outlive it.
  explicit SessionView(const GameSession& session) : session_(session), setup_(session.setup()) {}

  const Log& log();
  /// It has only the pieces that the player has seen.
  const SharedSetup& setup();

  /// Reads what the player typed, for the session. No message names a piece that is still hidden.
  /// Throws `InputError`.
  std::vector<Line> read(const std::string& typed, Remarks& remarks);
  /// His own, or both sides'. Their pieces are those of the session's set-up.
  std::vector<LegalOrders> legal_orders(std::size_t most) const;
  /// What may come of an order, with any check that it leads to. Its pieces are those of `setup`.
  /// Throws `InputError` if the text is not one order.
  ExactOdds odds_of(const std::string& typed);

 private:
  std::vector<Line> read(const std::string& typed, const Setup& setup, Remarks& remarks) const;

  const GameSession& session_;
  Log view_;
  SharedSetup setup_;
  std::optional<std::uint64_t> version_;
};

}  // namespace rollcall
