#pragma once

#include <cstdint>
#include <optional>

#include "rollcall/engine/scenario.h"

/// A log as the text that plays it again.
namespace rollcall {

/// Which faces are written down.
enum class Pinning : std::uint8_t {
  thrown_faces,  ///< Seeds make the others again, so the log comes back byte for byte.
  all_faces,     ///< No seed is given: the same game comes back, as if every die had been thrown.
};

/// A log's orders and dice. Passes are folded into headings, and faces stand on the line that set them off;
/// those of the `start` phase are on leading `roll` lines.
Script script_of(const Log& log, Pinning pinning = Pinning::thrown_faces);

/// The seed that a log's game began with.
std::optional<Seed> first_seed(const Log& log);

/// The whole log as one scenario, with its rules, orders and dice. `setup` is the log's own.
Node export_scenario(const Log& log, const Setup& setup, Pinning pinning = Pinning::thrown_faces);

}  // namespace rollcall
