#pragma once

#include <optional>

#include "rollcall/cli/interactive/prompt.h"
#include "rollcall/session/game_session.h"

namespace rollcall::cli {

/// Asks for the dice of a roll as they are thrown.
class DicePrompt {
 public:
  DicePrompt(const Context& context, Prompt& prompt, GameSession& session)
      : context_(context), prompt_(prompt), session_(session) {}

  /// The session's reply to the answer; none if the player takes his order back.
  std::optional<GameSession::Reply> ask_for(const ShortOfDice& wanted);

 private:
  void explain() const;

  const Context& context_;
  Prompt& prompt_;
  GameSession& session_;
  bool explained_ = false;
};

}  // namespace rollcall::cli
