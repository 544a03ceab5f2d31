#pragma once

#include <optional>

#include "rollcall/cli/inputs.h"
#include "rollcall/core/output_file.h"
#include "rollcall/engine/rerun.h"
#include "rollcall/log/writer.h"
#include "rollcall/view/account.h"

namespace rollcall::cli {

/// Plays a log's game again. Throws `InputError` if the rules part from it.
void follow_to_the_end(Rerun& rerun, LogReader& reader);

/// A game being played for a user: told as it goes, and written to the log that `-o` names.
class Sitting final : private Listener {
 public:
  /// The scenario must outlive it.
  Sitting(const Context& context, const Scenario& scenario);

  /// Follows a log, untold, so as to go on from its end.
  void catch_up(LogReader& reader);
  Match& match() { return rerun_.match(); }
  bool has_thrown_dice() const { return has_thrown_dice_; }
  /// Seals the log, and says how the game stands.
  void finish(const Verdict& refusal);

 private:
  void hear(std::span<const Event> events) override;

  const Context& context_;
  const Setup& setup_;
  Header header_;
  std::optional<OutputFile> file_;
  std::optional<LogWriter> writer_;
  Narrator narrator_;
  Rerun rerun_;
  bool catching_up_ = false;
  bool has_thrown_dice_ = false;
  std::size_t events_ = 0;
};

}  // namespace rollcall::cli
