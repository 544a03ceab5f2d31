#pragma once

#include "rollcall/engine/game.h"
#include "rollcall/log/header.h"

/// A log's events and positions as the trees that `--json` prints.
namespace rollcall {

Node to_node(Seq seq);
Node to_node(const Place& place);

/// `position` is the one before the event.
Node event_data(const Header& header, const Event& event, const Position& position);
/// `setup` may be null.
Node state_data(const Header& header, const Setup* setup, const Position& position);
/// The same, for a caller that has the scene already.
Node state_data(const Header& header, const Legend& legend, const Scene& scene, const Position& position);

}  // namespace rollcall
