#include "rollcall/log/fold.h"

namespace rollcall {
namespace {

std::span<const Cell> cells_of(const Change& change) { return {change.row.data(), change.row.size()}; }

}  // namespace

void apply(const Change& change, Position& position) {
  switch (change.action) {
    case Change::Action::set: position.cell(change.entity, change.field) = change.after; break;
    case Change::Action::create: position.insert(change.entity, cells_of(change)); break;
    case Change::Action::remove: position.erase(change.entity); break;
  }
}

void apply(const Event& event, Position& position) {
  if (const auto* change = event.get<Change>()) {
    apply(*change, position);
  } else if (const auto* phase = event.get<Phase>()) {
    position.clock = phase->clock;
  }
}

void revert(const Event& event, const Calendar& calendar, Position& position) {
  if (const auto* change = event.get<Change>()) {
    switch (change->action) {
      case Change::Action::set: position.cell(change->entity, change->field) = change->before; break;
      case Change::Action::create: position.erase(change->entity); break;
      case Change::Action::remove: position.insert(change->entity, cells_of(*change)); break;
    }
  } else if (event.get<Phase>() != nullptr && event.seq != next(Seq{})) {
    position.clock = calendar.before(position.clock);
  }
}

Position position_after(const Log& log, Seq seq) {
  Position position = log.header.opening;
  for (const Event& event : log.events) {
    if (event.seq > seq) break;
    apply(event, position);
  }
  return position;
}

Position final_position(const Log& log) { return position_after(log, static_cast<Seq>(log.events.size())); }

}  // namespace rollcall
