#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <mutex>
#include <string>

#include "rollcall/cli/command.h"

namespace rollcall::cli {

/// A line of progress on a terminal, which appears once work has taken a moment and is gone when it is done.
class ProgressLine {
 public:
  /// What to do where standard error is a file or a pipe.
  enum class Elsewhere : std::uint8_t { nothing, a_line_now_and_then };

  explicit ProgressLine(const Context& context, Elsewhere elsewhere = Elsewhere::nothing);
  ProgressLine(const ProgressLine&) = delete;
  ProgressLine& operator=(const ProgressLine&) = delete;
  ~ProgressLine() { clear(); }

  /// Cheap to call often, and from any thread: the text is made only when it is due.
  void show(const std::function<std::string()>& text);
  void clear() noexcept;

 private:
  Printer* err_;  ///< null where there is nobody to see it
  bool rewrites_;
  std::chrono::milliseconds interval_;
  std::mutex mutex_;
  std::chrono::steady_clock::time_point due_;
  bool shown_ = false;
};

}  // namespace rollcall::cli
