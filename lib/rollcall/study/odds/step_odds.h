#pragma once

#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "rollcall/core/chance.h"
#include "rollcall/engine/game.h"
#include "rollcall/log/reader.h"

namespace rollcall {

/// One step of a logged game that rolled dice: an order, a mission's landing, a cloud's drift or a check.
struct RolledStep {
  /// A piece that the dice might have destroyed, and might have spared.
  struct Risk {
    Entity piece;
    Chance of_loss;
    bool lost = false;
  };

  const Event* episode = nullptr;  ///< the order or phase that it is part of
  std::span<const Event> events;
  std::optional<std::vector<Risk>> risks;  ///< None if the dice could fall in too many ways.
};

/// Works out each such step exactly, from the position that the game really had before it. A whole phase would not do:
/// the ways in which its attacks can fall multiply with the size of the battle. The log must follow its rules.
void for_each_rolled_step(const Setup& setup, const Log& log, const std::function<void(const RolledStep&)>& visit);

}  // namespace rollcall
