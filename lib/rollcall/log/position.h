#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "rollcall/log/value.h"

namespace rollcall {

struct KindInfo;

/// A phase of a game.
struct Clock {
  int turn = 1;
  Side side = Side::first;  ///< whose player turn it is
  PhaseId phase{};

  bool operator==(const Clock&) const = default;
};

/// The handle by which a cell of each entity of kind `K` is read as a `T`. A game declares each once.
/// Four names mean the same in every game, and the engine reads them:
///  - `status`, a `Status`;
///  - `at`, a `Hex` or `Point`;
///  - `fired`, a `bool`: has made its direct attack of this player turn;
///  - `secret`, an `optional<Side>`: the side that alone knows of this entity.
template <class K, class T>
struct Field {
  FieldId id;
  std::string_view name;

  constexpr Field(int column, std::string_view field_name) : id(static_cast<FieldId>(column)), name(field_name) {}
};

/// The ids of one kind, in order.
template <class K>
struct Ids {
  struct Iterator {
    using value_type = Id<K>;
    using difference_type = std::ptrdiff_t;
    std::size_t row = 0;

    Id<K> operator*() const { return Id<K>(row); }
    Iterator& operator++() { return ++row, *this; }
    Iterator operator++(int) { return {row++}; }
    bool operator==(const Iterator&) const = default;
  };
  std::size_t count = 0;

  Iterator begin() const { return {0}; }
  Iterator end() const { return {count}; }
  std::size_t size() const { return count; }
  bool empty() const { return count == 0; }
  Id<K> operator[](std::size_t row) const { return Id<K>(row); }
};

/// Hears which cells the rules look at. Exact odds use it to find what cannot affect each other.
class CellWatcher {
 public:
  virtual ~CellWatcher() = default;

  virtual void read(Entity entity, FieldId field) = 0;
  /// Only the answer to this test is used.
  virtual void tested(Entity entity, FieldId field, const std::function<bool(Cell)>& test) = 0;
  virtual void written(Entity entity, FieldId field) = 0;
  virtual void rows_counted(Kind kind) = 0;
  virtual void rows_changed(Kind kind) = 0;
};

/// All that affects later play: the clock, and for each kind of entity a table of cells.
///
/// Pieces keep their rows for the whole game. Markers come and go: a new one is last, and removing one moves
/// those after it up. So rows are always oldest first, and equal positions have equal cells.
class Position {
 public:
  static constexpr std::size_t most_kinds = 24;

  Position() = default;
  /// No rows but the game's own.
  explicit Position(std::span<const KindInfo> kinds);

  Clock clock;

  template <class K, class T>
  T get(Field<K, T> field, Id<K> id = {}) const {
    return Codec<T>::decode(cell(id, field.id));
  }
  /// For looking through many pieces: exact odds then ignore those for which the dice cannot change the answer.
  template <class K, class T, class Test>
  bool passes(Field<K, T> field, Id<K> id, Test test) const {
    if (watcher_.pointer != nullptr) [[unlikely]]
      note_test(field, id, test);
    return test(Codec<T>::decode(cells_[start(id) + index(field.id)]));
  }
  /// Likewise, the rows that have this value.
  template <class K, class T, class Visit>
  void for_each_with(Field<K, T> field, std::type_identity_t<T> value, Visit visit) const {
    const Cell wanted = Codec<T>::encode(value);
    if (watcher_.pointer != nullptr) [[unlikely]]
      note_search(K::kind, field.id, wanted);
    const Table table = tables_[index(K::kind)];
    const Cell* const cells = cells_.data() + table.offset;
#pragma GCC unroll 4
    for (std::size_t row = 0; row < table.rows; ++row) {
      if (cells[(row * table.width) + index(field.id)] == wanted) visit(Id<K>(row));
    }
  }
  template <class K>
  Ids<K> all() const {
    return {rows(K::kind)};
  }

  /// For setting up. In play, only the ledger writes.
  template <class K, class T>
  void put(Field<K, T> field, Id<K> id, std::type_identity_t<T> value) {
    cell(id, field.id) = Codec<T>::encode(value);
  }
  /// For setting up: appends a row of zeroes.
  template <class K>
  Id<K> add() {
    const Id<K> id(rows(K::kind));
    insert(id, {});
    return id;
  }

