#include "rollcall/view/svg/counter_placement.h"

#include <algorithm>
#include <cstdlib>

namespace rollcall::svg {
namespace {

/// How near the middles of two stands on a table may be drawn.
constexpr int stand_room = 53;

/// Lays a hex's counters out side by side, as large as will fit.
void fan_out(Xy centre, std::span<Seat> stack) {
  const int count = static_cast<int>(stack.size());
  int columns = 1;
  while (columns * columns < count) ++columns;
  const int rows = (count + columns - 1) / columns;
  const int pitch = count == 1 ? counter_size + 2 : (count == 2 ? 92 : 82) / columns;
  for (int number = 0; number < count; ++number) {
    const int row = number / columns;
    const int in_row = std::min(columns, count - (row * columns));
    const Xy offset{((2 * (number % columns)) - in_row + 1) * pitch / 2, ((2 * row) - rows + 1) * pitch / 2};
    stack[static_cast<std::size_t>(number)] = {centre + offset + Xy{0, count <= 2 ? 5 : 0},
                                               std::max(100 * pitch / (counter_size + 2), 5)};
  }
}

/// Passengers ride small on their carrier's right edge.
void seat_passengers(const Seat& carrier, std::span<Seat> passengers) {
  const int pitch = std::min(26, 56 / static_cast<int>(passengers.size()));
  int down = 19;
  for (Seat& passenger : passengers) {
    passenger = {carrier.at + Xy{30 * carrier.percent / 100, (down - 14) * carrier.percent / 100},
                 std::max(carrier.percent * 44 / 100, 3)};
    down += pitch;
  }
}

void seat_wrecks(Xy at, bool on_table, std::span<Seat> wrecks) {
  int number = 0;
  for (Seat& wreck : wrecks) {
    const int earlier = number++ % 4;
    wreck = on_table ? Seat{at + Xy{earlier * 12, earlier * 6}, 56} : Seat{at + Xy{(earlier * 14) - 17, 22}, 52};
  }
}

}  // namespace

CounterPlacement::Group CounterPlacement::group_of(const Scene::Counter& counter) const {
  const auto at = layout_->spot(counter.at);
  if (at && (*legend_)[counter.status].out_of_play) return {Group::Sort::wrecks, *at};
  if (counter.carrier) return {.sort = Group::Sort::passengers, .carrier = counter.carrier};
  if (!at) return {.sort = Group::Sort::tray, .side = frame_->pieces[counter.entity].side};
  return {layout_->is_table() ? Group::Sort::table : Group::Sort::hex, *at};
}

void CounterPlacement::place(const Scene::Counter& counter) {
  const Group group = group_of(counter);
  if (const auto old = groups_.find(counter.entity); old != groups_.end() && old->second == group) return;
  leave_group(counter.entity);
  groups_[counter.entity] = group;
  members_[group].insert(counter.entity);
  disturbed_.insert(group);
}

void CounterPlacement::remove(Entity entity) {
  leave_group(entity);
  seats_.erase(entity);
}

void CounterPlacement::leave_group(Entity entity) {
  const auto old = groups_.extract(entity);
  if (!old) return;
  const Group& group = old.mapped();
  members_[group].erase(entity);
  if (members_[group].empty()) members_.erase(group);
  disturbed_.insert(group);
  const auto seat = seats_.find(entity);
  if (seat == seats_.end() || taken_.erase({seat->second.at, entity}) == 0) return;
  // Stands that had made room for it may go back.
  const Xy freed = seat->second.at;
  const auto end = members_.lower_bound({Group::Sort::table, {freed.x + stand_room, 0}});
  for (auto near = members_.lower_bound({Group::Sort::table, {freed.x - stand_room, 0}}); near != end; ++near) {
    if (std::abs(near->first.at.y - freed.y) < stand_room) disturbed_.insert(near->first);
  }
}

Seat CounterPlacement::nearest_room(Xy wanted) const {
  constexpr int percent = 90;
  constexpr int stride = 14;
  const Box& table = layout_->board();
  const auto is_free = [&](Xy at) {
    const Xy within = at - table.corner;
    if (within.x < 0 || within.y < 0 || within.x > table.size.x || within.y > table.size.y) return false;
    return std::none_of(taken_.lower_bound({{at.x - stand_room + 1, 0}, {}}),
                        taken_.lower_bound({{at.x + stand_room, 0}, {}}),
                        [&](const auto& other) { return std::abs(other.first.y - at.y) < stand_room; });
  };
  if (is_free(wanted)) return {wanted, percent};
  for (int ring = 1; ring <= 12; ++ring) {
    for (const Xy way : {Xy{1, 0}, {-1, 0}, {0, 1}, {0, -1}, {1, 1}, {-1, 1}, {1, -1}, {-1, -1}}) {
      const Xy at = wanted + Xy{way.x * ring * stride, way.y * ring * stride};
      if (is_free(at)) return {at, percent, wanted};
    }
  }
  return {wanted, percent};
}

std::vector<Seat> CounterPlacement::seats_for(const Group& group, const std::set<Entity>& members) {
  std::vector<Seat> seats(members.size());
  switch (group.sort) {
    case Group::Sort::hex: fan_out(group.at, seats); break;
    case Group::Sort::wrecks: seat_wrecks(group.at, layout_->is_table(), seats); break;
    case Group::Sort::tray: layout_->seat_in_tray(group.side, seats); break;
    case Group::Sort::passengers: {
      const auto carrier = seats_.find(group.carrier);
      seat_passengers(carrier != seats_.end() ? carrier->second : Seat{}, seats);
      break;
    }
    case Group::Sort::table:
      for (auto seat = seats.begin(); const Entity stand : members) {
        if (const auto old = seats_.find(stand); old != seats_.end()) taken_.erase({old->second.at, stand});
        *seat = nearest_room(group.at);
        taken_.emplace(seat++->at, stand);
      }
      break;
  }
  return seats;
}

std::set<Entity> CounterPlacement::settle() {
  std::set<Entity> moved;
  while (!disturbed_.empty()) {
    const Group group = disturbed_.extract(disturbed_.begin()).value();
    const auto members = members_.find(group);
    if (members == members_.end()) continue;
    const std::vector<Seat> seats = seats_for(group, members->second);
    for (auto seat = seats.begin(); const Entity entity : members->second) {
      const Seat& fresh = *seat++;
      if (std::exchange(seats_[entity], fresh) == fresh) continue;
      moved.insert(entity);
      // In a forged log two may carry each other.
      if (group.sort != Group::Sort::passengers)
        disturbed_.insert({.sort = Group::Sort::passengers, .carrier = entity});
    }
  }
  return moved;
}

}  // namespace rollcall::svg
