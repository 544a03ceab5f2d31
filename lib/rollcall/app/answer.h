#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "rollcall/engine/game.h"

/// The browser's way in to `session/`. `script/engine/requests.ts` describes the same from the other end.
namespace rollcall::app {

/// Hears how far long work has come.
using Progress = std::function<void(std::string_view)>;

/// Answers one request, in JSON. A request brings all its files, and nothing is kept from one to the next, so a worker
/// may be ended at any time. It never throws: bad input is answered with `problems`, and a fault of ours with `bug`.
std::string answer(const Games& games, std::string_view request_json, const Progress& progress);

}  // namespace rollcall::app
