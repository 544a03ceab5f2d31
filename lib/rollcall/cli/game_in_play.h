#pragma once

#include <optional>

#include "rollcall/audit/cautions.h"
#include "rollcall/cli/game_file.h"
#include "rollcall/cli/inputs.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/text/account.h"

namespace rollcall::cli {

bool has_thrown_dice(std::span<const Event> events);

/// Says what a game that is resumed rests on. The particulars may be secrets of one side.
enum class Particulars : std::uint8_t { shown, kept_back };
void print_cautions(const Cautions& cautions, const LogReader& log, Particulars particulars, Printer& out);

/// How a run of `play` ended.
struct PlaySummary {
  std::size_t events = 0;
  std::optional<Seed> seed;
  const GameFile* file = nullptr;  ///< with `digest`, if the log was written
  std::optional<Digest> digest;
  const Cautions* cautions = nullptr;  ///< of the log that it went on from
  Verdict refusal;
  Node more = Node::table();  ///< further keys for the JSON
};
/// Says how the game stands, and where its log is.
void print_summary(const Context& context, const Header& header, const Setup& setup, const Position& position,
                   const PlaySummary& summary);

/// A game being played for a user: told as it goes, and written to the log that `-o` names.
class GameInPlay final : private Listener {
 public:
  /// The scenario must outlive it.
  GameInPlay(const Context& context, const Scenario& scenario, std::optional<GameFile> destination);

  /// Follows a log, telling only its cautions, so as to go on from its end.
  void catch_up(LogReader& reader);
  Match& match() { return rerun_.match(); }
  bool has_thrown_dice() const { return has_thrown_dice_; }
  /// Whether the log could not go where `-o` said.
  bool moved() const { return destination_ && destination_->moved(); }
  /// Seals the log, and says how the game stands.
  void finish(const Verdict& refusal);

 private:
  void hear(std::span<const Event> events) override;

  const Context& context_;
  const Setup& setup_;
  Header header_;
  std::optional<GameFile> destination_;
  std::optional<OutputFile> file_;
  std::optional<LogWriter> writer_;
  Narrator narrator_;
  Rerun rerun_;
  std::optional<Cautions> cautions_;  ///< of the log that it goes on from
  bool catching_up_ = false;
  bool has_thrown_dice_ = false;
  std::size_t events_ = 0;
};

}  // namespace rollcall::cli
