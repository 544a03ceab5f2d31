#pragma once

#include <string>

#include "rollcall/log/header.h"

namespace rollcall {

/// Puts what a log says into words, with no help from the game's code.
class Wording {
 public:
  Wording(const Vocabulary& vocabulary, const Frame& frame) : vocabulary_(&vocabulary), frame_(&frame) {}
  explicit Wording(const Header& header) : Wording(header.vocabulary, header.frame) {}

  std::string of(Clock clock) const;    ///< `turn 2 red move`, as a heading is written
  std::string of(Entity entity) const;  ///< a piece's name, or `cloud 2`
  std::string of(Value value) const;
  std::string of(Kind kind, FieldId field, Cell cell) const;
  std::string of(const Order& order) const;  ///< as a line of orders, which parses back to it
  std::string of(const Item& item) const;    ///< `attack 6`, `×1/2 long range`, `1 left for woods`
  std::string of(const Die& die) const;      ///< `1-2 miss, 3-4 pin, 5-6 kill`
  std::string of(const Throw& asked) const;  ///< `the companion roll for observer (1 d6)`
  std::string of(const Roll& roll) const;
  std::string of(const Ruling& ruling) const;
  std::string of(const Change& change) const;
  std::string of(const Event& event) const;

  /// A piece's name as orders write it: in quotes if it would otherwise be misread.
  std::string in_orders(Entity entity) const;

 private:
  const Vocabulary* vocabulary_;
  const Frame* frame_;
};

/// `7 10 2`.
std::string to_string(const Faces& faces);

/// `blue wins, 7 to 3`, or `a draw, 3 to 3`, for a game that is over.
std::string ending_of(const Frame& frame, const Position& position);

}  // namespace rollcall
