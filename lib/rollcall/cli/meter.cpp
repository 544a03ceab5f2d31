#include "rollcall/cli/meter.h"

#include <utility>

namespace rollcall::cli {
namespace {

constexpr std::chrono::milliseconds meter_interval{250};

}  // namespace

Meter::Meter(const Context& context)
    : err_(context.err_is_terminal && !context.quiet() ? &context.err : nullptr),
      due_(std::chrono::steady_clock::now() + (2 * meter_interval)) {}

void Meter::show(const std::function<std::string()>& text) {
  if (err_ == nullptr) return;
  const std::unique_lock lock(mutex_, std::try_to_lock);
  const auto now = std::chrono::steady_clock::now();
  if (!lock || now < due_) return;
  due_ = now + meter_interval;
  shown_ = true;
  err_->rewrite_line(text());
}

void Meter::clear() noexcept {
  if (std::exchange(shown_, false)) err_->rewrite_line("");
}

}  // namespace rollcall::cli
