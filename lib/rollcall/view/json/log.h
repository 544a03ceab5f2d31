#pragma once

#include "rollcall/engine/scene.h"
#include "rollcall/log/header.h"

/// A log's events and positions as the trees that `--json` prints.
namespace rollcall {

Node to_node(Seq seq);
Node to_node(const Place& place);

/// `position` is the one before the event.
Node event_data(const Header& header, const Event& event, const Position& position);
Node state_data(const Header& header, const Scene& scene, const Position& position);

}  // namespace rollcall
