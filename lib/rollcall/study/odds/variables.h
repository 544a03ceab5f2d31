#pragma once

#include <set>
#include <vector>

#include "rollcall/dice/thrown.h"
#include "rollcall/log/vocabulary.h"
#include "rollcall/study/odds/step_table.h"

namespace rollcall {

/// A game as variables, and the values that each may have by now.
///
/// It knows which values go together in one piece, but not which go together in two. So it allows every position that
/// can arise, and some that cannot.
class Variables {
 public:
  /// The vocabulary must outlive it.
  Variables(const Vocabulary& vocabulary, Position opening, Tray tray);

  /// For a marker, that of its whole kind.
  Variable of(Entity entity, FieldId field) const;
  bool is_marker(Kind kind) const { return (*vocabulary_)[kind].lifetime == Lifetime::marker; }
  /// The known faces that are left.
  Variable tray() const { return tray_; }
  /// Whether the latest order was illegal.
  Variable skipped() const { return skipped_; }

  /// The value of each variable in the opening position.
  const std::vector<Cell>& opening() const { return opening_; }
  const std::set<Cell>& values_of(Variable variable) const { return values_[index(variable)]; }
  /// Those that go with what is given. The first is the one that `position` and `tray` have.
  std::vector<Cell> values_of(Variable variable, const Assignment& given) const;

  Position position(const Assignment& given) const;
  const Tray& tray(const Assignment& given) const;
  Cell value_in(const Position& position, Variable variable);
  Cell value_of(const Tray& tray);

  /// Allows what the step may leave, and no longer what it must change.
  void take(const RecordedStep& step);

 private:
  using Row = std::vector<Cell>;
  /// Variables whose values are known together.
  struct Group {
    Entity entity;
    std::size_t first = 0;
    std::set<Row> rows;

    bool fits(const Row& row, const Assignment& given) const;
    const Row& first_row(const Assignment& given) const;
    void add_rows_after(const StepTable& table, Assignment& given, std::set<Row>& after) const;
  };

  Variable add_group(Entity entity, const Row& row);
  void put(const Group& group, const Row& row, Position& position) const;

  const Vocabulary* vocabulary_;
  Position position_;  ///< with the first row of each group
  std::vector<Group> groups_;
  std::vector<std::size_t> group_of_;
  std::vector<std::size_t> first_of_kind_;
  Variable tray_{};
  Variable skipped_{};
  std::vector<Cell> opening_;
  std::vector<std::set<Cell>> values_;
  /// A value of these is a place here. Markers have their number, and then their cells.
  std::vector<Row> markers_;
  std::vector<Tray> trays_;
};

}  // namespace rollcall
