#include "rollcall/session/commands/state.h"

#include <utility>

#include "rollcall/log/fold.h"

namespace rollcall {

StateResult answer(Host& host, const StateRequest& request) {
  const auto wanted_of = [&](std::size_t events) {
    return within_log(request.at.value_or(static_cast<Seq>(events)), Seq{}, events);
  };
  if (request.keep_events || request.side) {
    auto [log, setup] = open_log(host, request.log, request.side);
    const Seq seq = wanted_of(log.events.size());
    Position position = position_after(log, seq);
    return {std::move(log), std::move(setup), seq, std::move(position)};
  }

  LogReader reader(request.log, host.files());
  Position position = reader.header().opening;
  for (auto events = reader.next(); !events.empty(); events = reader.next()) {
    for (const Event& event : events) {
      if (!request.at || event.seq <= *request.at) apply(event, position);
    }
  }
  const Seq seq = wanted_of(reader.events());
  return {{reader.header()}, setup_for_reading(host, reader.header()), seq, std::move(position)};
}

}  // namespace rollcall
