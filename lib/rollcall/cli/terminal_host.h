#pragma once

#include <optional>

#include "rollcall/cli/interrupt.h"
#include "rollcall/cli/progress_line.h"
#include "rollcall/session/host.h"

namespace rollcall::cli {

/// Sends a command's notes and progress to standard error, and lets Ctrl-C stop its long work.
class TerminalHost final : public Host {
 public:
  struct Manner {
    bool quiet = false;
    bool err_is_terminal = false;
  };

  TerminalHost(const Games& games, const Files& files, Printer& err, Manner manner)
      : Host(games, files), err_(err), manner_(manner) {}

  void note(std::string_view text) override;
  void warn(std::string_view text) override;

 private:
  const std::atomic<bool>* begin_work(Work work) override;
  void show_progress(const std::function<std::string()>& text) override;
  void end_work() noexcept override;

  Printer& err_;
  Manner manner_;
  std::optional<ProgressLine> progress_;
  std::optional<Interrupt> interrupt_;
};

}  // namespace rollcall::cli
