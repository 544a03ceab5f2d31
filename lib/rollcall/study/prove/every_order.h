#pragma once

#include <cstddef>
#include <optional>
#include <set>
#include <span>
#include <string>

#include "rollcall/engine/legal_orders.h"

namespace rollcall {

/// Where a list of every order had to leave some out. It is empty if it left out none.
struct OrdersLeftOut {
  std::optional<Length> grid;  ///< Points were tried only so far apart.
  std::set<std::string> sampled_verbs;
  bool has_paths = false;  ///< An order could name several places, and was given one.
  /// Groups were made only by adding to a smaller group that could act.
  bool has_large_groups = false;

  void add(const OrdersLeftOut& other);
};

/// Lists all that either side may order, beside a pass: for each piece, and for each group.
class EveryOrder {
 public:
  /// Of so many pieces of a side, every group is tried.
  static constexpr std::size_t most_in_all_groups = 4;

  /// With a `grid`, an order may name only its points, or the point where its piece stands.
  explicit EveryOrder(std::optional<Length> grid) : grid_(grid) {}

  /// False if the sink has had enough.
  bool list(const Setup& setup, const Position& position, const OrderSink& sink);
  const OrdersLeftOut& left_out() const { return left_out_; }

 private:
  struct Listing;

  void list_groups(Listing& listing, const Verb& verb, SmallVector<Entity, 4>& group, std::span<const Entity> others);
  /// Says whether there was any.
  bool list_for(Listing& listing, const Verb& verb, std::span<const Entity> actors);
  bool is_on_grid(const Listing& listing, const Order& order) const;

  std::optional<Length> grid_;
  OrdersLeftOut left_out_;
};

}  // namespace rollcall
