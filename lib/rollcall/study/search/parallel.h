#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>
#include <functional>
#include <optional>

namespace rollcall {

/// How long work is to be done.
struct Workers {
  int jobs = 0;                             ///< threads; 0 is one for each core
  const std::atomic<bool>* stop = nullptr;  ///< Once it is set, no more is begun.
  std::optional<std::chrono::steady_clock::time_point> deadline;

  bool stopped() const {
    return (stop != nullptr && stop->load(std::memory_order_relaxed)) ||
           (deadline && std::chrono::steady_clock::now() >= *deadline);
  }
};

/// Calls `job` with each number below `count`, on several threads, beginning them in order.
/// Gives how many were done, which are the first so many: all of them, unless it was stopped.
/// If jobs throw, the exception of the lowest number is passed on, so that it is the same for any number of threads.
std::size_t run_in_parallel(std::size_t count, const Workers& workers, const std::function<void(std::size_t)>& job);

}  // namespace rollcall
