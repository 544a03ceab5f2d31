#include "rollcall/cli/interrupt.h"

#include <csignal>

namespace rollcall::cli {
namespace {

// A signal handler can reach nothing but a global.
std::atomic<bool> ctrl_c_pressed = false;  // NOLINT(*-avoid-non-const-global-variables)

void note_ctrl_c(int signal) {
  ctrl_c_pressed = true;
  std::signal(signal, SIG_DFL);
}

auto listen_for_ctrl_c() {
  ctrl_c_pressed = false;
  return std::signal(SIGINT, note_ctrl_c);
}

}  // namespace

Interrupt::Interrupt() : flag_(&ctrl_c_pressed), previous_(listen_for_ctrl_c()) {}

Interrupt::~Interrupt() { std::signal(SIGINT, previous_); }

Workers Interrupt::workers(const Arguments& arguments) const { return {jobs_of(arguments), flag_}; }

int jobs_of(const Arguments& arguments) {
  constexpr int most_jobs = 4096;
  return static_cast<int>(arguments.number(flag::jobs, 1, most_jobs).value_or(0));
}

}  // namespace rollcall::cli
