#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>

#include "rollcall/cli/play_output.h"
#include "rollcall/session/session_view.h"

namespace rollcall::cli {

/// Prints a session's game as its player may see it, and saves its log.
class SessionOutput {
 public:
  /// Prints the heading, and takes the game so far as told.
  SessionOutput(const Context& context, const GameSession& session, GameFile file, const PlayRequest& request);

  SessionView& view() { return view_; }
  const GameFile& file() const { return file_; }

  /// Tells what has happened since it was last called.
  void tell_the_news();
  void show_map();
  /// Writes what there is so far, so that not even a power cut loses it.
  void save();
  /// Writes the log for good, and says how the game stands. The JSON has the keys of `more` too.
  void finish(const Verdict& refusal = {}, const Node& more = Node::table());

 private:
  const Context& context_;
  const GameSession& session_;
  SessionView view_;
  GameFile file_;
  bool resumed_;
  std::optional<std::uint64_t> version_saved_;
  std::size_t events_told_;
};

}  // namespace rollcall::cli
