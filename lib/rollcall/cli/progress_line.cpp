#include "rollcall/cli/progress_line.h"

#include <algorithm>
#include <utility>

namespace rollcall::cli {
namespace {

constexpr std::chrono::milliseconds terminal_interval{250};
/// Lines that stay come ever more seldom.
constexpr std::chrono::milliseconds first_line_interval{1'000};
constexpr std::chrono::milliseconds longest_line_interval{60'000};

}  // namespace

ProgressLine::ProgressLine(Printer& err, bool is_terminal)
    : err_(&err),
      rewrites_(is_terminal),
      interval_(rewrites_ ? terminal_interval : first_line_interval),
      due_(std::chrono::steady_clock::now() + (2 * interval_)) {}

void ProgressLine::show(const std::function<std::string()>& text) {
  const std::unique_lock lock(mutex_, std::try_to_lock);
  const auto now = std::chrono::steady_clock::now();
  if (!lock || now < due_) return;
  if (rewrites_) {
    shown_ = true;
    err_->rewrite_line(text());
  } else {
    interval_ = std::min(2 * interval_, longest_line_interval);
    err_->line("{}", text());
    err_->send();
  }
  due_ = now + interval_;
}

void ProgressLine::clear() noexcept {
  if (std::exchange(shown_, false)) err_->rewrite_line("");
}

}  // namespace rollcall::cli
