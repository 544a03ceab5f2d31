#include "rollcall/session/commands/replay.h"

#include <utility>

#include "rollcall/log/side_view.h"
#include "rollcall/session/sides.h"

namespace rollcall {
namespace {

/// Passes on all of a log that is sound, and gives the damage that ends it, if any.
std::optional<DamagedLog> read_sound_part(LogReader& reader, Listener& listener) {
  try {
    for (auto events = reader.next(); !events.empty(); events = reader.next()) listener.hear(events);
  } catch (const DamagedLog& damage) {
    listener.hear(reader.remainder());
    return damage;
  }
  return std::nullopt;
}

}  // namespace

ReplayResult answer(Host& host, const ReplayRequest& request, GameListener& listener) {
  LogReader reader(request.log, host.files());
  Log shown{reader.header()};
  std::optional<DamagedLog> damage;
  const std::optional<Side> viewer = side_if_named(request.side, shown.header.frame, "--side");
  if (viewer) {
    Recorder recorder(shown.events);
    damage = read_sound_part(reader, recorder);
    shown = side_view(shown, *viewer);
  }

  const SharedSetup setup = request.needs_setup ? setup_for_reading(host, shown.header) : nullptr;
  listener.begin(shown.header, setup.get());
  if (viewer) {
    listener.hear(shown.events);
  } else {
    damage = read_sound_part(reader, listener);
  }
  return {std::move(shown.header), std::move(damage)};
}

}  // namespace rollcall
