#pragma once

#include <memory>
#include <string>
#include <vector>

#include "rollcall/engine/game.h"

namespace rollcall::input_tests {

/// A rulebook with each type of setting and each kind of slot.
const Rulebook& toy_book();

/// Pieces of these names under `toy_book`, for orders to be read but not played.
std::unique_ptr<Setup> toy_setup(const std::vector<std::string>& pieces,
                                 const BySide<std::string>& sides = {{"blue", "red"}});

}  // namespace rollcall::input_tests
