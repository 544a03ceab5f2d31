#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace rollcall {

/// The states that a search has reached, each once and in the order that they came, with the state that led to each.
/// They lie end to end in blocks, and a hash table holds only their places, so one costs about twenty bytes more than
/// its own. Many threads may read it while none adds.
class StateStore {
 public:
  enum class Id : std::uint64_t {};
  enum class Hash : std::uint64_t {};
  enum class Added : std::uint8_t { yes, known, no_room };

  static constexpr std::size_t looks_ahead = 8;

  explicit StateStore(std::uint64_t most_bytes) : most_bytes_(most_bytes) {}

  static Hash hash_of(std::string_view state);
  /// A look in the table waits for memory, unless this is called some looks before it.
  void prefetch(Hash hash) const { __builtin_prefetch(&table_[first_slot_for(hash)]); }
  bool contains(std::string_view state, Hash hash) const { return table_[slot_for(state, hash)] != 0; }
  Added add(std::string_view state, Hash hash, std::optional<Id> parent);

  /// `Id{}` is the first. The last has none after it.
  Id after(Id id) const;
  std::string_view operator[](Id id) const;
  std::optional<Id> parent_of(Id id) const;

  std::uint64_t size() const { return size_; }
  std::uint64_t bytes() const { return block_bytes_ + (table_.size() * sizeof(Slot)); }

 private:
  /// 0 for none; else one more than an id, below some bits of its state's hash.
  using Slot = std::uint64_t;

  std::string_view record_at(Id id) const;
  std::size_t first_slot_for(Hash hash) const {
    return static_cast<std::size_t>(static_cast<std::uint64_t>(hash) >> (64 - std::countr_zero(table_.size())));
  }
  std::size_t slot_for(std::string_view state, Hash hash) const;
  void double_table();

  std::uint64_t most_bytes_;
  std::uint64_t block_bytes_ = 0;
  std::uint64_t size_ = 0;
  std::vector<std::string> blocks_;  ///< of records: the state with its length, and how far back its parent is
  std::vector<Slot> table_ = std::vector<Slot>(1024);
};

}  // namespace rollcall
