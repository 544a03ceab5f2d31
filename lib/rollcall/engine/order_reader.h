#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/game.h"
#include "rollcall/engine/order_text.h"

namespace rollcall {

/// The words that a line may use: only those in which rollcall writes orders, or those of players too.
enum class Diction : std::uint8_t { own, players };

/// Reads an order by the grammar of its verb, up to its dice. Throws `InputError`, with no origin.
class OrderReader {
 public:
  /// Where a line may name either `Tank` or `Tank 2`, it passes over this many of the shorter names, if it can.
  OrderReader(const Setup& setup, const PieceNames& names, OrderText& text, std::size_t passes_over, Diction diction,
              std::optional<Side> writer)
      : setup_(&setup), names_(&names), text_(&text), passes_over_(passes_over), diction_(diction), writer_(writer) {}

  /// `tank fire rifles`
  Order pieces_order();
  /// What follows the word `umpire`.
  Order umpires_order();
  Entity piece();
  /// Whether it might have taken a still longer name.
  bool had_choice() const { return had_choice_; }
  /// How many times the order is given: 2 for `guns he 0505 x2`.
  int times() const { return times_.value_or(1); }

 private:
  using Values = std::vector<Value>;

  const Verb& verb(bool of_umpire);
  void read_arguments(const Verb& verb, Order& order);
  const Verb* take_mission();
  void take_times();
  Values required(const Slot& slot, bool starts_a_line);
  std::vector<Values> in_any_order(std::span<const Slot> slots);
  bool add_to(const Slot& slot, Values& values);
  std::optional<Value> take_value(const Slot& slot);
  std::optional<Entity> take_piece();
  std::optional<Name> take_name();
  std::optional<Word> take_one_of(std::span<const Word> words, Sense sense);

  std::string wanted(const Slot& slot) const;
  [[noreturn]] void fail_for_want_of(const Slot& slot);
  [[noreturn]] void fail_on_surplus();
  [[noreturn]] void fail_on_name();
  [[noreturn]] void fail(std::string message) const;

  const Setup* setup_;
  const PieceNames* names_;
  OrderText* text_;
  std::size_t passes_over_;
  Diction diction_;
  std::optional<Side> writer_;
  std::optional<int> times_;
  const Verb* verb_ = nullptr;
  bool had_choice_ = false;
};

}  // namespace rollcall
