#pragma once

#include <compare>
#include <cstdint>
#include <map>
#include <set>
#include <utility>
#include <vector>

#include "rollcall/view/svg/layout.h"

namespace rollcall::svg {

/// Where each counter is drawn, such that no living one hides another. When one moves, only its neighbours are
/// seated again.
class CounterPlacement {
 public:
  /// All must outlive it.
  CounterPlacement(const Layout& layout, const Frame& frame, const Legend& legend)
      : layout_(&layout), frame_(&frame), legend_(&legend) {}

  /// Takes a counter that is new, or has changed.
  void place(const Scene::Counter& counter);
  void remove(Entity entity);
  /// Seats all whom that has disturbed, and gives those whose seats are now other than they were.
  std::set<Entity> settle();

  const std::map<Entity, Seat>& seats() const { return seats_; }

 private:
  /// Counters that are seated together.
  struct Group {
    /// Passengers come last, since they need their carrier's seat.
    enum class Sort : std::uint8_t { hex, table, wrecks, tray, passengers };
    Sort sort{};
    Xy at;
    Side side{};
    Entity carrier;

    auto operator<=>(const Group&) const = default;
  };

  Group group_of(const Scene::Counter& counter) const;
  void leave_group(Entity entity);
  std::vector<Seat> seats_for(const Group& group, const std::set<Entity>& members);
  Seat nearest_room(Xy wanted) const;

  const Layout* layout_;
  const Frame* frame_;
  const Legend* legend_;
  std::map<Entity, Group> groups_;
  std::map<Group, std::set<Entity>> members_;
  std::set<Group> disturbed_;
  std::map<Entity, Seat> seats_;
  std::set<std::pair<Xy, Entity>> taken_;  ///< the seats of a table's living stands
};

}  // namespace rollcall::svg
