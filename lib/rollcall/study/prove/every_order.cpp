#include "rollcall/study/prove/every_order.h"

#include <algorithm>

namespace rollcall {

struct EveryOrder::Listing {
  const Setup& setup;
  const Position& position;
  const OrderSink& sink;
  bool wants_more = true;
  bool tries_all_groups = true;
};

void OrdersLeftOut::add(const OrdersLeftOut& other) {
  grid = std::max(grid, other.grid);
  sampled_verbs.insert(other.sampled_verbs.begin(), other.sampled_verbs.end());
  has_paths |= other.has_paths;
  has_large_groups |= other.has_large_groups;
}

bool EveryOrder::list(const Setup& setup, const Position& position, const OrderSink& sink) {
  Listing listing{setup, position, sink};
  BySide<SmallVector<Entity, 8>> forces;
  for (const Piece& piece : setup.frame().pieces) forces[piece.side].push_back(piece.entity);
  SmallVector<Entity, 4> group;
  for (const Verb& verb : setup.game().book().verbs) {
    if (!verb.is_for_players_in(position.clock.phase)) continue;
    for (const Side side : both_sides) {
      listing.tries_all_groups = forces[side].size() <= most_in_all_groups;
      list_groups(listing, verb, group, {forces[side].data(), forces[side].size()});
    }
  }
  return listing.wants_more;
}

// NOLINTNEXTLINE(misc-no-recursion): a level for each member of the group
void EveryOrder::list_groups(Listing& listing, const Verb& verb, SmallVector<Entity, 4>& group,
                             std::span<const Entity> others) {
  for (; !others.empty() && listing.wants_more; others = others.subspan(1)) {
    group.push_back(others.front());
    const bool can_act = list_for(listing, verb, {group.data(), group.size()});
    if (verb.actors == Verb::Actors::group) {
      left_out_.has_large_groups |= !listing.tries_all_groups;
      if (can_act || listing.tries_all_groups) list_groups(listing, verb, group, others.subspan(1));
    }
    group.pop_back();
  }
}

bool EveryOrder::list_for(Listing& listing, const Verb& verb, std::span<const Entity> actors) {
  bool has_any = false;
  const auto pass_on = [&](const Order& order) {
    has_any = true;
    return listing.wants_more = !is_on_grid(listing, order) || listing.sink(order);
  };
  const auto [is_complete, grid] = list_all_orders(listing.setup, listing.position, verb, actors, std::cref(pass_on));
  if (!listing.wants_more) return has_any;
  if (!is_complete && !grid) left_out_.sampled_verbs.insert(listing.setup.game().vocabulary()[verb.word]);
  if (!has_any) return false;
  for (const Slot& slot : verb.slots) {
    if (slot.type == ValueType::point) left_out_.grid = std::max({left_out_.grid, grid, grid_});
    if (slot.type == ValueType::point || slot.type == ValueType::hex)
      left_out_.has_paths |= slot.count == Slot::Count::some || slot.count == Slot::Count::any;
  }
  return true;
}

bool EveryOrder::is_on_grid(const Listing& listing, const Order& order) const {
  if (!grid_) return true;
  const Entity actor = order.actors.front();
  return std::ranges::all_of(order.arguments, [&, apart = grid_->hundredths](Value argument) {
    const std::optional<Point> point = argument.get<Point>();
    return !point || (point->x % apart == 0 && point->y % apart == 0) ||
           argument == listing.setup.game().common_fields().at(listing.position, actor);
  });
}

}  // namespace rollcall
