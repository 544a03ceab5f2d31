#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/fold.h"

/// From the library's own types to the stable ones. In here a bare name is the stable type.
namespace rollcall::v1::bridge {

/// The built-in games. They last, since set-ups point to them.
const rollcall::Games& games();

/// Throws the exception that is being handled as an `Error`.
[[noreturn]] void rethrow();

/// Does some work, so that whatever it throws is an `Error`.
template <class Work>
auto guarded(Work work) {
  try {
    return work();
  } catch (...) {
    rethrow();
  }
}

/// `setup` is null for a log that must be read without its game's code.
Position position_of(const rollcall::Header& header, const Setup* setup, const rollcall::Position& position, Seq seq);

}  // namespace rollcall::v1::bridge
