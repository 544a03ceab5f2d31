#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "rollcall/engine/scenario.h"

namespace rollcall {

/// A scenario's `orders` as the lines that its author wrote. Only those that are changed are worded anew.
class OrderLines {
 public:
  /// The scenario must outlive it.
  explicit OrderLines(const Scenario& scenario);

  std::size_t size() const { return texts_.size(); }
  const std::string& operator[](std::size_t number) const { return texts_.at(number); }
  /// What they say. The line of each origin is its number here, from 1.
  std::vector<Line> parsed() const;

  /// Before that line or, past the last, at the end.
  void insert(std::size_t number, std::span<const std::string> texts);
  void keep_first(std::size_t count) { texts_.resize(std::min(count, texts_.size())); }
  void remove(std::size_t number);
  /// `faces` are written as after a colon: `6 ? 2`.
  void set_faces(std::size_t number, const std::string& faces);
  void remove_those_naming(Entity piece);
  /// For a set-up with the same pieces under other names.
  void reword_for(const Setup& renamed);

  /// Null if there are none.
  Node to_node() const;

 private:
  /// Several, for a line such as `guns he 0505 x2`.
  std::vector<Line> parse(std::size_t number) const;
  void rewrite(std::size_t number, const std::vector<Line>& lines, const Setup& setup);

  const Setup* setup_;
  std::vector<std::string> texts_;
};

}  // namespace rollcall
