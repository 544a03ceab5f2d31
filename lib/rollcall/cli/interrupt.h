#pragma once

#include <atomic>

namespace rollcall::cli {

/// While it lasts, Ctrl-C sets a flag rather than ending the program, so that long work can report what it has.
/// A second Ctrl-C ends the program at once.
class Interrupt {
 public:
  Interrupt();
  Interrupt(const Interrupt&) = delete;
  Interrupt& operator=(const Interrupt&) = delete;
  ~Interrupt();

  const std::atomic<bool>* flag() const { return flag_; }

 private:
  const std::atomic<bool>* flag_;
  void (*previous_)(int);
};

}  // namespace rollcall::cli
