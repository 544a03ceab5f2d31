#pragma once

#include "rollcall/engine/scene.h"
#include "rollcall/log/header.h"
#include "rollcall/view/text/printer.h"

namespace rollcall {

/// Draws the board in characters, with a key; then lists the counters and the markers.
void print_scene(const Scene& scene, const Frame& frame, Printer& out);

}  // namespace rollcall