  std::size_t kinds() const { return kinds_; }
  std::size_t rows(Kind kind) const {
    if (watcher_.pointer != nullptr) [[unlikely]]
      note_count(kind);
    return tables_[index(kind)].rows;
  }
  std::size_t width(Kind kind) const { return tables_[index(kind)].width; }
  bool has(Entity entity) const { return index(entity.kind) < kinds_ && entity.row < rows(entity.kind); }
  Cell cell(Entity entity, FieldId field) const {
    if (watcher_.pointer != nullptr) [[unlikely]]
      note_read(entity, field);
    return cells_[start(entity) + index(field)];
  }
  Cell& cell(Entity entity, FieldId field) {
    if (watcher_.pointer != nullptr) [[unlikely]]
      watcher_.pointer->written(entity, field);
    return cells_[start(entity) + index(field)];
  }
  std::span<const Cell> row(Entity entity) const {
    if (watcher_.pointer != nullptr) [[unlikely]]
      note_row(entity);
    return {cells_.data() + start(entity), width(entity.kind)};
  }
  /// Cells that are not given are zero.
  void insert(Entity entity, std::span<const Cell> cells);
  void erase(Entity entity);

  // The rest is for tools, not for rules.

  /// Every row, kind after kind; and those of one kind.
  std::span<const Cell> cells() const { return cells_; }
  std::span<Cell> cells() { return cells_; }
  std::span<const Cell> cells_of(Kind kind) const {
    const Table& table = tables_[index(kind)];
    return {cells_.data() + table.offset, std::size_t{table.rows} * table.width};
  }
  std::span<Cell> cells_of(Kind kind);
  /// New rows are zero.
  void resize(Kind kind, std::size_t count);
  /// Copies are watched too. Null for nobody.
  void watch_with(CellWatcher* watcher) { watcher_.pointer = watcher; }

  std::size_t hash() const;
  std::size_t bytes() const { return sizeof(Position) + (cells_.size() * sizeof(Cell)); }
  bool operator==(const Position&) const = default;

 private:
  struct Table {
    std::uint32_t offset = 0;
    std::uint16_t rows = 0;
    std::uint16_t width = 0;
    bool operator==(const Table&) const = default;
  };

  /// No part of the value.
  struct Watcher {
    CellWatcher* pointer = nullptr;
    bool operator==(const Watcher& /*other*/) const { return true; }
  };

  // Kept out of line, so that a rule that is not watched pays for one test and no more.
  [[gnu::cold]] void note_read(Entity entity, FieldId field) const;
  [[gnu::cold]] void note_count(Kind kind) const;
  [[gnu::cold]] void note_row(Entity entity) const;
  [[gnu::cold]] void note_search(Kind kind, FieldId field, Cell wanted) const;
  template <class K, class T, class Test>
  [[gnu::cold, gnu::noinline]] void note_test(Field<K, T> field, Id<K> id, Test test) const {
    watcher_.pointer->tested(id, field.id, [test](Cell cell) { return test(Codec<T>::decode(cell)); });
  }
  std::size_t start(Entity entity) const {
    const Table& table = tables_[index(entity.kind)];
    return table.offset + (std::size_t{entity.row} * table.width);
  }

  Watcher watcher_;
  std::size_t kinds_ = 0;
  std::array<Table, most_kinds> tables_{};
  std::vector<Cell> cells_;
};

/// Kind 0 of every game: one row, which says how it ended.
struct Ending {
  static constexpr Kind kind{0};
};

namespace ending {
inline constexpr Field<Ending, bool> over{0, "over"};
inline constexpr Field<Ending, std::optional<Side>> winner{1, "winner"};
inline constexpr Field<Ending, int> first_points{2, "first_points"};
inline constexpr Field<Ending, int> second_points{3, "second_points"};
constexpr Field<Ending, int> points(Side side) { return side == Side::first ? first_points : second_points; }
}  // namespace ending

inline bool is_over(const Position& position) { return position.get(ending::over); }

}  // namespace rollcall
