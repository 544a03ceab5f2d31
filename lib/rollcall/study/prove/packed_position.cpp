#include "rollcall/study/prove/packed_position.h"

#include <algorithm>
#include <cstdint>
#include <utility>

#include "rollcall/core/varint.h"

namespace rollcall {

void pack_cells(const Position& position, const Position& usual, std::string& bytes) {
  for (std::size_t number = 0; number < position.kinds(); ++number) {
    const auto kind = static_cast<Kind>(number);
    if (position.rows(kind) == usual.rows(kind)) continue;
    put_varint(bytes, number + 1);
    put_varint(bytes, position.rows(kind));
  }
  put_varint(bytes, 0);

  std::size_t gap = 0;
  for (std::size_t number = 0; number < position.kinds(); ++number) {
    const std::span<const Cell> cells = position.cells_of(static_cast<Kind>(number));
    const std::span<const Cell> usual_cells = usual.cells_of(static_cast<Kind>(number));
    if (cells.empty() || std::ranges::equal(cells, usual_cells)) {
      gap += cells.size();
      continue;
    }
    for (std::size_t place = 0; place < cells.size(); ++place) {
      ++gap;
      const Cell before = place < usual_cells.size() ? usual_cells[place] : 0;
      if (cells[place] == before) continue;
      put_varint(bytes, std::exchange(gap, 0));
      put_signed_varint(bytes, std::int64_t{cells[place]} - before);
    }
  }
  put_varint(bytes, 0);
}

void unpack_cells(std::string_view& bytes, Position& position) {
  while (const std::uint64_t kind = take_varint(bytes))
    position.resize(static_cast<Kind>(kind - 1), static_cast<std::size_t>(take_varint(bytes)));
  std::size_t passed = 0;
  while (const std::uint64_t gap = take_varint(bytes)) {
    passed += static_cast<std::size_t>(gap);
    Cell& cell = position.cells()[passed - 1];
    cell = static_cast<Cell>(cell + take_signed_varint(bytes));
  }
}

}  // namespace rollcall
