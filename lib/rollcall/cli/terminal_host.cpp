#include "rollcall/cli/terminal_host.h"

namespace rollcall::cli {

void TerminalHost::note(std::string_view text) {
  if (!manner_.quiet) warn(text);
}

void TerminalHost::warn(std::string_view text) {
  if (progress_) progress_->clear();
  err_.line("{}", text);
}

const std::atomic<bool>* TerminalHost::begin_work(Work work) {
  if (!manner_.quiet && (manner_.err_is_terminal || work == Work::slow))
    progress_.emplace(err_, manner_.err_is_terminal);
  return work == Work::stoppable ? interrupt_.emplace().flag() : nullptr;
}

void TerminalHost::show_progress(const std::function<std::string()>& text) {
  if (progress_) progress_->show([&] { return text() + (interrupt_ ? "; Ctrl-C reports on what is done" : ""); });
}

void TerminalHost::end_work() noexcept {
  progress_.reset();
  interrupt_.reset();
}

}  // namespace rollcall::cli
