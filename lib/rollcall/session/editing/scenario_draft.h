#pragma once

#include <span>
#include <string>
#include <string_view>

#include "rollcall/session/editing/form.h"
#include "rollcall/session/editing/order_lines.h"
#include "rollcall/session/host.h"

namespace rollcall {

/// A scenario's file while it is changed by pointing. Names and places are given as a user would type them.
/// All calls throw `InputError`.
class ScenarioDraft {
 public:
  /// The host must outlive it.
  ScenarioDraft(Host& host, const std::string& file);

  /// As `set_value`.
  void set(std::span<const std::string> path, Node value);
  /// An edition, or a house-rule file. That is copied in, so that the scenario needs no other.
  void use_rules(const std::string& name);

  /// Takes what a scenario's `type` may be: a table of types, or the cells of a spreadsheet.
  void add_types(Node types);

  /// Gives the new piece's id. The place is ignored for a piece that is not on the board.
  std::string put_down(std::string_view counter, std::string_view side, std::string_view place);
  /// `key` is dotted. A new `id` is given to the orders too, and to whatever else named the piece.
  void change_piece(std::string_view name, std::string_view key, Node value);
  void move_piece(std::string_view name, std::string_view place);
  /// With its orders, and what was claimed of it. Its passengers stay where it was.
  void remove_piece(std::string_view name);

  void paint(std::string_view brush, std::span<const std::string> places);
  void erase_terrain(std::string_view place);

  OrderLines& orders() { return orders_; }

  /// With the comments that it had. It may not be a scenario that can be read.
  std::string text();

 private:
  Place place_named(std::string_view name) const;
  const Piece& piece_named(std::string_view name) const;
  void set_in_piece(std::string_view name, std::string_view key, Node value);
  /// In the other pieces and in `[claimed]`. Null removes each mention.
  void replace_mentions(const Piece& piece, const Node& name);

  Host& host_;
  Source source_;
  Node tree_;  ///< Unlike the scenario's, it still names any spreadsheet of types.
  Scenario scenario_;
  ScenarioForm form_;
  OrderLines orders_;
};

/// An empty map for a game, as a file's text.
std::string blank_scenario(const Host& host, const std::string& game);

}  // namespace rollcall
