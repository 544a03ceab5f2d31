#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "rollcall/engine/legal_orders.h"
#include "rollcall/study/odds/odds.h"

/// What a player who points at a piece can do with it.
namespace rollcall {

/// An order as far as he has given it, in the words of a line of orders.
struct PartOfOrder {
  std::vector<Entity> actors;
  std::optional<std::string> verb;  ///< By default the one that is legal soonest.
  std::vector<std::string> arguments;
  std::optional<std::string> when;  ///< A heading. By default the first phase in which the verb is legal.
};

struct OrderChoices {
  struct VerbChoice {
    const Verb* verb = nullptr;
    std::optional<std::size_t> legal_at;  ///< the first of the `moments` at which it has a legal order
  };
  /// A legal way to go on.
  struct Option {
    Value next;                  ///< What to point at: the next argument, or the end of a path.
    std::optional<Order> order;  ///< If that completes it.
  };

  std::vector<VerbChoice> verbs;
  const Verb* verb = nullptr;     ///< Null if none was given, and none is legal.
  std::vector<Position> moments;  ///< The present, and then the phases to come that were looked at.
  std::size_t moment = 0;
  std::vector<Option> options;
  Completeness completeness;
};

/// At a table, an order may be for a later phase: up to the end of the piece's own player turn.
enum class Looking : std::uint8_t { at_the_present, ahead };

/// Throws `InputError` for a verb that the game does not have.
OrderChoices order_choices(const Setup& setup, const Position& position, const PartOfOrder& part, Looking looking);

}  // namespace rollcall
