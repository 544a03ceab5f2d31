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

}  // namespace rollcall::cli
