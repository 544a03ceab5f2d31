#include "rollcall/log/position.h"

#include <algorithm>
#include <functional>

#include "rollcall/log/vocabulary.h"

namespace rollcall {

Position::Position(std::span<const KindInfo> kinds) : kinds_(kinds.size()) {
  if (kinds.empty() || kinds.size() > most_kinds) throw Bug("a game has from 1 to 16 kinds of entity");
  for (std::size_t kind = 0; kind < kinds_; ++kind) {
    tables_[kind].width = static_cast<std::uint16_t>(kinds[kind].fields.size());
  }
  add<Ending>();
}

void Position::insert(Entity entity, std::span<const Cell> cells) {
  Table& table = tables_[index(entity.kind)];
  const auto row = cells_.insert(cells_.begin() + static_cast<std::ptrdiff_t>(start(entity)), table.width, 0);
  std::ranges::copy(cells, row);
  ++table.rows;
  for (std::size_t later = index(entity.kind) + 1; later < kinds_; ++later) tables_[later].offset += table.width;
}

void Position::erase(Entity entity) {
  Table& table = tables_[index(entity.kind)];
  const auto row = cells_.begin() + static_cast<std::ptrdiff_t>(start(entity));
  cells_.erase(row, row + table.width);
  --table.rows;
  for (std::size_t later = index(entity.kind) + 1; later < kinds_; ++later) tables_[later].offset -= table.width;
}

std::size_t Position::hash() const {
  const std::string_view bytes(reinterpret_cast<const char*>(cells_.data()), cells_.size() * sizeof(Cell));
  return std::hash<std::string_view>{}(bytes) + index(clock.phase);
}

}  // namespace rollcall
