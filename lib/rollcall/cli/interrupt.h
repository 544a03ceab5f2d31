#pragma once

#include <atomic>

#include "rollcall/cli/command.h"
#include "rollcall/study/search/parallel.h"

namespace rollcall::cli {

/// While it lasts, Ctrl-C sets a flag rather than ending the program, so that long work can report what it has.
/// A second Ctrl-C ends the program at once.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  /// As many as `--jobs` says, who stop at Ctrl-C.
  Workers workers(const Arguments& arguments) const;
  bool happened() const { return *flag_; }

 private:
  const std::atomic<bool>* flag_;
  void (*previous_)(int);
};

/// `--jobs`; 0 for one on each core.
int jobs_of(const Arguments& arguments);

}  // namespace rollcall::cli
