#pragma once

#include <functional>
#include <memory>
#include <string>

#include "rollcall/audit/claim_questions.h"
#include "rollcall/audit/claim_warnings.h"
#include "rollcall/input/text_file.h"
#include "rollcall/lua/game_data.h"

namespace rollcall {

/// An invariant that a user has written in Lua. `docs/claims.md` gives what it may call.
/// Each game has a Lua state of its own, and a fault in the file throws `LuaError`, whenever it comes to light.
class LuaClaim {
 public:
  /// It is named after its file, unless it sets `name`.
  explicit LuaClaim(Source source, OrderOdds odds_of = {});

  const std::string& name() const { return name_; }
  /// `progress`, if there is one, is told of each event before the claim sees it.
  Claim claim_on(std::shared_ptr<const GameData> game, std::function<void(Seq)> progress = {}) const;

  /// Has each game's claim able to save and restore what it remembers, which a proof needs.
  void follow_memory() { follows_memory_ = true; }
  /// Begins to keep what the claim reads, in place of anything kept before. Copies made earlier are not affected.
  void start_review();
  /// Of the games that have ended since `start_review`.
  ClaimWarnings review(const GameWords& words) const;

  struct SharedReads;
  struct File;

 private:
  std::shared_ptr<SharedReads> reads_;
  std::shared_ptr<const File> file_;
  std::string name_;
  std::string sentence_;
  Hooks hooks_;
  bool follows_memory_ = false;
};

}  // namespace rollcall
