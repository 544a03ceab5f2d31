#include "rollcall/study/prove/state_store.h"

#include <algorithm>
#include <array>
#include <functional>
#include <utility>

#include "rollcall/core/varint.h"

namespace rollcall {
namespace {

constexpr int bits_within_a_block = 16;
constexpr std::size_t block_size = std::size_t{1} << bits_within_a_block;
constexpr int bits_of_an_id = 40;
constexpr std::uint64_t id_mask = (std::uint64_t{1} << bits_of_an_id) - 1;
constexpr std::size_t most_bytes_beside_a_state = 12;

std::size_t block_of(StateStore::Id id) {
  return static_cast<std::size_t>(static_cast<std::uint64_t>(id) >> bits_within_a_block);
}

StateStore::Id id_at(std::size_t block, std::size_t offset) {
  return StateStore::Id{(std::uint64_t{block} << bits_within_a_block) + offset};
}

std::uint64_t tag_of(StateStore::Hash hash) { return static_cast<std::uint64_t>(hash) << bits_of_an_id; }

}  // namespace

StateStore::Hash StateStore::hash_of(std::string_view state) {
  // The product fills all 64 bits where `std::hash` has only 32.
  constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15;
  return Hash{std::hash<std::string_view>{}(state)*golden_ratio};
}

StateStore::Added StateStore::add(std::string_view state, Hash hash, std::optional<Id> parent) {
  std::size_t slot = slot_for(state, hash);
  if (table_[slot] != 0) return Added::known;
  if (size_ >= table_.size() / 4 * 3) {
    if (bytes() + (table_.size() * sizeof(Slot)) > most_bytes_) return Added::no_room;
    double_table();
    slot = slot_for(state, hash);
  }
  const std::size_t room = state.size() + most_bytes_beside_a_state;
  if (blocks_.empty() || blocks_.back().size() + room > block_size) {
    const std::size_t capacity = std::max(room, block_size);
    if (bytes() + capacity > most_bytes_) return Added::no_room;
    blocks_.emplace_back().reserve(capacity);
    block_bytes_ += capacity;
  }
  const auto id = static_cast<std::uint64_t>(id_at(blocks_.size() - 1, blocks_.back().size()));
  put_text(blocks_.back(), state);
  put_varint(blocks_.back(), parent ? id - static_cast<std::uint64_t>(*parent) : 0);
  table_[slot] = tag_of(hash) | (id + 1);
  ++size_;
  return Added::yes;
}

StateStore::Id StateStore::after(Id id) const {
  std::string_view rest = record_at(id);
  take_text(rest);
  take_varint(rest);
  const std::size_t block = block_of(id);
  return rest.empty() ? id_at(block + 1, 0) : id_at(block, blocks_[block].size() - rest.size());
}

std::string_view StateStore::operator[](Id id) const {
  std::string_view record = record_at(id);
  return take_text(record);
}

std::optional<StateStore::Id> StateStore::parent_of(Id id) const {
  std::string_view record = record_at(id);
  take_text(record);
  const std::uint64_t back = take_varint(record);
  return back != 0 ? std::optional(Id{static_cast<std::uint64_t>(id) - back}) : std::nullopt;
}

std::string_view StateStore::record_at(Id id) const {
  return std::string_view(blocks_[block_of(id)]).substr(static_cast<std::size_t>(id) % block_size);
}

std::size_t StateStore::slot_for(std::string_view state, Hash hash) const {
  const std::size_t mask = table_.size() - 1;
  std::size_t slot = first_slot_for(hash);
  for (; table_[slot] != 0; slot = (slot + 1) & mask) {
    if ((table_[slot] & ~id_mask) == tag_of(hash) && (*this)[Id{(table_[slot] & id_mask) - 1}] == state) break;
  }
  return slot;
}

/// The new table is made from the blocks, so that the old one can go first.
void StateStore::double_table() {
  const std::size_t slots = std::exchange(table_, {}).size() * 2;
  table_.resize(slots);
  std::array<std::pair<Id, Hash>, looks_ahead> waiting{};
  Id next{};
  for (std::uint64_t number = 0; number < size_ + looks_ahead; ++number) {
    auto& [id, hash] = waiting.at(number % looks_ahead);
    if (number >= looks_ahead)
      table_[slot_for((*this)[id], hash)] = tag_of(hash) | (static_cast<std::uint64_t>(id) + 1);
    if (number >= size_) continue;
    id = std::exchange(next, after(next));
    prefetch(hash = hash_of((*this)[id]));
  }
}

}  // namespace rollcall
