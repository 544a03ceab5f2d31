#include "rollcall/study/search/parallel.h"

#ifndef __EMSCRIPTEN__
#include <oneapi/tbb/info.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/task_arena.h>
#endif

#include <algorithm>
#include <exception>
#include <mutex>

namespace rollcall {

std::size_t run_in_parallel(std::size_t count, const Workers& workers, const std::function<void(std::size_t)>& job) {
  std::atomic<std::size_t> next = 0;
  std::atomic<std::size_t> lowest_failed = count;
  std::exception_ptr failure;
  std::mutex failure_mutex;
  const auto work = [&](int /*thread*/) {
    while (!workers.stopped() && lowest_failed == count) {
      const std::size_t number = next++;
      if (number >= count) return;
      try {
        job(number);
      } catch (...) {
        const std::scoped_lock lock(failure_mutex);
        if (number > lowest_failed) return;
        lowest_failed = number;
        failure = std::current_exception();
      }
    }
  };

#ifdef __EMSCRIPTEN__
  work(0);  // A page that is opened from a disk can have no threads.
#else
  const int cores = tbb::info::default_concurrency();
  const int threads = workers.jobs > 0 ? std::min(workers.jobs, cores) : cores;
  if (threads == 1 || count <= 1) {
    work(0);
  } else {
    tbb::task_arena(threads).execute([&] { tbb::parallel_for(0, threads, work); });
  }
#endif
  if (failure) std::rethrow_exception(failure);
  return std::min(next.load(), count);
}

}  // namespace rollcall
