#pragma once

#include <optional>
#include <string>

#include "rollcall/cli/game_file.h"
#include "rollcall/session/commands/play.h"
#include "rollcall/view/text/account.h"

namespace rollcall::cli {

/// Tells a game as it is played, and writes its log to the file that `-o` names.
class PlayOutput final : public PlayListener {
 public:
  PlayOutput(const Context& context, const PlayRequest& request, std::optional<GameFile> file);

  void begin(const Header& header, const Setup* setup) override;
  void hear(std::span<const Event> events) override;
  void caught_up(const Cautions& cautions) override;
  /// Empty if there is no file.
  LogWriter::Sink log();

  /// Puts the log in its place, and says how the game stands.
  Exit finish(const PlayResult& result);

 private:
  const Context& context_;
  std::optional<std::string> catching_up_with_;
  std::optional<GameFile> file_;
  std::optional<OutputFile> draft_;
  std::optional<Narrator> narrator_;
};

/// Says how the game stands, and where its log is. `file` may be null. The JSON has the keys of `more` too.
void print_summary(const Context& context, const PlayResult& result, const GameFile* file,
                   const Node& more = Node::table());
/// Gives the remarks and any refusal, and the exit status.
Exit end_play(const Context& context, std::span<const Problem> remarks, const Verdict& refusal, const GameFile* file);

}  // namespace rollcall::cli
