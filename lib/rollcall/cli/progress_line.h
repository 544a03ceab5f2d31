#pragma once

#include <chrono>
#include <functional>
#include <mutex>
#include <string>

#include "rollcall/view/text/printer.h"

namespace rollcall::cli {

/// A line of progress on a terminal, which appears once work has taken a moment and is gone when it is done.
class ProgressLine {
 public:
  /// Where `err` is a file or a pipe, it gets a line now and then.
  ProgressLine(Printer& err, bool is_terminal);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Cheap to call often, and from any thread: the text is made only when it is due.
  void show(const std::function<std::string()>& text);
  void clear() noexcept;

 private:
  Printer* err_;
  bool rewrites_;
  std::chrono::milliseconds interval_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point due_;
  bool shown_ = false;
};

}  // namespace rollcall::cli
