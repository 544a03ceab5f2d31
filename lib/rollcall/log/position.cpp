#include "rollcall/log/position.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "rollcall/log/vocabulary.h"

namespace rollcall {

Position::Position(std::span<const KindInfo> kinds) : kinds_(kinds.size()) {
  if (kinds.empty() || kinds.size() > most_kinds) throw Bug("a game has from 1 to 24 kinds of entity");
  for (std::size_t kind = 0; kind < kinds_; ++kind) {
    tables_[kind].width = static_cast<std::uint16_t>(kinds[kind].fields.size());
  }
  add<Ending>();
}

void Position::insert(Entity entity, std::span<const Cell> cells) {
  if (watcher_.pointer != nullptr) watcher_.pointer->rows_changed(entity.kind);
  Table& table = tables_[index(entity.kind)];
  const auto row = cells_.insert(cells_.begin() + static_cast<std::ptrdiff_t>(start(entity)), table.width, 0);
  std::ranges::copy(cells, row);
  ++table.rows;
  for (std::size_t later = index(entity.kind) + 1; later < kinds_; ++later) tables_[later].offset += table.width;
}

void Position::erase(Entity entity) {
  if (watcher_.pointer != nullptr) watcher_.pointer->rows_changed(entity.kind);
  Table& table = tables_[index(entity.kind)];
  const auto row = cells_.begin() + static_cast<std::ptrdiff_t>(start(entity));
  cells_.erase(row, row + table.width);
  --table.rows;
  for (std::size_t later = index(entity.kind) + 1; later < kinds_; ++later) tables_[later].offset -= table.width;
}

std::span<Cell> Position::cells_of(Kind kind) {
  return cells().subspan(start({kind}), std::as_const(*this).cells_of(kind).size());
}

void Position::resize(Kind kind, std::size_t count) {
  const Table& table = tables_[index(kind)];
  while (table.rows < count) insert({kind, table.rows}, {});
  while (table.rows > count) erase({kind, static_cast<std::uint16_t>(table.rows - 1)});
}

void Position::note_read(Entity entity, FieldId field) const { watcher_.pointer->read(entity, field); }

void Position::note_count(Kind kind) const { watcher_.pointer->rows_counted(kind); }

void Position::note_row(Entity entity) const {
  for (std::size_t field = 0; field < width(entity.kind); ++field)
    watcher_.pointer->read(entity, static_cast<FieldId>(field));
}

void Position::note_search(Kind kind, FieldId field, Cell wanted) const {
  for (Entity entity{kind}; has(entity); ++entity.row)
    watcher_.pointer->tested(entity, field, [wanted](Cell cell) { return cell == wanted; });
}

std::size_t Position::hash() const {
  const std::string_view bytes(reinterpret_cast<const char*>(cells_.data()), cells_.size() * sizeof(Cell));
  return std::hash<std::string_view>{}(bytes) + index(clock.phase);
}

}  // namespace rollcall
